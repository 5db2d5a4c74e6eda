"""Whatever is typed, the answer is a recipe or a refusal, never another exception."""

import json
from contextlib import suppress
from typing import get_args

from hypothesis import given
from hypothesis import strategies as st

from recipe_engine.checks.catalog import CHECK_NAMES
from recipe_engine.common.errors import RecipeEngineError
from recipe_engine.common.yaml.problems import InvalidRecipeError
from recipe_engine.library.inputs import InputType
from recipe_engine.library.library import Library
from recipe_engine.library.rendering import render_recipe
from recipe_engine.library.schema import Recipe
from tests.library.cases import CASES

TYPES = [name for name in get_args(InputType) if name != "choice"]
SIGNS = [
    *"\n\t\r 　：:-#&*!|>'\"\\%?,[]{}\0\x85\u2028\ufeff\ud800",
    "{{",
    "}}",
    "{%",
    "null",
    "---",
]
OPERANDS = [*TYPES, "0", "1.5", "'x'", "none", "[1]", "date.year", "loop.index", "list | first"]
OPERATORS = ["+", "*", "/", "//", "<", "==", "in", "and", "or", "if"]
FILTERS = ["", "| length", "| round", "| int", "| last", "| join", "| default(1)", "is defined"]

# A fixed alphabet spares Hypothesis the seconds that it takes to index Unicode.
words = st.text("aZ09.,_ -+e/é１字ß²😀\u0301\u200b", max_size=8)
json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | words,
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(st.sampled_from(["min", "limit", "type", "default"]), inner, max_size=3)
    ),
    max_leaves=5,
)


def load_or_refuse(text):
    try:
        recipe = Library([]).parse(text)
    except InvalidRecipeError as error:
        refusal = error
    else:
        stored = json.loads(recipe.model_dump_json(exclude_defaults=True))
        assert Recipe.model_validate(stored) == recipe
        return recipe
    assert refusal.problems
    assert all(each.line >= 1 and each.message and each.cure for each in refusal.problems)
    json.dumps(refusal.to_json(), ensure_ascii=False).encode()
    return None


@given(st.lists(st.sampled_from(SIGNS) | words).map("".join))
def test_any_text(text):
    load_or_refuse(text)


@given(st.sampled_from([case["recipe"] for _, case in CASES]), st.data())
def test_any_slip_in_a_recipe(text, data):
    for _ in range(3):
        start = data.draw(st.integers(0, len(text)))
        end = start + data.draw(st.integers(0, 5))
        text = text[:start] + data.draw(st.sampled_from(["", *SIGNS])) + text[end:]
        load_or_refuse(text)


@given(st.sampled_from(Recipe.known_keys()), st.sampled_from(list(CHECK_NAMES)), json_values)
def test_any_value_in_any_place(key, check, value):
    for keys in (
        {key: value},
        {"inputs": {"a": value}},
        {"requirements": [{"text": "A", "check": {check: value}}]},
    ):
        load_or_refuse(json.dumps({"instructions": "A", **keys}))


@given(*map(st.sampled_from, (OPERANDS, FILTERS, OPERATORS, OPERANDS)), st.booleans())
def test_any_expression(left, filter_, operator, right, required):
    inputs = {name: {"type": name, "required": required} for name in TYPES}
    instructions = f"{{{{ {left} {filter_} {operator} {right} }}}}"
    load_or_refuse(json.dumps({"inputs": inputs, "instructions": instructions}))


@given(st.sampled_from(TYPES), json_values)
def test_any_value_for_an_input(type_, value):
    recipe = Library([]).parse(f"inputs: {{a: {type_}}}\ninstructions: '{{{{ a }}}}'")
    with suppress(RecipeEngineError):
        rendered = render_recipe(recipe, {"a": value})
        assert render_recipe(recipe, rendered.inputs) == rendered
