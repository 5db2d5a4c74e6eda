"""Figures that no source has, but that may be right in a way that code cannot tell."""

from recipe_engine.checks.document.figures import words
from recipe_engine.checks.document.figures.figure import Figure
from recipe_engine.checks.document.figures.patterns import Behind, Lazy
from recipe_engine.checks.document.figures.units import COUNT
from recipe_engine.common.lazy import cached_property

_MONTH = rf"(?:{words.ahead('months')}|\d\d?月)"
# Three ways to give a period by its months.
_PERIODS = [
    Lazy(rf"{words.ahead('period_edges')}\s{_MONTH}|{_MONTH}末"),
    Lazy(rf"(?:{_MONTH}|\d\d?)(?:[-–~〜]|\sto\s|から){_MONTH}"),
    Lazy(rf"\d\d?月中間|{words.ahead('before_period_end')}\s{_MONTH}"),
]
_NAMED_PERIOD = Lazy(words.ahead("periods"))
_QUARTER_MONTHS = (1, 3, 4, 6, 7, 9, 10, 12)
_BEFORE_LIST = Behind(rf"{words.behind('before_list')}\s?")
_LISTED = Lazy(rf"(?:\s[a-z]+)??\s?(?P<thing>{words.ahead('listed_things')})")
_ONLY = Lazy(words.ahead("only"))


class Undecided:
    def __init__(self, draft: str, corpus: str) -> None:
        self._draft, self._corpus = draft, corpus
        self._is_counted: dict[str, bool] = {}

    def reason(self, figure: Figure) -> str | None:
        if any(each.month in _QUARTER_MONTHS and not each.day for each in figure.moments):
            start = max(0, figure.start - 24)
            for period in self._unused_periods:
                found = period.re.finditer(self._draft, start, figure.end + 24)
                if any(each.start() < figure.end and figure.start < each.end() for each in found):
                    return "The sources name a quarter or a half year, but not its months."
        elif figure.amounts and figure.amounts[-1].unit.is_like(COUNT) and self._is_own(figure):
            return "This may count things that the sources only name."
        return None

    @cached_property
    def _unused_periods(self) -> list[Lazy]:
        """Where the sources give months in the draft's way, the months can be compared."""
        if not _NAMED_PERIOD.re.search(self._corpus):
            return []
        return [each for each in _PERIODS if not each.re.search(self._corpus)]

    def _is_own(self, figure: Figure) -> bool:
        draft, number = self._draft, figure.amounts[-1].number
        if number == 1:
            return bool(_ONLY.re.search(draft, max(0, figure.start - 6), figure.end + 2))
        if number > 10 or _BEFORE_LIST.match(draft, figure.start):
            return number <= 10
        if not (listed := _LISTED.re.match(draft, figure.start + len(figure.numeral))):
            return False
        if (thing := listed["thing"].lower()) not in self._is_counted:
            counted = (
                rf"(?:[2-9{words.KANJI_DIGITS[2:]}]|{words.ahead('ones')}\s(?:\w+\s)?)\s?{thing}"
            )
            self._is_counted[thing] = bool(Lazy(counted).re.search(self._corpus))
        return not self._is_counted[thing]
