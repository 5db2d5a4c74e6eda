"""Works out where each mark of a plot goes. The templates draw them."""

import math
from collections import Counter
from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from recipe_engine.benchmark.records import ONE_TURN_CONDITIONS
from recipe_engine.benchmark.report.schema import Cell, ConditionSummary

WIDTH, HEIGHT = 340, 250
_LEFT, _RIGHT, _TOP, _BOTTOM = 52, 326, 12, 208
# The spread's rows are named on the left, and have their P on the right.
_ROW_LEFT, _ROW_RIGHT = 76, 292
_LETTER_WIDTH = 7
_SCORE_TICKS = (0, 25, 50, 75, 100)
_SCORE_STEP = 5
_LARGEST_DOT = 11


class Axis(NamedTuple):
    """Maps the values from the first tick to the last onto the places from `start` to `end`."""

    title: str
    ticks: Sequence[int]
    start: float
    end: float

    def at(self, value: float) -> float:
        part = (value - self.ticks[0]) / (self.ticks[-1] - self.ticks[0])
        return round(self.start + part * (self.end - self.start), 1)


class ScatterPlot(NamedTuple):
    x: Axis
    y: Axis
    means: list[ConditionSummary]
    models: list[Cell]


class SpreadRow(NamedTuple):
    summary: ConditionSummary
    y: float
    # Each dot's score, radius and number of instructions.
    dots: list[tuple[int, float, int]]


class SpreadPlot(NamedTuple):
    x: Axis
    top: float
    bottom: float
    rows: list[SpreadRow]


class Curve(NamedTuple):
    summary: ConditionSummary
    # The tokens spent by the end of each turn.
    totals: list[float]
    one_turn: bool


class TokenPlot(NamedTuple):
    x: Axis
    y: Axis
    curves: list[Curve]


def scatter(summaries: Sequence[ConditionSummary], cells: Sequence[Cell]) -> ScatterPlot | None:
    means = [each for each in summaries if each.most_runs > 1]
    if not means:
        return None
    several = len({cell.model for cell in cells}) > 1
    return ScatterPlot(
        x=Axis("Unreliability (U)", _SCORE_TICKS, _LEFT, _RIGHT),
        y=Axis("Aptitude (A)", _SCORE_TICKS, _BOTTOM, _TOP),
        means=means,
        models=[cell for cell in cells if several and cell.most_runs > 1],
    )


def spread(summaries: Sequence[ConditionSummary], cells: Sequence[Cell]) -> SpreadPlot | None:
    scored = [each for each in summaries if each.instructions]
    if not scored:
        return None
    rows, pitch = [], (_BOTTOM - _TOP) / len(scored)
    for number, summary in enumerate(scored):
        counts = Counter(
            round(score / _SCORE_STEP) * _SCORE_STEP
            for cell in cells
            if cell.condition == summary.condition
            for score in cell.performance_by_instruction.values()
        )
        dots = [
            (score, round(max(1, _LARGEST_DOT * math.sqrt(count / counts.total())), 1), count)
            for score, count in sorted(counts.items())
        ]
        rows.append(SpreadRow(summary, round(_TOP + pitch * (number + 0.5), 1), dots))
    names = _LETTER_WIDTH * max(len(each.condition) for each in scored)
    return SpreadPlot(
        Axis("Score", _SCORE_TICKS, max(_ROW_LEFT, names), _ROW_RIGHT), _TOP, _BOTTOM, rows
    )


def tokens(summaries: Sequence[ConditionSummary]) -> TokenPlot | None:
    curves = [
        Curve(
            each,
            list(accumulate(t.input_tokens + t.output_tokens for t in each.tokens_by_turn)),
            each.condition in ONE_TURN_CONDITIONS,
        )
        for each in summaries
        if each.tokens_by_turn
    ]
    if not curves:
        return None
    turns = max(len(curve.totals) for curve in curves)
    most = max(curve.totals[-1] for curve in curves)
    return TokenPlot(
        x=Axis("Turn", _ticks(1, turns, 8), _LEFT, _RIGHT),
        y=Axis("Tokens so far", _ticks(0, most, 5), _BOTTOM, _TOP),
        curves=curves,
    )


def short(number: int) -> str:
    """Abbreviates a number for a tick's label."""
    for size, letter in ((1_000_000, "M"), (1000, "k")):
        if number >= size:
            return f"{number / size:g}{letter}"
    return str(number)


def _ticks(first: int, last: float, most_steps: int) -> range:
    span = max(last - first, 1)
    power: int = 10 ** max(0, math.floor(math.log10(span / most_steps)))
    step = next(power * each for each in (1, 2, 5, 10) if power * each * most_steps >= span)
    return range(first, first + step * math.ceil(span / step) + 1, step)
