"""What each condition sends, and how a conversation is scored."""

import json

import pytest

from recipe_engine.benchmark.dataset import load_dataset
from tests.benchmark.conftest import SHARDS
from tests.stand_in import delta, error, says

RIGHT, WRONG, ASKS = "The answer is 42.", "The answer is 13.", "How many kiosks are there?"


def roles(request):
    return "".join(message["role"][0] for message in request.body["messages"])


def last_message(request):
    return request.body["messages"][-1]["content"]


@pytest.mark.parametrize(
    ("condition", "calls"),
    [
        ("full", ["su"]),
        ("concat", ["su"]),
        ("recipe", ["u"]),
        ("sharded", ["su", "suau", "suauau"]),
        ("snowball", ["su", "suau", "suauau"]),
        ("recap", ["su", "suau", "suauau", "suauauau"]),
        ("revise", ["u", "u", "u"]),
        ("revise-draft", ["u", "u", "u"]),
    ],
)
def test_each_gets_the_context_and_only_what_was_said(bench, stand_in, condition, calls):
    stand_in.will(says(WRONG))
    bench.run(condition)
    [conversation] = bench.saved
    assert [roles(request) for request in stand_in.requests] == calls
    for number, request in enumerate(stand_in.requests, 1):
        said = 0 if condition == "full" else 3 if len(calls) == 1 else number
        assert [shard for shard in SHARDS if shard in request.text] == SHARDS[:said]
        assert request.text.startswith(conversation.context)
        assert ("THE ORIGINAL WORDING" in request.text) == (condition == "full")
        assert "42" not in request.text
        assert (request.body["temperature"], request.body["max_tokens"]) == (1, 1000)
        assert "seed" not in request.body
    assert (conversation.score, conversation.error) == (0, None)


def test_revise_is_the_engines_own_revision(bench, stand_in, engine, team):
    stand_in.will(says(WRONG))
    bench.run("revise")
    [conversation] = bench.saved
    team("same", json.dumps({"instructions": conversation.context, "requirements": SHARDS[:1]}))
    runs = [engine.run("same")]
    for shard in SHARDS[1:]:
        runs.append(engine.revise(runs[-1].id, shard))
    assert [turn.prompt for turn in conversation.turns] == [run.prompt.messages for run in runs]


@pytest.mark.parametrize("condition", ["snowball", "recap"])
def test_the_last_turn_restates_each_shard_once(bench, stand_in, condition):
    stand_in.will(says(ASKS))
    bench.run(condition)
    assert [last_message(stand_in.requests[-1]).count(shard) for shard in SHARDS] == [1, 1, 1]


@pytest.mark.parametrize(
    ("condition", "replies", "score", "turns", "stopped_early"),
    [
        ("sharded", [ASKS, RIGHT], 100, 2, True),
        ("sharded", [WRONG, ASKS, RIGHT], 100, 3, False),
        ("sharded", [ASKS], 0, 3, False),
        ("recap", [ASKS, RIGHT], 100, 2, True),
        ("recap", [WRONG, WRONG, WRONG, RIGHT], 100, 4, False),
        ("revise", [RIGHT], 100, 1, True),
        ("concat", [RIGHT], 100, 1, False),
    ],
)
def test_it_ends_at_a_correct_answer(
    bench, stand_in, condition, replies, score, turns, stopped_early
):
    stand_in.will(*map(says, replies))
    bench.run(condition)
    [each] = bench.saved
    assert (each.score, len(each.turns), each.stopped_early) == (score, turns, stopped_early)


@pytest.mark.parametrize(
    ("answer", "score", "cut_off", "kind"),
    [
        (says(f"{RIGHT} And so", finish="length"), 100, True, "answer_attempt"),
        (says(), 0, False, "missing"),
        (says(delta(refusal="No.")), 0, False, "refusal"),
    ],
)
def test_the_models_own_bad_ending_is_scored(bench, stand_in, answer, score, cut_off, kind):
    stand_in.will(answer)
    bench.run("concat")
    [each] = bench.saved
    assert (each.score, each.turns[0].cut_off, each.turns[0].kind) == (score, cut_off, kind)


def test_a_providers_error_is_never_a_score_of_0(bench, stand_in):
    stand_in.will(says(RIGHT), error(400, code="content_filter"), says(RIGHT))
    [cell] = json.loads(bench.run("concat", "--runs", 3, "--json", exits=1).stdout)["cells"]
    assert (cell["trials"], cell["errors"], cell["performance"]) == (3, 1, 100)


@pytest.mark.parametrize("task", ["translation", "data2text"])
def test_documents_are_sources_and_need_no_simulator(bench, stand_in, task):
    conditions = "all,revise-draft"
    options = ("--limit", 1, "--runs", 1, "--simulator", "helper", "--conditions", conditions)
    bench("run", "--task", task, "--out", "out", *options)
    assert {request.body["model"] for request in stand_in.requests} == {"stand-in"}
    documents = [
        each.text for piece in load_dataset(None, [task])[0].pieces() for each in piece.documents
    ]
    by_condition = {each.condition: each for each in bench.saved}
    for condition in ("recipe", "revise"):
        _, user = by_condition[condition].turns[-1].prompt
        assert user.content.split('\n"""')[1::2] == [f"\n{text}" for text in documents]
    assert [turn.kind for turn in by_condition["sharded"].turns[:2]] == ["answer_attempt"] * 2
