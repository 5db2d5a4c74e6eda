"""Reads the sources that a Python program names: as paths, as objects, or by slot."""

import os
from collections.abc import Callable, Iterator, Mapping, Sequence

from recipe_engine.runs.request import check_source_count
from recipe_engine.sources.source import Source

OneSource = Source | str | os.PathLike[str]
Sources = OneSource | Sequence[OneSource] | Mapping[str, OneSource | Sequence[OneSource]]


def read_given(
    sources: Sources, read: Callable[[str | os.PathLike[str]], Source]
) -> list[tuple[str | None, Source]]:
    given = list(_with_slots(sources))
    check_source_count(len(given))
    return [(slot, each if isinstance(each, Source) else read(each)) for slot, each in given]


def _with_slots(
    sources: Sources, slot: str | None = None
) -> Iterator[tuple[str | None, OneSource]]:
    if isinstance(sources, Source | str | os.PathLike):
        yield slot, sources
    elif isinstance(sources, Mapping):
        for name, each in sources.items():
            yield from _with_slots(each, name)
    elif isinstance(sources, Sequence) and not isinstance(sources, bytes):
        for each in sources:
            yield from _with_slots(each, slot)
    elif isinstance(sources, Iterator):
        yield from _with_slots(list(sources), slot)
    else:
        kind = type(sources).__name__
        raise TypeError(
            f"A source is a path or a Source, not {kind}. See read_text and read_bytes."
        )
