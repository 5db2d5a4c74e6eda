"""Turns a recipe's examples into requests."""

import os
from collections.abc import Callable, Mapping
from typing import NamedTuple

from recipe_engine.common.errors import NotFoundError, RecipeEngineError
from recipe_engine.common.text import mended, suggest
from recipe_engine.library.library import Library
from recipe_engine.library.schema import Example, Recipe, content_hash
from recipe_engine.runs.request import RunRequest, new_request
from recipe_engine.sources.reading import read_file, read_text
from recipe_engine.sources.source import Source


class ExampleRequest(NamedTuple):
    name: str
    request: RunRequest
    key_facts: tuple[str, ...] = ()


def example_requests(library: Library, recipe_name: str | os.PathLike[str]) -> list[ExampleRequest]:
    recipe = library.find(recipe_name)

    def read(file: str) -> Source:
        return read_file(library.beside(library.locate(recipe_name), file))

    return [
        ExampleRequest(name, _request(recipe, each, {}, read), each.key_facts)
        for name, each in _by_name(recipe).items()
    ]


def example_request(recipe: Recipe, which: int | str, inputs: Mapping[str, object]) -> RunRequest:
    """Choose an example, by its name or its number, of a recipe that can name no file."""
    named = _by_name(recipe)
    numbered = {str(number): each for number, each in enumerate(named.values(), 1)}
    if not (example := (numbered | named).get(str(which))):
        message = f"There is no example '{mended(str(which))}'. {suggest(str(which), named)}"
        raise NotFoundError("example_not_found", message)
    return _request(recipe, example, inputs)


def _by_name(recipe: Recipe) -> dict[str, Example]:
    """Give each example a name of its own."""
    if not recipe.examples:
        message = f"{recipe.id} has no examples. Add one under 'examples'; `recipe new` shows how."
        raise RecipeEngineError("no_examples", message)
    named: dict[str, Example] = {}
    for number, example in enumerate(recipe.examples, 1):
        name = example.name or f"Example {number}"
        while name in named:
            name += f" ({number})"
        named[name] = example
    return named


def _request(
    recipe: Recipe,
    example: Example,
    inputs: Mapping[str, object],
    read: Callable[[str], Source] | None = None,
) -> RunRequest:
    sources = [
        (slot, read(each.file) if read and each.file else read_text(each.text or "", slot))
        for slot, given in example.sources.items()
        for each in given
    ]
    return new_request(_with(recipe, example), {**example.inputs, **inputs}, sources, None)


def require_checks(examples: list[ExampleRequest]) -> list[ExampleRequest]:
    """Refuse examples that no check judges, as their drafts are not worth paying for."""
    if not any(each.request.has_checks for each in examples):
        name = examples[0].request.recipe.id
        message = f"No requirement of {name} has a check. Add one, as in 'check: quotes'."
        raise RecipeEngineError("no_checks", message)
    return examples


def _with(recipe: Recipe, example: Example) -> Recipe:
    """Add the example's requirements, under a new version, which a stored run will keep."""
    if not example.requirements:
        return recipe
    both = recipe.model_copy(update={"requirements": recipe.requirements + example.requirements})
    style = recipe.version.encode() if recipe.style else b""
    return both.model_copy(update={"version": content_hash(both, style)})
