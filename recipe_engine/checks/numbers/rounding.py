"""The values that a figure can honestly stand for, by its precision and its hedge."""

import re
from decimal import Decimal

from recipe_engine.checks.document.figures.figure import Amount, Figure
from recipe_engine.checks.document.figures.units import FRACTION

# The most that the true value may differ by, as a share of the figure.
_PADDED, _UNHEDGED, _ABOUT, _BOUND = map(Decimal, ("0.05", "0.125", "0.2", "0.5"))
# "A third" is as precise as so many hundredths.
_FRACTION_STEP, _HEDGED_FRACTION_STEP = Decimal("0.05"), Decimal("0.1")


def honest_range(figure: Figure, amount: Amount) -> tuple[Decimal, Decimal]:
    """From the first, up to but not including the second, in the amount's own unit."""
    number, step = amount.number, _step(figure, amount)
    if figure.hedge is None:
        is_padded = number >= 1000 and (number < 10**6 or number / step != _head(figure))
        slack = min(step / 2, number * (_PADDED if is_padded else _UNHEDGED))
        # 128億5000万円 is cut to 128億円 as often as it is rounded up.
        is_cut = number >= 10**4 and number / step >= 100 and not is_padded
        return number - slack, number + (step if is_cut else slack)
    if figure.hedge == "about":
        slack = min(step / 2, number * _ABOUT)
        return number - slack, (number + slack).next_plus()
    if figure.hedge == "nearly":
        return number - min(step, number * _ABOUT), number
    slack = min(max(step, number / 10), number * _BOUND)
    if figure.hedge == "over":
        return number, number + slack
    return (number - slack).next_plus(), number


def is_rounder(figure: Figure, amount: Amount, stated: Decimal) -> bool:
    """Say whether the amount is close to a stated number, and has fewer digits that matter."""
    is_close = abs(amount.number - stated) <= amount.number * _UNHEDGED
    return is_close and (steps := stated / _step(figure, amount)) != int(steps)


def _step(figure: Figure, amount: Amount) -> Decimal:
    """The place of the last digit that means something."""
    if amount.unit == FRACTION:
        return _HEDGED_FRACTION_STEP if figure.hedge else _FRACTION_STEP
    if figure.hedge and amount.number % 1 == Decimal("0.5") and "." not in figure.numeral:
        return Decimal("0.5")
    _, digits, exponent = amount.number.normalize().as_tuple()
    step = Decimal(1).scaleb(int(exponent))
    if "." in figure.numeral and (head := _head(figure)):
        return min(step, amount.number / head)
    if not figure.hedge:
        return step if amount.number >= 1000 else min(step, Decimal(1))
    # 250 may be to the nearest fifty.
    return min(step * 5, amount.number / 5) if digits[-1] == 5 and len(digits) > 1 else step


def _head(figure: Figure) -> int:
    """The digits that are written: 64, of 6.4 million."""
    return int(re.sub(r"[^0-9]", "", figure.numeral)[:40] or 0)
