"""What a benchmark is asked to do, checked before any call."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from recipe_engine.benchmark.dataset import load_dataset
from recipe_engine.benchmark.instruction import Instruction
from recipe_engine.benchmark.records import RULES, Condition, Manifest, Method, Trial
from recipe_engine.benchmark.simulation.cast import Cast
from recipe_engine.errors import RecipeEngineError


@dataclass(frozen=True)
class Request:
    """With no tasks named, every task of the data set that can be scored here is taken."""

    out: Path
    conditions: Sequence[Condition]
    runs: int
    method: Method
    tasks: Sequence[str] = ()
    dataset: Path | None = None
    limit: int | None = None
    models: Sequence[str] = ()
    concurrency: int = 8
    max_cost: float | None = None
    max_calls: int | None = None


@dataclass(frozen=True)
class Plan:
    manifest: Manifest
    trials: dict[Trial, Instruction]
    warnings: list[str] = field(default_factory=list)


async def make_plan(request: Request, cast: Cast) -> Plan:
    instructions, warnings = _scorable(request)
    models = dict.fromkeys([await cast.add(name) for name in request.models or [""]])
    method = request.method
    if method.simulator != RULES:
        method = method.model_copy(update={"simulator": await cast.add(method.simulator)})
    needs_judge = any(each.judged for each in instructions)
    judge = await cast.add(method.judge) if needs_judge else None
    method = method.model_copy(update={"judge": judge})
    if request.max_cost is not None and (unpriced := cast.unpriced()):
        message = f"{unpriced[0]} has no known price, so --max-cost cannot hold. Use --max-calls."
        raise RecipeEngineError("price_unknown", message)
    manifest = Manifest(
        method=method,
        datasets=(request.dataset.name if request.dataset else "starter",),
        instructions={f"{each.task}/{each.task_id}": each.digest() for each in instructions},
    )
    # In this order, a benchmark that is stopped half way has whole pairs to compare.
    trials = {
        Trial(instruction.task, instruction.task_id, condition, model, run): instruction
        for run in range(1, request.runs + 1)
        for instruction in instructions
        for model in models
        for condition in request.conditions
    }
    return Plan(manifest, trials, warnings)


def _scorable(request: Request) -> tuple[list[Instruction], list[str]]:
    taken: list[Instruction] = []
    counts: Counter[str] = Counter()
    unready: dict[str, RecipeEngineError] = {}
    for instruction in load_dataset(request.dataset, request.tasks):
        counts[instruction.task] += 1
        if instruction.task in unready or counts[instruction.task] > (request.limit or 2**31):
            continue
        try:
            _require_ready(instruction, request.method)
            taken.append(instruction)
        except RecipeEngineError as error:
            unready[instruction.task] = error
    taken = [each for each in taken if each.task not in unready]
    if unready and (request.tasks or not taken):
        raise next(iter(unready.values()))
    return taken, [f"The {task} task is left out. {error}" for task, error in unready.items()]


def _require_ready(instruction: Instruction, method: Method) -> None:
    if instruction.judged and not method.judge:
        message = f"A model must judge the {instruction.task} task. Name one with --judge."
        raise RecipeEngineError("judge_needed", message)
    instruction.require_ready()
