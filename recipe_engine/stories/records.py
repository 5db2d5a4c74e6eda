"""These records describe a story and its versions."""

import secrets
from datetime import datetime
from typing import Literal

from pydantic import Field

from recipe_engine.checks.finding import Finding
from recipe_engine.common.record import Record
from recipe_engine.sources.source import Recording
from recipe_engine.stories.basis import Basis

VersionKind = Literal["draft", "repair", "edit"]


class Signature(Record):
    """Says who did something, and when."""

    name: str = Field(description="As it was given, or else the label of the key.")
    key_id: str | None = None
    at: datetime


class Acceptance(Signature):
    reason: str


class StoryFinding(Finding):
    id: str = Field(description="It stays the same while the sentence and the verdict do.")
    accepted: Acceptance | None = None

    @property
    def is_open(self) -> bool:
        return self.status == "failed" and not self.accepted


class Version(Record):
    """Holds one text of a story. Only its findings can change, when it is checked again."""

    version: int = Field(description="It counts from 1, and is never used twice.")
    kind: VersionKind = Field(description="`edit` is by hand. The others are by a model.")
    text: str
    created_at: datetime
    run_id: str | None = Field(description="The run that wrote it, or that an edit goes on from.")
    model: str | None = Field(description="Null for an edit.")
    saved_by: str | None = Field(description="For an edit, a name or the label of a key.")
    key_id: str | None


class VersionList(Record):
    """Lists versions, newest first."""

    data: tuple[Version, ...]
    next: str | None = None


class StorySummary(Record):
    id: str
    title: str = Field(description="The first line of its text.")
    version: int = Field(description="That of its text. It is 0 until a run has succeeded.")
    recipe_id: str
    created_at: datetime
    updated_at: datetime
    sign_off: Signature | None = None


class Story(Basis, StorySummary):
    text: str = ""
    findings: tuple[StoryFinding, ...] = ()
    run_id: str | None = Field(default=None, description="The run that the text goes back to.")
    edited: Signature | None = Field(default=None, description="Null if a model wrote it last.")
    has_edits: bool = Field(default=False, description="Whether it goes on from an edit by hand.")


class StoryList(Record):
    """Lists stories, with the one that changed last at the top."""

    data: tuple[StorySummary, ...]
    next: str | None = None


class StoredSourceSummary(Record):
    id: str
    name: str
    kind: str
    recording: Recording | None = None
    created_at: datetime
    story_count: int
    stories: tuple[StorySummary, ...] = Field(description="The latest 20 that have used it.")
    expires_at: datetime | None = Field(description="For an upload that no story has used.")


class SourceList(Record):
    data: tuple[StoredSourceSummary, ...]
    next: str | None = None


def new_story_id() -> str:
    return f"story_{secrets.token_hex(8)}"


def unchecked(why: str) -> Finding:
    """Stand in for a text's findings, so that a text with none does not look clean."""
    return Finding(check="all", status="skipped", verdict="unverified", message=why)
