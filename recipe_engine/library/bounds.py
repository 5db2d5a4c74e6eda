"""Finds requirements that no draft could meet together: a minimum over its maximum."""

from collections.abc import Iterator, Sequence
from math import inf
from typing import Any

from recipe_engine.library.schema import Requirement


def impossible_bounds(requirements: Sequence[Requirement | None]) -> Iterator[tuple[int, str]]:
    """Give the place of each requirement that rules out what is left, with a sentence on it."""
    ranges: dict[str, tuple[float, float]] = {}
    for index, requirement in enumerate(requirements):
        for check in requirement.check if requirement else ():
            if not (found := range_of(*next(iter(check.items())))):
                continue
            what, least, most = found
            before = ranges.get(what, (0, inf))
            ranges[what] = least, most = max(least, before[0]), min(most, before[1])
            if least > most and before[0] <= before[1]:
                yield (
                    index,
                    f"No draft could have at least {least:,} {what} and at most {most:,}.",
                )


def range_of(name: str, argument: Any) -> tuple[str, float, float] | None:
    """Give what a check counts, with the least and the most that it allows."""
    if name in ("paragraphs", "headings", "list_items"):
        exactly = argument.get("exactly")
        least, most = argument.get("min", exactly), argument.get("max", exactly)
        return name.replace("_", " "), least or 0, inf if most is None else most
    bound, _, unit = name.partition("_")
    if bound not in ("min", "max") or unit not in ("words", "chars"):
        return None
    what, limit = ("words", argument) if unit == "words" else ("characters", argument["limit"])
    # Half-width letters that count as halves let twice as many pass.
    halves = 2 if unit == "chars" and argument.get("half_width_as_half") else 1
    return (what, limit, inf) if bound == "min" else (what, 0, limit * halves)
