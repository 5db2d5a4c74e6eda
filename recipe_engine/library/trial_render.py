"""Fill in a recipe's templates before any run does, to find what only shows with values."""

import time
from collections.abc import Iterator, Mapping, Sequence

from recipe_engine.common.errors import RecipeEngineError
from recipe_engine.common.yaml.problems import KeyPath, Mistake, MistakesError
from recipe_engine.library.bounds import impossible_bounds
from recipe_engine.library.explain import explain
from recipe_engine.library.inputs import Input, InputValue, resolve_inputs
from recipe_engine.library.rendering import fill_in, slot_faults
from recipe_engine.library.schema import RecipeFile, Requirement
from recipe_engine.library.templates import MAX_CPU_SECONDS, Renderer

_SAMPLES: dict[str, InputValue] = {"boolean": True, "date": "2000-01-01", "list": ["1"]}


def trial_render(recipe: RecipeFile) -> Iterator[Mistake]:
    """Try the recipe with its optional inputs left out, with them given, and on each example."""
    declared = recipe.inputs
    deadline = time.thread_time() + 2 * MAX_CPU_SECONDS
    bare = [name for name, spec in declared.items() if spec.required or spec.default is not None]
    for names in dict.fromkeys([tuple(bare), tuple(declared)]):
        if mistakes := _try_samples(recipe, names, 100):
            # What another number cures is the sample's fault, as in {min: "{{ n }}", max: 5}.
            others = ({each.below for each in _try_samples(recipe, names, n)} for n in (2, 100_000))
            places = set.intersection(*others)
            yield from (mistake for mistake in mistakes if mistake.below in places)
    for index, example in enumerate(recipe.examples):
        path = ("examples", index)
        used = [slot for slot, sources in example.sources.items() if sources]
        for message, cure in slot_faults(recipe.sources, used):
            yield Mistake(message, cure, (*path, "sources"))
        try:
            inputs = resolve_inputs(declared, example.inputs)
        except RecipeEngineError as error:
            for fault in error.message.splitlines():
                yield Mistake("The example's inputs do not fit.", fault, (*path, "inputs"))
            continue
        # Each try has a budget of its own, so many examples could otherwise take minutes.
        if time.thread_time() < deadline:
            yield from _fill(recipe, inputs, recipe.requirements, (), recipe.instructions)
            yield from _fill(recipe, inputs, example.requirements, path)


def _try_samples(recipe: RecipeFile, names: Sequence[str], number: int) -> list[Mistake]:
    inputs = {name: sample_value(recipe.inputs[name], number) for name in names}
    return list(_fill(recipe, inputs, recipe.requirements, (), recipe.instructions))


def _fill(
    recipe: RecipeFile,
    inputs: Mapping[str, InputValue],
    requirements: Sequence[Requirement],
    path: KeyPath,
    instructions: str = "",
) -> Iterator[Mistake]:
    renderer = Renderer(recipe.inputs, inputs)
    try:
        renderer.text(instructions)
    except MistakesError as error:
        yield from explain(error, ("instructions",))
    filled: list[Requirement | None] = [None] * len(requirements)
    for index, requirement in enumerate(requirements):
        if renderer.exhausted:
            return
        try:
            filled[index] = fill_in(requirement, renderer)
        except MistakesError as error:
            yield from explain(error, (*path, "requirements", index))
    for index, fault in impossible_bounds(filled):
        cure = "Lower the minimum, or raise the maximum."
        yield Mistake(fault, cure, (*path, "requirements", index, "check"))


def sample_value(spec: Input, number: int = 100) -> InputValue:
    if spec.default is not None:
        return spec.default
    if spec.type in ("integer", "number"):
        least = number if spec.min is None else max(spec.min, number)
        value = least if spec.max is None else min(spec.max, least)
        return int(value) if spec.type == "integer" else float(value)
    return spec.choices[0] if spec.choices else _SAMPLES.get(spec.type, "1")
