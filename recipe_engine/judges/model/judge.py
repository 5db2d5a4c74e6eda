"""Asks a language model all the questions about a draft, in one fresh call."""

from collections.abc import Awaitable, Callable, Sequence

from recipe_engine.checks.case import Case, Verdict
from recipe_engine.checks.question import Question, unanswered
from recipe_engine.common.threads import stoppable
from recipe_engine.common.tokens import estimate_tokens
from recipe_engine.judges.judge import Answers
from recipe_engine.judges.model.prompt import judging_call
from recipe_engine.judges.model.reply import answers_by_number
from recipe_engine.judges.model.verdicts import verdict_of
from recipe_engine.providers.call import Call, Reply
from recipe_engine.providers.choice import Choice
from recipe_engine.providers.failures import CutOffError

_CUT_OFF = "The judge's reply was cut off before it. Check again to have the rest judged."
_UNREADABLE = "The judge gave no clear answer for it. Check again, or name a stronger judge."


class ModelJudge:
    def __init__(self, model: Choice, ask: Callable[[Call], Awaitable[Reply]]) -> None:
        self._model = model
        self._ask = ask

    async def answer(self, case: Case, questions: Sequence[Question]) -> Answers:
        call = await stoppable(judging_call, case, questions)
        if fault := self._model.size_fault(estimate_tokens(call.text)):
            return Answers([unanswered(fault.message)] * len(questions))
        reply = await self._ask(call)
        return Answers(await stoppable(_verdicts, case, questions, reply), reply.billed)


def _verdicts(case: Case, questions: Sequence[Question], reply: Reply) -> list[Verdict]:
    if reply.error and not isinstance(reply.error, CutOffError):
        return [unanswered(f"The call to the judge failed. {reply.error.message}")] * len(questions)
    answers = answers_by_number(reply.text)
    missing = unanswered(_CUT_OFF if reply.error else _UNREADABLE)
    return [
        (number in answers and verdict_of(case, question, answers[number])) or missing
        for number, question in enumerate(questions, 1)
    ]
