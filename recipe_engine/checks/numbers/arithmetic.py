"""Shows that a figure is right arithmetic on figures of the sources."""

from collections.abc import Iterable, Iterator, Sequence
from decimal import Decimal
from itertools import combinations, pairwise
from typing import NamedTuple

from recipe_engine.checks import budget
from recipe_engine.checks.document.figures import words
from recipe_engine.checks.document.figures.directions import direction_of
from recipe_engine.checks.document.figures.figure import Amount, Figure
from recipe_engine.checks.document.figures.patterns import Behind, Lazy
from recipe_engine.checks.document.figures.units import FRACTION, PERCENT, POINTS, YEARS
from recipe_engine.checks.numbers.amount_matching import in_unit
from recipe_engine.checks.numbers.index import FigureIndex
from recipe_engine.checks.numbers.operands import OperandFinder, Operands
from recipe_engine.checks.numbers.rounding import honest_range

# Each result that is tried could match an invented figure by chance, and a round figure most
# easily. So the tries, each counted by the share of the figure that its rounding spans, may
# add up to only this much. The first few on close figures are always allowed.
_CHANCE, _FIRST_TRIES = Decimal("0.25"), 2
_CUE_REACH = 40
_CHANGE = Lazy(
    rf"""{words.ahead("difference", "up_verbs", "down_verbs", "up_after", "down_after")}
    (?![ ]t(?:han|o)\b)"""
)
_TOTAL, _REMAINDER = Lazy(words.ahead("total")), Lazy(words.ahead("remainder"))
_IS_LEVEL = Behind(rf"\b(?:from|to)\s(?:{words.behind('change_hedges')}\s)?")
_TIMES = Lazy(rf"(?<=倍)|[ ]?{words.ahead('times')}")
_AND = Lazy(r"[^.;。]{0,24}?(?:,?\sand\s|,\s|[と、])[^.;。\sぁ-ん]{0,8}[がは]?")
_MULTIPLES = frozenset(words.listed("multiples"))


class Working(NamedTuple):
    # In the unit of the draft's figure.
    value: Decimal
    # With a place for each operand, such as `{0} − {1}`.
    formula: str
    operands: Sequence[Figure]
    # 1 for a rise and -1 for a fall, where the source shows which it is.
    sign: int = 0


