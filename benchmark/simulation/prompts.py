"""Builds the assistant's prompts for the paper's conditions, the baselines with no composer.

These functions get the standing context and what the user has said. They never get the
instruction itself, so its original wording and its answer cannot leak.
"""

import json
from collections.abc import Sequence
from typing import NamedTuple

from recipe_engine.benchmark.instruction import Piece
from recipe_engine.benchmark.records import Turn
from recipe_engine.providers.call import Message
from recipe_engine.runs.request import PUBLICATION_DATE, RunRequest
from recipe_engine.runs.shown_sources import shown_sources
from recipe_engine.runs.wording import wording_for


class _Words(NamedTuple):
    concat: str
    recap: str
    so_far: str
    also: str
    between_sentences: str


_ENGLISH = _Words(
    concat="Take every one of these points into account:",
    recap="To recap, answer once more, with all of these points in mind:",
    so_far="So far I have said:",
    also="Also:",
    between_sentences=" ",
)
_JAPANESE = _Words(
    concat="次の点をすべて踏まえてください。",
    recap="まとめます。次の点をすべて踏まえて、もう一度回答してください。",
    so_far="これまでに伝えたこと：",
    also="追加：",
    between_sentences="",
)


def chat(context: str, earlier: Sequence[Turn], user: str) -> tuple[Message, ...]:
    messages = [Message(role="system", content=context)] if context else []
    for turn in earlier:
        messages += [
            Message(role="user", content=turn.user),
            # Some providers refuse an empty message.
            Message(role="assistant", content=turn.reply or "…"),
        ]
    return (*messages, Message(role="user", content=user))


def concat(pieces: Sequence[Piece], language: str | None) -> str:
    return f"{_words(language).concat}\n{bullets(pieces)}"


def recap(pieces: Sequence[Piece], language: str | None) -> str:
    return f"{_words(language).recap}\n{bullets(pieces)}"


def snowball(earlier: Sequence[Piece], new: Piece, language: str | None) -> str:
    if not earlier:
        return new.text
    words = _words(language)
    return f"{words.so_far}\n{bullets(earlier)}\n\n{words.also}\n{new.text}"


def bullets(pieces: Sequence[Piece]) -> str:
    return "\n".join(f"- {piece.text}" for piece in pieces)


def opening(request: RunRequest, requirements: Sequence[str] = ()) -> str:
    """Write a recipe's job as a person would type it, with the sources pasted below."""
    recipe, words = request.recipe, wording_for(request.recipe.language)
    parts = [
        request.rendered.instructions.strip(),
        # With today's date, the example would change tomorrow, and could not be resumed.
        words.publication_date.format(day=request.publication_date)
        if request.publication_date and PUBLICATION_DATE in request.rendered.inputs
        else "",
        _words(recipe.language).between_sentences.join(requirements),
    ]
    if recipe.output.format == "json":
        parts.append(words.json_only)
    if (schema := recipe.output.json_schema) is not None:
        parts.append(f"{words.json_schema}\n{json.dumps(schema, ensure_ascii=False)}")
    for source in sorted(shown_sources(request), key=lambda s: recipe.sources[s.slot].evidence):
        slot, fence = recipe.sources[source.slot], '"""'
        while fence in source.text:
            fence *= 2
        form = words.source if slot.evidence else words.sample
        heading = form.format(label=slot.label or source.slot, name=source.name)
        parts.append(f"{heading}\n{fence}\n{source.text}\n{fence}")
    return "\n\n".join(filter(None, parts))


def _words(language: str | None) -> _Words:
    return _JAPANESE if wording_for(language) is wording_for("ja") else _ENGLISH
