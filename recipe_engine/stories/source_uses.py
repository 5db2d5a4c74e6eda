"""Lists the sources with the stories that have used them, and removes the uploads that none has."""

from datetime import UTC, datetime, timedelta

import sqlalchemy as sa

from recipe_engine.db.database import Database
from recipe_engine.db.store import RowDict, Scope, named
from recipe_engine.db.tables import sources, stories, story_sources
from recipe_engine.stories.queries import SUMMARY
from recipe_engine.stories.records import SourceList, StoredSourceSummary

_STORIES_SHOWN = 20
_OF_A_STORY = (
    story_sources.c.workspace == sources.c.workspace,
    story_sources.c.source_id == sources.c.id,
)
_STORY_COUNT = sa.select(sa.func.count()).where(*_OF_A_STORY).scalar_subquery().label("story_count")
_LISTED = sources.c["id", "name", "kind", "recording", "created_at", "used_at"]


def read_sources(scope: Scope, days: int, limit: int, cursor: str | None) -> SourceList:
    found, following = scope.page(scope.select(sources, *_LISTED, _STORY_COUNT), limit, cursor)
    for row in found:
        query = _stories_of(scope, row["id"], *SUMMARY).order_by(stories.c.position.desc())
        row["stories"] = scope.all(query.limit(_STORIES_SHOWN)) if row["story_count"] else []
        row["expires_at"] = None if row["story_count"] else row["used_at"] + timedelta(days)
    return SourceList(data=tuple(map(StoredSourceSummary.model_validate, found)), next=following)


def lock_stories_of(scope: Scope, source_id: str) -> list[RowDict]:
    query = _stories_of(scope, source_id).order_by(stories.c.id)
    return scope.all(query.with_for_update(key_share=True, of=stories))


def has_unused_uploads(database: Database, days: int) -> bool:
    with database.transaction() as connection:
        return connection.scalar(sa.select(sources.c.id).where(*_unused(days)).limit(1)) is not None


def remove_unused_uploads(connection: sa.Connection, days: int) -> None:
    """Remove those of every workspace. One that a new story has locked is passed over."""
    key = sources.c.workspace, sources.c.id
    unused = sa.select(*key).where(*_unused(days)).with_for_update(skip_locked=True, of=sources)
    for workspace, source_id in connection.execute(unused).all():
        # A story that was stored meanwhile is seen only by a new statement.
        still = sources.delete().filter_by(workspace=workspace, id=source_id)
        connection.execute(still.where(*_unused(days)))


def _unused(days: int) -> tuple[sa.ColumnElement[bool], ...]:
    return sources.c.used_at < datetime.now(UTC) - timedelta(days), ~sa.exists().where(*_OF_A_STORY)


def _stories_of(scope: Scope, source_id: str, *columns: object) -> sa.Select[tuple[object, ...]]:
    linked = scope.select(stories, *columns).join(story_sources)
    return linked.where(named(story_sources.c.source_id, source_id))
