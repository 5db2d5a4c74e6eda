"""Holds a benchmark to its caps on spending and on calls."""

import asyncio

from recipe_engine.common.errors import RecipeEngineError


class StoppedError(RecipeEngineError):
    """The benchmark must stop, through no fault of the conversation, which is left unfinished."""


class CapReachedError(StoppedError):
    """The next call would pass a cap."""


class CallBudget:
    """Lets a call start only if the most that it could cost still fits, beside those under way."""

    def __init__(
        self, max_cost: float | None = None, max_calls: int | None = None, spent: float = 0
    ) -> None:
        self.max_cost = max_cost
        self.spent = spent
        self.calls = 0
        self._max_calls = max_calls
        self._reserved: list[float] = []
        self._settled = asyncio.Event()

    @property
    def committed(self) -> float:
        """Add what is spent to the most that the calls under way could cost."""
        return self.spent + sum(self._reserved)

    async def reserve(self, most: float) -> None:
        while self.max_cost is not None and self.committed + most > self.max_cost:
            if not self._reserved:
                raise CapReachedError(
                    "cap_reached",
                    f"The next call could pass the cap of ${self.max_cost:g}; "
                    f"${self.spent:.4f} is spent. Raise --max-cost to go on.",
                )
            self._settled.clear()
            await self._settled.wait()
        if self.calls == self._max_calls:
            raise CapReachedError(
                "cap_reached", f"The cap of {self.calls:,} calls is reached. Run again to go on."
            )
        self.calls += 1
        self._reserved.append(most)

    def settle(self, most: float, cost: float) -> None:
        self._reserved.remove(most)
        self.spent += cost
        self._settled.set()
