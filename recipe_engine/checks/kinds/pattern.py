from collections.abc import Iterator
from contextlib import suppress

import regex

from recipe_engine.checks import bounded
from recipe_engine.checks.arguments import Pattern
from recipe_engine.checks.case import IN_THE_REQUIREMENTS_WORDS, Case, Verdict
from recipe_engine.checks.document.mapped import Range
from recipe_engine.checks.pattern_places import places_at_fault
from recipe_engine.checks.python_patterns import compiled

Argument = Pattern

_MOST_PLACES = 20


def check(case: Case, pattern: Argument) -> Iterator[Verdict]:
    typed = case.draft.unwrapped
    try:
        with bounded.limited():
            match = bounded.search(compiled(pattern), typed.text)
    except bounded.TooCostlyError as error:
        yield Verdict("skipped", "too_costly", f"The pattern {error}. Simplify it in the recipe.")
        return
    if match:
        place = typed.origin(*match.span())
        yield Verdict("passed", "matched", "The draft has the form that is asked for.", place)
        return
    places: list[Range] = []
    # The verdict stands without a place. A part of a pattern may refer to a group that it lacks.
    with suppress(bounded.TooCostlyError, regex.error), bounded.limited():
        places = places_at_fault(pattern, typed.text)
    fault = Verdict("failed", "not_matched", IN_THE_REQUIREMENTS_WORDS)
    yield from [fault._replace(at=typed.origin(*at)) for at in places[:_MOST_PLACES]] or [fault]
