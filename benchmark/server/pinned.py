"""Keeps a recipe and its examples as plain data, so that a worker needs none of their files."""

from typing import Any

from recipe_engine.benchmark.simulation.recipes import FoundRecipe
from recipe_engine.library.schema import Recipe
from recipe_engine.runs.examples import ExampleRequest
from recipe_engine.runs.request import new_request
from recipe_engine.sources.source import Source


def pin(found: FoundRecipe) -> dict[str, Any]:
    examples = [
        {
            "name": name,
            "recipe": _content(request.recipe),  # With the example's own requirements.
            "inputs": request.rendered.inputs,
            "sources": [(slot, source.model_dump()) for slot, source in request.sources],
            "key_facts": key_facts,
        }
        for name, request, key_facts in found.examples
    ]
    style = found.recipe.house_style and found.recipe.house_style.model_dump(mode="json")
    return {"recipe": _content(found.recipe), "house_style": style, "examples": examples}


def unpin(pinned: dict[str, Any]) -> FoundRecipe:
    def recipe(holder: dict[str, Any]) -> Recipe:
        return Recipe.model_validate({**holder["recipe"], "house_style": pinned["house_style"]})

    def example(each: dict[str, Any]) -> ExampleRequest:
        sources = [(slot, Source.model_validate(source)) for slot, source in each["sources"]]
        request = new_request(recipe(each), each["inputs"], sources, None)
        return ExampleRequest(each["name"], request, tuple(each.get("key_facts", ())))

    return FoundRecipe(recipe(pinned), list(map(example, pinned["examples"])))


def _content(recipe: Recipe) -> dict[str, Any]:
    return recipe.model_dump(mode="json", exclude_defaults=True)
