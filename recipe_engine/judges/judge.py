"""What every judge does, whichever model is behind it."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from recipe_engine.checks.case import Case, Verdict
from recipe_engine.checks.question import Question
from recipe_engine.providers.call import Usage


class Answers(NamedTuple):
    """Holds one verdict for each question, in their order.

    A claim's verdict with no `at` is put on its whole sentence. A judge that is unsure answers
    `unverified`, which is remembered like any verdict. One that could not look at a question
    answers `question.unanswered(why)`, and is asked again the next time.
    """

    verdicts: Sequence[Verdict]
    # None if no provider was called.
    usage: Usage | None = None


class Judge(Protocol):
    async def answer(self, case: Case, questions: Sequence[Question]) -> Answers:
        """Answer all the questions at once. A breakdown leaves them unanswered."""
        ...


class AbsentJudge(NamedTuple):
    """Stands where there is no judge, and says how to get one."""

    why: str
