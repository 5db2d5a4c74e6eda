"""A question is what a check asks of a judge, as code cannot answer it."""

from typing import Literal, NamedTuple

from recipe_engine.checks.case import Verdict
from recipe_engine.checks.document.draft import Draft
from recipe_engine.checks.document.mapped import Range
from recipe_engine.checks.finding import Finding

_UNANSWERED = "This was not judged. "


class Question(NamedTuple):
    """Each kind is answered with a `Verdict`, whose name is one of these, or `unverified`.

    `claim`: do the sources bear out this sentence? `supported`, `contradicted` or `unsupported`.
    `covers`: does the draft hold this fact? `covered` or `not_covered`.
    `judged`: does the draft meet this requirement? `met` or `not_met`.
    """

    kind: Literal["claim", "covers", "judged"]
    text: str
    # Where a claim stands in the draft's `text`.
    at: Range | None = None
    # What comes before a claim that leans on it, as "He denied it" does. Otherwise it is empty.
    context: str = ""

    def place_in(self, draft: Draft) -> Range | None:
        """Say where a claim stands in the draft's `raw` text."""
        return self.at and draft.prose.origin(*self.at)


def unanswered(why: str) -> Verdict:
    """Say that no judge looked at a question, which is not the same as a judge being unsure."""
    return Verdict("skipped", "unverified", _UNANSWERED + why)


def is_unanswered(answer: Verdict | Finding) -> bool:
    return answer.message.startswith(_UNANSWERED)
