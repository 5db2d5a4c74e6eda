"""What the engine's own conditions send: `recipe` and `revise`, and their variants."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Protocol

from recipe_engine.benchmark.instruction import Instruction, Piece
from recipe_engine.benchmark.recipe_examples import RecipeExample
from recipe_engine.library.rendering import RenderedRecipe
from recipe_engine.library.schema import RecipeFile, Requirement, Slot
from recipe_engine.providers.call import Call
from recipe_engine.runs.prompt import PlacedSource, compose
from recipe_engine.runs.records import Note
from recipe_engine.runs.request import RunRequest
from recipe_engine.sources.source import Passage, Source

_SLOT = "document"
_RECIPE = RecipeFile(instructions="The brief has them.", sources={_SLOT: Slot(label="Document")})


class Composer(Protocol):
    def whole(self) -> Call:
        """Every shard at once, as `recipe run` sends it."""

    def revision(self, said: Sequence[Piece], draft: str | None) -> Call:
        """The first shard, with the rest as standing notes, as `recipe revise` sends it."""


def composer_for(instruction: Instruction) -> Composer:
    if isinstance(instruction, RecipeExample):
        return _OfOrder(instruction.order)
    return _OfShards(instruction.context(), instruction.pieces())


class _OfOrder:
    def __init__(self, order: RunRequest) -> None:
        self._order = order

    def whole(self) -> Call:
        return self._call(self._order)

    def revision(self, said: Sequence[Piece], draft: str | None) -> Call:
        brief = replace(self._order.rendered, requirements=())
        notes = tuple(Note(id=str(each.id), text=each.text, standing=True) for each in said[1:])
        return self._call(replace(self._order, rendered=brief, notes=notes, draft=draft))

    def _call(self, order: RunRequest) -> Call:
        output = order.recipe.output
        return Call(
            order.prompt().messages,
            wants_json=output.format == "json",
            json_schema=output.json_schema,
        )


class _OfShards:
    """It never gets the instruction itself, so the original wording and the answer cannot leak."""

    def __init__(self, context: str, pieces: Sequence[Piece]) -> None:
        self._context = context
        self._pieces = pieces

    def whole(self) -> Call:
        return self._call(self._pieces, (), None)

    def revision(self, said: Sequence[Piece], draft: str | None) -> Call:
        return self._call(said[:1], said[1:], draft)

    def _call(
        self, requirements: Sequence[Piece], notes: Sequence[Piece], draft: str | None
    ) -> Call:
        """The brief is made directly, as shards are not templates."""
        stated = tuple(Requirement.model_construct(text=text) for text in _words(requirements))
        sources = [
            PlacedSource(_SLOT, Source(name=name, kind="text", passages=(Passage(text=text),)))
            for piece in (*requirements, *notes)
            for name, text in piece.documents
        ]
        brief = RenderedRecipe({}, self._context, stated)
        return Call(compose(_RECIPE, brief, sources, _words(notes), draft).messages)


def _words(pieces: Sequence[Piece]) -> list[str]:
    return [piece.requirement for piece in pieces if piece.requirement.strip()]
