"""These models describe the bodies of requests."""

from typing import Annotated, Any, Self

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, model_validator

from recipe_engine.common.text import listed
from recipe_engine.export.file import FORMAT_NAMES, Format

FormatName = Annotated[Format, BeforeValidator(lambda name: FORMAT_NAMES.get(str(name).lower()))]
# A recipe's hash, or the number of one of its saves.
Version = Annotated[
    str,
    BeforeValidator(
        lambda value: str(value) if type(value) is int else value, json_schema_input_type=str | int
    ),
]
Texts = Annotated[
    list[str],
    Field(max_length=100),
    BeforeValidator(listed, json_schema_input_type=list[str] | str),
]


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid", use_attribute_docstrings=True)


class SourceReference(Body):
    """Names an uploaded source by its `id`, or holds pasted `text`."""

    id: str | None = None
    text: str | None = None
    name: str | None = Field(default=None, max_length=500)
    slot: str | None = Field(default=None, max_length=500)
    """Left out, the recipe's first."""

    @model_validator(mode="after")
    def _id_or_text(self) -> Self:
        if (self.id is None) == (self.text is None):
            raise ValueError("Give either 'id' or 'text'")
        return self


class PromptRequest(Body):
    inputs: dict[str, Any] = Field(default={}, max_length=1000)
    sources: list[SourceReference] = []
    model: str | None = None
    judge: str | None = None
    """`local`, `none` or a model's name. Left out, RECIPE_JUDGE, or else the run's model."""


class ComposeRequest(PromptRequest):
    version: Version | None = None
    """A version of the recipe, or the number of a save. Left out, the latest."""


class PreviewRequest(PromptRequest):
    yaml: str
    """The recipe's text."""


class Saving(Body):
    base_version: Version | None = None
    """The version or the number that the edit started from; 0 for a recipe never saved."""


class SaveRequest(Saving):
    yaml: str


class RollbackRequest(Saving):
    version: Version
    """The version, or the number of the save, to bring back."""


class CheckRequest(Body):
    draft: str
    """Any text, whoever wrote it."""
    sources: list[SourceReference] = []
    recipe: str | None = None
    """The id of a recipe, whose checks are applied."""
    inputs: dict[str, Any] = Field(default={}, max_length=1000)
    notes: list[str] = []
    """The editor's notes. What only they hold is skipped, as `from_note`."""
    run_id: str | None = None
    """A run, whose recipe, sources, inputs and notes are used."""
    judge: str | None = None
    """`local`, `none` or a model's name. Left out, RECIPE_JUDGE, or else `local`."""

    @model_validator(mode="after")
    def _run_or_recipe(self) -> Self:
        if self.run_id is not None and (self.sources or self.recipe or self.inputs):
            raise ValueError("A run brings its recipe, sources and inputs. Leave those out")
        return self


class ExportRequest(Body):
    draft: str
    """Markdown."""
    format: FormatName = "md"
    name: str | None = Field(default=None, max_length=500)
    """The file's name, without its suffix. Left out, the draft's first line."""
    language: str | None = Field(default=None, pattern=r"^[A-Za-z]{2,3}(-[A-Za-z0-9]{1,8}){0,4}$")


class Waiting(Body):
    """Says how the client waits. By default the answer comes when the run has ended."""

    stream: bool = False
    """Answer with server-sent events."""
    background: bool = False
    """Answer at once, with the run queued. It will be finished even if the server dies."""


class RecipeRunRequest(Waiting, ComposeRequest):
    pass


class TrialRequest(Waiting, PreviewRequest):
    example: int | str | None = None
    """An example of the recipe, by its name or its number from 1, in place of `sources`."""


class ChangesRequest(Body):
    inputs: dict[str, Any] = Field(default={}, max_length=1000)
    """The inputs that change. Null puts one back to its default."""
    sources: list[SourceReference] = []
    """Sources to add."""
    drop_sources: list[str] = Field(default=[], max_length=1000)
    """The ids of sources to leave out from now on."""
    facts: Texts = []
    """What the editor has confirmed. Each is a source of its own from now on."""
    version: Version | None = None
    """`latest`, or a version of the recipe. Left out, the one that the story has."""


class RevisionRequest(Waiting, ChangesRequest):
    note: str | None = None
    draft: str | None = None
    """A text to apply the note to, in place of the story's."""
    from_text: bool | None = None
    """Work from the story's text. By default, if it has edits or the note points into it."""
    standing: bool | None = None
    """Keep the note for later revisions. By default, unless it is about one text."""
    drop_notes: list[str] = []
    repair: bool = False
    """Mend the story's failed findings. The result is kept only if it is better."""
    model: str | None = None
    """Left out, the model of the run that is revised."""
    judge: str | None = None
    """`local`, `none` or a model's name. Left out, chosen as for the run that is revised."""


class Named(Body):
    name: str = ""
    """Who does this. Left out, the label of the key."""


class TextRequest(Named):
    text: str
    judge: str | None = None
    """`local`, `none` or a model's name. Left out, as for `/v1/checks`."""


class StoryRequest(TextRequest):
    sources: list[SourceReference] = []
    facts: Texts = []
    recipe: str | None = None
    """The id of a recipe, whose checks are applied. Left out, the fact checks."""
    inputs: dict[str, Any] = Field(default={}, max_length=1000)


class EditRequest(TextRequest, ChangesRequest):
    base_version: int
    """The story's version that the edit started from."""
    replace: bool = False
    """Remove that version, if it is this person's own edit and nothing rests on it."""


class VersionRequest(Named):
    text: str


class AcceptanceRequest(Named):
    reason: str


class SignOffRequest(Named):
    version: int
    """The version that was read."""
