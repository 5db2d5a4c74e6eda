"""Finds which of a recipe's requirements each condition loses, and what its checks let through."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from recipe_engine.benchmark.records import (
    ONE_TURN_CONDITIONS,
    Condition,
    Conversation,
    RecipeRecord,
    RequirementRecord,
    Statuses,
    share_passed,
)
from recipe_engine.benchmark.report.metrics import grouped, is_scored, mean_of_known
from recipe_engine.benchmark.report.phrases import figure, listed, printable
from recipe_engine.benchmark.report.schema import Loss, RecipeFigures, RequirementFigures
from recipe_engine.checks.finding import Status

# With this score for no work, half the scale says nothing of a draft.
WEAK_FROM = 50
_FIRST_REQUIREMENTS_SHARD = 2


class _RequirementOutcome(NamedTuple):
    """Records what became of one requirement in one conversation."""

    given_at: int | None
    last: Status | None
    was_met: bool


def recipe_figures(
    recipes: Mapping[str, RecipeRecord], conversations: Iterable[Conversation]
) -> list[RecipeFigures]:
    by_task = grouped(filter(is_scored, conversations), lambda each: each.task)
    return [_figures(task, recipes[task], by_task.get(task, [])) for task in sorted(recipes)]


def weak_checks(recipes: Mapping[str, RecipeRecord]) -> Iterator[str]:
    """Warns of checks that pass a draft of no work, before any conversation is paid for."""
    for recipe in recipe_figures(recipes, ()):
        empty, copy = recipe.empty_draft_score, recipe.copied_source_score or 0
        found, cures = [], []
        if empty >= WEAK_FROM:
            found.append(f"an empty draft would score {figure(empty, 0)}")
            cures.append("what a draft must say (mentions_any, min_words)")
        if copy >= WEAK_FROM:
            found.append(f"a copy of the source would score {figure(copy, 0)}")
            cures.append("what it must change or leave out (max_words, avoids)")
        if found:
            yield (
                f"The checks of {printable(recipe.task)} are weak: {listed(found)}. So a high "
                f"score does not show that a draft does the job. Add checks on {listed(cures)}."
            )


def _figures(task: str, recipe: RecipeRecord, scored: Sequence[Conversation]) -> RecipeFigures:
    examples = recipe.examples.values()
    empty = mean_of_known(_score(e.empty_draft_score, e.empty_draft) for e in examples) or 0
    copy = mean_of_known(
        _score(e.copied_source_score, e.copied_source) for e in examples if e.copied_source
    )
    rows: dict[tuple[int, RequirementRecord], list[str]] = {}
    for name, example in recipe.examples.items():
        for row in enumerate(example.requirements):
            rows.setdefault(row, []).append(name)
    return RecipeFigures(
        task=task,
        version=recipe.version,
        examples=len(examples),
        empty_draft_score=empty,
        copied_source_score=copy,
        weak_checks=max(empty, copy or 0) >= WEAK_FROM,
        requirements=[
            _row(recipe, index, names, [each for each in scored if each.instruction_id in names])
            for (index, _), names in sorted(rows.items(), key=lambda item: item[0][0])
        ],
    )


def _score(by_key_facts: float | None, statuses: Statuses) -> float:
    return share_passed(statuses) if by_key_facts is None else by_key_facts


def _row(
    recipe: RecipeRecord, index: int, names: list[str], scored: Sequence[Conversation]
) -> RequirementFigures:
    examples = [recipe.examples[name] for name in names]
    requirement = examples[0].requirements[index]

    def passes(drafts: Iterable[Statuses | None]) -> float | None:
        return mean_of_known(each[index] == "passed" for each in drafts if each and each[index])

    return RequirementFigures(
        text=requirement.text,
        shard=index + _FIRST_REQUIREMENTS_SHARD,
        examples=names,
        checked=requirement.checked,
        empty_draft_passes=passes(each.empty_draft for each in examples),
        copied_source_passes=passes(each.copied_source for each in examples),
        conditions=[
            _loss(condition, [_outcome(each, index) for each in some], requirement)
            for condition, some in grouped(scored, lambda each: each.condition).items()
        ],
    )


def _loss(
    condition: Condition, outcomes: Sequence[_RequirementOutcome], requirement: RequirementRecord
) -> Loss:
    lost = [each for each in outcomes if requirement.checked and each.last != "passed"]
    return Loss(
        condition=condition,
        conversations=len(outcomes),
        lost=len(lost),
        skipped=sum(each.last == "skipped" for each in lost),
        forgotten=sum(each.was_met for each in lost),
        turn=mean_of_known(each.given_at for each in outcomes),
    )


def _outcome(conversation: Conversation, index: int) -> _RequirementOutcome:
    shard = index + _FIRST_REQUIREMENTS_SHARD
    at_once = conversation.condition in ONE_TURN_CONDITIONS
    turns = list(enumerate(conversation.turns, 1))
    given_at = next((number for number, turn in turns if at_once or shard in turn.shard_ids), None)
    drafts = {number: turn.statuses[index] for number, turn in turns if turn.statuses}
    since_given = [status for number, status in drafts.items() if given_at and number >= given_at]
    return _RequirementOutcome(
        given_at, drafts[max(drafts)] if drafts else None, "passed" in since_given
    )
