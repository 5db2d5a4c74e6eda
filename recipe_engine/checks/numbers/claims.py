"""The figures that a draft states as fact."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterator

from recipe_engine.checks.document.figures.figure import Figure
from recipe_engine.checks.document.figures.patterns import Lazy
from recipe_engine.checks.document.figures.points import with_decimal_points
from recipe_engine.checks.document.figures.reader import Reader

_ADDRESS = Lazy(r"(?:://|www\.|@|\.(?:com|org|net|gov|jp|uk)/)[!-~]+", flags=0)


def claims(text: str) -> Iterator[Figure]:
    without_addresses = _ADDRESS.re.sub(lambda address: "_" * len(address[0]), text)
    return (figure for figure in Reader(without_addresses) if not figure.is_doubtful)


def settled(text: str, claimed: list[Figure], is_right: Callable[[Figure], bool]) -> list[Figure]:
    """Each 6・8 as one decimal, unless that is wrong and the sources show it to be a list."""
    if (pointed := with_decimal_points(text)) == text:
        return claimed
    figures: list[Figure] = []
    done = 0
    for decimal in claims(pointed):
        if decimal.moments or text.startswith(pointed[decimal.start : decimal.end], decimal.start):
            continue
        first = bisect_right(claimed, decimal.start, done, key=lambda each: each.end)
        last = bisect_left(claimed, decimal.end, first, key=lambda each: each.start)
        parts = claimed[first:last]
        if len(parts) > 1 and (is_right(decimal) or not any(map(is_right, parts))):
            figures += [*claimed[done:first], decimal]
            done = last
    return figures + claimed[done:]
