"""Calls the model and checks its draft, with no storage. Runs and the benchmark both use this."""

import logging
from collections.abc import Awaitable, Callable, Sequence
from typing import NamedTuple

from recipe_engine.checks.assessment import Assessment
from recipe_engine.checks.finding import Finding
from recipe_engine.common.errors import RecipeEngineError
from recipe_engine.common.threads import stoppable
from recipe_engine.providers.call import Delta, OnText, Reply, Reset, Usage
from recipe_engine.providers.failures import BadReplyError
from recipe_engine.runs.assessing import Assessor
from recipe_engine.runs.records import Candidate, RunError
from recipe_engine.runs.repairing import is_better

_log = logging.getLogger(__name__)
_UNCHECKED = "The checks broke down, so the draft is unchecked. The engine's log has the cause."


class CheckedReply(NamedTuple):
    reply: Reply
    assessment: Assessment = Assessment((), ())
    judge_usage: Usage | None = None
    is_repair: bool = False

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


_Text = tuple[str, Sequence[Finding]]
Ask = Callable[[OnText], Awaitable[Reply]]


class Repairs(NamedTuple):
    most: int
    # Gives the call that mends a text with these findings.
    call_for: Callable[[str, Sequence[Finding]], Ask]


class Drafting:
    """Asks for up to `most` drafts, until one passes. They stay here even if it is cancelled."""

    def __init__(
        self, assessor: Assessor, ask: Ask, most: int, repairs: Repairs | None = None
    ) -> None:
        self.drafts: list[CheckedReply] = []
        self.best: CheckedReply | None = None
        self.assessor = assessor
        self._ask = ask
        self._most = most
        self._repairs = repairs

    async def write(self, on_text: OnText = lambda _: None) -> CheckedReply:
        request = self.assessor.request
        earlier = (
            (request.draft, request.to_repair) if request.draft and request.to_repair else None
        )
        for _ in range(self._most):
            if not (await self._add(self._ask, on_text, earlier)).is_worth_another_try:
                break
        best = min(self.drafts, key=lambda each: each.rank)
        self.best = best = await self._repaired(best, on_text)
        if best is not (last := self.drafts[-1]):
            if error := last.reply.error:
                best.reply.warnings.append(f"Candidate {len(self.drafts)} failed. {error.message}")
            on_text(Reset())
            on_text(Delta(text=best.reply.text))
        return best

    async def _repaired(self, best: CheckedReply, on_text: OnText) -> CheckedReply:
        for _ in range(self._repairs.most if self._repairs else 0):
            old = best.reply.text, best.assessment.findings
            last_error = self.drafts[-1].reply.error
            is_hopeless = last_error and not isinstance(last_error, BadReplyError)
            is_mendable = any(each.is_open and each.verdict != "unchecked" for each in old[1])
            if not self._repairs or best.reply.error or is_hopeless or not is_mendable:
                break
            new = await self._add(self._repairs.call_for(*old), on_text, old)
            if not new.reply.error and await stoppable(
                is_better, new.reply.text, new.assessment.findings, *old
            ):
                best = new
        return best

    async def _add(self, ask: Ask, on_text: OnText, repaired: _Text | None) -> CheckedReply:
        if self.drafts:
            on_text(Reset())
        reply = await ask(on_text)
        self.drafts.append(CheckedReply(reply, is_repair=bool(repaired)))
        if reply.text and self.assessor.request.has_checks:
            checked = await self._checked(reply, repaired)
            self.drafts[-1] = checked._replace(is_repair=bool(repaired))
        return self.drafts[-1]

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
                repair=each.is_repair,
            )
            for each in self.drafts
            if self._most > 1 or self._repairs
        )

    async def _checked(self, reply: Reply, earlier: _Text | None) -> CheckedReply:
        calls_before = len(self.assessor.usages)
        try:
            recall = await self.assessor.answers_on(*earlier) if earlier else None
            assessment = await self.assessor.assess(reply.text, recall)
        except RecipeEngineError:  # Only a benchmark's calls raise, as at its cap.
            raise
        except Exception:  # The draft has been paid for, so a fault in a check must not lose it.
            _log.exception("A check broke down.")
            fault = Finding(check="all", status="failed", verdict="unchecked", message=_UNCHECKED)
            assessment = Assessment((fault,), ())
        return CheckedReply(
            reply, assessment, next(iter(self.assessor.usages[calls_before:]), None)
        )
