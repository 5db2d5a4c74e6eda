"""The draft meets the requirement's own sentence, as a judge reads it."""

from collections.abc import Iterator

from recipe_engine.checks.arguments import NoArgument
from recipe_engine.checks.case import Case
from recipe_engine.checks.question import Question

Argument = NoArgument


def questions(case: Case, argument: Argument, requirement: str) -> Iterator[Question]:
    yield Question("judged", requirement)
