"""Every figure, date and time in the draft is one that the sources hold, or an honest rounding."""

from collections.abc import Iterator

from recipe_engine.checks.arguments import NoArgument
from recipe_engine.checks.case import Case, Verdict
from recipe_engine.checks.evidence import against_evidence

Argument = NoArgument


def check(case: Case, argument: Argument) -> Iterator[Verdict]:
    # Loading a recipe imports this file, and has no need of the tables behind it.
    from recipe_engine.checks.numbers.verdicts import verdicts

    return against_evidence(case, verdicts)
