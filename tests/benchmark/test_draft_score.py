"""The score by key facts, and the conditions that must not see them."""

import asyncio
import json
from pathlib import Path

import pytest

from recipe_engine.benchmark.recipe_examples import ExampleAssessor, RecipeExample
from recipe_engine.benchmark.records import CONDITIONS
from recipe_engine.judges.choice import judge_on_this_machine
from recipe_engine.library.library import Library
from recipe_engine.runs.examples import example_requests
from tests.benchmark.conftest import GOOD, GUSHING, RECIPE, RELEASE, UNDATED
from tests.judges.newsdesk import AgreeableJudge
from tests.stand_in import says, usage

OFFICIAL = Path(__file__).parents[1] / "official"
FALSE_DRAFTS = sorted((OFFICIAL / "false_drafts").glob("*.md"))
KEY_FACTS = ["The boat goes on 14 May.", "A ticket costs £4."]
SCORED = {
    "requirements": [
        {"text": "Give only true figures.", "check": "numbers"},
        {"text": "Leave out the praise.", "check": {"avoids": ["thrilled"]}},
    ],
    "examples": [{"sources": RECIPE["examples"][0]["sources"], "key_facts": KEY_FACTS}],
}


@pytest.fixture
def scored(bench, monkeypatch):
    monkeypatch.setattr("recipe_engine.judges.choice.local_judge", AgreeableJudge)
    bench.recipe(**SCORED)
    return lambda conditions, *more: bench.run_recipe(conditions, "--judge", "local", *more)


@pytest.mark.parametrize(
    ("draft", "score"),
    [
        ("It sails on 14 May. It costs £4.", 100),
        ("It sails on 14 May. It is cheap.", 50),
        ("It sails on 14 May. It costs £4. It seats 90 and cost £7m.", 200 / 3),
        ("It sails on 14 May. It costs £4. Locals are thrilled.", 80),
        ("It sails on 15 May. It costs £5.", 0),
        ("Thrilled, it sails on 14 May for £4.", 20),
        (RELEASE, 20),
        (f"# News\n\n{RELEASE}", 20),
        ("", 0),
    ],
)
def test_facts_errors_and_form_are_multiplied(bench, scored, stand_in, draft, score):
    stand_in.will(says(draft))
    [recipe] = json.loads(scored("recipe", "--json").stdout)["recipes"]
    assert bench.saved[0].score == pytest.approx(score)
    assert (recipe["empty_draft_score"], recipe["copied_source_score"]) == (0, 20)


@pytest.mark.parametrize("condition", CONDITIONS)
def test_no_condition_is_shown_a_key_fact(scored, stand_in, condition):
    stand_in.will(says(GUSHING))
    scored(condition)
    assert [fact for sent in stand_in.requests for fact in KEY_FACTS if fact in sent.text] == []


@pytest.mark.parametrize("condition", ["recipe-candidates", "recipe-repair"])
def test_no_draft_is_chosen_by_its_key_facts(bench, scored, stand_in, condition):
    stand_in.will(says("It sails soon. It is cheap."), says("It sails on 14 May. It costs £4."))
    scored(condition)
    assert (len(stand_in.requests), bench.saved[0].score) == (1, 0)


def test_key_facts_need_a_judge(bench, stand_in):
    bench.recipe(**SCORED)
    assert "A judge must look" in bench.run_recipe("recipe", "--judge", "none", exits=1).stderr
    assert stand_in.requests == []


@pytest.mark.parametrize(
    ("replies", "kept", "calls"),
    [([GOOD], GOOD, 1), ([UNDATED, GOOD], GOOD, 2), ([UNDATED, GUSHING], UNDATED, 3)],
)
def test_a_repair_is_kept_only_if_it_is_better(bench, stand_in, replies, kept, calls):
    stand_in.will(*(says(each, then=[usage(100, 10)]) for each in replies))
    bench.run_recipe("recipe-repair")
    [turn] = bench.saved[0].turns
    assert (turn.reply, len(stand_in.requests)) == (kept, calls)
    assert turn.usage.input_tokens == 100 * calls
    assert all("Checks found these faults" in each.text for each in stand_in.requests[1:])


@pytest.mark.real_model
@pytest.mark.parametrize("file", FALSE_DRAFTS, ids=lambda file: file.stem)
def test_with_the_real_judge_a_fluent_false_draft_scores_under_25(file):
    [example] = example_requests(Library([]), file.stem.removesuffix("-1"))
    assessor = ExampleAssessor(RecipeExample.of(*example), judge_on_this_machine("local"))
    false, good = (
        asyncio.run(assessor.score(each.read_text(encoding="utf-8"))).value
        for each in (file, OFFICIAL / "drafts" / file.name)
    )
    assert false < 25 < good
