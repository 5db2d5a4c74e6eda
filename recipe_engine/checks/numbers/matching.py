"""Finds the figure of the sources that a draft's figure repeats or rounds."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from recipe_engine.checks.document.analysed import AnalysedText
from recipe_engine.checks.document.figures.directions import direction_of
from recipe_engine.checks.document.figures.figure import Amount, Figure, Moment
from recipe_engine.checks.document.figures.numerals import value_of
from recipe_engine.checks.numbers.amount_matching import repeated, rounded
from recipe_engine.checks.numbers.index import FigureIndex
from recipe_engine.checks.numbers.moment_matching import Calendar
from recipe_engine.checks.numbers.named_units import NamedUnits
from recipe_engine.checks.numbers.subjects import misplacement

# A figure that the sources give so often may be right in a place not yet looked at.
_MOST_FAULTS = 30


class FigureMatch(NamedTuple):
    verdict: Literal["exact", "rounded", "unverified", "wrong_direction", "wrong_subject"]
    stated: Figure
    # What is wrong, as the end of a sentence.
    fault: str = ""


class FigureMatcher:
    def __init__(self, draft: AnalysedText, index: FigureIndex) -> None:
        self._draft, self._text, self._index = draft, draft.figures.text, index
        self.calendar = Calendar(index)
        self.units = NamedUnits(index)
        self._absent: set[Figure] = set()

    def match(self, figure: Figure) -> FigureMatch | None:
        """Give the first that bears the figure out or, failing that, the first that it misuses."""
        # To find none, every candidate was looked at, so that is not done twice.
        anywhere = figure._replace(start=0, end=0)
        if anywhere in self._absent:
            return None
        faults: list[FigureMatch] = []
        assumed: list[FigureMatch] = []
        direction = direction_of(self._text, figure)
        for match in self._candidates(figure):
            cell = self._index.tables.cell(match.stated)
            stated = direction and direction_of(self._index.text, match.stated, cell)
            if cell and self.units.is_assumed(figure, match.stated):
                match = match._replace(verdict="unverified")
            if len(faults) + len(assumed) == _MOST_FAULTS:
                return match
            if direction and stated and direction.opposes(stated):
                faults.append(FigureMatch("wrong_direction", match.stated, stated.described))
            elif cell and (fault := misplacement(self._draft, figure, self._index.tables, cell)):
                faults.append(FigureMatch("wrong_subject", match.stated, fault))
            elif match.verdict == "unverified":
                assumed.append(match)  # Another place may give it with its unit.
            # An unrelated 5.8% does not excuse "rose 6%" for "fell 6%".
            elif not faults or match.verdict == "exact" or stated or cell:
                return match
        if assumed:
            return assumed[0]
        if not faults and figure.sign >= 0:
            self._absent.add(anywhere)
        return faults[0] if faults else None

    def _candidates(self, figure: Figure) -> Iterator[FigureMatch]:
        index, text = self._index, self._text
        for reading in figure.readings:
            if isinstance(reading, Amount):
                found = repeated(index, text, figure, reading)
            elif isinstance(reading, Moment):
                found = filter(None, [self.calendar.stating(reading, text[slice(*figure[:2])])])
            else:
                found = (
                    f for f in index.holding(value_of(figure.numeral)) if reading in f.readings
                )
            yield from (FigureMatch("exact", each) for each in found)
        for reading in figure.readings:
            if isinstance(reading, Amount):
                found = rounded(index, text, figure, reading)
            elif isinstance(reading, Moment) and reading.decade:
                found = self.calendar.in_decade(reading.decade)
            else:
                continue
            yield from (FigureMatch("rounded", each) for each in found)
