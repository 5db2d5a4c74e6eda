"""A request holds everything that one run is made from, within the limits."""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date, datetime, time
from typing import Any, NamedTuple, Self

from recipe_engine.checks.assessment import needs_a_judge
from recipe_engine.checks.finding import Finding
from recipe_engine.common.errors import InvalidSourcesError, RecipeEngineError, TooLargeError
from recipe_engine.common.text import is_whole
from recipe_engine.library.rendering import RenderedRecipe, render_recipe, slot_faults
from recipe_engine.library.schema import Recipe
from recipe_engine.providers.call import Call
from recipe_engine.runs.records import Prompt
from recipe_engine.runs.shape import grammar_of
from recipe_engine.sources.source import Source, require_whole
from recipe_engine.stories.basis import FACTS_SLOT, Basis, Note, RunSource

MAX_SOURCES = 100
MAX_SOURCE_CHARACTERS = 40_000_000
MAX_NOTES = 100
MAX_NOTE_CHARACTERS = 20_000
MAX_DRAFT_CHARACTERS = 1_000_000
MAX_MODEL_NAME = 500
# An input of this name and the type `date` is known to the composer and to the checks.
PUBLICATION_DATE = "publication_date"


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
    # The story that it goes on, and that story's version now. Left out, it begins one.
    story_id: str | None = None
    base_version: int = 0
    # True if the sources, the inputs or the recipe have changed since `draft` was written.
    is_update: bool = False
    # For a repair, all the findings of `draft`.
    to_repair: Sequence[Finding] | None = None
    warnings: tuple[str, ...] = ()

    @property
    def basis(self) -> Basis:
        return Basis(
            recipe_id=self.recipe.id,
            recipe_version=self.recipe.version,
            inputs=self.rendered.inputs,
            sources=tuple(RunSource(id=s.id, name=s.name, slot=slot) for slot, s in self.sources),
            notes=self.notes,
            model=self.model,
            judge=self.judge,
        )

    @property
    def evidence(self) -> list[Source]:
        return [source for slot, source in self.sources if is_evidence(self.recipe, slot)]

    @property
    def publication_date(self) -> date | None:
        """Give the date, which is today unless it is given, or None if the recipe takes none."""
        declared = self.recipe.inputs.get(PUBLICATION_DATE)
        if not declared or declared.type != "date":
            return None
        given = self.rendered.inputs.get(PUBLICATION_DATE)
        return date.fromisoformat(str(given)) if given else datetime.now().astimezone().date()

    @property
    def earliest_publication(self) -> datetime:
        """Give the moment by which an embargo must have ended, if its words are to be used."""
        now, day = datetime.now().astimezone(), self.publication_date
        return datetime.combine(day, time(), now.tzinfo) if day and day > now.date() else now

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
        # A note wins over the recipe, and so does the shape of an editor's own text.
        is_free = self.notes or (self.story_id and self.draft) or output.format == "json"
        return Call(
            prompt.messages,
            options.temperature if self.temperature is None else self.temperature,
            self.max_output_tokens or options.max_output_tokens,
            wants_json=output.format == "json",
            json_schema=output.json_schema,
            grammar=None if is_free else grammar_of(self.rendered.requirements),
            sampling=self.sampling,
        )


def new_request(
    recipe: Recipe,
    inputs: Mapping[str, object],
    sources: Sequence[tuple[str | None, Source]],
    model: str | None,
    judge: str | None = None,
    *,
    only_to_check: bool = False,
    **more: Any,
) -> RunRequest:
    """Check what was given, and render the recipe. A source with no slot goes in the first.

    A request that is `only_to_check` needs no source, as length and style can be checked with none.
    """
    check_source_count(len(sources))
    for _, source in sources:
        require_whole(source)
    if sum(len(source.text) for _, source in sources) > MAX_SOURCE_CHARACTERS:
        raise _too_large("The sources are", MAX_SOURCE_CHARACTERS, "characters in all")
    first = next(iter(recipe.sources), "")
    placed = tuple(PlacedSource(slot or first, source) for slot, source in sources)
    used = [each.slot for each in placed if (each.slot, each.source.kind) != (FACTS_SLOT, "fact")]
    slots = {
        name: slot.model_copy(update={"required": False}) if only_to_check else slot
        for name, slot in recipe.sources.items()
    }
    if faults := list(slot_faults(slots, used)):
        raise InvalidSourcesError("invalid_sources", "\n".join(map(" ".join, faults)))
    rendered, model = render_recipe(recipe, inputs), model_name(recipe, model)
    return RunRequest(recipe, rendered, placed, model, judge=printable_name(judge), **more)


def is_evidence(recipe: Recipe, slot: str) -> bool:
    return slot == FACTS_SLOT or recipe.sources[slot].evidence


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


def check_note_count(count: int) -> None:
    if count > MAX_NOTES:
        raise _too_large("The run is", MAX_NOTES, "notes")


def new_notes(texts: Sequence[str], standing: bool = True) -> list[Note]:
    check_note_count(len(texts))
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
