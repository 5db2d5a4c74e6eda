"""Estimates calls, tokens and cost before any is spent, assuming that nothing stops early."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from itertools import accumulate

from pydantic import BaseModel

from recipe_engine.benchmark.instruction import Instruction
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


class Estimate(BaseModel):
    """Says what a benchmark will take. `cost_usd` is None if a model has no known price."""

    conversations: int
    already_done: int
    calls: int
    input_tokens: int
    output_tokens: int
    cost_usd: float | None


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
    shards = [estimate_tokens(piece.text) for piece in instruction.pieces()]
    prompts = _prompt_sizes(trial.condition, instruction, shards, reply)
    drafts = method.candidates if trial.condition == "recipe-candidates" else None
    for size in prompts * (drafts or 1):
        yield trial.model, size, reply
    judged = instruction.request if isinstance(instruction, RecipeExample) else None
    if judged and judged.needs_a_judge and method.judge and is_a_model(method.judge):
        yield from [(method.judge, *judging_tokens(judged, reply))] * len(prompts) * (drafts or 1)
    if method.simulator != RULES and not instruction.in_order:
        for _ in range(min(len(prompts), len(shards)) - 1):
            yield method.simulator, _HELPERS_PROMPT + sum(shards) + reply, _HELPERS_REPLY
        for _ in range(0 if instruction.is_draft else 2 * len(prompts)):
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
