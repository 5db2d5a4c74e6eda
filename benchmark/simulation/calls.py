"""Makes the calls of one conversation: the assistant's, and its helpers'."""

import asyncio
import hashlib
from collections.abc import Callable, Sequence
from dataclasses import replace

from recipe_engine.benchmark.instruction import Ask, Parsed
from recipe_engine.benchmark.records import Method, Trial
from recipe_engine.benchmark.simulation.models import BenchmarkModels
from recipe_engine.benchmark.simulation.store import LOST, BenchmarkStore, SavedCall, SavedReply
from recipe_engine.checks.case import Case
from recipe_engine.checks.question import Question
from recipe_engine.common.errors import RecipeEngineError
from recipe_engine.judges.choice import NONE, JudgeChoice, is_a_model, open_judge
from recipe_engine.judges.judge import AbsentJudge, Answers, Judge
from recipe_engine.providers.call import Call, Message, Reply, Usage
from recipe_engine.providers.choice import Choice
from recipe_engine.providers.failures import BadReplyError, CutOffError, ModelRefusedError

HELPER_TRIES = 3
# An extractor must have room to copy the longest reply.
_HELPERS_EXTRA_TOKENS = 500
# For each token of a draft, a judge writes a quote, a reason and the JSON around them.
_JUDGES_TOKENS_FOR_ONE = 4


class _OneDraftAtATime:
    """The local judge has a deadline for each draft, which must not run while others are read."""

    def __init__(self, judge: Judge, lock: asyncio.Lock) -> None:
        self._judge, self._lock = judge, lock

    async def answer(self, case: Case, questions: Sequence[Question]) -> Answers:
        async with self._lock:
            return await self._judge.answer(case, questions)


class Calls:
    """Calls the models. A provider's error or a useless helper reply raises RecipeEngineError."""

    def __init__(
        self,
        models: BenchmarkModels,
        method: Method,
        kept_in: tuple[BenchmarkStore, Trial] | None = None,
    ) -> None:
        self.helper_usage = Usage(input_tokens=0, output_tokens=0, cached_tokens=0, cost_usd=0)
        self._models = models
        self._method = method
        self._kept_in = kept_in

    async def assistant(self, model: str, call: Call) -> Reply:
        method = self._method
        call = replace(
            call, temperature=method.temperature, max_output_tokens=method.max_output_tokens
        )
        return await self._once(model, call)

    def judge_of_drafts(self) -> Judge | AbsentJudge:
        name = self._method.judge or NONE
        limit = _JUDGES_TOKENS_FOR_ONE * (self._method.max_output_tokens or 1000)

        async def ask(model: Choice, call: Call) -> Reply:
            reply = await self._once(
                model.name, replace(call, max_output_tokens=limit + _HELPERS_EXTRA_TOKENS)
            )
            self._count(reply.usage)
            return reply

        model = self._models.choice(name) if is_a_model(name) else None
        judge = open_judge(JudgeChoice(name, model), ask)
        if model or isinstance(judge, AbsentJudge):
            return judge
        return _OneDraftAtATime(judge, self._models.local_judging)

    def helper(self, role: str, model: str, temperature: float = 0) -> Ask:
        limit = (self._method.max_output_tokens or 1000) + _HELPERS_EXTRA_TOKENS

        async def ask(prompt: str, parse: Callable[[str], Parsed]) -> Parsed:
            call = Call((Message(role="user", content=prompt),), temperature, limit)
            request = _digest(model, call)
            if reply := self._replay(request):
                self._count(reply.usage)
                return parse(reply.text)
            for _ in range(HELPER_TRIES):
                reply = await self._make(model, call)
                self._count(reply.usage)
                try:
                    parsed = parse(reply.text)
                except ValueError as error:
                    fault = str(error).partition("\n")[0].rstrip(".")
                    await self._record(model, "", reply)
                    again = f"{prompt}\n\nAn earlier reply was refused: {fault}."
                    call = Call((Message(role="user", content=again),), temperature, limit)
                else:
                    await self._record(model, request, reply)
                    return parsed
            raise RecipeEngineError(
                f"{role}_failed",
                f"The {role}, {model}, gave no usable reply in {HELPER_TRIES} tries: {fault}. "
                "If this goes on, name a stronger model, and a new folder.",
            )

        return ask

    async def _once(self, model: str, call: Call) -> Reply:
        request = _digest(model, call)
        if reply := self._replay(request):
            return reply
        reply = await self._make(model, call)
        await self._record(model, request, reply)
        return reply

    async def _make(self, model: str, call: Call) -> Reply:
        had_room = model in self._models.reasoners
        reply = await self._models.reply(model, call)
        if (
            isinstance(reply.error, CutOffError)
            and not had_room
            and model in self._models.reasoners
        ):
            await self._record(model, LOST, reply)
            reply = await self._models.reply(model, call)
        try:
            # A bad reply is the model's own doing, so it is scored as it stands.
            if (error := reply.error) and not isinstance(error, BadReplyError | ModelRefusedError):
                raise type(error)(error.code, f"{model}: {error.message}")
            self._models.require_text(model, reply)
        except RecipeEngineError:
            if reply.billed:
                await self._record(model, LOST, reply)
            raise
        return reply

    def _replay(self, request: str) -> Reply | None:
        if self._kept_in is None:
            return None
        store, trial = self._kept_in
        return store.replay(trial, request)

    async def _record(self, model: str, request: str, reply: Reply) -> None:
        if self._kept_in:
            store, trial = self._kept_in
            await store.add_call(
                model, SavedCall(trial=trial, request=request, call=SavedReply.of(reply))
            )

    def _count(self, usage: Usage) -> None:
        self.helper_usage = Usage.total([self.helper_usage, usage])


def _digest(model: str, call: Call) -> str:
    return hashlib.sha256(
        f"{model} {call.temperature} {call.max_output_tokens}\n{call.text}".encode()
    ).hexdigest()[:32]
