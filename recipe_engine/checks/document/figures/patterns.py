"""Tools for writing patterns over two languages."""

import re
from collections.abc import Iterable
from itertools import groupby
from typing import TYPE_CHECKING

from recipe_engine.common.lazy import cached_property

if TYPE_CHECKING:
    import regex

# A space within a phrase, which may have been wrapped. A blank line ends the phrase.
SPACE = r"(?:[ ]{1,2}\n?|\n)[ ]{0,8}+"
GAP = rf"(?:{SPACE})?"
JOIN = rf"(?:-\n?|{SPACE})"
# Anywhere but within an English word.
EDGE = r"(?!(?<=[a-z])[a-z])"
_REACH = 72


class Lazy:
    """A verbose pattern, compiled at first use. Only ASCII letters make a word for `\\b`."""

    def __init__(self, source: str, flags: int = re.IGNORECASE) -> None:
        self.source, self._flags = source, flags

    @cached_property
    def re(self) -> "re.Pattern[str]":
        return re.compile(self.source, re.ASCII | re.VERBOSE | self._flags)


def starting_with(words: Iterable[str]) -> str:
    """The longest of the words. Shared beginnings are matched once, which keeps it quick."""
    branches, may_end = [], False
    for first, group in groupby(sorted(set(words)), key=lambda word: word[:1]):
        if first:
            opening = SPACE if first == " " else re.escape(first)
            branches.append(opening + starting_with(word[1:] for word in group))
        else:
            may_end = True
    return _either(branches, may_end)


class Behind:
    """A verbose pattern that ends at a position, and is matched backwards from there."""

    def __init__(self, source: str) -> None:
        self._source = source

    @cached_property
    def _compiled(self) -> "regex.Pattern[str]":
        import regex  # Slow to import, and loading a recipe has no need of it.

        flags = regex.REVERSE | regex.ASCII | regex.VERBOSE | regex.IGNORECASE
        return regex.compile(self._source, flags)

    def match(self, text: str, end: int) -> "regex.Match[str] | None":
        return self._compiled.match(text, max(0, end - _REACH), end)


def ending_in(words: Iterable[str]) -> str:
    """`starting_with`, for a pattern that is matched backwards."""
    branches, may_end = [], False
    for last, group in groupby(sorted({word[::-1] for word in words}), key=lambda word: word[:1]):
        if last:
            closing = r"\s" if last == " " else re.escape(last)
            branches.append(ending_in(word[:0:-1] for word in group) + closing)
        else:
            may_end = True
    return _either(branches, may_end)


def _either(branches: list[str], may_end: bool) -> str:
    if len(branches) == 1 and not may_end:
        return branches[0]
    return f"(?:{'|'.join(branches)}){'?' * may_end}" if branches else ""


def plainly(phrase: str) -> str:
    """A matched phrase as a word list has it."""
    return " ".join(phrase.lower().split())
