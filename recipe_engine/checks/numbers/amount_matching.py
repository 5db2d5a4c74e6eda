"""Find the figure of the sources that an amount repeats or rounds."""

from collections import defaultdict
from collections.abc import Iterator
from decimal import Context, Decimal
from itertools import chain

from recipe_engine.checks.document.figures import phrases
from recipe_engine.checks.document.figures.figure import Amount, Figure, Unit
from recipe_engine.checks.document.figures.patterns import Lazy, any_of
from recipe_engine.checks.document.figures.tables import SCALES
from recipe_engine.checks.document.figures.units import (
    AGE,
    COUNT,
    DEGREES,
    FRACTION,
    MONEY,
    ORDINAL,
    UNITS,
    UNSTATED,
    YEARS,
)
from recipe_engine.checks.numbers.index import Index, sequel_of
from recipe_engine.checks.numbers.rounding import honest_range

_FALL = Lazy(rf"(?<![a-z]){any_of(phrases.FALLS)}|\([$£€¥]?\d[\d.,]*\)")
_RISE = Lazy(rf"(?<![a-z]){any_of(phrases.RISES)}")
_CONTEXT = 40
# Of the values that a figure could be a rounding of, so many of the nearest are tried.
_TRIED = 50
# 120 minutes is 2 hours, though a sixtieth has no end.
_TIDY = Context(prec=20)
_DIRECTION = {"over": 1, "nearly": -1, "under": -1}


def _sizes_by_kind() -> dict[str, list[Decimal]]:
    sizes = defaultdict(set)
    for unit in (FRACTION, *(unit for units in UNITS.values() for unit in units)):
        sizes[unit.kind.partition("/")[0]].add(unit.size)
    return {kind: sorted(some) for kind, some in sizes.items()}


_SIZES = _sizes_by_kind()


def repeated(index: Index, text: str, claim: Figure, amount: Amount) -> Figure | None:
    sequel = sequel_of(text, claim)
    whole = (each for value in _spellings(amount) for each in index.holding(value, sequel))
    in_parts = (each for value in _parts(amount) for each in _made_of(index, amount, value))
    for figure in chain(whole, in_parts):
        if amount.number in _as(amount.unit, figure) and _agree(text, claim, index.text, figure):
            return figure
    return None


def rounded(index: Index, text: str, claim: Figure, amount: Amount) -> Figure | None:
    if amount.unit == ORDINAL or _is_year(claim) or not amount.number:
        return None
    low, high = honest_range(claim, amount)
    for value, figures in _figures_within(index, amount, low, high):
        for figure in figures:
            if _is_year(figure) or figure.is_doubtful or figure.amounts[:1] == [(value, ORDINAL)]:
                continue
            is_near = any(low <= n < high and n != amount.number for n in _as(amount.unit, figure))
            if is_near and _signs_agree(text, claim, index.text, figure):
                return figure
    return None


def _is_year(figure: Figure) -> bool:
    first = figure.readings[0]
    return (
        not isinstance(first, Amount | str) and (first.year or 0) > 0 and len(figure.numeral) == 4
    )


def _as(unit: Unit, figure: Figure) -> Iterator[Decimal]:
    """The figure in this unit, in each way that it can be."""
    for number, own in figure.amounts:
        if own.is_like(unit):
            yield number if own.size == unit.size else number * own.size / unit.size
        elif own == UNSTATED and not unit.is_like(MONEY):
            yield number
            if unit.is_like(FRACTION):
                # A sheet holds 12.5% as 0.125.
                yield number / unit.size
        elif ORDINAL in (own, unit):
            # The third year running is 3年連続.
            other = unit if own == ORDINAL else own
            if other.is_like(COUNT) or other.is_like(YEARS) or other == AGE:
                yield number


def _ratios(amount: Amount) -> list[Decimal]:
    """What the amount's number is multiplied by when a source puts it in another unit."""
    sizes = _SIZES.get(amount.unit.kind.partition("/")[0], [])
    return [Decimal(1), *(amount.unit.size / size for size in sizes if size != amount.unit.size)]


def _spellings(amount: Amount) -> Iterator[Decimal]:
    """The numerals that a source could state the amount with."""
    yield amount.number
    numbers = [_TIDY.multiply(amount.number, ratio) for ratio in _ratios(amount)]
    yield from numbers[1:]
    # Its scale may be in a header, or at the other end of a range.
    yield from (
        number / scale for number in numbers for scale in SCALES[1:] if number * 10 >= scale
    )


def _parts(amount: Amount) -> Iterator[Decimal]:
    """The 1 of 1時間半, and the 5 of "one in five"."""
    if amount.unit.is_like(FRACTION) and amount.value:
        yield from (Decimal(round(1 / amount.value)), Decimal(10), Decimal(int(amount.value * 10)))
    elif not amount.unit.is_like(COUNT):
        numbers = (amount.number * ratio for ratio in _ratios(amount))
        yield from (Decimal(int(number)) for number in numbers if 1 < number < 1000 and number % 1)


def _made_of(index: Index, amount: Amount, part: Decimal) -> Iterator[Figure]:
    """The parts of a share are small numbers, which sources are full of."""
    is_share = amount.unit.is_like(FRACTION) and part != amount.number
    return index.shares(part) if is_share else index.holding(part)


def _figures_within(
    index: Index, amount: Amount, low: Decimal, high: Decimal
) -> Iterator[tuple[Decimal, Iterator[Figure]]]:
    """Each numeral that a source could state such an amount with, and the figures that have it."""
    ratios = _ratios(amount)
    for scale in SCALES:
        for ratio in (each / scale for each in ratios):
            if scale == 1 or amount.number * ratio * 10 >= 1:
                for value in index.values(low * ratio, high * ratio, amount.number * ratio, _TRIED):
                    yield value, index.holding(value)
    if amount.unit.is_like(YEARS) or amount.unit.is_like(FRACTION):
        for value in {*_parts(amount), *_parts(amount._replace(number=low)), amount.number}:
            yield value, _made_of(index, amount, value)


def _agree(text: str, claim: Figure, source: str, figure: Figure) -> bool:
    """Equal numbers can still differ: "more than 200" is not "nearly 200"."""
    opposed = _DIRECTION.get(claim.hedge or "", 0) * _DIRECTION.get(figure.hedge or "", 0) < 0
    # Under 18 and 18 or over draw one line, and "over 20 years" is often no hedge.
    is_limit = any(each.unit == AGE or each.unit.is_like(YEARS) for each in figure.amounts)
    if opposed and (not is_limit or "nearly" in (claim.hedge, figure.hedge)):
        return False
    return _signs_agree(text, claim, source, figure)


def _signs_agree(text: str, claim: Figure, source: str, figure: Figure) -> bool:
    """▲3% is "fell 3%", but −3°C is not 3°C."""
    if (claim.sign < 0) == (figure.sign < 0):
        return True
    if (claim.sign and figure.sign) or any(each.unit.is_like(DEGREES) for each in claim.amounts):
        return False
    words, unsigned = (source, figure) if claim.sign else (text, claim)
    around = words[max(0, unsigned.start - _CONTEXT) : unsigned.end + _CONTEXT // 2]
    if _FALL.re.search(around):
        return True
    is_bullet = claim.start == 0 or text[claim.start - 1] == "\n"
    return is_bullet if claim.sign else not _RISE.re.search(around)
