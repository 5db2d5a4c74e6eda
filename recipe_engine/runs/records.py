"""These records describe a run: one call to a model, with what went in and what came out."""

from datetime import datetime
from typing import Any, Literal, Self

from pydantic import Field

from recipe_engine.checks.finding import Finding
from recipe_engine.common.errors import RecipeEngineError
from recipe_engine.common.messages import WithValues, WithWarnings
from recipe_engine.common.record import Record
from recipe_engine.common.text import mended
from recipe_engine.providers.call import Delta, Message, Reset, Usage, Wait
from recipe_engine.stories.basis import JUDGE, Note, RunSource

RunStatus = Literal["queued", "running", "succeeded", "failed", "cancelled"]
UNFINISHED: tuple[RunStatus, ...] = ("queued", "running")


class Prompt(WithWarnings):
    """A prompt is the messages of one call. Its `warnings` are for the user, before the call."""

    messages: tuple[Message, ...]
    estimated_tokens: int
    model: str | None = None
    provider: str | None = Field(default=None, description="Its host, or `embedded`.")
    estimated_cost_usd: float | None = Field(
        default=None, description="For one draft of 1,000 tokens, judged. Null if unknown."
    )
    judge: str | None = Field(default=None, description=JUDGE)
    judge_provider: str | None = Field(default=None, description="Null for `local` and `none`.")
    estimated_judge_cost_usd: float | None = Field(
        default=None, description="The judge's part of `estimated_cost_usd`."
    )


class RunError(WithValues):
    """Says why a run failed. `code` is stable; `message` is for people."""

    code: str

    @classmethod
    def of(cls, error: RecipeEngineError) -> Self:
        return cls(code=error.code, message=mended(error.message))


class Candidate(Record):
    """Holds one of the drafts of a recipe that has `candidates` or `repairs`."""

    output: str
    error: RunError | None = None
    findings: tuple[Finding, ...] = ()
    usage: Usage = Usage()
    chosen: bool = False
    repair: bool = False


class RunSummary(WithWarnings):
    """Describes a run for a list, without its candidates or its prompt, which is large."""

    id: str
    status: RunStatus
    output: str = Field(default="", description="The draft, or as much of it as was written.")
    error: RunError | None = None
    findings: tuple[Finding, ...] = ()
    usage: Usage = Field(default=Usage(), description="Of all its calls, the judge's included.")
    judge_usage: Usage | None = Field(default=None, description="The judge's part, if it told one.")
    inputs: dict[str, Any]
    sources: tuple[RunSource, ...]
    notes: tuple[Note, ...] = ()
    draft: str | None = Field(default=None, description="The editor's text that was revised.")
    recipe_id: str
    recipe_version: str
    model: str
    provider: str = Field(description="The provider's host, or `embedded`.")
    judge: str | None = Field(default=None, description=JUDGE)
    parent_id: str | None = Field(default=None, description="The run that this one revises.")
    story_id: str
    story_version: int | None = Field(default=None, description="The version that it became.")
    base_version: int = Field(default=0, description="The story's version when it began.")
    repair: bool = False
    waiting: Wait | None = Field(default=None, description="Set while it waits to try again.")
    created_at: datetime
    finished_at: datetime | None = None


class Run(RunSummary):
    prompt: Prompt
    candidates: tuple[Candidate, ...] = ()


class RunList(Record):
    """Lists runs, newest first. Pass `next` as the cursor to get the page after this one."""

    data: tuple[RunSummary, ...]
    next: str | None = None


class CheckResult(Record):
    findings: tuple[Finding, ...]
    judge: str | None = Field(default=None, description=JUDGE)
    judge_usage: Usage | None = Field(default=None, description="Null if no provider told one.")


Event = Run | Delta | Reset

CANCELLED = RunError(code="cancelled", message="The run was cancelled. Start a new one.")
INTERNAL_ERROR = RunError(
    code="internal_error", message="The engine failed. Its log has the cause."
)
INTERRUPTED = RunError(
    code="interrupted", message="The engine stopped before the run ended. Run it again."
)
