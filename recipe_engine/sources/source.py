"""These models hold a source as passages of text, each with its place in the original."""

import hashlib
import json
import re
from functools import cached_property
from typing import Literal, Self

from pydantic import Field, computed_field

from recipe_engine.common.errors import ConflictError
from recipe_engine.common.messages import WithValues, WithWarnings
from recipe_engine.common.record import Record

Machine = Literal["heard", "read"]
RecordingStatus = Literal["queued", "running", "done", "failed"]
SOURCE_ID = re.compile("src_[0-9a-f]{32}")


class Passage(Record):
    """A stretch of a source. A place that does not apply to its kind of file is None."""

    text: str
    page: int | None = None
    slide: int | None = None
    sheet: str | None = None
    time_code: str | None = Field(default=None, description="Its start, as HH:MM:SS.")
    speaker: str | None = None
    start_seconds: float | None = Field(default=None, description="Only in a recording.")
    end_seconds: float | None = None
    machine: Machine | None = Field(
        default=None, description="Set if a machine heard or read it, and nobody has confirmed it."
    )


class RecordingError(WithValues):
    code: str


class Recording(Record):
    """Tells how far a recording's transcript has come."""

    status: RecordingStatus = "queued"
    seconds: float
    heard_seconds: float = 0
    transcriber: str
    provider: str | None = Field(default=None, description="Where the sound is sent, if anywhere.")
    language: str | None = Field(default=None, description="Null if it is left to be detected.")
    error: RecordingError | None = None

    @property
    def is_unfinished(self) -> bool:
        return self.status in ("queued", "running")


class Source(WithWarnings):
    """The text of one file or paste. `warnings` say what could not be read."""

    name: str
    kind: str
    passages: tuple[Passage, ...]
    recording: Recording | None = None
    revision: int = Field(default=0, description="How many times a person has corrected it.")

    @computed_field  # type: ignore[prop-decorator]
    @cached_property
    def id(self) -> str:
        """A hash of what was read, so the same content has one id under any name."""
        return self._id()

    def _id(self) -> str:
        passages = [passage.model_dump(exclude_none=True) for passage in self.passages]
        content = json.dumps([self.kind, passages, self.warnings], sort_keys=True)
        return "src_" + hashlib.sha256(content.encode()).hexdigest()[:32]

    @computed_field  # type: ignore[prop-decorator]
    @cached_property
    def text(self) -> str:
        """The text that the model will see."""
        return "\n\n".join(passage.text for passage in self.passages)

    def with_passages(self, passages: tuple[Passage, ...], **changes: object) -> Self:
        copy = self.model_copy(update={"passages": passages, **changes})
        for cached in ("id", "text"):
            vars(copy).pop(cached, None)
        return copy


def require_whole(source: Source) -> None:
    """Refuse a recording whose transcript would lack a part of what was said."""
    if (recording := source.recording) and recording.status != "done":
        message = f"{source.name} is still being transcribed. Wait until that has ended."
        if recording.error:
            message = f"{source.name} was not transcribed. {recording.error.message}"
        raise ConflictError("source_not_ready", message)
