from collections.abc import Iterator

from recipe_engine.checks.arguments import Phrases
from recipe_engine.checks.case import Case, Verdict
from recipe_engine.checks.phrases import Searchable, mention

Argument = Phrases


def check(case: Case, phrases: Argument) -> Iterator[Verdict]:
    yield mention(Searchable(case.draft), phrases)
