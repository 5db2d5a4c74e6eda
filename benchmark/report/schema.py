"""Defines the report, and so its JSON. None is unknown or not applicable, never zero."""

from collections.abc import Iterable
from typing import Literal

from pydantic import Field

from recipe_engine.benchmark.records import CONDITIONS, Condition, Method
from recipe_engine.common.record import Record

Pair = tuple[Condition, Condition]
Verdict = Literal["higher", "lower", "unclear"]


class TurnTokens(Record):
    """Gives the mean size of one turn, over the conversations that got this far."""

    turn: int
    conversations: int
    input_tokens: float
    output_tokens: float


class Figures(Record):
    """Gives scores from 0 to 100, and the mean tokens and cost of a scored conversation."""

    task: str
    condition: Condition
    trials: int
    errors: int
    # Those with a scored run, and how many such runs they have.
    instructions: int
    fewest_runs: int
    most_runs: int
    performance: float | None
    aptitude: float | None
    unreliability: float | None
    input_tokens: float | None
    output_tokens: float | None
    tokens_estimated: bool
    cost_usd: float | None
    helper_cost_usd: float | None
    turns: float | None
    # More than the turns where a turn has several candidates.
    calls: float | None = None
    cut_off_replies: int
    stopped_early_share: float | None
    tokens_by_turn: list[TurnTokens]


class Cell(Figures):
    model: str
    performance_by_instruction: dict[str, float]


class ConditionSummary(Figures):
    """Sums up all models: scores, tokens and costs as their mean, counts and shares pooled."""

    models: int


class PairedEstimate(Record):
    """Estimates `value` minus `against`, with a 95% interval from `low` to `high`."""

    instructions: int
    differing: int
    value: float
    against: float
    difference: float
    low: float | None
    high: float | None
    no_interval: Literal["too_few", "all_equal"] | None
    verdict: Verdict


class Difference(Record):
    """Compares two conditions on the instructions that both have. No task or model means all."""

    condition: Condition
    against: Condition
    like_for_like: bool
    task: str | None
    model: str | None
    # The models that have both conditions, and their scored conversations in this comparison.
    models: list[str]
    conversations: int
    performance: PairedEstimate
    aptitude: PairedEstimate
    # None where no instruction has two runs on both sides.
    unreliability: PairedEstimate | None
    # Input and output together.
    tokens: PairedEstimate | None

    @property
    def pair(self) -> Pair:
        return self.condition, self.against


def overall_by_pair(differences: Iterable[Difference]) -> dict[Pair, Difference]:
    return {each.pair: each for each in differences if each.task is None and each.model is None}


class ErrorCause(Record):
    code: str
    conversations: int
    example: str


class TotalCost(Record):
    """Adds up every conversation, failed or not. A sum is None unless every call has a price."""

    assistant_usd: float | None
    helpers_usd: float | None
    helper_tokens: int | None


class Rescoring(Record):
    """Counts how our scores compare with those of the logs."""

    compared: int
    higher: int
    lower: int


class Loss(Record):
    """Counts how the last drafts of one condition fared on one requirement, over all models."""

    condition: Condition
    conversations: int
    # A failed check, a skipped one, or no draft at all. Always 0 where there is no check.
    lost: int
    skipped: int
    # Lost, though an earlier draft had passed it once it was given.
    forgotten: int
    # The mean turn at which it was given. None if the simulator never gave it.
    turn: float | None


class RequirementFigures(Record):
    """Reports on a requirement, over the examples that have its sentence as the same shard."""

    text: str
    shard: int
    examples: list[str]
    checked: bool
    # The share of those examples in which such a draft passes it.
    empty_draft_passes: float | None
    copied_source_passes: float | None
    conditions: list[Loss]


class RecipeFigures(Record):
    task: str
    version: str
    examples: int
    empty_draft_score: float
    copied_source_score: float | None
    weak_checks: bool
    requirements: list[RequirementFigures]


class Report(Record):
    answer: str
    notes: list[str]
    method: Method
    datasets: list[str]
    trials: int
    errors: int
    cells: list[Cell]
    summaries: list[ConditionSummary]
    differences: list[Difference]
    error_causes: list[ErrorCause]
    spending: TotalCost
    rescoring: Rescoring | None
    departures: list[str]
    recipes: list[RecipeFigures] = Field(default_factory=list)

    @property
    def tasks(self) -> list[str]:
        return sorted({cell.task for cell in self.cells})

    @property
    def models(self) -> list[str]:
        return sorted({cell.model for cell in self.cells})

    @property
    def conditions(self) -> list[Condition]:
        return sorted({cell.condition for cell in self.cells}, key=CONDITIONS.index)

    @property
    def overall(self) -> dict[Pair, Difference]:
        return overall_by_pair(self.differences)
