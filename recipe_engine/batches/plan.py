"""Makes each row's run ready, before anything is stored or paid for."""

import hashlib
import json
from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple

from recipe_engine.common.errors import DatabaseError, RecipeEngineError
from recipe_engine.judges.choice import JudgeChoice
from recipe_engine.library.inputs import resolve_inputs
from recipe_engine.library.schema import Recipe
from recipe_engine.providers.choice import Choice
from recipe_engine.runs.planning import plan_run
from recipe_engine.runs.records import Run, RunError
from recipe_engine.runs.request import RunRequest

# Each row's number, and a function that makes its request or refuses it.
RowBuilders = Iterable[tuple[int, Callable[[], RunRequest]]]


class PlannedRow(NamedTuple):
    request: RunRequest
    run: Run

    @property
    def fingerprint(self) -> str:
        """This hash is the same for rows that ask the same of the same models."""
        asked = {"recipe_id", "recipe_version", "model", "provider", "inputs", "sources"}
        if self.run.judge:  # Rows that were stored before there were judges keep their hashes.
            asked.add("judge")
        facts = json.dumps(self.run.model_dump(include=asked), sort_keys=True)
        return hashlib.sha256(facts.encode()).hexdigest()


class BatchPlan(NamedTuple):
    """A plan holds each row under its number, as a run to make or as the reason for a refusal."""

    recipe: Recipe
    model: str
    judge: str | None
    ready: dict[int, PlannedRow]
    refused: dict[int, RunError]


def check_shared_inputs(recipe: Recipe, inputs: Mapping[str, object]) -> None:
    """Refuse the whole batch for a fault in the inputs that all rows share."""
    optional = {
        name: spec.model_copy(update={"required": False}) for name, spec in recipe.inputs.items()
    }
    resolve_inputs(optional, inputs)


def plan_batch(
    recipe: Recipe, choice: Choice, judge: JudgeChoice | None, rows: RowBuilders
) -> BatchPlan:
    plan = BatchPlan(recipe, choice.name, judge.name if judge else None, {}, {})
    for number, build in rows:
        try:
            request = build()
            plan.ready[number] = PlannedRow(request, plan_run(request, choice, judge, "queued"))
        except DatabaseError:
            raise
        except RecipeEngineError as error:
            plan.refused[number] = RunError.of(error)
    return plan
