"""Reaches the models of a benchmark through the engine's own client."""

import asyncio
from dataclasses import replace

from recipe_engine.benchmark.simulation.budget import CallBudget
from recipe_engine.common.settings import Settings
from recipe_engine.common.tokens import estimate_tokens
from recipe_engine.providers.call import Call, Patience, Reply
from recipe_engine.providers.choice import Choice
from recipe_engine.providers.pool import ModelPool

# Each takes a context's worth of memory, and a CPU gains little from more.
EMBEDDED_SLOTS = 4
# An estimate of tokens can be low, and a cap must hold all the same.
_MARGIN = 2


class BenchmarkModels:
    """Calls models within a budget. A server lends its `pool`, so that a model is loaded once."""

    def __init__(self, settings: Settings, concurrency: int, pool: ModelPool | None = None) -> None:
        if pool is None and "embedded_slots" not in settings.model_fields_set:
            slots = min(concurrency, EMBEDDED_SLOTS)
            settings = settings.model_copy(update={"embedded_slots": slots})
        self.budget = CallBudget()
        self.warnings: set[str] = set()
        self.settings = settings
        self.concurrency = concurrency
        self._patience = Patience.RATE_LIMITS if pool else Patience.NONE
        self._pool = pool or ModelPool(settings)
        self._choices: dict[str, Choice] = {}
        self._turns: dict[str, asyncio.Semaphore] = {}

    async def add(self, name: str | None) -> str:
        """Choose a model or refuse it, and give its full name, which the results carry."""
        choice = await self._pool.choose(name)
        self._choices[choice.name] = choice
        # A call waits here, not in the server, where its deadline would be running.
        is_embedded = choice.provider_name == "embedded"
        at_once = self.settings.embedded_slots if is_embedded else self.concurrency
        self._turns[choice.name] = asyncio.Semaphore(at_once)
        return choice.name

    @property
    def names(self) -> list[str]:
        return list(self._choices)

    def choice(self, model: str) -> Choice:
        return self._choices[model]

    def price(self, model: str, input_tokens: int, output_tokens: int) -> float | None:
        return self._choices[model].price(input_tokens, output_tokens)

    def unpriced(self) -> list[str]:
        return [model for model in self._choices if self.price(model, 1, 1) is None]

    async def warm_up(self) -> None:
        """Download and start embedded models now, so that their progress bars can be seen."""
        for choice in self._choices.values():
            await self._pool.provider_of(choice)

    async def reply(self, model: str, call: Call) -> Reply:
        choice, call = self._choices[model], replace(call, patience=self._patience)
        tokens = estimate_tokens(call.text)
        if fault := choice.size_fault(tokens):
            return Reply(error=fault)
        most = 0.0
        if self.budget.max_cost is not None:
            most = self.price(model, _MARGIN * tokens + 100, call.max_output_tokens or 0) or 0
        async with self._turns[model]:
            await self.budget.reserve(most)
            cost = most
            try:
                reply = await self._pool.reply(choice, call, lambda _: None)
                self.warnings.update(f"{model}: {warning}" for warning in reply.warnings)
                if reply.usage.cost_usd is not None or (reply.error and not reply.text):
                    cost = reply.usage.cost_usd or 0
                return reply
            finally:
                self.budget.settle(most, cost)

    async def aclose(self) -> None:
        await self._pool.aclose()
