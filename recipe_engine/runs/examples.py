"""Turns a recipe's examples into requests."""

import os
from typing import NamedTuple

from recipe_engine.common.errors import RecipeEngineError
from recipe_engine.library.library import Library
from recipe_engine.library.schema import Example, Recipe, content_hash
from recipe_engine.runs.request import RunRequest, new_request
from recipe_engine.sources.reading import read_file, read_text


class ExampleRequest(NamedTuple):
    name: str
    request: RunRequest


def example_requests(library: Library, recipe_name: str | os.PathLike[str]) -> list[ExampleRequest]:
    """Give each example a name of its own, and its requirements after the recipe's."""
    recipe = library.find(recipe_name)
    if not recipe.examples:
        message = f"{recipe.id} has no examples. Add one under 'examples'; `recipe new` shows how."
        raise RecipeEngineError("no_examples", message)
    requests: dict[str, RunRequest] = {}
    for number, example in enumerate(recipe.examples, 1):
        sources = [
            (slot, read_file(library.beside(library.locate(recipe_name), each.file)))
            if each.file
            else (slot, read_text(each.text or "", slot))
            for slot, given in example.sources.items()
            for each in given
        ]
        name = example.name or f"Example {number}"
        while name in requests:
            name += f" ({number})"
        requests[name] = new_request(_with(recipe, example), example.inputs, sources, None)
    return [ExampleRequest(*each) for each in requests.items()]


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