class Arithmetic:
    """Tries only the operations that the words around the draft's figure call for."""

    def __init__(
        self, index: FigureIndex, finder: OperandFinder, text: str, figure: Figure, amount: Amount
    ) -> None:
        self._index, self._finder, self._figure = index, finder, figure
        self._amount, self._unit = amount, amount.unit
        around = text[max(0, figure.start - _CUE_REACH) : figure.end + _CUE_REACH]
        direction = direction_of(text, figure)
        self.sign = direction.sign if direction and direction.kind in ("change", "sign") else 0
        self._is_change = bool(self.sign) or bool(
            not direction and _CHANGE.re.search(around) and not _IS_LEVEL.match(text, figure.start)
        )
        self._is_total = bool(_TOTAL.re.search(around))
        self._is_remainder = bool(_REMAINDER.re.search(around))
        self._is_ratio = bool(_TIMES.re.match(text, figure.end))

    def working(self, groups: Iterable[Operands]) -> Working | None:
        """Give one that comes to the figure, and goes the draft's way if any does."""
        number = self._amount.number
        if not number:
            return None
        low, high = honest_range(self._figure, self._amount)
        tries, opposed = set[Decimal](), None
        for figures, are_close in groups:
            most = max(_CHANCE * number / (high - low), Decimal(_FIRST_TRIES * are_close))
            for working in self._workings(figures):
                budget.check()
                # One of quite another size could never have matched.
                if number / 10 < working.value < number * 10:
                    tries.add(working.value)
                if len(tries) > most:
                    break
                if low <= working.value < high or (
                    working.value == number and not self._figure.hedge
                ):
                    if working.sign * self.sign >= 0:
                        return working
                    opposed = opposed or working
        return opposed

    def _workings(self, figures: Sequence[Figure]) -> Iterator[Working]:
        if self._unit == YEARS:
            yield from self._periods([each for each in figures if each.year])
        figures = [each for each in figures if not each.year]
        for figure in figures:
            yield from self._of_one(figure)
        pairs = sorted(combinations(figures, 2), key=lambda pair: abs(pair[1].start - pair[0].end))
        for first, second in pairs:
            if first != second and not (self._is_multiple(first) or self._is_multiple(second)):
                yield from self._of_two(first, second)
        if not (self.sign or self._is_ratio):
            yield from self._sums(figures)

    def _of_one(self, figure: Figure) -> Iterator[Working]:
        share = _share(figure)
        if self._unit.is_like(FRACTION) and self._is_change and self._is_multiple(figure):
            change = figure.amounts[0].number - 1
            yield Working(abs(change) / self._unit.size, "{0} − 1", [figure], _sign(change))
        elif share and self._is_ratio and (sign := self._change_sign(figure)):
            yield Working(1 + sign * share, "1 + {0}" if sign > 0 else "1 − {0}", [figure])
        elif share and self._unit.is_like(FRACTION) and self._is_remainder and not self.sign:
            yield Working((1 - share) / self._unit.size, "100% − {0}", [figure])

    def _of_two(self, first: Figure, second: Figure) -> Iterator[Working]:
        order = self._finder.in_order(first, second)
        first, second = order or (first, second)
        if self._is_ratio or self._unit.is_like(FRACTION):
            yield from self._proportions(first, second, bool(order))
        if self._is_ratio:
            return
        changes = self._change_sign(first), self._change_sign(second)
        for a, b in zip(
            self._values(first, changes[0]), self._values(second, changes[1]), strict=False
        ):
            if any(changes) and not all(changes) and not self.sign:
                # The level before or after a change.
                yield Working(a + b, "{0} + {1}", [first, second])
            elif not self._is_change or self._unit.is_like(FRACTION) or any(changes):
                continue
            a, b = a * (first.sign or 1), b * (second.sign or 1)
            a, b = (abs(a), abs(b)) if any(changes) else (a, b)
            formula = "{1} − {0}" if b > a else "{0} − {1}"
            yield Working(abs(b - a), formula, [first, second], _sign(b - a) * bool(order))
        for part, whole in ((first, second), (second, first)):
            share, value = _share(part), next(in_unit(self._unit, whole), None)
            if share and value and not (_share(whole) or any(changes) or self.sign):
                yield Working(share * value, "{0} × {1}", [whole, part])

    def _proportions(self, first: Figure, second: Figure, is_ordered: bool) -> Iterator[Working]:
        alike = ((a.number, b) for a in first.amounts for b in in_unit(a.unit, second))
        a, b = next(alike, (Decimal(0), Decimal(0)))
        is_mixed = (
            first.sign * second.sign < 0
            or min(first.sign, second.sign) < max(first.sign, second.sign) == 0
        )
        if not (a and b) or a == b or is_mixed or (_share(first) and not is_ordered):
            return
        # With no order known, a rise starts from the smaller figure and a fall from the larger.
        if not is_ordered and (a > b) != (self.sign < 0):
            first, second, a, b = second, first, b, a
        pair, sign, size = [first, second], _sign(b - a) * is_ordered, self._unit.size
        if self._is_ratio:
            yield Working(b / a, "{1} ÷ {0}", pair)
            return
        if self._is_change:
            formula = "({1} − {0}) ÷ {0}" if b > a else "({0} − {1}) ÷ {0}"
            yield Working(abs(b - a) / a / size, formula, pair, sign)
        if not self.sign and not _share(first):
            yield Working(min(a, b) / max(a, b) / size, "{0} ÷ {1}" if a < b else "{1} ÷ {0}", pair)
            if self._are_listed(sorted(pair, key=lambda each: each.start)):
                yield Working(a / (a + b) / size, "{0} ÷ ({0} + {1})", pair)
                yield Working(b / (a + b) / size, "{1} ÷ ({0} + {1})", pair)

    def _sums(self, figures: Sequence[Figure]) -> Iterator[Working]:
        """Add up figures that follow each other, the longest run first."""
        terms = [(f, value) for f in figures if (value := next(in_unit(self._unit, f), None))]
        for size in range(len(terms), 1, -1):
            for start in range(len(terms) - size + 1):
                run, values = zip(*terms[start : start + size], strict=True)
                if self._is_total or self._are_listed(run):
                    formula = " + ".join(f"{{{place}}}" for place in range(size))
                    yield Working(sum(values, Decimal(0)), formula, run)

    def _periods(self, dates: Sequence[Figure]) -> Iterator[Working]:
        for first, last in pairwise(sorted(dates, key=lambda each: each.year or 0)):
            years = Decimal((last.year or 0) - (first.year or 0))
            yield Working(years, "{1} − {0}", [first, last])
            if 0 < last.start - first.end < 5:
                # A range such as 1996–2005 counts both its ends.
                yield Working(years + 1, "{1} − {0} + 1", [first, last])

    def _values(self, figure: Figure, change: int) -> list[Decimal]:
        """Give a figure in the draft's unit. Percentages differ by points."""
        if self._unit.is_like(POINTS) and (share := _share(figure)):
            return [share / PERCENT.size / self._unit.size]
        if self._unit.is_like(FRACTION) and change:
            return [each * PERCENT.size / self._unit.size for each in in_unit(POINTS, figure)][:1]
        return list(in_unit(self._unit, figure))[:2]

    def _change_sign(self, figure: Figure) -> int:
        direction = direction_of(self._index.text, figure, self._index.tables.cell(figure))
        return direction.sign if direction and direction.kind == "change" else 0

    def _is_multiple(self, figure: Figure) -> bool:
        is_worded = figure.numeral.lower() in _MULTIPLES
        return is_worded or bool(_TIMES.re.match(self._index.text, figure.end))

    def _are_listed(self, figures: Sequence[Figure]) -> bool:
        text = self._index.text
        return all(
            _AND.re.fullmatch(text, a.end, b.start) and not self._finder.in_order(a, b)
            for a, b in pairwise(figures)
        )


def _share(figure: Figure) -> Decimal | None:
    first = figure.amounts[0]
    return first.value if first.unit.is_like(FRACTION) else None


def _sign(number: Decimal) -> int:
    return 1 if number > 0 else -1
