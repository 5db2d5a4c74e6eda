"""What figures that stand side by side lend each other: 3-5 million, 7-9pm, 1 hour 30 minutes."""

import re
from decimal import Decimal

from recipe_engine.checks.document.figures import words
from recipe_engine.checks.document.figures.dates import with_weekday
from recipe_engine.checks.document.figures.figure import Amount, Figure, Moment, Reading
from recipe_engine.checks.document.figures.numerals import value_of
from recipe_engine.checks.document.figures.patterns import Behind, Lazy
from recipe_engine.checks.document.figures.times import HALF_DAY, HOUR
from recipe_engine.checks.document.figures.units import COUNT, FRACTION, MONEY

_RANGE = Lazy(
    rf"(?P<dash>[ ]?[-–—―~〜/][ ]?)|[-\s]{words.ahead('range_links')}[-\s]|から|[、・]|,[ ]"
)
_BETWEEN = Behind(r"\bbetween\s")
_SUM = Lazy(r"[ ]?|,?\sand\s")
_RATIO = Lazy(r"(?:\s[a-z]+)?[-\s](?:in|out\sof)[-\s](?:every\s)?|(?P<reversed>に|中)")
_HAS_SCALE = re.compile(r"([\d.,]+|[〇一-九十百千]+?|[a-z]+)\s?(?:[百千]?[万億兆]|千|[a-z]+)", re.I)
_COMPOUND_KINDS = ("time", "inches", "ounces", "metres", "money")


def joined(text: str, left: Figure, right: Figure) -> list[Figure]:
    """The two, as each completes the other, or the one figure that they make."""
    if one := with_weekday(text, left, right) or _compound(text, left, right):
        return [one]
    if link := _RANGE.re.fullmatch(text, left.end, right.start):
        is_sure = bool(link["dash"] or _BETWEEN.match(text, left.start))
        right = _completed(right, _from_left(left, right), is_sure)
        left = _completed(left, _from_right(left, right), is_sure)
        if link["dash"]:
            hedge = left.hedge or right.hedge
            return [left._replace(hedge=hedge), right._replace(hedge=hedge)]
    elif ratio := _RATIO.re.fullmatch(text, left.end, right.start):
        return _as_ratio(left, right, bool(ratio["reversed"]))
    if right.is_bare and not right.moments:
        # It was ten pounds, and now it is twelve.
        right = _completed(right, [Amount(_number(right), a.unit) for a in left.amounts], False)
    return [left, right]


def _compound(text: str, left: Figure, right: Figure) -> Figure | None:
    if not _SUM.re.fullmatch(text, left.end, right.start):
        return None
    sums = tuple(
        Amount((large.value + small.value) / small.unit.size, small.unit)
        for large in left.amounts
        for small in right.amounts
        if large.unit.kind == small.unit.kind
        and large.unit.kind.startswith(_COMPOUND_KINDS)
        and small.unit.size < large.unit.size > small.value
        # 1日8時間 is eight hours a day.
        and text[left.end - 1] not in "日週"
    )
    hedge = left.hedge or right.hedge
    return left._replace(end=right.end, readings=sums, hedge=hedge) if sums else None


def _as_ratio(left: Figure, right: Figure, is_reversed: bool) -> list[Figure]:
    part, whole = (right, left) if is_reversed else (left, right)
    if not all(any(a.unit.is_like(COUNT) for a in each.amounts) for each in (part, whole)):
        return [left, right]
    if not 0 < _number(part) < _number(whole) or whole.moments:
        return [left, right]
    share = Amount(_number(part) / _number(whole), FRACTION)
    if _number(part) == 1 or _number(whole) == 10:
        return [Figure(left.start, right.end, (share,), hedge=left.hedge or right.hedge)]
    return [_completed(each._replace(hedge=left.hedge), [share], False) for each in (left, right)]


def _completed(figure: Figure, readings: list[Reading], is_sure: bool) -> Figure:
    if not readings:
        return figure
    if is_sure:
        return figure._replace(readings=tuple(readings), is_bare=False)
    return figure._replace(readings=tuple(dict.fromkeys([*figure.readings, *readings]))[:8])


def _from_left(left: Figure, right: Figure) -> list[Reading]:
    """The end of £3-5m, May 14-16 or 2025-27."""
    counts = [each.number for each in right.amounts if each.unit == COUNT]
    sums = [each.unit for each in left.amounts if each.unit.is_like(MONEY)]
    if counts and sums and (right.is_bare or len(right.amounts) > 1):
        return [Amount(counts[0], unit) for unit in sums]
    years = [each.year + 1 for each in left.moments if each == Moment(each.year) and each.year]
    if years and years[0] % 100 in counts and len(right.numeral) == 2:
        return [Moment(years[0])]
    is_day = any(each.day and not each.month for each in right.moments)
    if not (right.is_bare or is_day) or (number := _number(right)) % 1:
        return []
    ends: list[Reading] = []
    for date in left.moments:
        if date.month and date.day and date.day < number <= 31:
            weekday = right.moments[0].weekday if is_day else None
            ends.append(date._replace(day=int(number), weekday=weekday))
        elif date.year and not date.month and date.year % 100 < number < 100 and not is_day:
            ends.append(Moment(date.year // 100 * 100 + int(number)))
    return ends


def _from_right(left: Figure, right: Figure) -> list[Reading]:
    """The start of 3-5 million, 14-16 May or 7-9pm."""
    if not left.amounts or any(each.year for each in left.moments):
        return []
    number, scale = _number(left), _scale(right)
    if _scale(left) > 1 or not right.amounts or number * scale > _number(right):
        scale = Decimal(1)
    if not left.is_bare:
        alike = [a for a in left.amounts if any(a.unit == b.unit for b in right.amounts)]
        # 5円から3万円 has said its unit twice, and so its scale.
        is_open = scale > 1 and left.end - left.start > len(left.numeral) and left.numeral.isascii()
        return [Amount(number * scale, a.unit) for a in alike if is_open and a.unit.is_like(MONEY)]
    starts: list[Reading] = [start for end in right.moments if (start := _start(number, end))]
    if not (right.is_bare and scale == 1) and not any(each.year for each in right.moments):
        starts += [Amount(number * scale, each.unit) for each in right.amounts]
    return starts


def _start(number: Decimal, end: Moment) -> Moment | None:
    whole = int(number)
    if end.seconds is not None and whole <= 24:
        seconds = whole * HOUR + int(number % 1 * 100) * 60
        return Moment(seconds=(end.seconds - (end.seconds - seconds) % HALF_DAY) % (2 * HALF_DAY))
    if end.day:
        return end._replace(day=whole, weekday=None) if 0 < number == whole < end.day else None
    return end._replace(month=whole) if end.month and 0 < number == whole <= 12 else None


def _number(figure: Figure) -> Decimal:
    return figure.amounts[-1].number if figure.amounts else Decimal(0)


def _scale(figure: Figure) -> Decimal:
    """A million, of 5 million or 5m."""
    match = _HAS_SCALE.fullmatch(figure.numeral)
    head = value_of(match[1] if match else figure.numeral) if figure.numeral else 0
    scale = _number(figure) / head if head else Decimal(1)
    return scale if scale >= 100 else Decimal(1)
