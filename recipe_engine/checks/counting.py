"""Counts the words, characters and blocks of a draft, as an editor does."""

import sys
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

import regex

from recipe_engine.checks import budget
from recipe_engine.checks.arguments import CountRange
from recipe_engine.checks.case import Verdict
from recipe_engine.checks.document.blocks import BlockKind
from recipe_engine.checks.document.draft import Draft
from recipe_engine.checks.document.mapped import Range
from recipe_engine.checks.lexicon.scripts import HALF_WIDTH_KATAKANA, JAPANESE

_JAPANESE = f"[{JAPANESE}{HALF_WIDTH_KATAKANA}〇ゝゞヽヾ]"
_IN_A_WORD = rf"[^\s|—―\u3000-\u303f・！？（）{_JAPANESE}]"
# Japanese has no spaces to count by, so each of its letters is a word, as in a word processor.
_WORD = regex.compile(rf"(?V1)(?={_JAPANESE})\X|(?:(?!--){_IN_A_WORD})+")
_SPOKEN = regex.compile(r"[\p{L}\p{N}&]")
_LINE = regex.compile(r"[^\s\p{Cf}](?:[^\n\r\u2028\u2029]*[^\s\p{Cf}])?")
_CELL = regex.compile(r"[^\s|](?:[^|]*[^\s|])?")
# Matched backwards, from the first character of a row.
_ROW_OPENING = regex.compile(r"(?r)\|[ \t*_`\[]*")
# Flags are paired here, as \X takes quadratic time over a run of them.
_CHARACTER = regex.compile(r"\p{Regional_Indicator}{1,2}\p{M}*|(?![\p{Cf}\p{Cc}](?<!\t))\X")
_HALF_WIDTH = regex.compile(r"(?V1)[\p{ea=Na}\p{ea=H}\xa0\t[\p{Latin}--\p{ea=F}]](?!\ufe0f)")


class Length(NamedTuple):
    unit: str
    # For each word or character, where it starts in the plain text, and the count up to its end.
    starts: Sequence[int]
    totals: Sequence[float]

    @property
    def total(self) -> float:
        return self.between(0, sys.maxsize)

    def between(self, start: int, end: int) -> float:
        indexes = (bisect_left(self.starts, edge) for edge in (start, end))
        before, through = (self.totals[index - 1] if index else 0 for index in indexes)
        return count if (count := through - before) % 1 else int(count)

    def __str__(self) -> str:
        return f"The draft has {self.total:,} {self.unit}{'' if self.total == 1 else 's'}"


def words(draft: Draft) -> Length:
    found = budget.checked(_WORD.finditer(draft.plain.text))
    starts = [word.start() for word in found if _SPOKEN.search(word[0])]
    return Length("word", starts, range(1, len(starts) + 1))


def characters(draft: Draft, half_width_as_half: bool) -> Length:
    starts, widths = [], []
    for start, end in _stretches(draft):
        for character in budget.checked(_CHARACTER.finditer(draft.plain.text, start, end)):
            starts.append(character.start())
            widths.append(_width(character[0]) if half_width_as_half else 1)
    return Length("character", starts, list(accumulate(widths)))


def at_most(draft: Draft, length: Length, limit: int) -> Verdict:
    if length.total <= limit:
        return Verdict("passed", "within_limit", f"{length}; the limit is {limit:,}.")
    first_over = length.starts[bisect_right(length.totals, limit)]
    excess = draft.plain.origin(first_over, len(draft.plain.text.rstrip()))
    message = f"{length}, {length.total - limit:,} over the limit of {limit:,}."
    return Verdict("failed", "too_long", message, excess)


def at_least(length: Length, limit: int) -> Verdict:
    if length.total >= limit:
        return Verdict("passed", "within_limit", f"{length}; the minimum is {limit:,}.")
    message = f"{length}, {limit - length.total:,} short of the minimum of {limit:,}."
    return Verdict("failed", "too_short", message)


def sentences_at_most(draft: Draft, length: Length, limit: int) -> Iterator[Verdict]:
    """Give a verdict for each long sentence. A row of a table, or a line of code, is none."""
    longest: float = 0
    for sentence in budget.checked(draft.sentences):
        if (block := draft.block_at(sentence[0])) and block.kind in ("table row", "code"):
            continue
        at = draft.prose.origin(*sentence)
        count = length.between(*map(draft.plain.position, at))
        longest = max(longest, count)
        if count > limit:
            has = f"The sentence has {count:,} {length.unit}{'' if count == 1 else 's'}"
            message = f"{has}, {count - limit:,} over the limit of {limit:,}."
            yield Verdict("failed", "too_long", message, at)
    if longest <= limit:
        has = f"The longest sentence has {longest:,} {length.unit}{'' if longest == 1 else 's'}"
        yield Verdict("passed", "within_limit", f"{has}; the limit is {limit:,}.")


def counted(draft: Draft, kind: BlockKind, wanted: CountRange) -> Verdict:
    count = sum(block.kind == kind for block in draft.blocks)
    least, most = (wanted.min, wanted.max) if wanted.exactly is None else (wanted.exactly,) * 2
    has = f"The draft has {count:,} {kind}{'' if count == 1 else 's'}"
    message = f"{has}; it should have {_described(least, most)}."
    if least is not None and count < least:
        return Verdict("failed", "too_few", message)
    if most is not None and count > most:
        return Verdict("failed", "too_many", message)
    return Verdict("passed", "within_limit", f"{has}.")


def _described(least: int | None, most: int | None) -> str:
    if least is None or most is None:
        return f"at most {most}" if least is None else f"at least {least}"
    return str(least) if least == most else f"{least} to {most}"


def _stretches(draft: Draft) -> Iterator[Range]:
    """Each line without the space around it or, in a table, each cell."""
    plain = draft.plain
    for line in _LINE.finditer(plain.text):
        if "|" in line[0] and _ROW_OPENING.match(draft.raw, 0, plain.origin(*line.span())[0]):
            yield from (cell.span() for cell in _CELL.finditer(plain.text, *line.span()))
        else:
            yield line.span()


@lru_cache(maxsize=4096)
def _width(character: str) -> float:
    # A half-width voicing mark, as in ｶﾞ, takes a place of its own.
    return 0.5 if _HALF_WIDTH.match(character) and character[-1] not in "ﾞﾟ" else 1
