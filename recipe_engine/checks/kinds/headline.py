"""The draft opens with a headline."""

from collections.abc import Iterator

from recipe_engine.checks.arguments import NoArgument
from recipe_engine.checks.case import Case, Verdict

Argument = NoArgument


def check(case: Case, argument: Argument) -> Iterator[Verdict]:
    if case.draft.blocks and case.draft.blocks[0].kind == "heading":
        yield Verdict("passed", "has_headline", "The draft opens with a headline.")
    else:
        yield Verdict("failed", "no_headline", "The draft does not open with a headline.")
