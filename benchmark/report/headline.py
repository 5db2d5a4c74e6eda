"""Writes the sentence that a report opens with. It claims no more than the figures show."""

from collections.abc import Sequence

from recipe_engine.benchmark.records import Method
from recipe_engine.benchmark.report.differences import ENOUGH
from recipe_engine.benchmark.report.phrases import PLAIN_NAMES, figure, interval, listed, printable
from recipe_engine.benchmark.report.schema import (
    Cell,
    Difference,
    Pair,
    PairedEstimate,
    overall_by_pair,
)
from recipe_engine.common.text import counted

NEAR_ZERO = 5.0
# What a recipe gains over chat, or else the nearest thing to it that was measured.
_QUESTIONS: tuple[Pair, ...] = (
    ("recipe", "sharded"),
    ("revise", "sharded"),
    ("recipe", "concat"),
    ("recipe", "full"),
    ("concat", "sharded"),
    ("full", "sharded"),
    ("revise-draft", "sharded"),
)


def headline(differences: Sequence[Difference]) -> Difference | None:
    """Chooses the main comparison by which conditions ran, never by how they came out."""
    overall = overall_by_pair(differences)
    return next((overall[pair] for pair in (*_QUESTIONS, *overall) if pair in overall), None)


def answer(method: Method, cells: Sequence[Cell], main: Difference | None) -> str:
    if not cells:
        return "There is no result yet: the folder holds no conversations."
    trials, errors = sum(cell.trials for cell in cells), sum(cell.errors for cell in cells)
    if errors == trials:
        who = _who([cell.model for cell in cells])
        return f"There is no result: every conversation with {who} ended in an error ({trials:,})."
    sentence = _compared(main) if main else _alone([cell for cell in cells if cell.instructions])
    if errors:
        sentence += f"; of all {trials:,} conversations, {errors:,} ended in an error"
    if method.origin == "simulated":
        return f"{sentence[0].upper()}{sentence[1:]}."
    has_recipe = any(cell.condition in ("recipe", "revise") for cell in cells)
    return f"In these imported logs{'' if has_recipe else ', which test no recipe'}, {sentence}."


def _who(models: Sequence[str]) -> str:
    names = sorted(set(models))
    return listed([printable(name) for name in names]) if len(names) < 4 else f"{len(names)} models"


def _sample(models: Sequence[str], instructions: int, conversations: int) -> str:
    return (
        f"with {_who(models)} on {counted(instructions, 'instruction')} "
        f"({counted(conversations, 'conversation')})"
    )


def _alone(cells: Sequence[Cell]) -> str:
    scores = [score for cell in cells for score in cell.performance_by_instruction.values()]
    sample = _sample(
        [cell.model for cell in cells],
        len({(cell.task, name) for cell in cells for name in cell.performance_by_instruction}),
        sum(cell.trials - cell.errors for cell in cells),
    )
    if len({cell.condition for cell in cells}) > 1:
        return f"nothing can be compared {sample}: no model has an instruction in two conditions"
    return (
        f"{PLAIN_NAMES[cells[0].condition]} scored {figure(sum(scores) / len(scores), 1)} out of "
        f"100 {sample}, and no other condition has a score to compare it with"
    )


def _compared(main: Difference) -> str:
    found = main.performance
    first, second = PLAIN_NAMES[main.condition], PLAIN_NAMES[main.against]
    sample = _sample(main.models, found.instructions, main.conversations)
    scores = f"{figure(found.value, 1)} against {figure(found.against, 1)} out of 100"
    if max(found.value, found.against) < NEAR_ZERO:
        return (
            f"both {first} and {second} scored near zero {sample}, {scores}, "
            "so this run cannot say which is better"
        )
    if found.no_interval == "too_few":
        return (
            f"there are too few instructions to tell whether {first} does better than {second}: "
            f"it scored {scores} {sample}"
        )
    if found.verdict == "unclear":
        return (
            f"there is no clear difference between {first} and {second}: "
            f"{scores} {sample}, {_doubt(found)}"
        )
    better, change = ("better", "gain") if found.verdict == "higher" else ("worse", "loss")
    bounds = "the same on every instruction" if found.no_interval else _bounds(found)
    return (
        f"{first} did {better} than {second}: {scores} {sample}, "
        f"a {change} of {figure(abs(found.difference), 1)} points ({bounds})"
    )


def _bounds(found: PairedEstimate) -> str:
    return f"95% interval {interval(found)}"


def _doubt(found: PairedEstimate) -> str:
    if not found.differing:
        return "with the same score on every instruction"
    if found.differing < ENOUGH:
        return f"and they differ on only {found.differing}, which could be chance"
    return f"a gap that could be chance ({_bounds(found)})"
