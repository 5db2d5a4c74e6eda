"""Reaches the models of a benchmark through the engine's own client."""

import asyncio
from collections import Counter
from dataclasses import replace

from recipe_engine.benchmark.simulation.budget import CallBudget
from recipe_engine.common.errors import FatalError, RecipeEngineError
from recipe_engine.common.settings import Settings
from recipe_engine.common.tokens import estimate_tokens
from recipe_engine.providers.call import Call, Patience, Reply
from recipe_engine.providers.choice import Choice
from recipe_engine.providers.failures import BadReplyError, CutOffError
from recipe_engine.providers.pool import ModelPool

# Each takes a context's worth of memory, and a CPU gains little from more.
EMBEDDED_SLOTS = 4
# An estimate of tokens can be low, and a cap must hold all the same.
_MARGIN = 2
# Providers count reasoning against the output limit, so a model that reasons gets this on top.
REASONING_TOKENS = 10_000
_MOST_EMPTY_REPLIES = 8


class BenchmarkModels:
    """Calls models within a budget. A server lends its `pool`, so that a model is loaded once."""

    def __init__(self, settings: Settings, concurrency: int, pool: ModelPool | None = None) -> None:
        if pool is None and "embedded_slots" not in settings.model_fields_set:
            slots = min(concurrency, EMBEDDED_SLOTS)
            settings = settings.model_copy(update={"embedded_slots": slots})
        self.budget = CallBudget()
        self.warnings: set[str] = set()
        self.local_judging = asyncio.Lock()
        self.settings = settings
        self.concurrency = concurrency
        self._pool = pool or ModelPool(settings)
        self._choices: dict[str, Choice] = {}
        self._turns: dict[str, asyncio.Semaphore] = {}
        # The models that were seen to reason, and those that have written any text.
        self.reasoners: set[str] = set()
        self._writers: set[str] = set()
        self._empty_replies: Counter[str] = Counter()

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

    def require_prices(self, max_cost: float | None) -> None:
        if max_cost is None:
            return
        for model in self._choices:
            if self.price(model, 1, 1) is None:
                message = f"{model} has no known price, so --max-cost cannot hold."
                cure = "Give one in RECIPE_PRICES, or use --max-calls."
                raise RecipeEngineError("price_unknown", f"{message} {cure}")

    async def warm_up(self) -> None:
        """Download and start embedded models now, so that their progress bars can be seen."""
        for choice in self._choices.values():
            await self._pool.provider_of(choice)

    async def reply(self, model: str, call: Call) -> Reply:
        choice, tokens = self._choices[model], estimate_tokens(call.text)
        if fault := choice.size_fault(tokens):
            return Reply(error=fault)
        async with self._turns[model]:
            call = replace(call, patience=Patience.RATE_LIMITS)
            if model in self.reasoners and call.max_output_tokens:
                spare = (choice.context_tokens or 10**9) - _MARGIN * tokens
                limit = min(call.max_output_tokens + REASONING_TOKENS, spare)
                call = replace(call, max_output_tokens=max(limit, call.max_output_tokens))
            most = 0.0
            if self.budget.max_cost is not None:
                most = self.price(model, _MARGIN * tokens + 100, call.max_output_tokens or 0) or 0
            await self.budget.reserve(most)
            cost = most
            try:
                reply = await self._pool.reply(choice, call, lambda _: None)
                if reply.usage.cost_usd is not None or not reply.billed:
                    cost = reply.usage.cost_usd or 0
                # Reasoning that was never sent cannot be estimated.
                cost = max(cost, most) if reply.has_estimate else cost
            finally:
                self.budget.settle(most, cost)
        self.warnings.update(f"{model}: {warning}" for warning in reply.warnings)
        self._observe(model, reply)
        return reply

    def require_text(self, model: str, reply: Reply) -> None:
        """Refuse to score a reply that had no room, and give up on a model that never writes."""
        if reply.text.strip():
            return
        message = f"{model} gave only empty replies. Check the model with `recipe doctor`."
        if is_cut := isinstance(reply.error, CutOffError):
            message = (
                f"{model} used up its output limit on reasoning. "
                "Raise --max-output-tokens, or lower RECIPE_REASONING_EFFORT."
            )
        if model not in self._writers and self._empty_replies[model] >= _MOST_EMPTY_REPLIES:
            raise FatalError("no_text", message)
        if is_cut:
            raise RecipeEngineError("no_text", message)

    def _observe(self, model: str, reply: Reply) -> None:
        is_empty = not reply.text.strip()
        if reply.has_reasoned or (is_empty and isinstance(reply.error, CutOffError)):
            self.reasoners.add(model)
        if not is_empty:
            self._writers.add(model)
        elif isinstance(reply.error, BadReplyError):
            self._empty_replies[model] += 1

    async def aclose(self) -> None:
        await self._pool.aclose()
