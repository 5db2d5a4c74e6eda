"""What each condition sends for a recipe's example, and how its drafts are scored."""

import json
import re
from pathlib import Path

import pytest

from recipe_engine.benchmark.records import CONDITIONS, ONE_TURN_CONDITIONS
from recipe_engine.sources.reading import read_text
from tests.benchmark.conftest import GOOD, GUSHING, RECIPE, RELEASE, REQUIREMENTS, UNDATED
from tests.stand_in import error, says, usage

SCHEMA = {"type": "object", "required": ["headline"]}


def sources():
    return {
        "release": [Path("ferry.txt")],
        "samples": [read_text("An old {{ story }}.", "samples")],
    }


def paid(text, **ending):
    return says(text, then=[usage(100, 10)], **ending)


@pytest.mark.parametrize("condition", CONDITIONS)
def test_every_condition_ends_with_the_same_information(bench, stand_in, condition):
    bench.recipe(output={"schema": SCHEMA})
    stand_in.will(says(json.dumps({"headline": GOOD})))
    bench.run_recipe(condition)
    last = stand_in.requests[-1]
    for part in (
        "Write a brief for the Courier.",
        f'Press release (ferry.txt):\n"""\n{RELEASE}\n"""',
        "Past article (samples), to show tone only; take no facts from it:",
        "An old {{ story }}.",
        json.dumps(SCHEMA),
        *REQUIREMENTS,
    ):
        assert part in last.text
    assert all(message["content"].strip() for message in last.body["messages"])
    assert (last.body["temperature"], last.body["max_tokens"]) == (1, 1000)
    assert ("response_format" in last.body) == condition.startswith(("recipe", "revise"))


@pytest.mark.parametrize("condition", sorted({*CONDITIONS} - {*ONE_TURN_CONDITIONS}))
def test_a_chat_gives_one_requirement_a_turn_and_never_stops_early(bench, stand_in, condition):
    stand_in.will(says(GOOD))
    bench.run_recipe(condition)
    said = [[each for each in REQUIREMENTS if each in sent.text] for sent in stand_in.requests]
    turns = 6 if condition == "recap" else 5
    assert said == [REQUIREMENTS[:count] for count in range(turns)]
    assert [(each.score, each.stopped_early) for each in bench.saved] == [(100, False)]


@pytest.mark.parametrize("condition", CONDITIONS)
def test_a_japanese_recipe_gets_no_english(bench, stand_in, condition):
    example = {"sources": {"資料": {"text": "船は五月に出る。"}}}
    bench.recipe(
        language="ja-JP",
        instructions="記事を書く。",
        sources={"資料": {}},
        requirements=["平易に。", {"text": "短く。", "check": {"max_chars": 9}}],
        examples=[example],
    )
    stand_in.will(says("船が出る。"))
    bench.run_recipe(condition)
    assert [re.findall("[A-Za-z]+", each.text) for each in stand_in.requests][-1] == []


def test_recipe_sends_what_a_run_does(bench, stand_in, engine):
    bench.run_recipe("recipe")
    bench.recipe(requirements=RECIPE["requirements"] + RECIPE["examples"][0]["requirements"])
    engine.run(Path("brief.yaml"), sources=sources())
    benchmarked, run = (each.body["messages"] for each in stand_in.requests)
    assert benchmarked == run


@pytest.mark.parametrize("condition", ["revise", "revise-draft"])
def test_revisions_send_what_the_editor_does(bench, stand_in, engine, condition):
    drafts = [says(f"Draft {number}.") for number in range(5)]
    stand_in.will(*drafts, *drafts)
    bench.run_recipe(condition)
    bench.recipe(requirements=[])
    run = engine.run(Path("brief.yaml"), sources=sources())
    for note in REQUIREMENTS:
        draft = run.output if condition == "revise-draft" else None
        run = engine.revise(run.id, note, draft=draft, standing=True)
    sent = [each.body["messages"] for each in stand_in.requests]
    assert sent[:5] == sent[5:]


@pytest.mark.parametrize(
    ("replies", "score"),
    [
        ([GUSHING, GOOD], 100),
        ([GOOD, GOOD, GOOD, GOOD, UNDATED], 200 / 3),
        ([GUSHING, ""], 100 / 3),
        ([RELEASE], 100 / 3),
        ([""], 0),
    ],
)
@pytest.mark.parametrize("condition", ["sharded", "revise-draft"])
def test_the_last_draft_is_scored(bench, stand_in, condition, replies, score):
    stand_in.will(*map(says, replies))
    bench.run_recipe(condition)
    assert bench.saved[0].score == pytest.approx(score)
    assert replies[0] in stand_in.last_prompt or "" not in replies


