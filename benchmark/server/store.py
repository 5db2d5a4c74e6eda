"""Keeps each call and conversation of a benchmark in the database, while one worker has it."""

import asyncio
import hashlib
import json
import secrets
from collections.abc import Callable
from datetime import UTC, datetime

from recipe_engine.benchmark.records import Conversation, Trial
from recipe_engine.benchmark.server import queries
from recipe_engine.benchmark.simulation.budget import CallBudget, StoppedError
from recipe_engine.benchmark.simulation.store import BenchmarkStore, SavedCall
from recipe_engine.common.errors import DatabaseError
from recipe_engine.db.store import RowDict, Scope, Store
from recipe_engine.runs.records import RunError
from recipe_engine.runs.runtime import Runtime
from recipe_engine.teams.spending import record_usage

LOOK_EVERY_SECONDS = 1.0

_Write = Callable[[Scope], object]


class LostError(StoppedError):
    """The benchmark was cancelled or deleted, or another worker has taken it."""


class DatabaseStore(BenchmarkStore):
    def __init__(self, runtime: Runtime, store: Store, row: RowDict) -> None:
        super().__init__(map(SavedCall.model_validate, row["unfinished_calls"]))
        self.budget: CallBudget = _SavedBudget(self, row)
        self._runtime = runtime
        self._store = store
        self._id: str = row["id"]
        self._attempt: int = row["attempt"]
        self._done: set[str] = row["done_trials"]
        # So that older figures of the budget never overwrite newer ones.
        self._in_order = asyncio.Lock()

    def is_done(self, trial: Trial) -> bool:
        return _key(trial) in self._done

    async def add_call(self, model: str, call: SavedCall) -> None:
        call_id, usage = secrets.token_hex(8), call.call.usage

        def count(scope: Scope) -> None:
            record_usage(scope, model, usage, datetime.now(UTC))

        def keep(scope: Scope) -> None:
            content = call.model_dump(mode="json")
            if queries.add_call(scope, self._id, _key(call.trial), call_id, content):
                count(scope)

        self._runtime.on_usage(self._store.workspace, usage)
        await self.write(keep, if_lost=count)

    async def add_conversation(self, conversation: Conversation) -> None:
        trial, content = _key(conversation.trial), conversation.model_dump(mode="json")
        await self.write(lambda scope: queries.add_conversation(scope, self._id, trial, content))

    async def end(self, error: RunError | None) -> None:
        await self.write(
            lambda scope: queries.end(scope, self._id, "failed" if error else "succeeded", error)
        )

    async def watch(self) -> None:
        """Raise LostError as soon as it is true, even while a model is slow."""
        while True:
            await asyncio.sleep(LOOK_EVERY_SECONDS)
            await self.write()

    async def write(self, change: _Write | None = None, if_lost: _Write | None = None) -> None:
        """Make a change, or raise LostError. While the database is down, all spending waits."""

        def transact(scope: Scope, figures: dict[str, float]) -> bool:
            is_ours = queries.hold(scope, self._id, self._attempt, **figures)
            if act := change if is_ours else if_lost:
                act(scope)
            return is_ours

        async with self._in_order:
            while True:
                figures = {"calls": self.budget.calls, "committed_usd": self.budget.committed}
                try:
                    is_ours = await self._store.write(transact, figures)
                    break
                except DatabaseError:
                    await asyncio.sleep(LOOK_EVERY_SECONDS)
        if not is_ours:
            raise LostError("cancelled", "The benchmark is no longer this worker's.")


class _SavedBudget(CallBudget):
    """Records each call before it is made, so one that a crash cuts off counts at its most."""

    def __init__(self, store: DatabaseStore, row: RowDict) -> None:
        request = row["request"]
        super().__init__(request["max_cost"], request["max_calls"], row["committed_usd"])
        self.calls = row["calls"]
        self._store = store

    async def reserve(self, most: float) -> None:
        await super().reserve(most)
        try:
            await self._store.write()
        except BaseException:
            self.settle(most, 0)
            raise


def _key(trial: Trial) -> str:
    # Hashed, as an example's name may be of any length and hold anything.
    return hashlib.sha256(json.dumps(trial).encode()).hexdigest()[:32]
