"""What the assistant is sent in each condition.

These functions get the standing context and what the user has said. They never get the
instruction itself, so its original wording and its answer cannot leak.
"""

from collections.abc import Sequence

from recipe_engine.benchmark.instruction import Piece
from recipe_engine.benchmark.records import Turn
from recipe_engine.compose import PlacedSource, compose
from recipe_engine.prompt import Message
from recipe_engine.recipe.brief import Brief
from recipe_engine.recipe.schema import RecipeFile, Requirement, Slot
from recipe_engine.source import Passage, Source

_SLOT = "document"
_RECIPE = RecipeFile(instructions="The brief has them.", sources={_SLOT: Slot(label="Document")})


def chat(context: str, earlier: Sequence[Turn], user: str) -> tuple[Message, ...]:
    messages = [Message(role="system", content=context)]
    for turn in earlier:
        messages += [
            Message(role="user", content=turn.user),
            # Some providers refuse an empty message.
            Message(role="assistant", content=turn.reply or "…"),
        ]
    return (*messages, Message(role="user", content=user))


def composed(
    context: str, requirements: Sequence[Piece], notes: Sequence[Piece] = ()
) -> tuple[Message, ...]:
    """Through the engine's composer. The brief is made directly, as shards are not templates."""
    stated = [Requirement.model_construct(text=text) for text in _words(requirements)]
    sources = [
        PlacedSource(_SLOT, Source(name=name, kind="text", passages=(Passage(text=text),)))
        for piece in (*requirements, *notes)
        for name, text in piece.documents
    ]
    return compose(_RECIPE, Brief({}, context, tuple(stated)), sources, _words(notes)).messages


def concat(pieces: Sequence[Piece]) -> str:
    return f"Take every one of these points into account:\n{bullets(pieces)}"


def recap(pieces: Sequence[Piece]) -> str:
    return f"To recap, answer once more, with all of these points in mind:\n{bullets(pieces)}"


def snowball(earlier: Sequence[Piece], new: Piece) -> str:
    return f"So far I have said:\n{bullets(earlier)}\n\nAlso:\n{new.text}" if earlier else new.text


def bullets(pieces: Sequence[Piece]) -> str:
    return "\n".join(f"- {piece.text}" for piece in pieces)


def _words(pieces: Sequence[Piece]) -> list[str]:
    return [piece.requirement for piece in pieces if piece.requirement.strip()]
