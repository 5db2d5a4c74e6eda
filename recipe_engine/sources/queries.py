"""Stores and reads a workspace's sources. The same content is stored once."""

from collections.abc import Iterable, Sequence
from datetime import UTC, datetime, timedelta

from recipe_engine.common.errors import NotFoundError
from recipe_engine.common.text import mended
from recipe_engine.db.store import Scope, named
from recipe_engine.db.tables import sources
from recipe_engine.sources.source import Source


class StoredSource(Source):
    """This source was read from the database. If it is deleted, no run may bring it back."""


def add_upload(scope: Scope, source: Source) -> None:
    """Store a source that outlives its runs. It goes by the name of its latest upload."""
    add_source(scope, source)
    scope.update(sources, {"name": source.name, "uploaded": True}, sources.c.id == source.id)
    mark_used(scope, [source.id])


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


def read_source(scope: Scope, source_id: str) -> Source:
    if (row := scope.first(scope.select(sources).where(named(sources.c.id, source_id)))) is None:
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


def mark_used(scope: Scope, source_ids: Sequence[str]) -> None:
    scope.update(sources, {"used_at": datetime.now(UTC)}, sources.c.id.in_(source_ids))


def add_sources(scope: Scope, given: Iterable[Source]) -> None:
    # Always in one order, so that two transactions cannot deadlock.
    for _, source in sorted({source.id: source for source in given}.items()):
        add_source(scope, source)


def no_source(source_id: str) -> NotFoundError:
    message = f"There is no source '{mended(source_id)}'. Upload it again."
    return NotFoundError("source_not_found", message)
