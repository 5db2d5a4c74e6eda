"""Write a run's draft and check it. With `candidates`, try again until one passes."""

import logging
from collections.abc import Awaitable, Callable
from typing import NamedTuple

from recipe_engine.checks.finding import Finding
from recipe_engine.checks.judge import Judgement
from recipe_engine.providers.call import Delta, OnText, Reply, Reset, Usage
from recipe_engine.runs.checking import judge_draft
from recipe_engine.runs.records import Candidate, RunError
from recipe_engine.runs.request import RunRequest
from recipe_engine.runs.threads import in_turn

_log = logging.getLogger(__name__)
# Chance may cure these. Any other error would only come again, and be paid for again.
_WORTH_ANOTHER_TRY = ("output_cut_off", "empty_reply", "invalid_output")
_UNCHECKED = "The checks broke down, so the draft is unchecked. The engine's log has the cause."


class Written(NamedTuple):
    reply: Reply
    judgement: Judgement = Judgement((), ())

    @property
    def rank(self) -> tuple[int, ...]:
        """The least is the best."""
        return bool(self.reply.error), not self.reply.text, *self.judgement.faults

    @property
    def settles_it(self) -> bool:
        if self.reply.error:
            return self.reply.error.code not in _WORTH_ANOTHER_TRY
        return not any(self.rank)


class Drafting:
    """What was written stays here, even if `write` is cancelled."""

    def __init__(self, order: RunRequest, ask: Callable[[OnText], Awaitable[Reply]]) -> None:
        self._order = order
        self._ask = ask
        self._written: list[Written] = []

    async def write(self, on_text: OnText) -> Written:
        for _ in range(self._order.recipe.candidates):
            if self._written:
                on_text(Reset())
            reply = await self._ask(on_text)
            self._written.append(Written(reply))
            if reply.text:
                self._written[-1] = await in_turn(self._checked, reply)
            if self._written[-1].settles_it:
                break
        best = min(self._written, key=lambda each: each.rank)
        if best is not (last := self._written[-1]):
            if last.reply.error:
                number = len(self._written)
                best.reply.warnings.append(f"Candidate {number} failed. {last.reply.error.message}")
            on_text(Reset())
            on_text(Delta(text=best.reply.text))
        return best

    @property
    def usage(self) -> Usage:
        """Of every call. One that failed before it told its usage is left out."""
        replies = [each.reply for each in self._written]
        told = [reply.usage for reply in replies if not reply.error or reply.usage != Usage()]
        return Usage.total(told)

    def candidates(self, chosen: Written | None = None) -> tuple[Candidate, ...]:
        if self._order.recipe.candidates == 1:
            return ()
        return tuple(
            Candidate(
                output=each.reply.text,
                error=each.reply.error and RunError.of(each.reply.error),
                findings=each.judgement.findings,
                usage=each.reply.usage,
                chosen=each is chosen,
            )
            for each in self._written
        )

    def _checked(self, reply: Reply) -> Written:
        """The draft has been paid for, so a fault in a check must not lose it."""
        try:
            return Written(reply, judge_draft(self._order, reply.text))
        except Exception:
            _log.exception("A check broke down.")
            fault = Finding(check="all", status="failed", verdict="unchecked", message=_UNCHECKED)
            return Written(reply, Judgement((fault,), ()))
