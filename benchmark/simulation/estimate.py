"""Calls, tokens and cost, before any is spent. It assumes that no chat stops early."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from itertools import accumulate

from pydantic import BaseModel

from recipe_engine.benchmark.instruction import Instruction
from recipe_engine.benchmark.records import RULES, Condition, Method, Trial
from recipe_engine.benchmark.simulation.cast import Cast
from recipe_engine.tokens import estimate_tokens

_USUAL_REPLY = 300
_HELPERS_PROMPT = 250
_HELPERS_REPLY = 40


class Estimate(BaseModel):
    """`cost_usd` is None if a model has no known price."""

    conversations: int
    already_done: int
    calls: int
    input_tokens: int
    output_tokens: int
    cost_usd: float | None


def estimate(
    trials: Mapping[Trial, Instruction], already_done: int, method: Method, cast: Cast
) -> Estimate:
    repeats = Counter(trial._replace(run=0) for trial in trials)
    instructions = {trial._replace(run=0): each for trial, each in trials.items()}
    totals: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for trial, times in repeats.items():
        for model, sent, received in _calls(trial, instructions[trial], method):
            totals[model].update(calls=times, sent=sent * times, received=received * times)
    # By the mean call, as a price may depend on a call's size.
    prices = {
        model: cast.price(model, each["sent"] // each["calls"], each["received"] // each["calls"])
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
    context = estimate_tokens(instruction.context())
    shards = [estimate_tokens(piece.text) for piece in instruction.pieces()]
    prompts = _prompt_sizes(trial.condition, shards, reply)
    for size in prompts:
        yield trial.model, context + size, reply
    if method.simulator != RULES and not instruction.in_order:
        user_messages = min(len(prompts), len(shards)) - 1
        for _ in range(2 * len(prompts) + user_messages):
            yield method.simulator, _HELPERS_PROMPT + reply, _HELPERS_REPLY
    for _ in range(instruction.judge_calls()):
        yield str(method.judge), _HELPERS_PROMPT + reply, _HELPERS_REPLY


def _prompt_sizes(condition: Condition, shards: list[int], reply: int) -> list[int]:
    so_far = list(accumulate(shards))
    if condition == "revise":
        return so_far
    chats = {"sharded": shards, "recap": [*shards, so_far[-1]], "snowball": so_far}
    messages = chats.get(condition, so_far[-1:])
    return [size + turn * reply for turn, size in enumerate(accumulate(messages))]
