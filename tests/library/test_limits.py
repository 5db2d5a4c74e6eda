import pytest

from recipe_engine.common.errors import RecipeEngineError
from recipe_engine.common.yaml.problems import InvalidRecipeError
from recipe_engine.library import templates
from recipe_engine.library.library import Library
from recipe_engine.library.rendering import render_recipe
from tests.library.cases import write_files

ALIASES = "a0: &a0 [x]\n" + "".join(
    f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, 12)
)
LOOP = "{% for item in items %}{{ text }}{% endfor %}"
LOOPING = f"inputs: {{items: list, text: text}}\ninstructions: '{LOOP}'"


def template(source):
    return f"inputs: {{a: {{default: {'x' * 5000}}}}}\ninstructions: '{source}'"


PAST_A_LIMIT = {
    "size": ("instructions: " + "x" * 1_000_000, "1,000,000 characters"),
    "nested lists": ("instructions: " + "[" * 100, "32 levels"),
    "nested blocks": ("".join(f"{' ' * n}a:\n" for n in range(40)), "32 levels"),
    "aliases": (ALIASES, "10,000 values"),
    "template size": (template("x" * 100_001), "100,000 characters"),
    "tags": (template("{{ a }}" * 501), "500 tags"),
    "brackets": (template("{{ " + "(" * 2000 + "a" + ")" * 2000 + " }}"), "too complex"),
    "filters": (template("{{ a" + " | upper" * 100 + " }}"), "too complex"),
    "comparisons": (template("{{ a" + " == a" * 3000 + " }}"), "too complex"),
    "all tags": (template("A") + f"\nrequirements: {['{{ a' + ' a' * 999 + ' }}'] * 21}", "20,000"),
    "examples": (f"instructions: A\nexamples: {[{}] * 201}", "200 entries"),
    "infinity": (template("{{ 1e999 | int }}"), "too large"),
    "filled-in size": (template("{{ a }}" * 201), "1,000,000 characters"),
}


@pytest.mark.parametrize(("text", "limit"), PAST_A_LIMIT.values(), ids=list(PAST_A_LIMIT))
def test_a_recipe_past_a_limit_is_refused(text, limit):
    with pytest.raises(InvalidRecipeError, match=limit):
        Library([]).parse(text)


def test_a_long_style_guide_is_within_the_limits():
    rules = "".join(f"\n  - Follow rule {n}." for n in range(500))
    recipe = Library([]).parse(f"instructions: {'記事を書く。' * 10_000}\nrequirements:{rules}")
    assert len(render_recipe(recipe, {}).requirements) == 500


def test_fifty_includes_are_the_most(tmp_path):
    write_files(tmp_path, {f"_{n}.yaml": "requirements: [A]" for n in range(51)})
    library = Library([tmp_path])
    names = ", ".join(f"_{n}" for n in range(50))
    assert len(library.parse(f"instructions: X\ninclude: [{names}, _0]").requirements) == 50
    with pytest.raises(InvalidRecipeError, match="50 included files"):
        library.parse(f"instructions: X\ninclude: [{names}, _50]")


@pytest.mark.parametrize(
    ("inputs", "limit"),
    [
        ({"items": ["x"] * 201, "text": "x"}, "200 items"),
        ({"items": ["x"], "text": "x" * 100_001}, "100,000 characters"),
        ({"items": ["x"] * 200, "text": "x" * 100_000}, "1,000,000 characters"),
    ],
)
def test_inputs_past_a_limit_are_refused(inputs, limit):
    with pytest.raises(RecipeEngineError, match=limit):
        render_recipe(Library([]).parse(LOOPING), inputs)


def test_filling_in_stops_when_its_time_is_spent(monkeypatch):
    recipe = Library([]).parse(LOOPING)
    monkeypatch.setattr(templates, "MAX_CPU_SECONDS", -1)
    with pytest.raises(RecipeEngineError, match="past the limit"):
        render_recipe(recipe, {"items": ["x"], "text": "x"})
