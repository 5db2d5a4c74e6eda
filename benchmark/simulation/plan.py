"""Plans what a benchmark is asked to do, and checks it before any call."""

import asyncio
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from recipe_engine.benchmark.dataset import load_dataset
from recipe_engine.benchmark.instruction import Instruction
from recipe_engine.benchmark.records import (
    CHECKED_CONDITIONS,
    CONDITIONS,
    PROTOCOL,
    RULES,
    Condition,
    Manifest,
    Method,
    Trial,
)
from recipe_engine.benchmark.simulation.models import BenchmarkModels
from recipe_engine.benchmark.simulation.recipes import FindRecipe, load_recipes
from recipe_engine.benchmark.simulation.sample import Sample
from recipe_engine.common.errors import RecipeEngineError
from recipe_engine.judges.choice import is_a_model, judge_name, judge_on_this_machine
from recipe_engine.judges.judge import AbsentJudge

_FOR_TASKS: tuple[Condition, ...] = ("full", "concat", "sharded", "recipe", "revise")
_FOR_RECIPES: tuple[Condition, ...] = (*_FOR_TASKS, "revise-draft", *CHECKED_CONDITIONS)
_ADDED_BY_ALL: tuple[Condition, ...] = ("recap", "snowball")
_NO_CHECKS_TO_SELECT_BY = (
    "{condition} selects a draft by a recipe's checks. The paper's tasks have only their "
    "right answers, and to select by those would be cheating."
)


@dataclass(frozen=True, kw_only=True)
class Design:
    """Says what to play: with no task or recipe named, all the data set's tasks scorable here.

    With no condition named, each instruction gets the usual ones for its kind.
    """

    conditions: Sequence[Condition | Literal["all"]]
    runs: int
    method: Method
    tasks: Sequence[str] = ()
    recipes: Sequence[str] = ()
    dataset: Path | None = None
    limit: int | None = None
    seed: int | None = None
    models: Sequence[str] = ()
    concurrency: int = 8
    max_cost: float | None = None
    max_calls: int | None = None
    most_conversations: int | None = None

    @property
    def sample(self) -> Sample:
        return Sample(self.limit, self.seed)


@dataclass(frozen=True)
class Plan:
    design: Design
    manifest: Manifest
    trials: dict[Trial, Instruction]
    warnings: list[str]


