from collections.abc import Iterator

from recipe_engine.checks.arguments import Count
from recipe_engine.checks.case import Case, Verdict
from recipe_engine.checks.counting import sentences_at_most, words

Argument = Count


def check(case: Case, limit: Argument) -> Iterator[Verdict]:
    return sentences_at_most(case.draft, words(case.draft), limit)
