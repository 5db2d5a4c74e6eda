"""Every person, body and place that a draft names is in the sources, spelt the same way."""

from collections.abc import Iterator
from functools import cache

from recipe_engine.checks.arguments import NoArgument
from recipe_engine.checks.case import Case, Verdict
from recipe_engine.checks.evidence import against_evidence

Argument = NoArgument


def check(case: Case, argument: Argument) -> Iterator[Verdict]:
    return against_evidence(case, _verdicts)


def _verdicts(case: Case) -> Iterator[Verdict]:
    # Their patterns and word lists are slow to load, and reading a recipe needs neither.
    from recipe_engine.checks.names.languages import languages_of, may_be_translated
    from recipe_engine.checks.names.reading import names_in, spelling_at

    languages = cache(lambda: languages_of(case.corpus))
    for name in names_in(case.draft.prose.text, case.corpus):
        at = case.draft.prose.origin(*name.at)
        verdict, evidence = name.match
        if verdict == "found":
            yield Verdict("passed", verdict, "The sources have this name.", at, evidence)
            continue
        theirs = spelling_at(case.corpus, evidence) if evidence else None
        if verdict == "near_miss" and "other" not in languages():
            yield Verdict("failed", verdict, f"The sources have “{theirs}”.", at, evidence, theirs)
        elif may_be_translated(name, languages()):
            message = "The name may be translated from a source's language. Check it yourself."
            yield Verdict("skipped", "translated", message, at, evidence)
        else:
            message = "No source has this name." + (
                f" The nearest is “{theirs}”." if theirs else ""
            )
            yield Verdict("failed", verdict, message, at, evidence)
