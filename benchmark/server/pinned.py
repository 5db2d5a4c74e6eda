"""A recipe and its examples as plain data, so that a worker needs neither its file nor theirs."""

from typing import Any, Self

from pydantic import BaseModel

from recipe_engine.benchmark.simulation.recipes import FoundRecipe
from recipe_engine.library.schema import Recipe
from recipe_engine.runs.examples import ExampleRequest
from recipe_engine.runs.request import new_request
from recipe_engine.sources.source import Source


class _Example(BaseModel):
    name: str
    # With the example's own requirements.
    recipe: dict[str, Any]
    inputs: dict[str, Any]
    sources: list[tuple[str, Source]]


class PinnedRecipe(BaseModel):
    recipe: dict[str, Any]
    house_style: dict[str, Any] | None
    examples: list[_Example]

    @classmethod
    def of(cls, found: FoundRecipe) -> Self:
        examples = [
            _Example(
                name=name,
                recipe=_content(order.recipe),
                inputs=order.rendered.inputs,
                sources=list(order.sources),
            )
            for name, order in found.examples()
        ]
        style = found.recipe.house_style
        return cls(
            recipe=_content(found.recipe),
            house_style=style.model_dump(mode="json") if style else None,
            examples=examples,
        )

    def found(self) -> FoundRecipe:
        def restored(content: dict[str, Any]) -> Recipe:
            return Recipe.model_validate({**content, "house_style": self.house_style})

        examples = [
            ExampleRequest(
                each.name, new_request(restored(each.recipe), each.inputs, each.sources, None)
            )
            for each in self.examples
        ]
        return FoundRecipe(restored(self.recipe), lambda: examples)


def _content(recipe: Recipe) -> dict[str, Any]:
    return recipe.model_dump(mode="json", exclude_defaults=True)
