"""Shows that a figure is right arithmetic on figures of the sources."""

from collections.abc import Iterable, Iterator, Sequence
from decimal import Decimal
from itertools import combinations, pairwise

from recipe_engine.checks import budget
from recipe_engine.checks.document.figures import words
from recipe_engine.checks.document.figures.directions import direction_of
from recipe_engine.checks.document.figures.figure import Amount, Figure
from recipe_engine.checks.document.figures.patterns import Behind, Lazy
from recipe_engine.checks.document.figures.units import FRACTION, MONEY, PERCENT, POINTS, YEARS
from recipe_engine.checks.numbers.amount_matching import in_unit
from recipe_engine.checks.numbers.operands import OperandFinder, Operands
from recipe_engine.checks.numbers.rounding import honest_range
from recipe_engine.checks.numbers.workings import Working, conversions, durations

# Each result that is tried could match an invented figure by chance, and a round figure most
# easily. So the tries, each counted by the share of the figure that its rounding spans, may
# add up to only this much. The first few on close figures are always allowed.
_CHANCE, _FIRST_TRIES = Decimal("0.25"), 2
_SLIGHT = Decimal("0.0001")
_CUE_REACH = 40
_CHANGE = Lazy(
    rf"""{words.ahead("difference", "up_verbs", "down_verbs", "up_after", "down_after")}
    (?![ ]t(?:han|o)\b)"""
)
_TOTAL, _REMAINDER = Lazy(words.ahead("total")), Lazy(words.ahead("remainder"))
_LEADS_IN = Behind(rf"\b(?:from|to|(?P<by>by))\s(?:{words.behind('change_hedges')}\s)?")
_THAN = Lazy(r"\s(?:more|fewer|less)\b")
_TIMES = Lazy(rf"(?<=倍)|[ ]?{words.ahead('times')}")
_AND = Lazy(r"[^.;。]{0,24}?(?:,?\sand\s|,\s|[と、])[^.;。\sぁ-ん]{0,8}[がは]?")
_MULTIPLES = frozenset(words.listed("multiples"))
_STEPS = dict(words.grouped("rate_steps"))
_RATE = Lazy(words.ahead("rate_steps"))