def test_a_note_is_no_more_evidence_than_a_requirement(bench, stand_in):
    facts = {"text": "Quote the pilot: the harbour has never been busier.", "check": "quotes"}
    bench.recipe(requirements=[facts])
    stand_in.will(says('It sails on 14 May. "The harbour has never been busier," she said.'))
    bench.run_recipe("all")
    assert {each.turns[-1].statuses for each in bench.saved} == {("failed", "passed")}


@pytest.mark.parametrize(
    ("reply", "score"), [('```json\n{"headline": "x"}\n```', 100), ("No JSON.", 0)]
)
def test_json_is_scored_alike_in_every_condition(bench, stand_in, reply, score):
    requirements = [{"text": "Start with a brace.", "check": {"pattern": r"\A\{"}}]
    example = {"sources": RECIPE["examples"][0]["sources"]}
    bench.recipe(output={"schema": SCHEMA}, requirements=requirements, examples=[example])
    stand_in.will(says(reply))
    bench.run_recipe("all")
    assert {each.score for each in bench.saved} == {score}


def test_a_model_as_simulator_rewords_but_reads_nothing(bench, stand_in):
    facts = iter([5, 2, 3, 4])

    def answer(request):
        if request.body["model"] == "user":
            return says(json.dumps({"fact": next(facts), "message": "In my words."}))
        return says(UNDATED)

    stand_in.will(answer)
    options = ("sharded", "--simulator", "user", "--json")
    estimate = json.loads(bench.run_recipe(*options, "--dry-run").stdout)
    [recipe] = json.loads(bench.run_recipe(*options).stdout)["recipes"]
    assert estimate["calls"] == len(stand_in.requests) == 9
    assert [each["conditions"][0]["turn"] for each in recipe["requirements"]] == [3, 4, 5, 2]


@pytest.mark.parametrize(
    ("answers", "most", "chosen", "calls"),
    [
        ([paid(GOOD)], 3, 0, 1),
        ([paid(GUSHING), paid(GOOD)], 3, 1, 2),
        ([paid(GUSHING), paid(UNDATED), paid("It sails later.")], 3, 1, 3),
        ([paid(GUSHING), paid(UNDATED), paid(GOOD)], 2, 1, 2),
        ([paid(GOOD, finish="length"), paid(""), paid(GUSHING)], 3, 2, 3),
        ([paid(GUSHING)], 1, 0, 1),
    ],
)
def test_candidates_are_chosen_as_the_engine_does_and_all_count(
    bench, stand_in, answers, most, chosen, calls
):
    stand_in.will(*answers)
    report = json.loads(
        bench.run_recipe("recipe-candidates", "--candidates", most, "--json").stdout
    )
    [turn], [cell] = bench.saved[0].turns, report["cells"]
    assert [each.chosen for each in turn.candidates] == [n == chosen for n in range(calls)]
    assert turn.reply == turn.candidates[chosen].reply
    assert (cell["calls"], cell["input_tokens"], cell["output_tokens"]) == (
        *(calls, 100 * calls, 10 * calls),
    )
    assert [each.text for each in stand_in.requests] == [stand_in.last_prompt] * calls
    assert any("selects by the same checks that score it" in note for note in report["notes"])


@pytest.mark.parametrize("stopped_by", ["a cap", "an error"])
def test_resuming_replays_each_candidate_and_repeats_none(bench, stand_in, stopped_by):
    stand_in.will(paid(GUSHING), paid(UNDATED), error(400))
    cap = ("--max-calls", 2) if stopped_by == "a cap" else ()
    bench.run_recipe("recipe-candidates", *cap, exits=1)
    assert [each.turns[0].usage.input_tokens for each in bench.saved] == ([] if cap else [200])
    stand_in.requests.clear()
    stand_in.will(paid(RELEASE))
    bench.run_recipe("recipe-candidates")
    [turn] = bench.saved[0].turns
    assert [each.reply for each in turn.candidates] == [GUSHING, UNDATED, RELEASE]
    assert (len(stand_in.requests), turn.reply, turn.usage.input_tokens) == (1, UNDATED, 300)
