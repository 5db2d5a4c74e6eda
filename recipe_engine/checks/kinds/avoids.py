from collections.abc import Iterator

from recipe_engine.checks.arguments import Phrases
from recipe_engine.checks.case import Case, Verdict
from recipe_engine.checks.phrases import Searchable, listed, occurrences

Argument = Phrases


def check(case: Case, phrases: Argument) -> Iterator[Verdict]:
    places = occurrences(Searchable(case.draft), phrases)
    for at, phrase in places:
        yield Verdict("failed", "used", f"'{phrase}' is to be avoided.", at)
    if not places:
        yield Verdict("passed", "avoided", f"The draft does not use {listed(phrases)}.")
