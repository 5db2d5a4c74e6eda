"""Plays one benchmark at several settings, as the paper does for shard count and temperature."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import product

from pydantic import BaseModel

from recipe_engine.benchmark.records import RULES
from recipe_engine.benchmark.report.phrases import figure, unreliability
from recipe_engine.benchmark.report.schema import ConditionSummary
from recipe_engine.benchmark.simulation.plan import Design
from recipe_engine.common.errors import RecipeEngineError
from recipe_engine.common.tables import markdown_table

_RANGES = {"shards": (2, 1000), "temperature": (0, 2), "user-temperature": (0, 2)}
_MOST_SETTINGS = 100


class Setting(BaseModel):
    """Holds the figures at one setting of a sweep. Its whole report is in `folder`."""

    folder: str
    values: dict[str, float]
    summaries: list[ConditionSummary] = []


class Sweep(BaseModel):
    settings: list[Setting]

    def table(self) -> str:
        return markdown_table(
            ("Task", "Condition", *self.settings[0].values, "P", "U", "Tokens"),
            [
                (
                    each.task,
                    each.condition,
                    *(f"{value:g}" for value in setting.values.values()),
                    figure(each.performance, 1),
                    unreliability(each),
                    figure(each.input_tokens and each.input_tokens + (each.output_tokens or 0), 0),
                )
                for each, setting in sorted(
                    ((each, setting) for setting in self.settings for each in setting.summaries),
                    key=lambda row: (row[0].task, row[0].condition),
                )
            ],
        )


def designs_of(design: Design, sweeps: Sequence[str]) -> Iterator[tuple[Setting, Design]]:
    """Give a design for each combination of values. They share the caps equally."""
    values = dict(map(_read, sweeps))
    count = math.prod(map(len, values.values()))
    if len(values) < len(sweeps) or count > _MOST_SETTINGS:
        message = f"Sweep each setting once, and at most {_MOST_SETTINGS} combinations in all."
        raise RecipeEngineError("invalid_request", message)
    if "user-temperature" in values and design.method.simulator == RULES:
        message = "The user has a temperature only if a model plays it. Name one with --simulator."
        raise RecipeEngineError("invalid_request", message)
    design = replace(
        design,
        max_cost=design.max_cost and design.max_cost / count,
        max_calls=design.max_calls and design.max_calls // count,
    )
    for combination in product(*values.values()):
        chosen = dict(zip(values, combination, strict=True))
        fields = {name.replace("-", "_"): value for name, value in chosen.items()}
        method = design.method.model_validate(design.method.model_dump() | fields)
        folder = "_".join(f"{name}-{value:g}" for name, value in chosen.items())
        yield Setting(folder=folder, values=chosen), replace(design, method=method)


def _read(sweep: str) -> tuple[str, list[float]]:
    name, _, listed = sweep.partition("=")
    name = name.strip().lower().replace("_", "-")
    try:
        least, most = _RANGES[name]
        values = [(int if name == "shards" else float)(each) for each in listed.split(",")]
        if all(least <= each <= most for each in values):
            return name, list(dict.fromkeys(values))
    except (KeyError, ValueError):
        pass
    raise RecipeEngineError(
        "invalid_request",
        "Write a sweep as shards=2,4,8, temperature=0,0.5,1 or user-temperature=0,1. "
        "A chat has at least 2 shards, and a temperature is from 0 to 2.",
    )
