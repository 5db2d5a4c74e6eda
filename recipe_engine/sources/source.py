"""These models hold a source as passages of text, each with its place in the original."""

import hashlib
import json
from functools import cached_property
from typing import Literal

from pydantic import Field, computed_field

from recipe_engine.common.messages import WithWarnings
from recipe_engine.common.record import Record

Machine = Literal["heard", "read"]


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


class Source(WithWarnings):
    """The text of one file or paste. `warnings` say what could not be read."""

    name: str
    kind: str
    passages: tuple[Passage, ...]

    @computed_field  # type: ignore[prop-decorator]
    @cached_property
    def id(self) -> str:
        """A hash of what was read, so the same content has one id under any name."""
        passages = [passage.model_dump(exclude_none=True) for passage in self.passages]
        content = json.dumps([self.kind, passages, self.warnings], sort_keys=True)
        return "src_" + hashlib.sha256(content.encode()).hexdigest()[:32]

    @computed_field  # type: ignore[prop-decorator]
    @cached_property
    def text(self) -> str:
        """The text that the model will see."""
        return "\n\n".join(passage.text for passage in self.passages)
