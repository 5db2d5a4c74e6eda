"""Every quote is in a source, and is given to the person who said it."""

from collections.abc import Iterator

from recipe_engine.checks.arguments import NoArgument
from recipe_engine.checks.case import Case, Verdict
from recipe_engine.checks.evidence import against_evidence

Argument = NoArgument


def check(case: Case, argument: Argument) -> Iterator[Verdict]:
    # Its patterns are slow to compile, and loading a recipe does not need them.
    from recipe_engine.checks.quotes.judging import QuoteJudge

    return against_evidence(case, lambda each: QuoteJudge(each).verdicts(), finds_copies=True)
