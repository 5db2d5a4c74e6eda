"""These models describe the bodies of requests."""

from typing import Annotated, Any, Self

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, model_validator

from recipe_engine.export.file import FORMAT_NAMES, Format

FormatName = Annotated[Format, BeforeValidator(lambda name: FORMAT_NAMES.get(str(name).lower()))]
# A recipe's hash, or the number of one of its saves.
Version = Annotated[
    str,
    BeforeValidator(
        lambda value: str(value) if type(value) is int else value, json_schema_input_type=str | int
    ),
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


class RevisionRequest(Waiting):
    note: str | None = None
    draft: str | None = None
    """The editor's current text, which the note is applied to."""
    standing: bool | None = None
    """Keep the note for later revisions. By default it is kept unless there is a draft."""
    drop_notes: list[str] = []
    model: str | None = None
    """Left out, the model of the run that is revised."""
    judge: str | None = None
    """`local`, `none` or a model's name. Left out, chosen as for the run that is revised."""
