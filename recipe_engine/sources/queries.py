"""Stores and reads a workspace's sources. The same content is stored once."""

from datetime import UTC, datetime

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


def add_source(scope: Scope, source: Source) -> None:
    """Store a source if it is new, and lock it against deletion until the transaction ends."""

    def lock() -> bool:
        ours = scope.select(sources, sources.c.id).filter_by(id=source.id)
        return scope.first(ours.with_for_update(read=True, key_share=True)) is not None

    if isinstance(source, StoredSource):
        if not lock():
            raise no_source(source.id)
        return
    row = source.model_dump(exclude={"text"}, exclude_none=True)
    row |= {"uploaded": False, "created_at": datetime.now(UTC)}
    while not (scope.insert_if_new(sources, row) or lock()):
        pass


def read_source(scope: Scope, source_id: str) -> Source:
    if (row := scope.first(scope.select(sources).where(named(sources.c.id, source_id)))) is None:
        raise no_source(source_id)
    return StoredSource.model_validate(row)


def no_source(source_id: str) -> NotFoundError:
    message = f"There is no source '{mended(source_id)}'. Upload it again."
    return NotFoundError("source_not_found", message)
