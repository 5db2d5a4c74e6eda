import asyncio

import pytest
from pydantic import ValidationError

from recipe_engine.benchmark.dataset import load_dataset
from recipe_engine.benchmark.tasks.actions import TASK


def request(*reference, **fields):
    row = {
        "task_id": "a",
        "task": "actions",
        "shards": [{"shard_id": 1, "shard": "Book it."}],
        "function": [{"name": "f"}, {"name": "desk.g"}],
        "fully_specified_question": "Book it all.",
        "reference_answer": reference,
    }
    return TASK(**row | fields)


TWO_CALLS = request({"f": {"a": [1]}}, {"desk.g": {"b": ["New York"], "c": [True, ""]}})


def marks(instruction, answer):
    return asyncio.run(instruction.score(answer)).value


def first_choices(accepted):
    chosen = {name: values[0] for name, values in accepted.items() if values[0] != ""}
    return {k: first_choices(v) if isinstance(v, dict) else v for k, v in chosen.items()}


def written(calls):
    texts = (f"{name}({', '.join(f'{k}={v!r}' for k, v in a.items())})" for name, a in calls)
    return f"[{', '.join(texts)}]"


def check_gold_and_wrong(rows):
    for row in rows:
        calls = [(n, first_choices(a)) for call in row.reference_answer for n, a in call.items()]
        name, arguments = calls[0]
        altered = (name, arguments | {next(iter(arguments)): "something else"})
        assert marks(row, row.find_answer(written(calls))) == 100, row.task_id
        assert marks(row, written(calls[::-1])) == 100, row.task_id
        assert marks(row, written(calls[1:])) == 0, row.task_id
        assert marks(row, written([altered, *calls[1:]])) == 0, row.task_id
        assert name in row.context()
        assert row.original() not in row.context()


def test_starter_rows_give_full_marks_to_their_answers_alone():
    rows = load_dataset(None, ["actions"])
    assert len(rows) == 4
    check_gold_and_wrong(rows)


def test_published_rows_give_full_marks_to_their_answers_alone(public_data):
    rows = load_dataset(public_data / "instructions" / "sharded_actions.json")
    assert len(rows) == 105
    check_gold_and_wrong(rows)


@pytest.mark.parametrize(
    ("fields", "complaint"),
    [
        ({"reference_answer": []}, "at least 1"),
        ({"reference_answer": [{}]}, "Write one call"),
        ({"reference_answer": [{"h": {}}]}, "h is not in the function list"),
        ({"reference_answer": [{"f": {"a": 1}}]}, "valid list"),
        ({"reference_answer": [{"f": {"a": []}}]}, "accepts no value"),
        ({"fully_specified_question": [[]]}, "It is empty"),
    ],
)
def test_a_row_that_nothing_could_answer_is_refused(fields, complaint):
    with pytest.raises(ValidationError, match=complaint):
        request({"f": {}}, **fields)


@pytest.mark.parametrize(
    "reply",
    [
        "[f(a=1), desk.g(b='New York')]",
        'desk.g(b="new-york.", c=true), f(a=1.0)',
        "```python\n[\n  f(a=1),  # it's the first\n  desk.g(\n    b='NewYork',\n  ),\n]\n```",
        "[f(a=1)]\n[desk.g(b='New York')]",
        "First [f(a=1)], and for the desk(s): [desk.g(b='New York')].",
        "[f(a=1), desk.g(b='New York')]\n\nHere f(a=1) does the first part.",
        "[f(a=2), desk.g(b='Rome')] was wrong. Use [f(a=1), desk.g(b='New York')]",
        "<think>f(a=9)</think>[f(a=1), desk.g(b='New York')]",
    ],
)
def test_the_right_calls_are_found_in_any_dress(reply):
    answer = TWO_CALLS.find_answer(reply)
    assert answer in reply
    assert marks(TWO_CALLS, answer) == marks(TWO_CALLS, reply) == 100


@pytest.mark.parametrize(
    ("answer", "detail"),
    [
        ("", "Calls made: 0"),
        ("[f(a=1)]", "Calls made: 1"),
        ("[f(a=1), f(a=1), desk.g(b='New York')]", "Calls made: 3"),
        ("[f(a=1), desk.g(b='New York'), h(x=1)]", "Calls made: 3"),
        ("[f(a=1), desk.g(b='New York'), h()]", "Calls made: 3"),
        ("[f(a=1), g(b='New York')]", "No call matches desk.g"),
        ("[f(a=True), desk.g(b='New York')]", "No call matches f"),
        ("[f(a='1'), desk.g(b='New York')]", "No call matches f"),
        ("[f(), desk.g(b='New York')]", "No call matches f"),
        ("[f(a=1, z=0), desk.g(b='New York')]", "No call matches f"),
        ("[f(a=1), desk.g(b='New York', c='?')]", "No call matches desk.g"),
        ("[f(1), desk.g(b='New York')]", "has no name"),
        ("[f(a=2, a=1), desk.g(b='New York')]", "given twice"),
        ("[f(a=int('1')), desk.g(b='New York')]", "not a plain value"),
        ("[f(a=9**9**9**9), desk.g(b='New York')]", "not a plain value"),
        ("[f(a=1), desk.g(b='New Yo", "not closed"),
    ],
)
def test_a_wrong_answer_scores_nothing_and_says_why(answer, detail):
    score = asyncio.run(TWO_CALLS.score(answer))
    assert score.value == 0
    assert detail in score.detail


@pytest.mark.parametrize(
    ("accepted", "right", "wrong"),
    [
        ({"from": ["a, (b"]}, "from='a, (b'", "from='a'"),
        ({"a": [[1, 2]]}, "a=(1, 2)", "a=[2, 1]"),
        ({"a": [-0.25]}, "a=-1/4", "a=1/4"),
        ({"a": ["my_data"]}, "a=my_data", "a=other"),
        ({"a": ["C++"]}, "a='c++'", "a='C'"),
        ({"a": [{"k": ["v"], "o": [1, ""]}]}, "a={'k': 'V'}", "a={'o': 1}"),
    ],
)
def test_values_are_compared_by_their_kind(accepted, right, wrong):
    row = request({"f": accepted})
    assert (marks(row, f"f({right})"), marks(row, f"f({wrong})")) == (100, 0)


def test_a_call_that_fits_two_references_goes_to_the_one_that_needs_it():
    row = request({"f": {"a": [1, 2]}}, {"f": {"a": [1]}})
    assert marks(row, "[f(a=1), f(a=2)]") == 100
    assert marks(row, "[f(a=2), f(a=2)]") == 0


@pytest.mark.parametrize(
    "reply", ["", "Which city (or cities)?", "I can use desk.g(b, c) once I know the file(s)."]
)
def test_a_reply_that_calls_nothing_has_no_answer(reply):
    assert TWO_CALLS.find_answer(reply) is None


@pytest.mark.parametrize(
    "unit", ["f(", "f(a=", "f(a=1, b=[2, 3]), ", "(", "[", "-", "9", "'\\", "#", " ", "\0"]
)
@pytest.mark.parametrize("count", [3_000, 50_000])
def test_an_endless_reply_is_wrong_and_no_fault(unit, count):
    reply = f"[f(a={unit * count})]"
    assert (TWO_CALLS.find_answer(reply) or "") in reply
    assert marks(TWO_CALLS, reply) == 0
