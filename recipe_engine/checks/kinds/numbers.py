"""Every figure, date and time in the draft is one that the sources hold, or an honest rounding."""

from collections.abc import Iterator

from recipe_engine.checks.arguments import NoArgument
from recipe_engine.checks.case import Case, Verdict
from recipe_engine.checks.evidence import against_evidence

Argument = NoArgument


def check(case: Case, argument: Argument) -> Iterator[Verdict]:
    # Loading a recipe imports this file, and has no need of the tables behind it.
    from recipe_engine.checks.numbers.time_codes import time_code_verdicts
    from recipe_engine.checks.numbers.verdicts import verdicts

    time_codes = list(time_code_verdicts(case))
    yield from time_codes
    places = {place for each in time_codes for place in range(*each.at or (0, 0))}
    others = against_evidence(case, verdicts)
    yield from (each for each in others if not (each.at and each.at[0] in places))
