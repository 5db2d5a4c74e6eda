"""A request holds everything that one run is made from, within the limits."""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple, Self

from recipe_engine.checks.assessment import needs_a_judge
from recipe_engine.common.errors import InvalidSourcesError, RecipeEngineError, TooLargeError
from recipe_engine.common.text import is_whole, mended
from recipe_engine.library.rendering import RenderedRecipe, render_recipe, slot_faults
from recipe_engine.library.schema import Recipe
from recipe_engine.providers.call import Call
from recipe_engine.runs.records import Note, Prompt
from recipe_engine.sources.source import Source

MAX_SOURCES = 100
MAX_SOURCE_CHARACTERS = 40_000_000
MAX_NOTES = 100
MAX_NOTE_CHARACTERS = 20_000
MAX_DRAFT_CHARACTERS = 1_000_000
MAX_MODEL_NAME = 500


class PlacedSource(NamedTuple):
    slot: str
    source: Source


@dataclass(frozen=True)
class RunRequest:
    recipe: Recipe
    rendered: RenderedRecipe
    sources: tuple[PlacedSource, ...]
    model: str | None
    notes: tuple[Note, ...] = ()
    draft: str | None = None
    parent_id: str | None = None
    # Left out, the settings' or the usual one.
    judge: str | None = None
    # These win over the recipe's, for this run alone.
    temperature: float | None = None
    max_output_tokens: int | None = None
    sampling: Mapping[str, Any] = field(default_factory=dict)
    # False for a chat, whose protocol has no `Reset`.
    can_take_text_back: bool = True

    @property
    def has_checks(self) -> bool:
        return any(each.check for each in self.rendered.requirements)

    @property
    def needs_a_judge(self) -> bool:
        return needs_a_judge(self.rendered.requirements)

    def with_models(self, model: str | None, judge: str | None) -> Self:
        model = model_name(self.recipe, model or self.model)
        return replace(self, model=model, judge=printable_name(judge) or self.judge)

    def call(self, prompt: Prompt) -> Call:
        options, output = self.recipe.model, self.recipe.output
        return Call(
            prompt.messages,
            options.temperature if self.temperature is None else self.temperature,
            self.max_output_tokens or options.max_output_tokens,
            wants_json=output.format == "json",
            json_schema=output.json_schema,
            sampling=self.sampling,
        )


def new_request(
    recipe: Recipe,
    inputs: Mapping[str, object],
    sources: Sequence[tuple[str | None, Source]],
    model: str | None,
    judge: str | None = None,
    **more: Any,
) -> RunRequest:
    """Check what was given, and render the recipe. A source with no slot goes in the first."""
    check_source_count(len(sources))
    if sum(len(source.text) for _, source in sources) > MAX_SOURCE_CHARACTERS:
        raise _too_large("The sources are", MAX_SOURCE_CHARACTERS, "characters in all")
    first = next(iter(recipe.sources), "")
    placed = tuple(PlacedSource(slot or first, source) for slot, source in sources)
    if faults := list(slot_faults(recipe.sources, [each.slot for each in placed])):
        raise InvalidSourcesError("invalid_sources", "\n".join(map(" ".join, faults)))
    rendered, model = render_recipe(recipe, inputs), model_name(recipe, model)
    return RunRequest(recipe, rendered, placed, model, judge=printable_name(judge), **more)


def model_name(recipe: Recipe, asked: str | None) -> str | None:
    return printable_name(asked) or printable_name(recipe.model.name)


def printable_name(asked: str | None) -> str | None:
    """Tidy the name of a model or a judge, or refuse it."""
    model = (asked or "").strip() or None
    if model and (len(model) > MAX_MODEL_NAME or not model.isprintable()):
        raise RecipeEngineError("invalid_request", "That is not a model's name. Check it.")
    return model


def check_source_count(count: int) -> None:
    if count > MAX_SOURCES:
        raise _too_large("The run is", MAX_SOURCES, "sources")


@dataclass(frozen=True)
class Revision:
    """Holds the editor's changes. A note stands by default, unless it comes with a draft."""

    note: str | None = None
    draft: str | None = None
    standing: bool | None = None
    drop_notes: Sequence[str] = ()
    model: str | None = None
    judge: str | None = None

    def applied_to(self, parent: RunRequest, parent_id: str) -> RunRequest:
        notes = self._kept(parent.notes)
        if self.note and not self.note.isspace():
            standing = self.draft is None if self.standing is None else self.standing
            notes += new_notes([self.note], standing)
        elif self.draft is not None or not self.drop_notes:
            message = "The note is empty. Say what should change, or name a note to drop."
            raise RecipeEngineError("invalid_request", message)
        if len(notes) > MAX_NOTES:
            raise _too_large("The run is", MAX_NOTES, "notes")
        if self.draft is not None:
            check_text("draft", self.draft, MAX_DRAFT_CHARACTERS)
        request = parent.with_models(self.model, self.judge)
        return replace(request, notes=tuple(notes), draft=self.draft, parent_id=parent_id)

    def _kept(self, notes: Sequence[Note]) -> list[Note]:
        known = [note.id for note in notes]
        if unknown := [each for each in self.drop_notes if each not in known]:
            has = f"Its notes are: {', '.join(known)}." if known else "It has none."
            message = f"The run has no note '{mended(unknown[0])}'. {has}"
            raise RecipeEngineError("unknown_note", message)
        return [note for note in notes if note.standing and note.id not in self.drop_notes]


def new_notes(texts: Sequence[str], standing: bool = True) -> list[Note]:
    if len(texts) > MAX_NOTES:
        raise _too_large("The run is", MAX_NOTES, "notes")
    for text in texts:
        check_text("note", text, MAX_NOTE_CHARACTERS)
    return [Note(id=f"note_{secrets.token_hex(4)}", text=text, standing=standing) for text in texts]


def check_text(what: str, text: str, most: int, *, may_be_empty: bool = False) -> None:
    if len(text) > most:
        raise _too_large(f"The {what} is", most, "characters")
    if not (may_be_empty or text.strip()):
        raise RecipeEngineError(
            "invalid_request", f"The {what} is empty. Give it, or leave it out."
        )
    if not is_whole(text):
        message = f"The {what} holds half of a character (a lone surrogate). Type it again."
        raise RecipeEngineError("invalid_request", message)


def _too_large(subject: str, most: int, unit: str) -> RecipeEngineError:
    return TooLargeError(
        "request_too_large", f"{subject} past the limit of {most:,} {unit}. Send less."
    )
