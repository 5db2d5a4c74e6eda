"""These models list recipes, each with where it comes from."""

from typing import Literal

from pydantic import BaseModel, ConfigDict

from recipe_engine.common.yaml.problems import Problem
from recipe_engine.library.schema import Recipe

Origin = Literal["official", "file", "saved"]


class ListedRecipe(Recipe):
    """Adds to a recipe where it comes from."""

    origin: Origin
    number: int | None = None
    """Which save of a saved recipe this is, from 1."""

    @classmethod
    def of(cls, recipe: Recipe, origin: Origin, number: int | None = None) -> "ListedRecipe":
        return cls.model_construct(origin=origin, number=number, **dict(recipe))

    def plain(self) -> Recipe:
        """Drop where the recipe comes from, which is no part of what is hashed, run and stored."""
        return Recipe.model_construct(**{name: getattr(self, name) for name in Recipe.model_fields})


class BrokenRecipe(BaseModel):
    """Names a recipe file, or a folder of them, that cannot be used."""

    id: str
    file: str
    problems: list[Problem]


class RecipeList(BaseModel):
    """Lists the recipes that work, and those that do not. It is never paged."""

    model_config = ConfigDict(json_schema_serialization_defaults_required=True)

    data: list[ListedRecipe] = []
    next: None = None
    broken: list[BrokenRecipe] = []
