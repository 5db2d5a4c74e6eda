"""Compares conditions, with paired bootstrap intervals over instructions."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import combinations
from statistics import fmean
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from recipe_engine.benchmark.records import CONDITIONS, Condition
from recipe_engine.benchmark.report.metrics import Scores, grouped
from recipe_engine.benchmark.report.schema import Difference, Pair, PairedEstimate, Verdict

# Both sides get the same facts, and either the timing or the form differs.
LIKE_FOR_LIKE: tuple[Pair, ...] = (
    ("concat", "sharded"),
    ("recipe", "concat"),
    ("revise", "sharded"),
    ("revise-draft", "sharded"),
)
PAIRS: tuple[Pair, ...] = (
    *LIKE_FOR_LIKE,
    ("recipe", "sharded"),
    ("full", "sharded"),
    ("concat", "full"),
    ("recipe", "full"),
    ("recap", "sharded"),
    ("snowball", "sharded"),
    ("revise", "snowball"),
    ("revise-draft", "revise"),
    ("recipe-candidates", "recipe"),
    ("recipe-candidates", "sharded"),
    ("recipe-repair", "recipe"),
    ("recipe-repair", "sharded"),
)
# Five differences all fall on one side by chance 1 time in 16, so fewer than six show nothing.
ENOUGH = 6
RESAMPLES = 10_000
_BATCH = 500
_SEED = 0


class CellKey(NamedTuple):
    task: str
    condition: Condition
    model: str


class _PairedScores(NamedTuple):
    """Holds one model's scores on one instruction under both conditions."""

    task: str
    instruction_id: str
    model: str
    first: Scores
    second: Scores


def differences(scores: Mapping[CellKey, dict[str, Scores]]) -> list[Difference]:
    found = [each for pair in PAIRS for each in _of_pair(pair, scores)]
    # A condition that is in none of the usual pairs is still compared.
    paired = {name for each in found for name in each.pair}
    others = [pair for pair in combinations(CONDITIONS, 2) if not paired.issuperset(pair)]
    return found + [each for pair in others for each in _of_pair(pair, scores)]


def estimate(pairs: Sequence[tuple[float, float]]) -> PairedEstimate:
    """Estimates a difference from each instruction's figure under the two conditions."""
    # Rounded, so that the noise of floating point is no difference.
    gaps = np.round([first - second for first, second in pairs], 9)
    differing = int(np.count_nonzero(gaps))
    no_interval: Literal["too_few", "all_equal"] | None = None
    if len(gaps) < ENOUGH:
        no_interval = "too_few"
    elif np.ptp(gaps) == 0:
        no_interval = "all_equal"  # Resampling would give a width of 0, which reads as certainty.
    low, high = (gaps.min(), gaps.max()) if no_interval else _interval(gaps)
    verdict: Verdict = "unclear"
    if differing >= ENOUGH and (low > 0 or high < 0):
        verdict = "higher" if low > 0 else "lower"
    return PairedEstimate(
        instructions=len(gaps),
        differing=differing,
        value=fmean(first for first, _ in pairs),
        against=fmean(second for _, second in pairs),
        difference=fmean(gaps),
        low=None if no_interval else low,
        high=None if no_interval else high,
        no_interval=no_interval,
        verdict=verdict,
    )


def _interval(gaps: NDArray[np.float64]) -> tuple[float, float]:
    # Seeded anew each time, so that an interval does not depend on what else the folder holds.
    random = np.random.default_rng(_SEED)
    means = [
        gaps[random.integers(len(gaps), size=(_BATCH, len(gaps)))].mean(axis=1)
        for _ in range(RESAMPLES // _BATCH)
    ]
    low, high = np.round(np.percentile(means, [2.5, 97.5]), 9)
    return float(low), float(high)


def _of_pair(pair: Pair, scores: Mapping[CellKey, dict[str, Scores]]) -> Iterator[Difference]:
    matches = [
        _PairedScores(key.task, name, key.model, first, second)
        for key, instructions in scores.items()
        if key.condition == pair[0]
        for name, first in instructions.items()
        if (second := scores.get(key._replace(condition=pair[1]), {}).get(name))
    ]
    if not matches:
        return
    yield _difference(pair, None, None, matches)
    by_task = grouped(matches, lambda each: each.task)
    by_model = grouped(matches, lambda each: each.model)
    if len(by_task) > 1 and len(by_model) > 1:
        yield from (_difference(pair, task, None, each) for task, each in by_task.items())
        yield from (_difference(pair, None, model, each) for model, each in by_model.items())
    for (task, model), each in grouped(matches, lambda each: (each.task, each.model)).items():
        yield _difference(pair, task, model, each)


def _difference(
    pair: Pair, task: str | None, model: str | None, matches: Sequence[_PairedScores]
) -> Difference:
    with_tokens = [each for each in matches if None not in (each.first.tokens, each.second.tokens)]
    repeated = [each for each in matches if min(each.first.runs, each.second.runs) > 1]
    return Difference(
        condition=pair[0],
        against=pair[1],
        like_for_like=pair in LIKE_FOR_LIKE,
        task=task,
        model=model,
        models=sorted({each.model for each in matches}),
        conversations=sum(each.first.runs + each.second.runs for each in matches),
        performance=_measure(matches, lambda each: each.performance),
        aptitude=_measure(matches, lambda each: each.aptitude),
        unreliability=_measure(repeated, lambda each: each.unreliability) if repeated else None,
        tokens=_measure(with_tokens, lambda each: each.tokens or 0) if with_tokens else None,
    )


def _measure(matches: Sequence[_PairedScores], figure: Callable[[Scores], float]) -> PairedEstimate:
    # Models that answer the same instruction are not independent, so they are averaged first.
    instructions = grouped(matches, lambda each: (each.task, each.instruction_id))
    return estimate(
        [
            (fmean(figure(one.first) for one in each), fmean(figure(one.second) for one in each))
            for _, each in sorted(instructions.items())
        ]
    )
