"""Plays the conversations that a folder still lacks."""

import gc
from collections.abc import Callable, Iterable

from recipe_engine.benchmark.records import RULES, Conversation, Trial
from recipe_engine.benchmark.results import (
    MANIFEST,
    ResultsWriter,
    joined_manifest,
    read_results,
    writing_results,
)
from recipe_engine.benchmark.simulation.budget import Budget
from recipe_engine.benchmark.simulation.estimate import Estimate, estimate
from recipe_engine.benchmark.simulation.journal import FolderJournal, Journal
from recipe_engine.benchmark.simulation.models import BenchmarkModels
from recipe_engine.benchmark.simulation.plan import Plan, Request
from recipe_engine.benchmark.simulation.playing import play_the_rest
from recipe_engine.common.errors import RecipeEngineError


class Benchmark:
    """A conversation that ended in an error is played again; one with a score never is."""

    def __init__(self, request: Request, plan: Plan, cast: BenchmarkModels) -> None:
        self._request = request
        self._plan = plan
        self._cast = cast

    def estimate(self) -> Estimate:
        """Refuses a folder whose results conflict with the plan. Writes nothing."""
        folder = self._request.out
        joined_manifest(folder, self._plan.manifest)
        saved = read_results(folder).conversations if (folder / MANIFEST).exists() else []
        to_play = self._plan.without({each.trial for each in saved if not each.error})
        done = len(self._plan.trials) - len(to_play)
        return estimate(to_play, done, self._plan.manifest.method, self._cast)

    async def warm_up(self) -> None:
        method = self._plan.manifest.method
        helpers = {method.simulator, method.judge or RULES} - {RULES}
        await self._cast.warm_up({trial.model for trial in self._plan.trials} | helpers)

    async def run(self, on_saved: Callable[[Conversation], None]) -> RecipeEngineError | None:
        """Returns what stopped it before the end, if anything did."""
        request = self._request
        with writing_results(request.out, self._plan.manifest) as results:
            scored = _scored(results)
            journal = FolderJournal(request.out, scored)
            spent = self._spent(journal, scored.values())
            self._cast.budget = Budget(request.max_cost, request.max_calls, spent)

            async def save(conversation: Conversation) -> None:
                results.add(conversation)
                on_saved(conversation)

            gc.freeze()  # Or each full collection goes through the SDK's classes, and halts all.
            try:
                return await play_the_rest(self._plan, scored, self._cast, journal, save)
            finally:
                gc.unfreeze()
                journal.tidy(_scored(results))

    def _spent(self, journal: Journal, scored: Iterable[Conversation]) -> float:
        usages = list(journal.usages)
        for each in scored:
            usages += [each.helper_usage, *(turn.usage for turn in each.turns)]
        if self._request.max_cost is not None and any(each.cost_usd is None for each in usages):
            raise RecipeEngineError(
                "price_unknown",
                "The cost of some calls in the folder is unknown, so --max-cost cannot hold. "
                "Use --max-calls.",
            )
        return sum(each.cost_usd or 0 for each in usages)


def _scored(results: ResultsWriter) -> dict[Trial, Conversation]:
    return {trial: each for trial, each in results.saved.items() if not each.error}
