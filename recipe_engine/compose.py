"""Join a recipe, its inputs, sources and notes into one prompt. Pure: no file, clock or call.

What changes least comes first, so that a provider can cache the start of the prompt: the
recipe, then samples, then the other sources, then the editor's draft and notes.
"""

import hashlib
import json
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from recipe_engine.prompt import Message, Prompt
from recipe_engine.recipe.brief import Brief
from recipe_engine.recipe.schema import RecipeFile
from recipe_engine.source import Source
from recipe_engine.tokens import estimate_tokens
from recipe_engine.wording import Wording, wording_for

_LIKE_A_FENCE = re.compile(r"<[\s/]{0,8}(?:source|draft|note)", re.IGNORECASE)
_NOT_IN_AN_ATTRIBUTE = re.compile(r'["<>\x00-\x1f\x85\u2028\u2029]')


class PlacedSource(NamedTuple):
    slot: str
    source: Source


def compose(
    recipe: RecipeFile,
    brief: Brief,
    sources: Sequence[PlacedSource] = (),
    notes: Sequence[str] = (),
    draft: str | None = None,
) -> Prompt:
    words = wording_for(recipe.language)
    mark = _fence_mark([*(each.source.text for each in sources), *notes, draft or ""])
    parts = list(_task(recipe, brief, words))
    if sources:
        parts.append(words.sources_are_material.format(tag=f"source{mark}"))
        parts += _sources(recipe, sources, words, mark)
    if draft is not None:
        parts.append(f"{words.draft}\n{_fenced(f'draft{mark}', draft)}")
    if notes:
        parts.append("\n".join([words.notes, *(_fenced(f"note{mark}", note) for note in notes)]))
    if sources or notes or draft is not None:
        parts.append(words.write if draft is None else words.revise)
    text = "\n\n".join(parts)
    return Prompt(
        messages=(Message(role="user", content=text),),
        estimated_tokens=estimate_tokens(text),
        warnings=tuple(
            f"{source.name}: {warning}" for _, source in sources for warning in source.warnings
        ),
    )


def _task(recipe: RecipeFile, brief: Brief, words: Wording) -> Iterator[str]:
    yield brief.instructions
    if brief.requirements:
        yield "\n".join([words.requirements, *(f"- {each.text}" for each in brief.requirements)])
    if recipe.output.format == "json":
        yield words.json_only
    if recipe.output.json_schema is not None:
        yield f"{words.json_schema}\n{json.dumps(recipe.output.json_schema, ensure_ascii=False)}"


def _sources(
    recipe: RecipeFile, sources: Sequence[PlacedSource], words: Wording, mark: str
) -> Iterator[str]:
    for name, slot in sorted(recipe.sources.items(), key=lambda item: item[1].evidence):
        for source in (each.source for each in sources if each.slot == name):
            attributes = {"label": slot.label or name, "name": source.name}
            if not slot.evidence:
                attributes["use"] = words.not_evidence
            yield _fenced(f"source{mark}", source.text, **attributes)


def _fence_mark(texts: Sequence[str]) -> str:
    """Text is never escaped: if it holds a fence, the fences take a mark that it cannot hold."""
    if not any(_LIKE_A_FENCE.search(text) for text in texts):
        return ""
    return "-" + hashlib.sha256("\0".join(texts).encode()).hexdigest()[:16]


def _fenced(tag: str, text: str, **attributes: str) -> str:
    shown = "".join(f' {key}="{_escaped(value)}"' for key, value in attributes.items())
    return f"<{tag}{shown}>\n{text}\n</{tag}>"


def _escaped(value: str) -> str:
    return _NOT_IN_AN_ATTRIBUTE.sub(lambda match: f"&#{ord(match[0])};", value)
