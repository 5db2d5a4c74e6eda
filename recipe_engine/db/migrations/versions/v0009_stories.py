"""Gather each run and its revisions into a story, and record when an upload was last used."""

from datetime import UTC, datetime
from typing import Any

import sqlalchemy as sa
from alembic import op
from sqlalchemy.dialects.postgresql import TSVECTOR

revision = "0009"
down_revision = "0008"

_TIME = sa.DateTime(timezone=True)


def upgrade() -> None:
    _create_tables()
    _create_index()
    op.add_column("sources", sa.Column("used_at", _TIME))
    op.execute(
        sa.table("sources", sa.column("used_at", _TIME)).update().values(used_at=datetime.now(UTC))
    )
    op.add_column(
        "saved_recipes", sa.Column("retired", sa.Boolean, nullable=False, server_default=sa.false())
    )
    op.add_column("runs", sa.Column("story_id", sa.Text))
    op.add_column("runs", sa.Column("story_version", sa.Integer))
    op.add_column("runs", sa.Column("base_version", sa.Integer, nullable=False, server_default="0"))
    op.add_column(
        "runs", sa.Column("repair", sa.Boolean, nullable=False, server_default=sa.false())
    )
    op.create_index("ix_runs_story_id", "runs", ["story_id"])
    _gather_runs(op.get_bind())


def _story_id(table: str) -> tuple[sa.Column[str], sa.ForeignKeyConstraint]:
    name = f"fk_{table}_story_id"
    link = sa.ForeignKeyConstraint(["story_id"], ["stories.id"], name, ondelete="CASCADE")
    return sa.Column("story_id", sa.Text), link


def _required(kind: Any, names: str) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind, nullable=False) for name in names.split()]


def _create_tables() -> None:
    op.create_table(
        "stories",
        *_required(sa.Text, "workspace id recipe_id title"),
        *_required(sa.Integer, "version last_version"),
        *_required(_TIME, "created_at updated_at"),
        *_required(sa.BigInteger, "position"),
        *_required(sa.JSON, "acceptances"),
        sa.Column("sign_off", sa.JSON),
        sa.PrimaryKeyConstraint("id", name="pk_stories"),
    )
    op.create_index("ix_stories_position", "stories", ["position"])
    op.create_index("ix_stories_workspace", "stories", ["workspace", "position"])
    op.create_table(
        "story_versions",
        *_story_id("story_versions"),
        *_required(sa.Integer, "version"),
        *_required(sa.Text, "workspace kind"),
        *_required(_TIME, "created_at"),
        *(sa.Column(name, sa.Text) for name in ("run_id", "saved_by", "key_id")),
        *_required(sa.Boolean, "has_edits"),
        *_required(sa.Text, "text"),
        *_required(sa.JSON, "basis findings"),
        sa.PrimaryKeyConstraint("story_id", "version", name="pk_story_versions"),
    )
    op.create_table(
        "story_sources",
        *_story_id("story_sources"),
        *_required(sa.Text, "source_id workspace"),
        *_required(sa.Boolean, "by_edit"),
        sa.PrimaryKeyConstraint("story_id", "source_id", name="pk_story_sources"),
    )
    op.create_index("ix_story_sources_source_id", "story_sources", ["source_id", "workspace"])


def _create_index() -> None:
    if op.get_bind().dialect.name == "sqlite":
        op.execute(
            "CREATE VIRTUAL TABLE story_terms "
            "USING fts5(story_id UNINDEXED, terms, detail=none, columnsize=0, tokenize=ascii)"
        )
        return
    columns = *_required(sa.BigInteger, "rowid"), *_required(sa.Text, "story_id")
    op.create_table("story_terms", *columns, *_required(TSVECTOR, "terms"))
    op.create_index("ix_story_terms_rowid", "story_terms", ["rowid"])
    # Each search would read the whole of a list of pending entries.
    options: dict[str, Any] = {"postgresql_using": "gin", "postgresql_with": {"fastupdate": "off"}}
    op.create_index("ix_story_terms_terms", "story_terms", ["terms"], **options)


