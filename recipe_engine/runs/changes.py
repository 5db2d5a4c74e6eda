"""Makes a request from what a text was made from, with what the editor changes in that."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from recipe_engine.common.errors import NotFoundError, RecipeEngineError
from recipe_engine.common.text import listed, mended
from recipe_engine.db.store import Scope
from recipe_engine.library.library import Library
from recipe_engine.library.repository import read_version
from recipe_engine.library.schema import Recipe
from recipe_engine.runs.lengths import length_in, length_inputs, with_stated_length
from recipe_engine.runs.request import (
    MAX_NOTE_CHARACTERS,
    RunRequest,
    check_source_count,
    check_text,
    is_evidence,
    new_request,
)
from recipe_engine.runs.wording import wording_for
from recipe_engine.sources.queries import read_source
from recipe_engine.sources.source import Passage, Source
from recipe_engine.stories.basis import FACTS_SLOT, Basis

LATEST = "latest"


@dataclass(frozen=True)
class Changes:
    # None puts an input back to its default.
    inputs: Mapping[str, object] = field(default_factory=dict)
    sources: Sequence[tuple[str | None, Source]] = ()
    # Each is a source's id or name.
    drop_sources: Sequence[str] = ()
    facts: Sequence[str] = ()
    # `latest`, a hash of the recipe, or the number of a save.
    version: str | None = None

    def __bool__(self) -> bool:
        return any(vars(self).values())


NO_CHANGES = Changes()


def given_changes(
    inputs: Mapping[str, object] | None,
    sources: Sequence[tuple[str | None, Source]],
    drop_sources: Sequence[str],
    facts: Sequence[str],
    version: str | int | None,
) -> Changes:
    check_source_count(len(listed(facts)))
    named = None if version is None else str(version)
    return Changes(inputs or {}, sources, listed(drop_sources), listed(facts), named)


def newer_recipe(library: Library, basis: Basis, changes: Changes) -> Recipe | None:
    if changes.version in (None, basis.recipe_version):
        return None
    return library.get(basis.recipe_id, None if changes.version == LATEST else changes.version)


def read_request(
    scope: Scope,
    basis: Basis,
    changes: Changes = NO_CHANGES,
    newer: Recipe | None = None,
    **more: Any,
) -> RunRequest:
    """Read a basis, with its recipe as it was then unless a `newer` one is given."""
    old = read_version(scope, basis.recipe_id, basis.recipe_version)
    recipe = newer or old
    inputs = _chosen_inputs(basis, old, newer) if newer else basis.inputs
    first_slot = next(iter(recipe.sources), None)
    sources = [
        *_kept_sources(scope, basis, old, changes.drop_sources),
        *((slot or first_slot, source) for slot, source in changes.sources),
        *((FACTS_SLOT, fact_source(each, recipe)) for each in changes.facts),
    ]
    if changes:
        sources = list({(slot, source.id): (slot, source) for slot, source in sources}.values())
    # A length that the editor sets as an input takes the place of one in an earlier note.
    sets_length = changes.inputs.keys() & length_inputs(recipe).values()
    notes = tuple(each for each in basis.notes if not (sets_length and length_in(each.text)))
    warnings = tuple(
        f"The note '{each.text}' was dropped, as an input now sets the length."
        for each in basis.notes
        if each not in notes
    )
    request = new_request(
        recipe,
        {**inputs, **changes.inputs},
        sources,
        basis.model,
        basis.judge,
        **{"notes": notes, "warnings": warnings, **more},
    )
    return with_stated_length(request)


def _chosen_inputs(basis: Basis, old: Recipe, new: Recipe) -> dict[str, object]:
    """Keep the inputs that the editor chose, so that the new version's defaults apply."""
    return {
        name: value
        for name, value in basis.inputs.items()
        if name in new.inputs and (value != old.inputs[name].default or new.inputs[name].required)
    }


def _kept_sources(
    scope: Scope, basis: Basis, recipe: Recipe, dropped: Sequence[str]
) -> list[tuple[str | None, Source]]:
    known = {name for each in basis.sources for name in (each.id, each.name)}
    if unknown := [each for each in dropped if each not in known]:
        message = f"The story has no source '{mended(unknown[0])}'. Give the id of one that it has."
        raise RecipeEngineError("unknown_source", message)
    kept: list[tuple[str | None, Source]] = []
    for each in (each for each in basis.sources if not {each.id, each.name} & set(dropped)):
        try:
            kept.append(
                (each.slot, read_source(scope, each.id).model_copy(update={"name": each.name}))
            )
        except NotFoundError:
            if is_evidence(recipe, each.slot):
                message = f"The source {each.id} was deleted. Upload it again, or drop it."
                raise NotFoundError("source_not_found", message) from None
    return kept


def fact_source(text: str, recipe: Recipe) -> Source:
    check_text("fact", text, MAX_NOTE_CHARACTERS)
    name = wording_for(recipe.language).editors_word
    return Source(name=name, kind="fact", passages=(Passage(text=text.strip()),))
