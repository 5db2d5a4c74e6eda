"""Plays the conversations that a folder still lacks, several at once."""

import asyncio
import gc
from collections.abc import Callable, Iterable, Iterator

from recipe_engine.benchmark.instruction import Instruction
from recipe_engine.benchmark.records import ONE_TURN_CONDITIONS, RULES, Conversation, Trial
from recipe_engine.benchmark.results import (
    MANIFEST,
    ResultsWriter,
    joined_manifest,
    read_results,
    writing_results,
)
from recipe_engine.benchmark.simulation.budget import Budget, CapReachedError
from recipe_engine.benchmark.simulation.calls import Calls
from recipe_engine.benchmark.simulation.cast import Cast
from recipe_engine.benchmark.simulation.conversation import play
from recipe_engine.benchmark.simulation.estimate import Estimate, estimate
from recipe_engine.benchmark.simulation.journal import Journal
from recipe_engine.benchmark.simulation.plan import Plan, Request
from recipe_engine.errors import RecipeEngineError

# After one of these, every other call would fail in the same way.
FATAL_ERRORS = (
    *("provider_auth", "out_of_credit", "model_not_found"),
    *("provider_unreachable", "model_unavailable", "cannot_write"),
)


class Benchmark:
    """A conversation that ended in an error is played again; one with a score never is."""

    def __init__(self, request: Request, plan: Plan, cast: Cast) -> None:
        self._request = request
        self._plan = plan
        self._cast = cast
        self._stopped_by: RecipeEngineError | None = None

    def estimate(self) -> Estimate:
        """Refuses a folder whose results conflict with the plan. Writes nothing."""
        folder = self._request.out
        joined_manifest(folder, self._plan.manifest)
        saved = read_results(folder).conversations if (folder / MANIFEST).exists() else []
        to_play = self._to_play({each.trial for each in saved if not each.error})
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
            journal = Journal(request.out, scored)
            spent = self._spent(journal, scored.values())
            self._cast.budget = Budget(request.max_cost, request.max_calls, spent)
            queue = _in_playing_order(self._to_play(set(scored)), request.concurrency)
            gc.freeze()  # Or each full collection goes through the SDK's classes, and halts all.
            try:
                async with asyncio.TaskGroup() as workers:
                    for _ in range(request.concurrency):
                        workers.create_task(self._work(queue, results, journal, on_saved))
            finally:
                gc.unfreeze()
                journal.tidy(_scored(results))
        return self._stopped_by

    async def _work(
        self,
        queue: Iterator[tuple[Trial, Instruction]],
        results: ResultsWriter,
        journal: Journal,
        on_saved: Callable[[Conversation], None],
    ) -> None:
        method = self._plan.manifest.method
        while not self._stopped_by and (item := next(queue, None)):
            trial, instruction = item
            try:
                calls = Calls(self._cast, method, (journal, trial))
                conversation = await play(trial, instruction, method, calls)
                results.add(conversation)
            except CapReachedError as cap:
                self._stopped_by = RecipeEngineError("cap_reached", str(cap))
            except RecipeEngineError as error:
                self._stopped_by = error
            else:
                on_saved(conversation)
                if (fault := conversation.error) and fault.code in FATAL_ERRORS:
                    self._stopped_by = RecipeEngineError(fault.code, fault.message)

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

    def _to_play(self, scored: set[Trial]) -> dict[Trial, Instruction]:
        return {trial: each for trial, each in self._plan.trials.items() if trial not in scored}


def _in_playing_order(
    trials: dict[Trial, Instruction], concurrency: int
) -> Iterator[tuple[Trial, Instruction]]:
    """As planned, but long chats first near the end, so that no worker is left alone with one."""
    items = list(trials.items())
    near_the_end = max(0, len(items) - 4 * (concurrency - 1))
    items[near_the_end:] = sorted(
        items[near_the_end:],
        key=lambda item: 0 if item[0].condition in ONE_TURN_CONDITIONS else -len(item[1].shards),
    )
    return iter(items)


def _scored(results: ResultsWriter) -> dict[Trial, Conversation]:
    return {trial: each for trial, each in results.saved.items() if not each.error}
