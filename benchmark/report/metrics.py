"""Computes P, A and U as the paper defines them, with tokens and cost."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from statistics import fmean
from typing import Any, NamedTuple, TypeVar

import numpy as np

from recipe_engine.benchmark.records import ONE_TURN_CONDITIONS, Conversation
from recipe_engine.benchmark.report.schema import Cell, ConditionSummary, TurnTokens

Item = TypeVar("Item")
Key = TypeVar("Key")

_MEANS_OVER_MODELS = (
    *("performance", "aptitude", "unreliability", "turns", "calls"),
    *("input_tokens", "output_tokens", "cost_usd", "helper_cost_usd"),
)


class Scores(NamedTuple):
    """Holds one instruction's figures, over its scored runs under one condition and model."""

    runs: int
    performance: float
    aptitude: float
    unreliability: float
    tokens: float | None


def grouped(items: Iterable[Item], key: Callable[[Item], Key]) -> dict[Key, list[Item]]:
    groups = defaultdict(list)
    for item in items:
        groups[key(item)].append(item)
    return dict(groups)


def is_scored(conversation: Conversation) -> bool:
    return conversation.error is None and conversation.score is not None


def mean_of_known(values: Iterable[float | None]) -> float | None:
    known = [value for value in values if value is not None]
    return fmean(known) if known else None


def total(values: Iterable[float | None]) -> float | None:
    """Sums the values, unless any is unknown: a partial sum would pass for a small one."""
    parts = list(values)
    known = [value for value in parts if value is not None]
    return sum(known) if known and len(known) == len(parts) else None


def used(conversation: Conversation, *fields: str) -> float | None:
    """Sums these fields of the assistant's `Usage` over all turns."""
    return total(getattr(turn.usage, field) for turn in conversation.turns for field in fields)


def scores_by_instruction(conversations: Iterable[Conversation]) -> dict[str, Scores]:
    runs = grouped(filter(is_scored, conversations), lambda each: each.instruction_id)
    return {name: _scores(each) for name, each in runs.items()}


def cell(conversations: Sequence[Conversation], scores: dict[str, Scores]) -> Cell:
    scored = list(filter(is_scored, conversations))
    return Cell(
        **_pooled(conversations),
        model=conversations[0].model,
        performance=mean_of_known(each.performance for each in scores.values()),
        aptitude=mean_of_known(each.aptitude for each in scores.values()),
        unreliability=mean_of_known(each.unreliability for each in scores.values()),
        input_tokens=mean_of_known(used(each, "input_tokens") for each in scored),
        output_tokens=mean_of_known(used(each, "output_tokens") for each in scored),
        cost_usd=mean_of_known(used(each, "cost_usd") for each in scored),
        helper_cost_usd=mean_of_known(each.helper_usage.cost_usd for each in scored),
        turns=mean_of_known(len(each.turns) for each in scored),
        calls=mean_of_known(
            sum(len(turn.candidates) or 1 for turn in each.turns) for each in scored
        ),
        performance_by_instruction={name: each.performance for name, each in scores.items()},
    )


def summary(conversations: Sequence[Conversation], cells: Sequence[Cell]) -> ConditionSummary:
    """Averages over the models with a score, which weigh the same whatever their conversations."""
    scored = [each for each in cells if each.instructions]
    means: dict[str, Any] = {}
    for name in _MEANS_OVER_MODELS:
        whole = total(getattr(each, name) for each in scored)
        means[name] = None if whole is None else whole / len(scored)
    return ConditionSummary(**_pooled(conversations), **means, models=len(scored))


def _scores(runs: Sequence[Conversation]) -> Scores:
    scores = [each.score for each in runs if each.score is not None]
    low, high = map(float, np.percentile(scores, [10, 90], method="linear"))
    tokens = mean_of_known(used(each, "input_tokens", "output_tokens") for each in runs)
    return Scores(len(scores), fmean(scores), high, high - low, tokens)


def _pooled(conversations: Sequence[Conversation]) -> dict[str, Any]:
    first, scored = conversations[0], list(filter(is_scored, conversations))
    chats = [] if first.condition in ONE_TURN_CONDITIONS else scored
    runs = Counter((each.model, each.instruction_id) for each in scored).values()
    return {
        "task": first.task,
        "condition": first.condition,
        "trials": len(conversations),
        "errors": len(conversations) - len(scored),
        "instructions": len({each.instruction_id for each in scored}),
        "fewest_runs": min(runs, default=0),
        "most_runs": max(runs, default=0),
        "tokens_estimated": any(each.tokens_estimated for each in scored),
        "cut_off_replies": sum(turn.cut_off for each in scored for turn in each.turns),
        "stopped_early_share": mean_of_known(each.stopped_early for each in chats),
        "tokens_by_turn": _tokens_by_turn(scored),
    }


def _tokens_by_turn(conversations: Sequence[Conversation]) -> list[TurnTokens]:
    counted = [each for each in conversations if used(each, "input_tokens", "output_tokens")]
    calls = grouped(
        ((number, turn.usage) for each in counted for number, turn in enumerate(each.turns, 1)),
        lambda call: call[0],
    )
    return [
        TurnTokens(
            turn=number,
            conversations=len(each),
            input_tokens=fmean(usage.input_tokens or 0 for _, usage in each),
            output_tokens=fmean(usage.output_tokens or 0 for _, usage in each),
        )
        for number, each in calls.items()
    ]
