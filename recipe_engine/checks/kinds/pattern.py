from collections.abc import Iterator

from recipe_engine.checks import bounded
from recipe_engine.checks.arguments import Pattern
from recipe_engine.checks.case import Case, Verdict
from recipe_engine.checks.python_patterns import compiled

Argument = Pattern


def check(case: Case, pattern: Argument) -> Iterator[Verdict]:
    try:
        with bounded.limited():
            match = bounded.search(compiled(pattern), case.draft.raw)
    except bounded.TooCostlyError as error:
        yield Verdict("skipped", "too_costly", f"The pattern {error}. Simplify it: {pattern}")
        return
    if match:
        yield Verdict("passed", "matched", f"The draft matches {pattern}", match.span())
    else:
        yield Verdict("failed", "not_matched", f"Nothing in the draft matches {pattern}")
