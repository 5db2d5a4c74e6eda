"""These records describe what a check found in a draft."""

from typing import Literal

from pydantic import Field

from recipe_engine.common.messages import WithValues
from recipe_engine.common.record import Record
from recipe_engine.sources.source import Machine

Status = Literal["passed", "failed", "skipped"]


class Span(Record):
    """Locates a stretch of text, in code points and, for JavaScript, in UTF-16 units."""

    start: int
    end: int
    start_utf16: int
    end_utf16: int


class Evidence(Record):
    """Shows the passage that bears a claim out or, where it failed, the nearest one."""

    source: str = Field(description="The name of a source, an input or a note.")
    source_id: str | None = Field(default=None, description="Null for an input or a note.")
    page: int | None = None
    slide: int | None = None
    sheet: str | None = None
    time_code: str | None = None
    speaker: str | None = None
    start_seconds: float | None = Field(default=None, description="Only in a recording.")
    end_seconds: float | None = None
    machine: Machine | None = Field(
        default=None, description="Set if a machine heard or read it, and nobody has confirmed it."
    )
    passage: str
    span: Span = Field(description="The words that matter, within `passage`.")


class Finding(WithValues):
    """Gives a result. `check`, `status` and `verdict` are stable; `message` is for people."""

    check: str
    status: Status
    verdict: str
    text: str = Field(default="", description="The draft's own characters at `span`.")
    span: Span | None = Field(default=None, description="Null if it is about the whole draft.")
    evidence: Evidence | None = None
    suggestion: str | None = Field(default=None, description="What could stand for `text`.")
    requirement: str | None = Field(default=None, description="The first that names the check.")

    @property
    def is_open(self) -> bool:
        """Say whether this is a failure that someone has yet to deal with."""
        return self.status == "failed"

    @property
    def is_unverified(self) -> bool:
        """Say whether a check could not tell, had no time to, or had only a machine's word."""
        return self.verdict in ("unverified", "too_costly", "machine_heard", "machine_read")