def _gather_runs(connection: sa.Connection) -> None:
    # A title and its terms must be worked out as the engine will later look for them.
    from recipe_engine.checks.document.draft import Draft
    from recipe_engine.stories.terms import terms_of_text

    metadata = sa.MetaData()
    names = "runs", "run_sources", "sources", "stories", "story_versions", "story_sources"
    runs, used, sources, stories, versions, links = (
        sa.Table(name, metadata, autoload_with=connection) for name in names
    )
    families: dict[str, list[str]] = {}
    first_of: dict[str, str] = {}
    for run_id, parent in connection.execute(
        sa.select(runs.c.id, runs.c.parent_id).order_by(runs.c.number)
    ).all():
        first_of[run_id] = first_of.get(parent, run_id)
        families.setdefault(first_of[run_id], []).append(run_id)
    stored = set(map(tuple, connection.execute(sa.select(sources.c.workspace, sources.c.id))))
    cast = "CAST(:terms AS tsvector)" if connection.dialect.name == "postgresql" else ":terms"
    index = sa.text(f"INSERT INTO story_terms (rowid, story_id, terms) VALUES (:at, :id, {cast})")
    positions: set[int] = set()

    for first_id, members in families.items():
        story_id = f"story_{first_id.removeprefix('run_')}"
        rows = [connection.execute(runs.select().filter_by(id=each)).one() for each in members]
        ours = {"workspace": rows[0].workspace, "story_id": story_id}
        texts: list[dict[str, Any]] = []
        source_ids: set[str] = set()
        for run in rows:
            query = sa.select(used.c.source_id.label("id"), used.c.name, used.c.slot)
            query = query.filter_by(run_id=run.id).order_by(used.c.position)
            given = [each._asdict() for each in connection.execute(query)]
            source_ids.update(each["id"] for each in given)
            number = len(texts) + 1 if run.status == "succeeded" else None
            placed = {"story_id": story_id, "story_version": number, "base_version": len(texts)}
            connection.execute(runs.update().filter_by(id=run.id), placed)
            if number:
                has_sources = all((run.workspace, each["id"]) in stored for each in given)
                texts.append(ours | _version(run, number, given, has_sources))
        changed_at = texts[-1]["created_at"] if texts else rows[0].created_at
        position = int(changed_at.replace(tzinfo=changed_at.tzinfo or UTC).timestamp() * 1e6)
        while position in positions:
            position += 1
        positions.add(position)
        draft = Draft(texts[-1]["text"] if texts else "")
        story = {
            **{"workspace": rows[0].workspace, "id": story_id, "recipe_id": rows[0].recipe_id},
            **{"title": draft.title, "version": len(texts), "last_version": len(texts)},
            **{"created_at": rows[0].created_at, "updated_at": changed_at, "position": position},
        }
        connection.execute(stories.insert(), story | {"acceptances": {}})
        for source_id in source_ids:
            connection.execute(links.insert(), ours | {"source_id": source_id, "by_edit": False})
        if texts:
            connection.execute(versions.insert(), texts)
            words = [*(each["name"] for each in texts[-1]["basis"]["sources"]), draft.plain.text]
            terms = " ".join(terms_of_text(rows[0].workspace, "\n".join(words)))
            connection.execute(index, {"at": position, "id": story_id, "terms": terms})


def _version(
    run: Any, number: int, given: list[dict[str, Any]], has_sources: bool
) -> dict[str, Any]:
    kept = "recipe_id", "recipe_version", "inputs", "notes", "model", "judge"
    gone = "A source was deleted, and with it the findings."
    unchecked = {"check": "all", "status": "skipped", "verdict": "unverified", "message": gone}
    return {
        **{"version": number, "kind": "draft", "run_id": run.id, "text": run.output},
        "has_edits": run.draft is not None,
        "created_at": run.finished_at or run.created_at,
        "basis": {name: getattr(run, name) for name in kept} | {"sources": given},
        "findings": run.findings if has_sources else [unchecked],
    }
