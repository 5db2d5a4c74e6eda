from collections.abc import Iterator

from recipe_engine.checks.arguments import CountRange
from recipe_engine.checks.case import Case, Verdict
from recipe_engine.checks.counting import counted

Argument = CountRange


def check(case: Case, wanted: Argument) -> Iterator[Verdict]:
    yield counted(case.draft, "paragraph", wanted)
