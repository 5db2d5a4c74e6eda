"""Collect a reader's passages and warnings, counting them against the limits as they come."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import groupby
from typing import TypedDict, Unpack

from recipe_engine.sources.limits import CHARACTERS, SourceBudget
from recipe_engine.sources.source import Machine, Passage

# Control codes, soft hyphens, byte-order marks and halves of surrogate pairs show nothing.
_UNPRINTABLE = re.compile("[\x00-\x08\x0e-\x1f\x7f\xad\ufeff\ufffe\uffff\ud800-\udfff]")
_LINE_END = re.compile("\r{1,2}\n|[\r\x0b\x0c\x85\u2028\u2029]")


class Place(TypedDict, total=False):
    page: int | None
    slide: int | None
    sheet: str | None
    time_code: str | None
    speaker: str | None
    machine: Machine | None


@dataclass
class Extract:
    passages: list[Passage] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    budget: SourceBudget = field(default_factory=SourceBudget)
    depth: int = 0  # How many files this one lies within.
    encoding: str | None = None  # What the user has named.

    def add(self, text: str, **place: Unpack[Place]) -> None:
        """Keep `text` as a passage, unless it is blank."""
        self.budget.spend(CHARACTERS, len(text))
        text = tidy(text).rstrip().lstrip("\n")
        if text:
            self.passages.append(Passage(text=text, **place))

    def warn(self, warning: str) -> None:
        warning = tidy(warning)
        if warning not in self.warnings:
            self.warnings.append(warning)

    def warn_comments(self, where: str) -> None:
        """Warn that comments were left out: they are remarks among authors, and not the text."""
        self.warn(f"Comments {where} were left out. To use them, paste their text.")


def tidy(text: str) -> str:
    """Give `text` one kind of line end, and remove what is unprintable."""
    return _UNPRINTABLE.sub("", _LINE_END.sub("\n", text))


def name_numbers(noun: str, numbers: Sequence[int]) -> str:
    """Name ascending numbers briefly: "page 2", or "pages 2-4, 9"."""
    spans = []
    for _, run in groupby(enumerate(numbers), key=lambda pair: pair[1] - pair[0]):
        first, *rest = (number for _, number in run)
        spans.append(f"{first}-{rest[-1]}" if rest else str(first))
    return f"{noun}{'s' if len(numbers) > 1 else ''} {', '.join(spans)}"
