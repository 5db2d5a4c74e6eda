"""Tells when a draft gives a table's bare cell a currency or a % that its source never names."""

from recipe_engine.checks.document.figures.cell_units import WORD_BREAK
from recipe_engine.checks.document.figures.figure import Figure, Unit
from recipe_engine.checks.document.figures.patterns import EDGE, Lazy, plainly, starting_with
from recipe_engine.checks.document.figures.units import CURRENCIES, MONEY, PERCENT, UNITS
from recipe_engine.checks.numbers.index import FigureIndex

UNNAMED = "The source's table does not name this unit. Check it yourself."


def _needs_naming(unit: Unit) -> bool:
    return unit.is_like(MONEY) or unit == PERCENT


_SPELLINGS = {sign: [unit] for sign, unit in CURRENCIES.items()} | {
    word: units for word, units in UNITS.items() if any(map(_needs_naming, units))
}
_NAME = Lazy(rf"{EDGE}{starting_with(_SPELLINGS)}{EDGE}")
# Outside a table's headings, these are mostly other words or parts of them.
_DOUBTFUL = {"p", "pc", "rs", "won", "元", "銭", "フラン"}


class NamedUnits:
    def __init__(self, index: FigureIndex) -> None:
        self._index = index
        self._by_source: dict[int, set[str]] = {}

    def is_assumed(self, figure: Figure, stated: Figure) -> bool:
        """Say whether only the draft's `figure` tells that `stated` is money or a percentage."""
        claimed = [each.unit for each in figure.amounts if _needs_naming(each.unit)]
        # "412 pounds" claims a unit, but "412" and "4 million" may be read as sums and claim none.
        if figure.is_bare or not claimed or claimed == [MONEY] or not stated.is_bare:
            return False
        if not (cell := self._index.tables.cell(stated)):
            return False
        heads = " ".join([cell.heading, cell.row.label[:200], cell.caption])
        names = _names(WORD_BREAK.re.sub(" ", heads)) | self._in_source(stated.start)
        named = (unit for name in names for unit in _SPELLINGS.get(name, ()))
        return not any(unit.is_like(each) for unit in named for each in claimed)

    def _in_source(self, position: int) -> set[str]:
        text = self._index.text
        start = text.rfind("\f", 0, position) + 1
        if start not in self._by_source:
            self._by_source[start] = _names(text[start:].partition("\f")[0]) - _DOUBTFUL
        return self._by_source[start]


def _names(text: str) -> set[str]:
    return set(map(plainly, set(_NAME.re.findall(text))))
