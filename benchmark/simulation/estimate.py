"""Estimates calls, tokens and cost before any is spent, assuming that nothing stops early."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate
from typing import Self

from pydantic import BaseModel

from recipe_engine.benchmark.instruction import Instruction, in_turns
from recipe_engine.benchmark.recipe_examples import RecipeExample
from recipe_engine.benchmark.records import (
    COMPOSED_CONDITIONS,
    ONE_TURN_CONDITIONS,
    RULES,
    Condition,
    Method,
    Trial,
)
from recipe_engine.benchmark.simulation.models import BenchmarkModels
from recipe_engine.benchmark.simulation.requests import whole_request
from recipe_engine.common.tokens import estimate_tokens
from recipe_engine.judges.choice import is_a_model
from recipe_engine.runs.planning import judging_tokens
from recipe_engine.runs.prompt import compose

_USUAL_REPLY = 300
_HELPERS_PROMPT = 250
_HELPERS_REPLY = 40
_FAULTS = 100


class Estimate(BaseModel):
    """Says what a benchmark will take. `cost_usd` is None if a model has no known price."""

    conversations: int
    already_done: int
    calls: int
    input_tokens: int
    output_tokens: int
    cost_usd: float | None

    @classmethod
    def total(cls, parts: Sequence["Estimate"]) -> Self:
        columns = {name: [getattr(each, name) for each in parts] for name in cls.model_fields}
        return cls.model_validate({n: None if None in c else sum(c) for n, c in columns.items()})


def estimate(
    trials: Mapping[Trial, Instruction], already_done: int, method: Method, models: BenchmarkModels
) -> Estimate:
    repeats = Counter(trial._replace(run=0) for trial in trials)
    instructions = {trial._replace(run=0): each for trial, each in trials.items()}
    totals: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for trial, times in repeats.items():
        for model, sent, received in _calls(trial, instructions[trial], method):
            totals[model].update(calls=times, sent=sent * times, received=received * times)
    # By the mean call, as a price may depend on a call's size.
    prices = {
        model: models.price(model, each["sent"] // each["calls"], each["received"] // each["calls"])
        for model, each in totals.items()
    }
    cost = sum((price or 0) * totals[model]["calls"] for model, price in prices.items())
    whole = sum(totals.values(), Counter[str]())
    return Estimate(
        conversations=len(trials),
        already_done=already_done,
        calls=whole["calls"],
        input_tokens=whole["sent"],
        output_tokens=whole["received"],
        cost_usd=None if None in prices.values() else cost,
    )


def _calls(
    trial: Trial, instruction: Instruction, method: Method
) -> Iterator[tuple[str, int, int]]:
    reply = min(_USUAL_REPLY, method.max_output_tokens or _USUAL_REPLY)
    shards = [estimate_tokens(each.text) for each in in_turns(instruction.pieces(), method.shards)]
    prompts = _prompt_sizes(trial.condition, instruction, shards, reply)
    if trial.condition == "recipe-candidates":
        prompts *= method.candidates or 1
    elif trial.condition == "recipe-repair":
        prompts += [prompts[0] + reply + _FAULTS] * (method.repairs or 1)
    for size in prompts:
        yield trial.model, size, reply
    is_chat = trial.condition not in ONE_TURN_CONDITIONS
    if isinstance(instruction, RecipeExample) and method.judge and is_a_model(method.judge):
        drafts = (1 if is_chat else len(prompts)) * instruction.request.needs_a_judge
        judging = (method.judge, *judging_tokens(instruction.request, reply))
        yield from [judging] * (drafts + bool(instruction.key_facts))
    if method.simulator != RULES and not instruction.in_order:
        for turn in range(1, min(len(prompts), len(shards)) if is_chat else 0):
            yield method.simulator, _HELPERS_PROMPT + sum(shards) + turn * reply, _HELPERS_REPLY
        for _ in range(0 if instruction.is_draft else (1 + is_chat) * len(prompts)):
            yield method.simulator, _HELPERS_PROMPT + reply, _HELPERS_REPLY
    for _ in range(instruction.judge_calls()):
        yield str(method.judge), _HELPERS_PROMPT + reply, _HELPERS_REPLY


def _prompt_sizes(
    condition: Condition, instruction: Instruction, shards: list[int], reply: int
) -> list[int]:
    """Estimate the tokens of each turn's prompt."""
    so_far = list(accumulate(shards))
    if condition in COMPOSED_CONDITIONS:
        whole = compose(whole_request(instruction)).estimated_tokens
        if condition in ONE_TURN_CONDITIONS:
            return [whole]
        draft = reply if condition == "revise-draft" else 0
        return [whole - so_far[-1] + size + draft * (turn > 0) for turn, size in enumerate(so_far)]
    context = estimate_tokens(instruction.context())
    chats = {"sharded": shards, "recap": [*shards, so_far[-1]], "snowball": so_far}
    messages = chats.get(condition, so_far[-1:])
    return [context + size + turn * reply for turn, size in enumerate(accumulate(messages))]