class Arithmetic:
    """Tries only the operations that the words around the draft's figure call for."""

    def __init__(self, finder: OperandFinder, text: str, figure: Figure, amount: Amount) -> None:
        self._finder, self._figure, self._amount, self._unit = finder, figure, amount, amount.unit
        around = text[max(0, figure.start - _CUE_REACH) : figure.end + _CUE_REACH]
        direction, lead = direction_of(text, figure), _LEADS_IN.match(text, figure.start)
        self.sign = direction.sign if direction and direction.kind in ("change", "sign") else 0
        self._is_level = bool(direction and direction.kind == "level") or bool(
            lead and not lead["by"]
        )
        has_cue = lead or _THAN.re.match(text, figure.end) or _CHANGE.re.search(around)
        self._is_change = bool(self.sign or (has_cue and not (direction or self._is_level)))
        self._is_total = bool(_TOTAL.re.search(around))
        self._is_remainder = bool(_REMAINDER.re.search(around))
        self._is_ratio = bool(_TIMES.re.match(text, figure.end))
        rate = _RATE.re.search(text, max(0, figure.start - 6), figure.end + 18)
        is_rate = rate and self._unit.is_like(MONEY)
        self._step: str = _STEPS[" ".join(rate[0].lower().split())] if rate and is_rate else ""

    def working(self, groups: Iterable[Operands]) -> Working | None:
        """Give one that comes to the figure, and goes the draft's way if any does."""
        number = self._amount.number
        if not number:
            return None
        low, high = honest_range(self._figure, self._amount)
        tries, opposed = set[Decimal](), None
        for figures, are_close in groups:
            most = max(_CHANCE * number / (high - low), Decimal(_FIRST_TRIES * are_close))
            for working in self._workings(figures, are_close):
                budget.check()
                # One of quite another size could never have matched.
                if number / 4 < working.value < number * 4:
                    tries.add(working.value)
                if len(tries) > most:
                    break
                is_exact = working.value == number and not self._figure.hedge
                # To add a penny to a million works nothing out.
                stated = (v for each in working.operands for v in in_unit(self._unit, each))
                if (is_exact or low <= working.value < high) and not any(
                    abs(v - working.value) < v * _SLIGHT for v in stated
                ):
                    if working.sign * self.sign >= 0:
                        return working
                    opposed = opposed or working
        return opposed

    def _workings(self, figures: Sequence[Figure], are_close: bool) -> Iterator[Working]:
        if self._unit.is_like(YEARS) and are_close:
            dates = [each for each in figures if each.moments]
            yield from durations(dates, self._finder.today, self._unit)
        amounts = [each for each in figures if each.amounts and not each.year]
        yield from self._of_amounts(amounts)
        if self._step:
            yield from self._for_another_period(amounts)

    def _of_amounts(self, figures: Sequence[Figure]) -> Iterator[Working]:
        for figure in figures:
            yield from self._of_one(figure)
        if not (self._is_change or self._is_ratio):
            yield from self._shares_of_sum(figures)
        pairs = sorted(combinations(figures, 2), key=lambda pair: abs(pair[1].start - pair[0].end))
        for first, second in pairs:
            if first != second and not (self._is_multiple(first) or self._is_multiple(second)):
                yield from self._of_two(first, second)
        if not (self.sign or self._is_ratio):
            yield from self._sums(figures)

    def _for_another_period(self, figures: Sequence[Figure]) -> Iterator[Working]:
        """Give a year's sum by the week or the month, or a month's by the year."""
        operation, count = self._step.split()
        stated = (Working(v, "{0}", [f]) for f in figures for v in in_unit(self._unit, f))
        for each in (*self._of_amounts(figures), *stated):
            value = each.value * int(count) if operation == "×" else each.value / int(count)
            formula = f"({each.formula})" if " " in each.formula else each.formula
            yield each._replace(value=value, formula=f"{formula} {self._step}")

    def _of_one(self, figure: Figure) -> Iterator[Working]:
        yield from conversions(figure, self._unit)
        share = _share(figure)
        if self._unit.is_like(FRACTION) and self._is_change and self._is_multiple(figure):
            change = figure.amounts[0].number - 1
            yield Working(abs(change) / self._unit.size, "{0} − 1", [figure], _sign(change))
        elif share and self._is_ratio and (sign := self._finder.change_sign(figure)):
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
        changes = self._finder.change_sign(first), self._finder.change_sign(second)
        if any(changes) and not all(changes):
            # A table gives both levels itself.
            if not self._finder.is_in_table(first):
                yield from self._other_level(*((second, first) if changes[0] else (first, second)))
        elif self._is_change or (order and not self._is_level):
            yield from self._differences(first, second, bool(order))
        for part, whole in ((first, second), (second, first)):
            share, value = _share(part), next(in_unit(self._unit, whole), None)
            if share and value and not (_share(whole) or any(changes) or self.sign):
                yield Working(share * value, "{0} × {1}", [whole, part])

    def _differences(self, first: Figure, second: Figure, is_ordered: bool) -> Iterator[Working]:
        # Percentages differ by points.
        if not self._unit.is_like(FRACTION):
            for a, b in zip(self._values(first), self._values(second), strict=False):
                change = b * (second.sign or 1) - a * (first.sign or 1)
                formula = "{1} − {0}" if change > 0 else "{0} − {1}"
                yield Working(abs(change), formula, [first, second], _sign(change) * is_ordered)

    def _other_level(self, level: Figure, change: Figure) -> Iterator[Working]:
        """Give the level after a change or before it, whichever the source may have left out."""
        sign = self._finder.change_sign(change)
        is_new, share = self._finder.is_outcome(level, change), _share(change)
        for value in list(in_unit(self._unit, level))[:1]:
            size = next(in_unit(POINTS if _share(level) else self._unit, change), None)
            if size and not self.sign:
                size *= PERCENT.size / self._unit.size if _share(level) else 1
                for way in [-sign] if is_new else [sign, -sign]:
                    formula = "{0} + {1}" if way > 0 else "{0} − {1}"
                    yield Working(value + way * size, formula, [level, change])
            elif share and not _share(level) and (factor := 1 + sign * share) > 0:
                other = value / factor if is_new else value * factor
                formula = f"{{0}} {'÷' if is_new else '×'} (1 {'+' if sign > 0 else '−'} {{1}})"
                if self.sign:
                    formula = f"{formula} − {{0}}" if other > value else f"{{0}} − {formula}"
                    yield Working(abs(other - value), formula, [level, change], sign)
                else:
                    yield Working(other, formula, [level, change])

    def _proportions(self, first: Figure, second: Figure, is_ordered: bool) -> Iterator[Working]:
        alike = ((a.number, b) for a in first.amounts for b in in_unit(a.unit, second))
        a, b = next(alike, (Decimal(0), Decimal(0)))
        is_mixed = (first.sign < 0) != (second.sign < 0)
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

    def _sums(self, figures: Sequence[Figure]) -> Iterator[Working]:
        """Add up figures that follow each other, the longest run first."""
        terms = [(f, value) for f in figures if (value := next(in_unit(self._unit, f), None))]
        for size in range(len(terms), 1, -1):
            for start in range(len(terms) - size + 1):
                run, values = zip(*terms[start : start + size], strict=True)
                if self._is_total or self._are_listed(run):
                    yield Working(sum(values, Decimal(0)), _added(size), run)

    def _shares_of_sum(self, figures: Sequence[Figure]) -> Iterator[Working]:
        if not self._unit.is_like(FRACTION) or len(figures) < 2 or any(map(_share, figures)):
            return
        unit = figures[0].amounts[0].unit
        values = [next(in_unit(unit, each), Decimal(0)) for each in figures]
        if all(values) and self._are_listed(figures):
            for place, value in enumerate(values):
                formula = f"{{{place}}} ÷ ({_added(len(values))})"
                yield Working(value / sum(values) / self._unit.size, formula, figures)

    def _values(self, figure: Figure) -> list[Decimal]:
        if self._unit.is_like(POINTS) and (share := _share(figure)):
            return [share / PERCENT.size / self._unit.size]
        return list(in_unit(self._unit, figure))[:2]

    def _is_multiple(self, figure: Figure) -> bool:
        is_worded = figure.numeral.lower() in _MULTIPLES
        return is_worded or bool(_TIMES.re.match(self._finder.text, figure.end))

    def _are_listed(self, figures: Sequence[Figure]) -> bool:
        return all(
            _AND.re.fullmatch(self._finder.text, a.end, b.start) and not self._finder.in_order(a, b)
            for a, b in pairwise(figures)
        )


def _added(count: int) -> str:
    return " + ".join(f"{{{place}}}" for place in range(count))


def _share(figure: Figure) -> Decimal | None:
    first = figure.amounts[0]
    return first.value if first.unit.is_like(FRACTION) else None


def _sign(number: Decimal) -> int:
    return 1 if number > 0 else -1
