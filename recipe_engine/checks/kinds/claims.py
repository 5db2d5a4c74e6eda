"""The sources bear out every sentence that asserts something."""

from collections.abc import Iterator
from itertools import islice

from recipe_engine.checks.arguments import NoArgument
from recipe_engine.checks.case import Case, Verdict
from recipe_engine.checks.claims.sentences import claims_of
from recipe_engine.checks.evidence import NO_SOURCE
from recipe_engine.checks.question import Question, unanswered

Argument = NoArgument

# Each costs a judge time or money, and a draft may be a megabyte long.
MOST_CLAIMS = 1000


def questions(case: Case, argument: Argument, requirement: str) -> Iterator[Question]:
    if case.corpus.has_sources:
        yield from islice(claims_of(case.draft), MOST_CLAIMS)


def check(case: Case, argument: Argument) -> Iterator[Verdict]:
    """Speak for the sentences that no judge is asked about."""
    if not case.corpus.has_sources:
        yield NO_SOURCE
    elif len(case.draft.sentences) > MOST_CLAIMS:
        for first in islice(claims_of(case.draft), MOST_CLAIMS, MOST_CLAIMS + 1):
            why = f"A judge reads {MOST_CLAIMS:,} sentences at most. Check the rest apart."
            yield unanswered(why)._replace(at=first.place_in(case.draft))
