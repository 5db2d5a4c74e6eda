"""Holds a draft's time codes to the passages of a recording or its captions."""

from collections.abc import Iterator

from rapidfuzz.fuzz import partial_ratio

from recipe_engine.checks import budget
from recipe_engine.checks.case import Case, Verdict
from recipe_engine.checks.document.mapped import letters
from recipe_engine.checks.document.marks import TIME_CODE

_NEARBY, _LEAST_LIKENESS = 300, 60


def time_code_verdicts(case: Case) -> Iterator[Verdict]:
    """Say nothing where no source has time codes, as the mark is then a time like any other."""
    draft, corpus = case.draft, case.withheld or case.corpus
    if not (marks := list(TIME_CODE.finditer(draft.text))):
        return
    starts: dict[str, list[tuple[int, str]]] = {}
    for start, passage in corpus.passages():
        if passage.time_code:
            starts.setdefault(passage.time_code, []).append((start, passage.text))
    for mark in marks if starts else ():
        budget.check()
        at = draft.prose.origin(*mark.span())
        line_start = draft.text.rfind("\n", 0, mark.start()) + 1
        before = draft.text[max(line_start, mark.start() - _NEARBY) : mark.start()]
        after = draft.text[mark.end() : mark.end() + _NEARBY].partition("\n")[0]
        beside = letters(before + after).text
        passages = starts.get(mark[1], [])
        likeness, start = max(
            ((partial_ratio(letters(text[:_NEARBY]).text, beside), at) for at, text in passages),
            default=(0, 0),
        )
        if not passages:
            yield Verdict("failed", "not_found", "No passage starts at this time code.", at)
        elif likeness < _LEAST_LIKENESS:
            message = "Other words seem to be said at this time code. Check it."
            yield Verdict("skipped", "unverified", message, at, (start, start + 1))
        else:
            message = "These words are said at this time code."
            yield Verdict("passed", "exact", message, at, (start, start + 1))
