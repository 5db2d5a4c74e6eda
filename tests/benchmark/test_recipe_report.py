"""What the report says of a recipe's requirements and checks."""

import json
from pathlib import Path

import lxml.html
import pytest
from rich.cells import cell_len

from tests.benchmark.conftest import GOOD, GUSHING, RECIPE, REQUIREMENTS, UNDATED
from tests.benchmark.test_report_page import HOSTILE
from tests.stand_in import error, says

FERRY = RECIPE["examples"][0]


def report(bench):
    return json.loads(bench("report", "out", "--json").stdout)


def page_rows():
    page = lxml.html.parse("out/report.html").getroot()
    rows = page.xpath("//*[@id='requirements']//tbody/tr")
    return [[" ".join(cell.itertext()) for cell in row] for row in rows]


def test_losses_and_their_turns_come_from_the_folder_alone(bench, stand_in):
    stand_in.will(*map(says, [GOOD, GOOD, GOOD, GOOD, GUSHING, UNDATED, GOOD]))
    bench.run_recipe("sharded,recipe", "--runs", 2)
    Path("brief.yaml").unlink()
    Path("ferry.txt").unlink()
    [recipe] = report(bench)["recipes"]
    assert [
        [(each["lost"], each["forgotten"], each["turn"]) for each in row["conditions"]]
        for row in recipe["requirements"]
    ] == [
        [(0, 0, 2), (0, 0, 1)],
        [(0, 0, 3), (0, 0, 1)],
        [(1, 1, 4), (0, 0, 1)],
        [(1, 0, 5), (1, 0, 1)],
    ]
    assert page_rows() == [
        [REQUIREMENTS[0], "2", "No check, so not scored"],
        [REQUIREMENTS[1], "3", "0%", "0%", "passes", "fails"],
        [REQUIREMENTS[2], "4", "50% 1 forgotten", "0%", "passes", "fails"],
        [REQUIREMENTS[3], "5", "50%", "50%", "fails", "passes"],
    ]
    text = " ".join(bench("report", "out").stdout.split())
    assert "Turn 4 Leave out the praise. Lost in sharded 50% Turn 5" in text
    assert "Turn 5 Give the date. Lost in every condition, 50%" in text


def test_japanese_requirements_fit_the_terminal(bench):
    bench.recipe(requirements=[{"text": "短く書く。" * 20, "check": {"max_chars": 1}}])
    _, *lines = bench.run_recipe(None).stdout.splitlines()
    assert max(map(cell_len, lines)) <= 100


@pytest.mark.parametrize(
    ("checks", "empty", "copy", "warning"),
    [
        ([{"max_words": 8}], 100, 0, "weak: an empty draft would score 100."),
        ([{"min_words": 3}], 0, 100, "weak: a copy of the source would score 100."),
        ([{"max_words": 8}, {"min_words": 3}], 50, 50, "50 and a copy of the source would"),
        ([{"max_words": 8, "min_words": 3}], 0, 0, None),
    ],
)
def test_weak_checks_give_themselves_away(bench, checks, empty, copy, warning):
    requirements = [{"text": "Mind the length.", "check": each} for each in checks]
    bench.recipe(requirements=requirements, examples=[FERRY | {"requirements": []}])
    result = bench.run_recipe("recipe")
    [recipe] = report(bench)["recipes"]
    assert (recipe["empty_draft_score"], recipe["copied_source_score"]) == (empty, copy)
    assert recipe["weak_checks"] == bool(warning)
    for shown in (result.stderr, result.stdout, Path("out/report.html").read_text("utf-8")):
        words = " ".join(shown.split())
        assert warning in words if warning else "are weak" not in words


def test_a_skipped_check_is_not_passed(bench):
    requirements = [{"text": "Quote truly.", "check": "quotes"}]
    bench.recipe(sources={}, requirements=requirements, examples=[{"name": "No source"}])
    bench.run_recipe("recipe")
    [recipe] = report(bench)["recipes"]
    [loss] = recipe["requirements"][0]["conditions"]
    assert (bench.saved[0].score, loss["lost"], loss["skipped"]) == (0, 1, 1)
    assert recipe["copied_source_score"] is None


def test_an_error_is_no_loss(bench, stand_in):
    stand_in.will(says(GOOD), error(400))
    bench.run_recipe("concat,recipe", exits=1)
    assert page_rows()[-1][2:4] == ["0%", "-"]


def test_examples_share_the_rows_of_the_recipes_requirements(bench):
    fare = {"text": "Give the fare.", "check": {"mentions_any": ["£4"]}}
    bench.recipe(examples=[FERRY, FERRY | {"name": "Fare", "requirements": [fare]}])
    bench.run_recipe("recipe", "--limit", 1)
    bench.run_recipe("recipe")
    bench.run_recipe("concat", "--limit", 1)
    [recipe] = report(bench)["recipes"]
    assert [(each["shard"], each["examples"]) for each in recipe["requirements"]] == [
        *((shard, ["Ferry", "Fare"]) for shard in (2, 3, 4)),
        *((5, ["Ferry"]), (5, ["Fare"])),
    ]


@pytest.mark.parametrize(
    ("conditions", "pairs"),
    [
        (None, {"revise-draft sharded", "revise-draft revise", "recipe-candidates recipe"}),
        ("sharded,recipe-candidates", {"recipe-candidates sharded"}),
        ("concat,recipe,revise-draft", {"recipe concat", "recipe revise-draft"}),
    ],
)
def test_the_new_conditions_are_compared(bench, conditions, pairs):
    bench.run_recipe(conditions)
    found = {f"{each['condition']} {each['against']}" for each in report(bench)["differences"]}
    assert pairs <= found


def test_a_recipes_words_stay_text(bench, stand_in):
    words = HOSTILE.replace("{{ 1 }}", "\x1b[2J")
    requirements = [{"text": words, "check": {"max_words": 1}}]
    examples = [FERRY | {"name": words, "requirements": requirements}, FERRY]
    bench.recipe(examples=examples)
    stand_in.will(says(HOSTILE))
    assert "\x1b" not in bench.run_recipe(None).stdout
    page = lxml.html.parse("out/report.html").getroot()
    assert (page.xpath("//img"), len(page.xpath("//script"))) == ([], 2)
    assert page_rows()[3][0].count('</script><img src=x onerror="go()">') == 2
