"""Calls the model and checks its draft, with no storage. Runs and the benchmark both use this."""

import logging
from collections.abc import Awaitable, Callable
from typing import NamedTuple

from recipe_engine.checks.assessment import Assessment
from recipe_engine.checks.finding import Finding
from recipe_engine.common.errors import RecipeEngineError
from recipe_engine.providers.call import Delta, OnText, Reply, Reset, Usage
from recipe_engine.providers.failures import BadReplyError
from recipe_engine.runs.assessing import Assessor
from recipe_engine.runs.records import Candidate, RunError

_log = logging.getLogger(__name__)
_UNCHECKED = "The checks broke down, so the draft is unchecked. The engine's log has the cause."


class CheckedReply(NamedTuple):
    reply: Reply
    assessment: Assessment = Assessment((), ())
    judge_usage: Usage | None = None

    @property
    def rank(self) -> tuple[int, ...]:
        """Rank the reply among the others, where the least is the best."""
        return *self._faults, self.assessment.unverified

    @property
    def usage(self) -> Usage:
        return Usage.total(filter(None, [self.reply.usage, self.judge_usage]))

    @property
    def is_worth_another_try(self) -> bool:
        # Any other error would only come again, and be paid for again. So would a judge's doubt.
        error = self.reply.error
        return isinstance(error, BadReplyError) if error else any(self._faults)

    @property
    def _faults(self) -> tuple[int, ...]:
        return bool(self.reply.error), not self.reply.text, *self.assessment.faults


class Drafting:
    """Asks for up to `most` drafts, until one passes. They stay here even if it is cancelled."""

    def __init__(
        self, assessor: Assessor, ask: Callable[[OnText], Awaitable[Reply]], most: int
    ) -> None:
        self.drafts: list[CheckedReply] = []
        self.best: CheckedReply | None = None
        self.assessor = assessor
        self._ask = ask
        self._most = most

    async def write(self, on_text: OnText = lambda _: None) -> CheckedReply:
        for _ in range(self._most):
            if self.drafts:
                on_text(Reset())
            reply = await self._ask(on_text)
            self.drafts.append(CheckedReply(reply))
            if reply.text and self.assessor.request.has_checks:
                self.drafts[-1] = await self._checked(reply)
            if not self.drafts[-1].is_worth_another_try:
                break
        self.best = best = min(self.drafts, key=lambda each: each.rank)
        if best is not (last := self.drafts[-1]):
            if last.reply.error:
                number = len(self.drafts)
                best.reply.warnings.append(f"Candidate {number} failed. {last.reply.error.message}")
            on_text(Reset())
            on_text(Delta(text=best.reply.text))
        return best

    @property
    def usage(self) -> Usage:
        """Sum the usage of the calls, the judge's among them."""
        drafts = filter(None, (each.reply.billed for each in self.drafts))
        return Usage.total([*drafts, *self.assessor.usages])

    @property
    def candidates(self) -> tuple[Candidate, ...]:
        return tuple(
            Candidate(
                output=each.reply.text,
                error=each.reply.error and RunError.of(each.reply.error),
                findings=each.assessment.findings,
                usage=each.usage,
                chosen=each is self.best,
            )
            for each in self.drafts
            if self._most > 1
        )

    async def _checked(self, reply: Reply) -> CheckedReply:
        calls_before = len(self.assessor.usages)
        try:
            assessment = await self.assessor.assess(reply.text)
        except RecipeEngineError:  # Only a benchmark's calls raise, as at its cap.
            raise
        except Exception:  # The draft has been paid for, so a fault in a check must not lose it.
            _log.exception("A check broke down.")
            fault = Finding(check="all", status="failed", verdict="unchecked", message=_UNCHECKED)
            assessment = Assessment((fault,), ())
        return CheckedReply(reply, assessment, *self.assessor.usages[calls_before:])
