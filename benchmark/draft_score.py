"""Scores a draft by the key facts that it covers, the sentences that it gets wrong, and its form.

The three are multiplied, so that no one of them can make up for another.
"""

from collections.abc import Sequence
from typing import NamedTuple

from rapidfuzz.distance import LCSseq

from recipe_engine.checks.assessment import FACT_CHECKS, Assessment, assess
from recipe_engine.checks.case import Case, Verdict
from recipe_engine.checks.document.corpus import Corpus
from recipe_engine.checks.document.draft import Draft
from recipe_engine.checks.document.mapped import letters
from recipe_engine.library.schema import Requirement
from recipe_engine.runs.request import RunRequest
from recipe_engine.stories.sentences import Sentences

FOR_A_WRONG_SENTENCE = 2 / 3
FOR_AN_UNMET_REQUIREMENT = 0.8
# A copy or a single sentence is the right answer only if the requirements call for just that.
FOR_AN_UNMET_REQUIREMENT_OF_NO_WORK = 0.2
_COPIED_SHARE = 0.8
_LONGEST_COMPARED = 50_000

_CREDIT = {"passed": 1.0, "skipped": 0.5, "failed": 0.0}
_ON_FACTS = {*FACT_CHECKS, "claims"}
_FIGURES = Requirement.model_construct(text="", check=[{"numbers": True}])
NOT_COVERED = Verdict("failed", "not_covered", "")


class DraftScore(NamedTuple):
    # From 0 to 1. A fact about which the judge is unsure counts half.
    covered: float
    wrong_sentences: int
    unmet_requirements: int
    is_no_work: bool

    @property
    def value(self) -> float:
        form = FOR_AN_UNMET_REQUIREMENT_OF_NO_WORK if self.is_no_work else FOR_AN_UNMET_REQUIREMENT
        accuracy = FOR_A_WRONG_SENTENCE**self.wrong_sentences
        return 100 * self.covered * accuracy * form**self.unmet_requirements

    def __str__(self) -> str:
        no_work = " It is a copy, or a single sentence." if self.is_no_work else ""
        return (
            f"Key facts covered: {self.covered:.0%}. Wrong sentences: {self.wrong_sentences}. "
            f"Other requirements not met: {self.unmet_requirements}.{no_work}"
        )


def has_its_figures(draft: str, fact: str) -> bool:
    """A judge can overlook a changed figure, so the rules must find the fact's in the draft."""
    corpus = Corpus([], {"Draft": Draft(draft).text}, withholds=False)
    return assess(Case(Draft(fact), corpus), [_FIGURES]).statuses != ("failed",)


def draft_score(
    request: RunRequest, text: str, assessment: Assessment, on_key_facts: Sequence[Verdict]
) -> DraftScore:
    draft, sentences = Draft(text), Sentences(text)
    failed = [each for each in assessment.findings if each.status == "failed"]
    wrong = {at for each in failed if each.check in _ON_FACTS for at in sentences.around(each)}
    # A requirement may hold checks of both kinds, and a wrong sentence must not count twice.
    unmet = {each.requirement for each in failed if each.check not in _ON_FACTS}
    return DraftScore(
        covered=sum(_CREDIT[each.status] for each in on_key_facts) / len(on_key_facts),
        wrong_sentences=len(wrong),
        unmet_requirements=len(unmet),
        is_no_work=len(draft.sentences) <= 1 or _is_a_copy(draft, request),
    )


def _is_a_copy(draft: Draft, request: RunRequest) -> bool:
    written = letters(draft.text).text[:_LONGEST_COMPARED]
    for source in request.evidence:
        given = letters(Draft(source.text).text).text[:_LONGEST_COMPARED]
        if LCSseq.similarity(given, written) >= _COPIED_SHARE * max(len(given), len(written)):
            return True
    return False
