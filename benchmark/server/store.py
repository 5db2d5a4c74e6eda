"""One worker's hold on a benchmark: each call and conversation goes into the database by it."""

import asyncio
import hashlib
import json
import secrets
from collections.abc import Callable
from datetime import UTC, datetime

from recipe_engine.benchmark.records import Conversation, Trial
from recipe_engine.benchmark.server import queries as benchmarks
from recipe_engine.benchmark.simulation.budget import Budget
from recipe_engine.benchmark.simulation.journal import Entry, Journal
from recipe_engine.common.errors import RecipeEngineError
from recipe_engine.db.scope import RowDict, Scope
from recipe_engine.runs.records import RunError
from recipe_engine.teams.spending import record_usage
from recipe_engine.worker.work import Work

LOOK_EVERY_SECONDS = 1.0

_Write = Callable[[Scope], object]


class Ledger(Journal):
    """Once the benchmark is cancelled, deleted or another worker's, a write raises."""

    def __init__(self, work: Work, row: RowDict) -> None:
        super().__init__(map(Entry.model_validate, row["journal"]))
        self.budget: Budget = _SavedBudget(self, row)
        self._work = work
        self._id: str = row["id"]
        self._attempt: int = row["attempt"]
        self._done: set[str] = row["done_trials"]
        # So that older figures of the budget never overwrite newer ones.
        self._in_order = asyncio.Lock()

    def is_done(self, trial: Trial) -> bool:
        return _key(trial) in self._done

    async def add(self, model: str, entry: Entry) -> None:
        call_id, usage = secrets.token_hex(8), entry.call.usage

        def count(scope: Scope) -> None:
            record_usage(scope, model, usage, datetime.now(UTC))

        def keep(scope: Scope) -> None:
            content = entry.model_dump(mode="json")
            if benchmarks.add_call(scope, self._id, _key(entry.trial), call_id, content):
                count(scope)

        self._work.runner.runtime.on_usage(usage)
        await self.write(keep, if_lost=count)

    async def save(self, conversation: Conversation) -> None:
        trial, content = _key(conversation.trial), conversation.model_dump(mode="json")
        await self.write(lambda scope: benchmarks.add_conversation(scope, self._id, trial, content))

    async def end(self, error: RunError | None) -> None:
        await self.write(
            lambda scope: benchmarks.end(scope, self._id, "failed" if error else "succeeded", error)
        )

    async def watch(self) -> None:
        """Never returns, but raises as a write does, even while a model is slow."""
        while True:
            await asyncio.sleep(LOOK_EVERY_SECONDS)
            await self.write()

    async def write(self, change: _Write | None = None, if_lost: _Write | None = None) -> None:
        """Waits for a database that is down, so nothing is spent meanwhile and nothing lost."""

        def transact(**figures: float) -> bool:
            with self._work.store.scope() as scope:
                is_ours = benchmarks.hold(scope, self._id, self._attempt, **figures)
                if act := change if is_ours else if_lost:
                    act(scope)
                return is_ours

        async with self._in_order:
            while True:
                figures = {"calls": self.budget.calls, "committed_usd": self.budget.committed}
                try:
                    is_ours = await asyncio.to_thread(transact, **figures)
                    break
                except RecipeEngineError:
                    await asyncio.sleep(LOOK_EVERY_SECONDS)
        if not is_ours:
            raise RecipeEngineError("cancelled", "The benchmark is no longer this worker's.")


class _SavedBudget(Budget):
    """A call is on record before it is made. One that a crash cuts off counts at its most."""

    def __init__(self, ledger: Ledger, row: RowDict) -> None:
        request = row["request"]
        super().__init__(request["max_cost"], request["max_calls"], row["committed_usd"])
        self.calls = row["calls"]
        self._ledger = ledger

    async def reserve(self, most: float) -> None:
        await super().reserve(most)
        try:
            await self._ledger.write()
        except BaseException:
            self.settle(most, 0)
            raise


def _key(trial: Trial) -> str:
    """An example's name may be of any length, and hold anything."""
    return hashlib.sha256(json.dumps(trial).encode()).hexdigest()[:32]
