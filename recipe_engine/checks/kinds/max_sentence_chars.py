from collections.abc import Iterator

from recipe_engine.checks.arguments import CharacterLimit
from recipe_engine.checks.case import Case, Verdict
from recipe_engine.checks.counting import characters, sentences_at_most

Argument = CharacterLimit


def check(case: Case, argument: Argument) -> Iterator[Verdict]:
    length = characters(case.draft, argument.half_width_as_half)
    return sentences_at_most(case.draft, length, argument.limit)
