"""Figures that no source has, but that may be right in a way that code cannot tell."""

from collections.abc import Callable, Iterable

from recipe_engine.checks.document.figures import words
from recipe_engine.checks.document.figures.figure import Figure
from recipe_engine.checks.document.figures.patterns import Behind, Lazy
from recipe_engine.checks.document.figures.quarters import is_quarter
from recipe_engine.checks.document.figures.units import COUNT
from recipe_engine.checks.lexicon.scripts import KANJI, KATAKANA
from recipe_engine.checks.numbers.index import FigureIndex
from recipe_engine.common.lazy import cached_property

_MONTH = rf"(?:{words.ahead('months')}|\d\d?月)"
# Three ways to give a period by its months.
_PERIODS = [
    Lazy(rf"{words.ahead('period_edges')}\s{_MONTH}|{_MONTH}末"),
    Lazy(rf"(?:{_MONTH}|\d\d?)(?:[-–~〜]|\sto\s|から){_MONTH}"),
    Lazy(rf"\d\d?月中間|{words.ahead('before_period_end')}\s{_MONTH}"),
]
_NAMED_PERIOD = Lazy(words.ahead("periods"))
_OTHER_QUARTER = Lazy(words.ahead("other_quarter"))
_QUARTER_MONTHS = (1, 3, 4, 6, 7, 9, 10, 12)
_BEFORE_LIST = Behind(rf"{words.behind('before_list')}\s?")
_COUNTED = Lazy(
    rf"""(?P<listed>(?:\s[a-z]+)??\s?{words.ahead("listed_things")})
    | (?:\s{words.ahead("before_counted")})?\s(?!{words.ahead("function_words")})[a-z]{{3,}}
    | [{KANJI}{KATAKANA}]"""
)
_ONLY = Lazy(words.ahead("only"))
_LIST_LINK = Lazy(rf"(?:,\s)?(?P<last>{words.ahead('list_links')})|,\s|[、・]")
# A writer counts no more things than this for the reader. So many uses of each number are read.
_MOST_LISTED, _USES = 10, 50


class Undecided:
    def __init__(
        self, draft: str, index: FigureIndex, on_subject: Callable[[Figure], Iterable[str]]
    ) -> None:
        """`on_subject` gives the sources' sentences that a figure's own is likeliest to retell."""
        self._draft, self._index, self._on_subject = draft, index, on_subject

    def reason(self, figure: Figure) -> str | None:
        if is_quarter(figure):
            return None if self._names_its_quarters else "The sources do not name this quarter."
        if any(each.month in _QUARTER_MONTHS and not each.day for each in figure.moments):
            start = max(0, figure.start - 24)
            for period in self._unused_periods:
                found = period.re.finditer(self._draft, start, figure.end + 24)
                if any(each.start() < figure.end and figure.start < each.end() for each in found):
                    return "The sources name a quarter or a half year, but not its months."
        elif any(each.unit.is_like(COUNT) for each in figure.amounts) and self._is_own(figure):
            return "This may count things that the sources only name."
        return None

    @cached_property
    def _names_its_quarters(self) -> bool:
        named = (each for number in range(1, 5) for each in self._index.holding(number))
        return any(map(is_quarter, named)) and not _OTHER_QUARTER.re.search(self._index.text)

    @cached_property
    def _unused_periods(self) -> list[Lazy]:
        """Where the sources give months in the draft's way, the months can be compared."""
        if not _NAMED_PERIOD.re.search(self._index.text):
            return []
        return [each for each in _PERIODS if not each.re.search(self._index.text)]

    @cached_property
    def _counted(self) -> set[str]:
        """The things of which the sources give a small number."""
        uses = (use for n in range(2, _MOST_LISTED + 1) for use in self._index.uses(n, _USES))
        found = (_COUNTED.re.match(self._index.text, end) for _, _, end in uses)
        return {each[0].lower().split()[-1] for each in found if each}

    def _is_own(self, figure: Figure) -> bool:
        """Say whether the writer may have counted what a source lists."""
        draft, number = self._draft, figure.amounts[0].number
        if number == 1:
            return bool(_ONLY.re.search(draft, max(0, figure.start - 6), figure.end + 2))
        if number > _MOST_LISTED or number % 1 or figure.hedge:
            return False
        if _BEFORE_LIST.match(draft, figure.start):
            return True
        thing = _COUNTED.re.match(draft, figure.start + len(figure.numeral))
        if not thing or thing[0].lower().split()[-1] in self._counted:
            return False
        lists = (_LIST_LINK.re.findall(sentence) for sentence in self._on_subject(figure))
        return bool(thing["listed"]) or any(any(ls) and len(ls) >= number - 1 for ls in lists)
