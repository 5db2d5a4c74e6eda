"""Turns an instruction into the engine's own request, for the conditions `recipe` and `revise`."""

from collections.abc import Sequence
from dataclasses import replace

from recipe_engine.benchmark.instruction import Instruction, Piece
from recipe_engine.benchmark.recipe_examples import RecipeExample
from recipe_engine.library.rendering import RenderedRecipe
from recipe_engine.library.schema import Recipe, Requirement, Slot
from recipe_engine.runs.request import PlacedSource, RunRequest
from recipe_engine.sources.source import Passage, Source
from recipe_engine.stories.basis import Note

_SLOT = "document"
_RECIPE = Recipe.model_construct(
    id="", version="", instructions="", sources={_SLOT: Slot(label="Document")}
)


def whole_request(instruction: Instruction) -> RunRequest:
    """State every shard at once, as `recipe run` does."""
    if isinstance(instruction, RecipeExample):
        return instruction.request
    pieces = instruction.pieces()
    return _of_shards(instruction.context(), pieces, pieces)


def revision_request(
    instruction: Instruction, said: Sequence[Piece], draft: str | None
) -> RunRequest:
    """State the first shard, with the rest as standing notes, as `recipe revise` does."""
    if isinstance(instruction, RecipeExample):
        rendered = replace(instruction.request.rendered, requirements=())
        request = replace(instruction.request, rendered=rendered)
    else:
        request = _of_shards(instruction.context(), said[:1], said)
    notes = (Note(id=str(each.id), text=each.requirement) for each in _worded(said[1:]))
    return replace(request, notes=tuple(notes), draft=draft)


def _of_shards(context: str, stated: Sequence[Piece], said: Sequence[Piece]) -> RunRequest:
    # It never gets the instruction itself, so the original wording and the answer cannot leak.
    requirements = (Requirement.model_construct(text=each.requirement) for each in _worded(stated))
    sources = (
        PlacedSource(_SLOT, Source(name=name, kind="text", passages=(Passage(text=text),)))
        for piece in said
        for name, text in piece.documents
    )
    # Shards are not templates, so nothing is rendered.
    return RunRequest(
        _RECIPE, RenderedRecipe({}, context, tuple(requirements)), tuple(sources), None
    )


def _worded(pieces: Sequence[Piece]) -> list[Piece]:
    return [piece for piece in pieces if piece.requirement.strip()]
