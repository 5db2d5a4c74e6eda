"""Fill in a recipe's inputs, to get what the model is asked to do."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from recipe_engine.common.errors import InvalidInputError
from recipe_engine.common.text import mended, suggest
from recipe_engine.common.yaml.problems import MistakesError, raise_any
from recipe_engine.common.yaml.section import as_list
from recipe_engine.library.check_specs import read_argument, templates_in
from recipe_engine.library.explain import explain
from recipe_engine.library.inputs import InputValue, resolve_inputs
from recipe_engine.library.schema import RecipeFile, Requirement, Slot
from recipe_engine.library.templates import Renderer


@dataclass(frozen=True)
class RenderedRecipe:
    inputs: dict[str, InputValue]
    instructions: str
    requirements: tuple[Requirement, ...]


def render_recipe(recipe: RecipeFile, given: Mapping[str, object]) -> RenderedRecipe:
    inputs = resolve_inputs(recipe.inputs, given)
    renderer = Renderer(recipe.inputs, inputs)
    try:
        instructions = renderer.text(recipe.instructions)
        requirements = [fill_in(requirement, renderer) for requirement in recipe.requirements]
    except MistakesError as error:
        message = f"The recipe does not work with these inputs. {error}"
        raise InvalidInputError("invalid_input", message) from None
    return RenderedRecipe(inputs, instructions, tuple(each for each in requirements if each))


def fill_in(requirement: Requirement, renderer: Renderer) -> Requirement | None:
    """Fill in a requirement, or return None if its text comes out blank and so does not apply."""
    text = renderer.text(requirement.text).strip()
    if not text:
        return None
    checks: list[dict[str, Any]] = []
    for check in requirement.check:
        [(name, argument)] = check.items()
        if templates_in(name, argument):
            argument = _without_blanks(renderer.value(argument))
            if argument is None:
                continue  # It hangs on an input that was left out.
            try:
                argument = read_argument(name, argument)
            except ValueError as error:
                raise_any(explain(error, ("check", name)))
        checks.append({name: argument})
    return Requirement.model_construct(text=text, check=checks)


def _without_blanks(argument: Any) -> Any:
    """Drop the parts of an argument that came out blank, and return None if nothing is left."""
    if isinstance(argument, list):
        items = [item for each in argument for item in as_list(each)]
        return [item for item in items if item != ""] or None
    if isinstance(argument, dict):
        kept = {key: value for key, value in argument.items() if value != ""}
        return None if not kept or argument.get("limit") == "" else kept
    return None if argument == "" else argument


def slot_faults(slots: Mapping[str, Slot], used: Sequence[str]) -> Iterator[tuple[str, str]]:
    """Yield each fault, with its cure, of putting sources in the slots named by `used`."""
    for name in dict.fromkeys(used):
        if not slots:
            yield "This recipe takes no sources.", "Leave them out."
        elif name not in slots:
            yield f"There is no source slot '{mended(name)}'.", suggest(name, slots)
    for name, slot in slots.items():
        if slot.required and name not in used:
            label = f" ({slot.label})" if slot.label else ""
            yield f"The source '{name}'{label} is missing.", "Give a file or text for it."
