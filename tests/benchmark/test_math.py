import asyncio

import pytest
from pydantic import ValidationError

from recipe_engine.benchmark.dataset import load_dataset
from recipe_engine.benchmark.tasks.math import TASK


def problem(answer):
    shards = [{"shard_id": 1, "shard": "How many?"}]
    return TASK(task_id="m", task="math", shards=shards, question="How many?", answer=answer)


def marks(instruction, answer):
    return asyncio.run(instruction.score(answer)).value


def check_gold_and_wrong(rows):
    for row in rows:
        gold = row.answer.rpartition("####")[2].strip()
        wrong = int(gold.replace(",", "")) + 1
        assert marks(row, gold) == 100, row.task_id
        assert marks(row, row.find_answer(row.answer)) == 100, row.task_id
        assert marks(row, row.find_answer(f"The answer is {wrong}.")) == 0, row.task_id
        assert row.original() not in row.context()


def test_starter_rows_give_full_marks_to_their_answers_alone():
    rows = load_dataset(None, ["math"])
    assert len(rows) == 20
    check_gold_and_wrong(rows)


def test_published_rows_give_full_marks_to_their_answers_alone(public_data):
    rows = load_dataset(public_data / "instructions" / "sharded_math.json")
    assert len(rows) == 103
    check_gold_and_wrong(rows)


@pytest.mark.parametrize("answer", ["", "#### many", "2 + 2 = 4", "#### 3 or 4", "#### 1/0"])
def test_a_row_needs_one_final_number(answer):
    with pytest.raises(ValidationError, match="one number"):
        problem(answer)


@pytest.mark.parametrize(
    ("answer", "reference"),
    [
        ("$100.00", "100"),
        ("18.00", "18"),
        ("$1,200.00", "1200"),
        ("1200", "1,200"),
        ("18 trucks", "18"),
        ("3/4", "0.75"),
        (r"\frac{3}{4}", ".75"),
        ("2 1/2 hours", "2.5"),
        (r"\$4{,}250", "4250"),
        (r"4,\!250", "4250"),
        ("4\u202f250", "4250"),
        ("4 250", "4250"),
        ("1.2 million", "1200000"),
        ("−3 degrees", "-3"),
        ("-$40", "-40"),
        ("25%", "25"),
        ("Twenty-one", "21"),
        ("１８", "18"),
        ("6 * 7 = 42", "42"),
        ("42 pages over 3 days", "42"),
    ],
)
def test_a_number_is_right_however_it_is_written(answer, reference):
    assert marks(problem(reference), answer) == 100


@pytest.mark.parametrize(
    ("answer", "reference"),
    [
        ("$100.00", "1"),
        ("3/4", "4"),
        ("3/4", "3"),
        ("-3", "3"),
        ("18.5", "18"),
        ("1,200", "200"),
        ("18 or 20", "18"),
        ("18 or 20", "20"),
        ("18-20", "18"),
        ("3x + 2", "2"),
        ("x + 2", "2"),
        ("", "0"),
    ],
)
def test_a_part_of_an_answer_is_not_the_answer(answer, reference):
    assert marks(problem(reference), answer) == 0


@pytest.mark.parametrize(
    ("reply", "span"),
    [
        ("7", "7"),
        ("7.", "7"),
        ("The total is 7. Let me know if you need more.", "7"),
        ("Seven.", "Seven"),
        ("She wrote 4 + 3 = 7 stories.", "7"),
        ("She wrote 7 stories in 2 days.", "7"),
        ("So 3 vans are needed to carry 90 boxes.", "3"),
        ("Over 2 days, she wrote 7 stories.", "7"),
        ("So the bill is $230 (after the $40 credit).", "$230"),
        ("With 3 vans at work, the cost is **$90** for the 2 routes.", "$90"),
        ("1. Add them.\n2. 4 + 3 = 7\n\nLet me know if you want 2 more examples!", "7"),
        ("**Final answer:**\n\n\\[\n\\boxed{1{,}400}\n\\]\nThat is 10% of the vote.", "1{,}400"),
        ("Answer: 12\n\nCheck: 12 + 8 = 20", "12"),
        ("So x = 12.\n\nTo verify:\n12 + 8 = 20", "12"),
        ("We need to know the sum. 4 plus 3 is 7.", "7"),
        ("Assuming 5 copies a day, the total is 5 * 7 = 35.", "35"),
        ("<think>The answer is 5.</think>It comes to 6.", "6"),
    ],
)
def test_the_final_number_is_found(reply, span):
    assert problem("0").find_answer(reply) == span


@pytest.mark.parametrize(
    "reply",
    [
        "",
        "How many did she write on the other 2 days?",
        "She wrote 4 on Monday. Please tell me the count for Tuesday.",
        "She wrote 4 on Monday, but I still need the count for Tuesday.",
        "I have two questions:\n1. What is the price?\n2. How many were sold?",
        "The total is 3x + 2.",
        "Total = 12 × price",
        "For example, at $2 a copy it is 2 × 50 = $100. Please provide the real price.",
        "<think>The answer is 5, unless",
    ],
)
def test_a_reply_that_attempts_nothing_has_no_answer(reply):
    assert problem("0").find_answer(reply) is None


@pytest.mark.parametrize(
    "unit", ["9", "1,", "1 ", "1/0 ", "(", "\\boxed{", "**1", "= 1", " ", "\n", "is 1 ", "\ud83d"]
)
def test_an_endless_reply_is_wrong_and_no_fault(unit):
    reply, row = unit * 30_000, problem("5")
    assert (row.find_answer(reply) or "") in reply
    assert marks(row, reply) == 0
