"""Find phrases in a draft, whatever their case, width, apostrophes and line breaks."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import islice
from typing import TypeVar

from recipe_engine.checks import budget
from recipe_engine.checks.case import Verdict
from recipe_engine.checks.document.draft import Draft
from recipe_engine.checks.document.mapped import Mapped, Range, normalised, unchanged
from recipe_engine.checks.lexicon.scripts import JAPANESE, JAPANESE_SIGNS
from recipe_engine.checks.whole_words import is_read_otherwise, is_whole_words

_SAME = {"’": "'", "‘": "'", "ʼ": "'", "“": '"', "”": '"', "İ": "i"}
_JAPANESE = JAPANESE + JAPANESE_SIGNS
_IS_JAPANESE = re.compile(f"[{_JAPANESE}]")
# Any white space but a single space between words that are not Japanese.
_GAP = re.compile(rf"\s(?:\s+|(?<! )|(?<=[{_JAPANESE}] )|(?=[{_JAPANESE}]))")
_LETTER = rf"[^\W_{_JAPANESE}]"
_WITHIN_A_WORD = re.compile(
    rf"""(?<={_LETTER})(?={_LETTER}) (?!(?<=\d)(?:st|nd|rd|th)\b)  # May 14 is in May 14th
       | (?<=\d[.,])(?=\d) | (?<=\d)(?=[.,]\d)
       | (?<=n)(?='t\b)                                            # won is not in won't
    """,
    re.VERBOSE,
)
_MARKDOWN = re.compile(r"[*`]|~~|__|^#+\s*$")
_MOST_LISTED = 5

_Found = TypeVar("_Found")


class Searchable:
    """A draft's prose, folded as phrases are."""

    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        gaps = _GAP.finditer(draft.prose.text)
        spaced = draft.prose.edited((*gap.span(), self._filling(gap)) for gap in gaps)
        self._folded: Mapped = spaced._replace(text=_lowered(spaced.text))
        self.text = self._folded.text

    def find(self, key: str, instead: str | None = None) -> Iterator[Range]:
        """Where a folded phrase stands as whole words, and `instead` could, in the raw text."""
        start = self.text.find(key)
        while start >= 0:
            budget.check()
            at = start, start + len(key)
            if any(_WITHIN_A_WORD.match(self.text, edge) for edge in at):
                start += 1
            elif is_whole_words(self.text, at):
                if not (instead and needs_no_change(self.text, at, folded(instead))):
                    yield self._folded.origin(*at)
                start = at[1]
            else:
                start += 1
            start = self.text.find(key, start)

    def _filling(self, gap: re.Match[str]) -> str:
        """No phrase reaches from one paragraph, heading or list item into the next."""
        budget.check()
        breaks = gap[0].count("\n")
        if breaks > 1 or (breaks and self._parts_blocks(gap)):
            return "\n"
        return _filling(gap)

    def _parts_blocks(self, gap: re.Match[str]) -> bool:
        return self.draft.block_at(gap.start() - 1) is not self.draft.block_at(gap.end())


@lru_cache(maxsize=50_000)
def folded(phrase: str) -> str:
    text = phrase if phrase.isascii() else normalised(unchanged(phrase)).text
    return _lowered(_GAP.sub(_filling, text.strip()))


def is_part_of(whole: str, text: str, at: Range) -> bool:
    """Whether the stretch lies within a copy of `whole`, as サーバ may within サーバー."""
    return text.find(whole, max(at[1] - len(whole), 0), at[0] + len(whole)) >= 0


def needs_no_change(text: str, at: Range, preferred: str) -> bool:
    return is_part_of(preferred, text, at) or is_read_otherwise(text, at, preferred)


def occurrences(prose: Searchable, phrases: Sequence[str]) -> list[tuple[Range, str]]:
    """Each place in the raw text, in order, with its phrase. Of two that overlap, the longer."""
    return without_overlaps((at, each) for each in phrases for at in _places(prose, each))


def mention(prose: Searchable, phrases: Sequence[str]) -> Verdict:
    """Say where the first of any of these phrases is."""
    firsts = ((at, each) for each in phrases for at in islice(_places(prose, each), 1))
    for at, phrase in without_overlaps(firsts):
        return Verdict("passed", "mentioned", f"The draft mentions '{phrase}'.", at)
    return Verdict("failed", "not_mentioned", f"The draft does not mention {listed(phrases)}.")


def _places(prose: Searchable, phrase: str) -> Iterator[Range]:
    budget.check()
    if (key := folded(phrase)) and not _MARKDOWN.search(phrase):
        return prose.find(key)
    # Prose has lost the very marks or spaces that are asked about.
    typed = prose.draft.unwrapped
    return (typed.origin(*each.span()) for each in re.finditer(re.escape(phrase), typed.text, re.I))


def without_overlaps(found: Iterable[tuple[Range, _Found]]) -> list[tuple[Range, _Found]]:
    """In order. The first to start wins, then the longest, then the first given."""
    kept: list[tuple[Range, _Found]] = []
    for at, item in sorted(found, key=lambda each: (each[0][0], -each[0][1])):
        if not kept or at[0] >= kept[-1][0][1]:
            kept.append((at, item))
    return kept


def listed(phrases: Sequence[str]) -> str:
    *others, last = [f"'{phrase}'" for phrase in phrases[:_MOST_LISTED]]
    if len(phrases) > _MOST_LISTED:
        others, last = [*others, last], f"{len(phrases) - _MOST_LISTED:,} more"
    return f"{', '.join(others)} or {last}" if others else last


def _filling(gap: re.Match[str]) -> str:
    """Beside Japanese a line break is nothing, and so is the space in 300 円."""
    sides = gap.string[gap.start() - 1 : gap.start()] + gap.string[gap.end() : gap.end() + 1]
    japanese = len(_IS_JAPANESE.findall(sides))
    return "" if japanese == 1 or (japanese and "\n" in gap[0]) else " "


def _lowered(text: str) -> str:
    """Of the same length."""
    for character, usual in _SAME.items():
        text = text.replace(character, usual)
    return text.lower()
