"""Each row's run, made ready before anything is stored or paid for."""

import hashlib
import json
from collections.abc import Callable, Mapping
from typing import NamedTuple

from recipe_engine.common.errors import RecipeEngineError
from recipe_engine.common.text import mended
from recipe_engine.library.inputs import resolve_inputs
from recipe_engine.library.schema import Recipe
from recipe_engine.providers.choice import Choice
from recipe_engine.runs.records import Run, RunError
from recipe_engine.runs.request import RunRequest, model_name
from recipe_engine.runs.service import RunService, planned_run

# Of the workspace's runs a minute. The rest is left for people who are waiting.
RATE_SHARE = 0.5


class Ready(NamedTuple):
    number: int
    order: RunRequest
    run: Run

    @property
    def fingerprint(self) -> str:
        """The same for rows that ask the same of the same model."""
        asked = {"recipe_id", "recipe_version", "model", "provider", "inputs", "sources"}
        facts = json.dumps(self.run.model_dump(include=asked), sort_keys=True)
        return hashlib.sha256(facts.encode()).hexdigest()


class Refused(NamedTuple):
    number: int
    error: RunError


PlannedRow = Ready | Refused


async def choose_for_all(runner: RunService, recipe: Recipe, model: str | None) -> Choice:
    return await runner.choose(model_name(recipe, model))


def check_shared_inputs(recipe: Recipe, inputs: Mapping[str, object]) -> None:
    """A fault in these is no row's own, so it refuses the batch."""
    optional = {
        name: spec.model_copy(update={"required": False}) for name, spec in recipe.inputs.items()
    }
    resolve_inputs(optional, inputs)


def plan_row(number: int, make_order: Callable[[], RunRequest], choice: Choice) -> PlannedRow:
    """Blocks."""
    try:
        order = make_order()
        return Ready(number, order, planned_run(order, choice, "queued"))
    except RecipeEngineError as error:
        if error.code == "database_unavailable":
            raise
        return refused(number, error)


def refused(number: int, error: RecipeEngineError) -> Refused:
    return Refused(number, RunError(code=error.code, message=mended(error.message)))
