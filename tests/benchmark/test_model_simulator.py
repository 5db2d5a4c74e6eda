"""The user, the classifier and the extractor, played by a model."""

import json

import pytest

from recipe_engine.benchmark.simulation.simulators import _span_in
from tests.benchmark.conftest import SHARDS
from tests.stand_in import says, usage


def cast(stand_in, *, assistant, user=(), classifier=(), extractor=()):
    """Each role says its lines in turn, and then repeats its last."""
    lines = {
        "Play": list(user),
        "Classify": [{"class": name} for name in classifier],
        "Extract": [{"answer": answer} for answer in extractor],
        "assistant": list(assistant),
    }

    def answer(request):
        script = lines[
            request.text.split()[0] if request.body["model"] == "helper" else "assistant"
        ]
        line = script.pop(0) if len(script) > 1 else script[0]
        text = line if isinstance(line, str) else f"```json\n{json.dumps(line)}\n```"
        return says(text, then=[usage(10, 1)])

    stand_in.will(answer)


def test_the_user_chooses_a_shard_and_says_it_in_their_own_words(bench, stand_in):
    cast(
        stand_in,
        assistant=["Per kiosk?", "Which town?", "How many?", "So 6 × 7 =  42 papers, not 13."],
        user=[
            {"fact": 3, "message": "seven each"},
            {"fact": None, "message": "no idea"},
            {"fact": "2", "message": "six of them"},
        ],
        classifier=["clarification", "Clarification", "interrogation", "answer attempt"],
        extractor=["= 42 papers"],
    )
    bench.run("sharded", "--simulator", "helper")
    [conversation] = bench.saved
    assert [(turn.user, turn.shard_ids, turn.kind) for turn in conversation.turns] == [
        (SHARDS[0], (1,), "clarification"),
        ("seven each", (3,), "clarification"),
        ("no idea", (), "interrogation"),
        ("six of them", (2,), "answer_attempt"),
    ]
    assert (conversation.turns[-1].answer, conversation.score) == ("=  42 papers", 100)
    assert conversation.helper_usage.input_tokens == 10 * (3 + 4 + 1)
    assert not any("THE " in request.text for request in stand_in.requests)


def test_a_user_who_reveals_nothing_meets_the_cap_on_turns(bench, stand_in):
    cast(stand_in, assistant=["Hm."], user=[{"fact": None, "message": "?"}], classifier=["hedge"])
    assert "In 1 of 1 chat, the simulator" in bench.run("sharded", "--simulator", "helper").stdout
    [conversation] = bench.saved
    assert (len(conversation.turns), conversation.score, conversation.stopped_early) == (
        6,
        0,
        False,
    )


@pytest.mark.parametrize(
    "lines",
    [
        {"classifier": ["answer_attempt"], "extractor": ["42"]},
        {"classifier": ["brilliant"]},
        {"classifier": ["hedge"], "user": [{"fact": 1, "message": "said already"}]},
        {"classifier": ["hedge"], "user": ["Sure, I can play a user!"]},
    ],
    ids=["answer not in the reply", "no such class", "repeated shard", "no JSON"],
)
def test_a_helper_that_fails_is_an_error_and_no_score(bench, stand_in, lines):
    cast(stand_in, assistant=["It is 420."], **lines)
    bench.run("sharded", "--simulator", "helper", exits=1)
    [conversation] = bench.saved
    assert (conversation.error.code, conversation.score) == ("simulator_failed", None)


def test_resuming_asks_the_failed_helper_again_but_not_the_assistant(bench, stand_in):
    cast(stand_in, assistant=["It is 42."], classifier=["answer_attempt"], extractor=["43"])
    bench.run("concat", "--simulator", "helper", exits=1)
    stand_in.requests.clear()
    cast(stand_in, assistant=[], extractor=["43", "42"])
    bench.run("concat", "--simulator", "helper")
    assert [request.text.split()[0] for request in stand_in.requests] == ["Extract"] * 2
    assert [each.score for each in bench.saved] == [100]


@pytest.mark.parametrize(
    ("answer", "reply", "span"),
    [
        ("42", "It is 42.", "42"),
        (18, "It is $18.00", "18"),
        ("f(a,\n b)", "Call f(a, b)", "f(a, b)"),
        ("42", "It is 420.", None),
        ("42", "It is 1.42", None),
        ("42", "It is 42.5", None),
        (" ", "It is 42.", None),
    ],
)
def test_an_extracted_answer_is_a_span_of_the_reply(answer, reply, span):
    said = json.dumps({"answer": answer})
    if span:
        assert _span_in(said, reply) == span
    else:
        with pytest.raises(ValueError, match="not a stretch"):
            _span_in(said, reply)


def test_an_extractor_that_finds_no_answer_makes_the_turn_no_attempt(bench, stand_in):
    cast(stand_in, assistant=["It depends."], classifier=["answer_attempt"], extractor=[None])
    bench.run("concat", "--simulator", "helper")
    assert [(each.score, each.turns[0].score) for each in bench.saved] == [(0, None)]


def test_each_part_sees_what_it_does_in_the_authors_code(bench, stand_in):
    users = [{"fact": 2, "message": "six of them"}, {"fact": 3, "message": "seven each"}]
    cast(stand_in, assistant=["First?", "Second?", "Third?"], user=users, classifier=["hedge"])
    bench.run("sharded", "--simulator", "helper", "--sweep", "user-temperature=0.5")
    asked = {each.text.split()[0]: each for each in stand_in.requests}
    assert all(each in asked["Play"].text for each in (SHARDS[0], "First?", "six of", "Second?"))
    assert all(each in asked["Classify"].text for each in (*SHARDS, "seven each", "Third?"))
    assert asked["Play"].body["temperature"] == 0.5


def test_the_reply_to_one_turn_is_always_an_attempt(bench, stand_in):
    cast(stand_in, assistant=["Is it 42?"], classifier=["clarification"], extractor=["42"])
    bench.run("concat", "--simulator", "helper")
    assert (bench.saved[0].score, len(stand_in.requests)) == (100, 2)
