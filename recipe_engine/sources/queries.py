"""Stores and reads a workspace's sources. The same content is stored once."""

from collections.abc import Iterable, Sequence
from datetime import UTC, datetime, timedelta

from pydantic import Field

from recipe_engine.common.errors import NotFoundError
from recipe_engine.common.text import mended
from recipe_engine.db.store import Scope, named
from recipe_engine.db.tables import sources
from recipe_engine.sources.source import Source


class StoredSource(Source):
    """This source was read from the database. If it is deleted, no run may bring it back."""

    # A correction changes the text, and stories still name the source by its first id.
    stored_id: str = Field(validation_alias="id", exclude=True)

    def _id(self) -> str:
        return self.stored_id


def add_upload(scope: Scope, source: Source) -> Source:
    """Store a source that outlives its runs, and give it with any corrections that it has had.

    It goes by the name of its latest upload.
    """
    add_source(scope, source)
    scope.update(sources, {"name": source.name, "uploaded": True}, sources.c.id == source.id)
    mark_used(scope, [source.id])
    return read_source(scope, source.id) if _revisions(scope, {source.id})[source.id] else source


def add_source(scope: Scope, source: Source) -> None:
    """Store a source if it is new, and lock it against deletion until the transaction ends."""
    if isinstance(source, StoredSource):
        if not lock_sources(scope, {source.id}):
            raise no_source(source.id)
        return
    row = source.model_dump(exclude={"text", "warning_details"}, exclude_none=True)
    row |= {"uploaded": False, "created_at": datetime.now(UTC), "used_at": datetime.now(UTC)}
    while not (scope.insert_if_new(sources, row) or lock_sources(scope, {source.id})):
        pass


def read_source(scope: Scope, source_id: str, *, lock: bool = False) -> Source:
    query = scope.select(sources).where(named(sources.c.id, source_id))
    if (row := scope.first(query.with_for_update(key_share=True) if lock else query)) is None:
        raise no_source(source_id)
    return StoredSource.model_validate(row)


def open_source(scope: Scope, source_id: str) -> Source:
    """Read a source for a caller, whose form may be all that still uses it."""
    source = read_source(scope, source_id)
    is_stale = sources.c.used_at < datetime.now(UTC) - timedelta(days=1)
    # Only once a day, as this writes in a thread that is meant for reads.
    if scope.first(scope.select(sources, sources.c.id).filter_by(id=source_id).where(is_stale)):
        mark_used(scope, [source_id])
    return source


def lock_sources(scope: Scope, source_ids: set[str]) -> bool:
    """Lock sources against deletion until the transaction ends, and say if all are there."""
    query = scope.select(sources, sources.c.id).where(sources.c.id.in_(source_ids))
    locking = query.order_by(sources.c.id).with_for_update(read=True, key_share=True)
    return len(scope.all(locking)) == len(source_ids)


def are_current(scope: Scope, given: Sequence[Source]) -> bool:
    """Lock sources against deletion, and say if none was deleted or corrected since it was read."""
    read = {each.id: each.revision for each in given if isinstance(each, StoredSource)}
    return lock_sources(scope, {each.id for each in given}) and _revisions(scope, set(read)) == read


def save_passages(scope: Scope, source: Source) -> None:
    changed = {
        "passages": [each.model_dump(exclude_none=True) for each in source.passages],
        "recording": source.recording and source.recording.stored(),
        "revision": source.revision,
        "used_at": datetime.now(UTC),
    }
    scope.update(sources, changed, sources.c.id == source.id)


def _revisions(scope: Scope, source_ids: set[str]) -> dict[str, int]:
    query = scope.select(sources, sources.c.id, sources.c.revision)
    return {r["id"]: r["revision"] for r in scope.all(query.where(sources.c.id.in_(source_ids)))}


def mark_used(scope: Scope, source_ids: Sequence[str]) -> None:
    scope.update(sources, {"used_at": datetime.now(UTC)}, sources.c.id.in_(source_ids))


def add_sources(scope: Scope, given: Iterable[Source]) -> None:
    # Always in one order, so that two transactions cannot deadlock.
    for _, source in sorted({source.id: source for source in given}.items()):
        add_source(scope, source)


def no_source(source_id: str) -> NotFoundError:
    message = f"There is no source '{mended(source_id)}'. Upload it again."
    return NotFoundError("source_not_found", message)
