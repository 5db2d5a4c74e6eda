"""A name in a draft, and what the sources have to say about it."""

from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from recipe_engine.checks.document.mapped import Range


class NameMatch(NamedTuple):
    verdict: Literal["found", "near_miss", "not_found"]
    # In the corpus's text: the name itself, or the nearest thing to it.
    at: Range | None = None


class Name(NamedTuple):
    # In the draft's prose.
    at: Range
    match: NameMatch
    # What it may have been translated into. None for a Latin name in Japanese, which was copied.
    language: Literal["en", "ja"] | None
    # Whether it looks as if it came from the other language, as Takase and スミス do.
    looks_foreign: bool = False


NOT_FOUND = NameMatch("not_found")
# A name's place in a piece of the draft, and its match.
Found = tuple[Range, NameMatch]


def moved(found: Iterable[Found], by: int) -> Iterator[Found]:
    return (((start + by, end + by), match) for (start, end), match in found)
