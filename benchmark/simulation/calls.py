"""The calls of one conversation: the assistant's, and its helpers'."""

import hashlib
from collections.abc import Callable
from dataclasses import replace

from recipe_engine.benchmark.instruction import Ask, Parsed
from recipe_engine.benchmark.records import Method, Trial
from recipe_engine.benchmark.simulation.journal import Entry, FinishedCall, Journal
from recipe_engine.benchmark.simulation.models import BenchmarkModels
from recipe_engine.common.errors import RecipeEngineError
from recipe_engine.providers.call import Call, Message, Usage

HELPER_TRIES = 3
# An extractor must have room to copy the longest reply.
_HELPERS_EXTRA_TOKENS = 500
# What a model did, not what went wrong around it: the reply is scored as it stands.
_MODELS_OWN_ENDINGS = ("output_cut_off", "empty_reply", "model_refused", "invalid_output")


class Calls:
    """A provider's error, or a helper that gives nothing of use, raises RecipeEngineError."""

    def __init__(
        self, cast: BenchmarkModels, method: Method, journal: tuple[Journal, Trial] | None = None
    ) -> None:
        self.helper_usage = Usage(input_tokens=0, output_tokens=0, cached_tokens=0, cost_usd=0)
        self._cast = cast
        self._method = method
        self._journal = journal

    async def assistant(self, model: str, call: Call) -> FinishedCall:
        method = self._method
        call = replace(
            call, temperature=method.temperature, max_output_tokens=method.max_output_tokens
        )
        request = _digest(model, call)
        if finished := self._replay(request):
            return finished
        finished = await self._make(model, call)
        await self._record(model, request, finished)
        return finished

    def helper(self, role: str, model: str, temperature: float = 0) -> Ask:
        limit = (self._method.max_output_tokens or 1000) + _HELPERS_EXTRA_TOKENS

        async def ask(prompt: str, parse: Callable[[str], Parsed]) -> Parsed:
            call = Call((Message(role="user", content=prompt),), temperature, limit)
            request = _digest(model, call)
            if finished := self._replay(request):
                self._count(finished.usage)
                return parse(finished.text)
            for _ in range(HELPER_TRIES):
                finished = await self._make(model, call)
                self._count(finished.usage)
                try:
                    parsed = parse(finished.text)
                except ValueError as error:
                    fault = str(error).partition("\n")[0].rstrip(".")
                    await self._record(model, "", finished)
                    again = f"{prompt}\n\nAn earlier reply was refused: {fault}."
                    call = Call((Message(role="user", content=again),), temperature, limit)
                else:
                    await self._record(model, request, finished)
                    return parsed
            raise RecipeEngineError(
                f"{role}_failed",
                f"The {role}, {model}, gave no usable reply in {HELPER_TRIES} tries: {fault}. "
                "If this goes on, name a stronger model, and a new folder.",
            )

        return ask

    async def _make(self, model: str, call: Call) -> FinishedCall:
        reply = await self._cast.reply(model, call)
        if reply.error and reply.error.code not in _MODELS_OWN_ENDINGS:
            raise RecipeEngineError(reply.error.code, f"{model}: {reply.error.message}")
        ending = reply.error.code if reply.error else None
        return FinishedCall(text=reply.text, usage=reply.usage, ending=ending)

    def _replay(self, request: str) -> FinishedCall | None:
        if self._journal is None:
            return None
        journal, trial = self._journal
        return journal.replay(trial, request)

    async def _record(self, model: str, request: str, finished: FinishedCall) -> None:
        if self._journal:
            journal, trial = self._journal
            await journal.add(model, Entry(trial=trial, request=request, call=finished))

    def _count(self, usage: Usage) -> None:
        self.helper_usage = Usage.total([self.helper_usage, usage])


def _digest(model: str, call: Call) -> str:
    return hashlib.sha256(
        f"{model} {call.temperature} {call.max_output_tokens}\n{call.text}".encode()
    ).hexdigest()[:32]
