"""Answers a draft's questions one at a time, so that it can stop between any two."""

from collections.abc import Sequence
from time import monotonic

from recipe_engine.checks import budget
from recipe_engine.checks.case import Case
from recipe_engine.checks.question import Question, unanswered
from recipe_engine.common.threads import stoppable
from recipe_engine.judges.judge import Answers
from recipe_engine.judges.local.loading import Models
from recipe_engine.judges.local.verdicts import IndexedCase

# It is counted from the first answer, which may have to wait for a download.
MOST_SECONDS = 120

_TOO_LONG = unanswered("The draft or its sources are too long for the local judge.")
_OUT_OF_TIME = unanswered("The local judge ran out of time. Check again, or check a shorter text.")


class LocalJudge:
    def __init__(self, models: Models | None = None) -> None:
        self._models = models or Models()

    async def answer(self, case: Case, questions: Sequence[Question]) -> Answers:
        try:
            indexed = await stoppable(IndexedCase, case, questions, self._models)
        except budget.OutOfTimeError:
            return Answers([_TOO_LONG] * len(questions))
        verdicts, deadline = [], None
        for question in questions:
            if deadline and monotonic() >= deadline:
                verdicts.append(_OUT_OF_TIME)
                continue
            verdicts.append(await stoppable(indexed.verdict, question))
            deadline = deadline or monotonic() + MOST_SECONDS
        return Answers(verdicts)
