"""Defines what a results folder holds. Users keep these files: only add fields with defaults."""

from typing import Literal, NamedTuple, get_args

from pydantic import ConfigDict, Field

from recipe_engine.checks.finding import Status
from recipe_engine.common.record import Record
from recipe_engine.providers.call import Message, Usage
from recipe_engine.runs.records import RunError

FORMAT = 1
# Of new runs. The protocols differ in a recipe's prompts and score, and in a model as simulator.
PROTOCOL = 3
RULES = "rules"
# Scores closer than this differ only by rounding, as BLEU does from one sacreBLEU to the next.
_SAME_SCORE = 0.01

Condition = Literal[
    "full",
    "concat",
    "sharded",
    "recap",
    "snowball",
    "recipe",
    "revise",
    "revise-draft",
    "recipe-candidates",
    "recipe-repair",
]
CONDITIONS: tuple[Condition, ...] = get_args(Condition)
# These act on a recipe's checks, so they cannot be played on the paper's tasks.
CHECKED_CONDITIONS: tuple[Condition, ...] = ("recipe-candidates", "recipe-repair")
ONE_TURN_CONDITIONS: tuple[Condition, ...] = ("full", "concat", "recipe", *CHECKED_CONDITIONS)
COMPOSED_CONDITIONS: tuple[Condition, ...] = (
    "recipe",
    "revise",
    "revise-draft",
    *CHECKED_CONDITIONS,
)

# How a draft fared on each requirement of a recipe's example. None for one that has no check.
Statuses = tuple[Status | None, ...]

ReplyKind = Literal[
    "answer_attempt", "clarification", "interrogation", "discussion", "hedge", "refusal", "missing"
]


def share_passed(statuses: Statuses) -> float:
    """Scores a draft from 0 to 100 by the checks that it passes. A skipped one is not passed."""
    return 100 * statuses.count("passed") / (len(statuses) - statuses.count(None))


class _FiniteRecord(Record):
    model_config = ConfigDict(allow_inf_nan=False)


class Method(_FiniteRecord):
    """Holds the settings that must be the same for every conversation of a folder."""

    # `logged` has the scores of imported logs; `rescored` has their attempts, scored by us.
    origin: Literal["simulated", "logged", "rescored"] = "simulated"
    # Raised when a prompt or an evaluator changes so much that results should not be mixed.
    protocol: int = 1
    simulator: str = RULES
    judge: str | None = None
    temperature: float | None = None
    max_output_tokens: int | None = None
    reasoning_effort: str | None = None
    # The most drafts of `recipe-candidates`. None until that condition is played.
    candidates: int | None = None
    # The most calls to mend a draft in `recipe-repair`. None until that condition is played.
    repairs: int | None = None
    # The most turns into which a chat's shards are joined. None gives each shard its own turn.
    shards: int | None = None
    # Of a model that plays the user. None is the paper's, 1.
    user_temperature: float | None = None


class RequirementRecord(_FiniteRecord):
    text: str
    checked: bool


class ExampleRecord(_FiniteRecord):
    """Describes a recipe's example, whose requirement n, counted from 0, is shard n + 2."""

    requirements: tuple[RequirementRecord, ...]
    empty_draft: Statuses
    # Of the source that scores best as a draft. None if there is no source of facts.
    copied_source: Statuses | None
    # Those two drafts' scores, where the example has key facts. The statuses then do not tell them.
    empty_draft_score: float | None = None
    copied_source_score: float | None = None


class RecipeRecord(_FiniteRecord):
    version: str
    examples: dict[str, ExampleRecord]


class Manifest(_FiniteRecord):
    format: int = FORMAT
    method: Method
    # The data sets' file names, or `starter`.
    datasets: tuple[str, ...] = ()
    # A hash of each instruction, by "task/id", so that a changed one is noticed.
    instructions: dict[str, str] = Field(default_factory=dict)
    # The tasks that are recipes, by id, so that a report needs no recipe file.
    recipes: dict[str, RecipeRecord] = Field(default_factory=dict)

    @property
    def paper_tasks(self) -> set[str]:
        return {name.partition("/")[0] for name in self.instructions} - self.recipes.keys()


class TurnCandidate(_FiniteRecord):
    reply: str
    usage: Usage = Usage()
    chosen: bool = False


class Turn(_FiniteRecord):
    """What the user said, and the assistant's reply."""

    user: str
    # The shards that this turn said for the first time.
    shard_ids: tuple[int, ...] = ()
    # What was sent, where the engine composed it. A chat sends the context and the history.
    prompt: tuple[Message, ...] | None = None
    reply: str
    usage: Usage = Usage()
    cut_off: bool = False
    # None where nothing classified the reply; the rules tell only an attempt from the rest.
    kind: ReplyKind | None = None
    answer: str | None = None
    score: float | None = None
    detail: str = ""
    statuses: Statuses = ()
    # Every draft of a condition that makes several. `reply` is the chosen one, `usage` their sum.
    candidates: tuple[TurnCandidate, ...] = ()


class Trial(NamedTuple):
    """Names one conversation. `run` counts from 1."""

    task: str
    instruction_id: str
    condition: Condition
    model: str
    run: int


class Conversation(_FiniteRecord):
    """Records a played trial with a score or an error: a provider's fault is no wrong answer."""

    task: str
    instruction_id: str
    condition: Condition
    model: str
    run: int
    context: str = ""
    turns: tuple[Turn, ...] = ()
    score: float | None = Field(default=None, ge=0, le=100)
    error: RunError | None = None
    # It ended at a correct answer while shards were still unsaid.
    stopped_early: bool = False
    # The simulator kept shards back until the cap on turns.
    met_turn_cap: bool = False
    # The simulator's, classifier's, extractor's and judge's calls together.
    helper_usage: Usage = Usage()
    # The turns' tokens are estimates from their text, as a log has no counts.
    tokens_estimated: bool = False
    # The log's own score, where `score` is ours.
    logged_score: float | None = None

    @property
    def trial(self) -> Trial:
        return Trial(self.task, self.instruction_id, self.condition, self.model, self.run)

    @property
    def rescored_by(self) -> float | None:
        """Says how far our score is above the log's, where there are both."""
        if self.error or self.score is None or self.logged_score is None:
            return None
        change = self.score - self.logged_score
        return change if abs(change) >= _SAME_SCORE else 0
