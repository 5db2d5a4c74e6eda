"""Find the date or time of the sources that a draft's repeats."""

import re
from calendar import weekday as weekday_of
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain

from recipe_engine.checks.document.figures import words
from recipe_engine.checks.document.figures.figure import Figure, Moment
from recipe_engine.checks.document.figures.patterns import Lazy
from recipe_engine.checks.document.figures.times import HOUR
from recipe_engine.checks.document.figures.tokens import WEEKDAY
from recipe_engine.checks.numbers.index import FigureIndex
from recipe_engine.common.lazy import cached_property

# A source's own date is among its first few numerals.
_DATELINE_WITHIN = 12
_MONTH = Lazy(words.ahead("months"))
_RELATIVE = {"last_year": -1, "next_year": 1, "last_month": -1, "next_month": 1}


class Calendar:
    def __init__(self, index: FigureIndex) -> None:
        self._index = index
        self._found: dict[Moment, Figure | None] = {}

    def stating(self, moment: Moment, written: str = "") -> Figure | None:
        if moment not in self._found:
            self._found[moment] = self._stating(moment, written)
        return self._found[moment]

    def in_decade(self, decade: int) -> Iterator[Figure]:
        return filter(None, (self.stating(Moment(year)) for year in range(decade, decade + 10)))

    @cached_property
    def names_weekdays(self) -> bool:
        return any(not figure.is_doubtful for figure in self._index.holding(WEEKDAY))

    def _stating(self, moment: Moment, written: str) -> Figure | None:
        if moment == Moment(weekday=moment.weekday):
            named = (f for f in self._index.holding(WEEKDAY) if moment in f.moments)
            return next(named, None) or self._weekdays.get(moment.weekday)
        # 14 May is found by its month, which is rarer than its day.
        spellings = [written, *_MONTH.re.findall(written)] if written else []
        for figure in self._index.written_with(*spellings):
            if any(self._bears_out(each, moment) for each in figure.moments):
                return figure
        holding = self._index.holding if moment.seconds is None else self._index.times
        for value in dict.fromkeys(numerals_of(moment)):
            # Most dates are copied as they stand, which spares reading every other 14.
            copies = self._index.spelt(written, value) if written else ()
            for figure in chain(copies, holding(value)):
                if any(self._bears_out(each, moment) for each in figure.moments):
                    return figure
        return self._relative.get(moment)

    def _bears_out(self, stated: Moment, moment: Moment) -> bool:
        if moment.seconds is not None or moment.decade is not None:
            return stated == moment
        if moment.day and moment.day != stated.day:
            return False
        # The finest part must be there. A larger one may be left to the dateline.
        if moment.month not in (None, stated.month) and (
            stated.month or not moment.day or not self.stating(Moment(month=moment.month))
        ):
            return False
        if moment.year not in (None, stated.year) and (
            stated.year or not moment.month or not self.stating(Moment(moment.year))
        ):
            return False
        known = stated.weekday
        if known is None:
            known = _weekday(stated._replace(year=stated.year or moment.year))
        return moment.weekday is None or known in (None, moment.weekday)

    @cached_property
    def dateline(self) -> tuple[Figure, Moment] | None:
        opening = self._index.opening(_DATELINE_WITHIN)
        return next(((f, m) for f in opening for m in f.moments if m.year and m.month), None)

    @cached_property
    def _relative(self) -> dict[Moment, Figure]:
        """What "next year" or 先月 comes to."""
        if not self.dateline:
            return {}
        date, text, found = self.dateline[1], self._index.text, {}
        for key, distance in _RELATIVE.items():
            # Without its first letter, which may be a capital.
            ends = (
                re.escape(word[word.isascii() :]).replace(r"\ ", r"\s")
                for word in words.listed(key)
            )
            if match := next(filter(None, (re.search(end, text) for end in ends)), None):
                month = ((date.month or 0) + distance - 1) % 12 + 1
                meant = (
                    Moment((date.year or 0) + distance) if "year" in key else Moment(month=month)
                )
                found[meant] = Figure(match.start() - match[0].isascii(), match.end(), (meant,))
        return found

    @cached_property
    def _weekdays(self) -> dict[int | None, Figure]:
        """Those that the sources name, and those that their dates fall on."""
        year = self.dateline[1].year if self.dateline else None
        days: dict[int | None, Figure] = {}
        for value in (WEEKDAY, *range(1, 13)):
            for figure in self._index.holding(value):
                for date in figure.moments:
                    falls_on = _weekday(date._replace(year=date.year or year))
                    days.setdefault(falls_on if date.weekday is None else date.weekday, figure)
        return days


def numerals_of(moment: Moment) -> Iterator[int]:
    """The numerals that a source could state its finest part with."""
    if moment.seconds is not None:
        hour, rest = divmod(moment.seconds, HOUR)
        yield from (hour, hour % 12, hour % 12 or 12, hour + 24)
        if rest == HOUR * 3 // 4:
            # A quarter to the next.
            yield hour % 12 + 1
    elif part := moment.day or moment.month:
        yield part
    elif year := moment.year or moment.decade:
        yield from (year, year % 100)
        yield from (
            year - first
            for first in sorted(set(words.ERAS.values()), reverse=True)
            if 0 < year - first < 65
        )


def _weekday(date: Moment) -> int | None:
    with suppress(ValueError):
        if date.year and date.month and date.day:
            return weekday_of(date.year, date.month, date.day)
    return None
