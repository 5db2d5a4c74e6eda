"""Judge a draft's figures by those of the sources."""

from functools import cached_property

from recipe_engine.checks.document.figures.casualty_counts import (
    counted_casualties,
    is_one_casualty,
)
from recipe_engine.checks.document.figures.figure import Amount, Figure, Moment, Reading
from recipe_engine.checks.document.figures.numerals import value_of
from recipe_engine.checks.document.figures.patterns import Lazy
from recipe_engine.checks.document.figures.points import with_decimal_points
from recipe_engine.checks.numbers.amount_matching import repeated, rounded
from recipe_engine.checks.numbers.index import Index
from recipe_engine.checks.numbers.moment_matching import Calendar
from recipe_engine.checks.numbers.nearest import Match, nearest


class Ledger:
    def __init__(self, draft: str, corpus: str) -> None:
        self._draft, self._corpus = draft, corpus
        self.index = Index(corpus)
        self._calendar = Calendar(self.index)
        self._failed: dict[Figure, Match] = {}

    def can_judge(self, claim: Figure) -> bool:
        """A reporter knows what day it is, so a weekday counts only if the sources name one."""
        if is_one_casualty(self._draft, claim.start):
            return any(one.re.match(self._draft, claim.start) for one in self._counted_casualties)
        first = claim.readings[0]
        is_weekday = isinstance(first, Moment) and first == Moment(weekday=first.weekday)
        return not is_weekday or self._calendar.names_weekdays

    @cached_property
    def _counted_casualties(self) -> list[Lazy]:
        return counted_casualties(self.index.text)

    @cached_property
    def _in_decimals(self) -> "Ledger | None":
        corpus = with_decimal_points(self._corpus)
        return Ledger(self._draft, corpus) if corpus != self._corpus else None

    def match(self, claim: Figure) -> Match:
        """By the better of the two ways to read a source's 6・8."""
        match = self._match(claim)
        if match.verdict == "exact" or not self._in_decimals:
            return match
        other = self._in_decimals._match(claim)
        return other if other.verdict in ("exact", "rounded") else match

    def bears_out(self, claim: Figure) -> bool:
        return self.match(claim).verdict in ("exact", "rounded")

    def _match(self, claim: Figure) -> Match:
        # A failure has looked at every candidate, so it is not looked for twice.
        anywhere = claim._replace(start=0, end=0)
        if anywhere in self._failed:
            return self._failed[anywhere]
        for reading in claim.readings:
            if figure := self._repeated(claim, reading):
                return Match("exact", figure)
        for reading in claim.readings:
            if figure := self._rounded(claim, reading):
                return Match("rounded", figure)
        match = nearest(self.index, self._draft, claim)
        if not (match.figure and match.figure.sign):
            self._failed[anywhere] = match
        return match

    def _repeated(self, claim: Figure, reading: Reading) -> Figure | None:
        if isinstance(reading, Amount):
            return repeated(self.index, self._draft, claim, reading)
        if isinstance(reading, Moment):
            return self._calendar.stating(reading, self._draft[claim.start : claim.end])
        holding = self.index.holding(value_of(claim.numeral))
        return next((figure for figure in holding if reading in figure.readings), None)

    def _rounded(self, claim: Figure, reading: Reading) -> Figure | None:
        if isinstance(reading, Amount):
            return rounded(self.index, self._draft, claim, reading)
        if isinstance(reading, Moment) and reading.decade:
            return self._calendar.in_decade(reading.decade)
        return None
