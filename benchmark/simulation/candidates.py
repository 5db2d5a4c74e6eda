"""Several drafts of one prompt, and the engine's own choice among them."""

from collections.abc import Awaitable, Callable
from dataclasses import replace

from recipe_engine.benchmark.records import Candidate
from recipe_engine.benchmark.simulation.journal import FinishedCall
from recipe_engine.common.errors import RecipeEngineError
from recipe_engine.providers.call import Reply
from recipe_engine.runs.drafting import Drafting
from recipe_engine.runs.request import RunRequest


class Candidates:
    """What was drafted stays here, even if a later call raises."""

    def __init__(self, call: Callable[[], Awaitable[FinishedCall]]) -> None:
        self._call = call
        self._drafts: list[tuple[FinishedCall, Reply]] = []
        self._chosen: Reply | None = None

    async def best(self, order: RunRequest, most: int) -> FinishedCall:
        order = replace(order, recipe=order.recipe.model_copy(update={"candidates": most}))
        attempt = await Drafting(order, lambda _: self._draft()).write(lambda _: None)
        self._chosen = attempt.reply
        return next(finished for finished, reply in self._drafts if reply is self._chosen)

    def made(self) -> tuple[Candidate, ...]:
        return tuple(
            Candidate(reply=reply.text, usage=reply.usage, chosen=reply is self._chosen)
            for _, reply in self._drafts
        )

    async def _draft(self) -> Reply:
        finished = await self._call()
        error = RecipeEngineError(finished.ending, "") if finished.ending else None
        self._drafts.append((finished, reply := Reply(finished.text, finished.usage, error)))
        return reply