async def make_plan(design: Design, models: BenchmarkModels, find: FindRecipe) -> Plan:
    if design.seed is not None and design.limit is None:
        message = "--seed draws a sample. Say how large with --limit."
        raise RecipeEngineError("invalid_request", message)
    wants_tasks = design.tasks or design.dataset or not design.recipes
    instructions, warnings = await asyncio.to_thread(_scorable, design) if wants_tasks else ([], [])
    recipes = await asyncio.to_thread(load_recipes, find, design.recipes, design.sample)
    if clash := {each.task for each in instructions} & recipes.records.keys():
        message = f"{min(clash)} is both a task and a recipe. Run them apart, or rename the recipe."
        raise RecipeEngineError("invalid_request", message)
    for condition in CHECKED_CONDITIONS:
        if instructions and condition in design.conditions:
            why = _NO_CHECKS_TO_SELECT_BY.format(condition=condition)
            if not recipes.examples:
                raise RecipeEngineError("recipe_needed", f"{why} Leave it out, or name a --recipe.")
            warnings.append(f"{why} It is played on the recipes alone.")
    instructions += recipes.examples
    conditions = {
        each.task: _conditions(design, is_recipe=each.task in recipes.records)
        for each in instructions
    }
    names = dict.fromkeys([await models.add(name) for name in design.models or [""]])
    _check_size(design, len(names) * sum(len(conditions[each.task]) for each in instructions))
    method = design.method
    if method.simulator != RULES:
        method = method.model_copy(update={"simulator": await models.add(method.simulator)})
    judge = None
    if any(each.judged for each in instructions):
        judge = await models.add(method.judge)
    elif any(each.needs_a_judge for each in recipes.examples):
        # One judge scores every model and condition, or their scores could not be compared.
        name = judge_name(method.judge, models.settings, next(iter(names)))
        judge = await models.add(name) if is_a_model(name) else name
        warnings += _about_the_judge(judge, names)
        if _is_absent(judge) and any(each.key_facts for each in recipes.examples):
            message = "A judge must look for the key facts. Name one with --judge."
            raise RecipeEngineError("judge_needed", message)
    elif method.judge:
        warnings.append(f"The judge {method.judge} is not used, as nothing here needs a judge.")
    played = {name for each in conditions.values() for name in each}
    method = method.model_copy(
        update={
            "protocol": PROTOCOL,
            "judge": judge,
            "candidates": method.candidates if "recipe-candidates" in played else None,
            "repairs": method.repairs if "recipe-repair" in played else None,
            "reasoning_effort": models.settings.reasoning_effort,
        }
    )
    models.require_prices(design.max_cost)
    manifest = Manifest(
        method=method,
        datasets=(design.dataset.name if design.dataset else "starter",) if wants_tasks else (),
        instructions={f"{each.task}/{each.task_id}": each.digest() for each in instructions},
        recipes=recipes.records,
    )
    # In this order, a benchmark that is stopped half way has whole pairs to compare.
    trials = {
        Trial(instruction.task, instruction.task_id, condition, model, run): instruction
        for run in range(1, design.runs + 1)
        for instruction in instructions
        for model in names
        for condition in conditions[instruction.task]
    }
    return Plan(design, manifest, trials, warnings + recipes.warnings)


def _is_absent(judge: str) -> bool:
    return not is_a_model(judge) and isinstance(judge_on_this_machine(judge), AbsentJudge)


def _about_the_judge(judge: str, models: Collection[str]) -> Iterator[str]:
    if not is_a_model(judge) and isinstance(absent := judge_on_this_machine(judge), AbsentJudge):
        yield f"No draft can pass a requirement that needs a judge. {absent.why}"
    elif judge in models and len(models) > 1:
        yield f"{judge} judges its own drafts beside the others'. Name another with --judge."


def _check_size(design: Design, in_one_run: int) -> None:
    most, size = design.most_conversations, design.runs * in_one_run
    if most and size > most:
        raise RecipeEngineError(
            "benchmark_too_large",
            f"That is {size:,} conversations, and the limit is {most:,}. Ask for fewer runs, "
            "models, conditions or instructions, or use `recipe bench run`.",
        )


def _conditions(design: Design, *, is_recipe: bool) -> list[Condition]:
    usual = _FOR_RECIPES if is_recipe else _FOR_TASKS
    wanted = set(design.conditions or usual)
    if "all" in wanted:
        wanted |= {*usual, *_ADDED_BY_ALL}
    if not is_recipe:
        wanted -= {*CHECKED_CONDITIONS}
    return [name for name in CONDITIONS if name in wanted]


def _scorable(design: Design) -> tuple[list[Instruction], list[str]]:
    taken: list[Instruction] = []
    unready: dict[str, RecipeEngineError] = {}
    for instruction in design.sample.of(load_dataset(design.dataset, design.tasks)):
        if instruction.task in unready:
            continue
        try:
            _require_ready(instruction, design.method)
            taken.append(instruction)
        except RecipeEngineError as error:
            unready[instruction.task] = error
    taken = [each for each in taken if each.task not in unready]
    if unready and (design.tasks or not taken):
        raise next(iter(unready.values()))
    return taken, [f"The {task} task is left out. {error}" for task, error in unready.items()]


def _require_ready(instruction: Instruction, method: Method) -> None:
    if instruction.judged and not (method.judge and is_a_model(method.judge)):
        message = f"A model must judge the {instruction.task} task. Name one with --judge."
        raise RecipeEngineError("judge_needed", message)
    instruction.require_ready()
