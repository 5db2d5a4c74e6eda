"""Reads and checks the recipes that a benchmark is asked for, before any call."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from recipe_engine.benchmark.recipe_examples import RecipeExample
from recipe_engine.benchmark.records import RecipeRecord
from recipe_engine.benchmark.simulation.sample import Sample
from recipe_engine.common.errors import RecipeEngineError
from recipe_engine.library.library import Library
from recipe_engine.library.schema import Recipe
from recipe_engine.runs.examples import ExampleRequest, example_requests


class Recipes(NamedTuple):
    examples: list[RecipeExample]
    records: dict[str, RecipeRecord]
    warnings: list[str]


class FoundRecipe(NamedTuple):
    recipe: Recipe
    examples: list[ExampleRequest]


FindRecipe = Callable[[str], FoundRecipe]


def find_recipe(library: Library, name: str) -> FoundRecipe:
    return FoundRecipe(library.find(name), example_requests(library, name))


def load_recipes(find: FindRecipe, names: Sequence[str], sample: Sample) -> Recipes:
    loaded = Recipes([], {}, [])
    for name in names:
        recipe, examples = find(name)
        if earlier := loaded.records.get(recipe.id):
            if earlier.version == recipe.version:
                continue
            message = f"Two different recipes have the id {recipe.id}. Rename one of the files."
            raise RecipeEngineError("invalid_request", message)
        every = [RecipeExample.of(*each) for each in examples]
        taken = sample.of([each for each in every if each.request.has_checks])
        if not taken:
            raise RecipeEngineError(
                "no_checks",
                f"{recipe.id} has no requirement with a check, so its drafts cannot be scored. "
                "Add one, as in {text: Use at most 150 words., check: {max_words: 150}}.",
            )
        loaded.examples.extend(taken)
        loaded.records[recipe.id] = RecipeRecord(
            version=recipe.version, examples={each.task_id: each.record() for each in taken}
        )
        loaded.warnings.extend(_warnings(recipe, every))
    return loaded


def _warnings(recipe: Recipe, examples: Sequence[RecipeExample]) -> Iterator[str]:
    for each in examples:
        if not each.request.has_checks:
            yield f"'{each.task_id}' of {recipe.id} is left out: no requirement of it has a check."
    if not all(each.key_facts for each in examples):
        yield (
            f"An example of {recipe.id} has no key_facts, so only the checks score its drafts. "
            "A draft that says little can then score well."
        )
    if recipe.model.model_dump(exclude_none=True):
        yield (
            f"The 'model' settings of {recipe.id} are not used, as every condition gets "
            "the benchmark's own model, temperature and output limit."
        )
