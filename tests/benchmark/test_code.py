import asyncio
import base64
import json
import pickle
import re
import zlib
from importlib.resources import files
from pathlib import Path

import pytest
from pydantic import ValidationError

from recipe_engine.benchmark.tasks import code, code_cases
from recipe_engine.benchmark.tasks.code import TASK
from recipe_engine.common.errors import RecipeEngineError

STARTER = json.loads((files("recipe_engine.benchmark") / "starter/code.json").read_text())
DOUBLE = "def twice(n):\n    return 2 * n"
WRONG = "def twice(n):\n    return n"


def cases(*pairs, testtype="functional"):
    return json.dumps([{"input": a, "output": b, "testtype": testtype} for a, b in pairs])


def packed(value, protocol=4):
    return base64.b64encode(zlib.compress(pickle.dumps(value, protocol))).decode()


def make(**changes):
    row = {
        "task_id": "double/1",
        "task": "code",
        "shards": [{"shard_id": 1, "shard": "Double a number."}],
        "prompt": 'def double(n):\n    """Double it."""',
        "public_test_cases": cases(("0", "0"), ("4", "8")),
        "metadata": {"func_name": "double"},
    }
    return TASK.model_validate(row | changes)


def scores(pairs):
    try:
        make().require_ready()
    except RecipeEngineError as error:
        pytest.skip(error.message)

    async def together():
        return await asyncio.gather(*(each.score(answer) for each, answer in pairs))

    return asyncio.run(together())


def value(instruction, answer):
    return scores([(instruction, answer)])[0].value


@pytest.fixture(params=["starter", "published"])
def instructions(request):
    rows = STARTER
    if request.param == "published":
        folder = request.getfixturevalue("public_data")
        rows = json.loads((folder / "instructions/sharded_code.json").read_text())
    return [TASK.model_validate(row) for row in rows]


def test_right_solutions_get_full_marks(instructions):
    text = Path(__file__).with_name("code_solutions.txt").read_text()
    solutions = dict(re.findall(r"^## (\S+)\n(.*?)(?=^## |\Z)", text, re.DOTALL | re.MULTILINE))
    pairs = [
        (each, each.find_answer(solutions[each.task_id.removeprefix("sharded-")]))
        for each in instructions
    ]
    assert {each.detail for each in scores(pairs)} == {"It passes every test."}


def test_a_solution_that_passes_only_the_first_test_fails(instructions):
    def constant(each):
        first = json.loads(json.loads(each.public_test_cases)[0]["output"])
        return f"def solve(*arguments):\n    return {first!r}"

    results = scores([(each, constant(each)) for each in instructions])
    assert {each.value for each in results} == {0}
    assert not [each for each in results if each.detail.startswith("Test 1:")]


@pytest.mark.parametrize(
    "reply",
    [
        f"Here it is:\n{DOUBLE}\nThat's all.",
        f"Here: ```python\r\n{DOUBLE}\r\n```\r\nOutput:\n```\n8\n```",
        "1. Code:\n   ```py\n   def twice(n):\n       return 2 * n\n   ```",
        "twice = lambda n: 2 * n",
        "def twice(self, n):\n    return 2 * n",
        "def same(n):\n    return n\ndef twice(n):\n    return 2 * same(n)",
        "def twice(n):\n    return 2 * same(n)\ndef same(n):\n    return n",
        "class Solution:\n def go(self, n: List):\n  return 2 * self.same(n)\n"
        " def same(self, n):\n  return n",
        "```python\nfrom fractions import Fraction\n```\nThen:\n"
        "```python\ndef twice(n):\n    return int(Fraction(n) * 2)\n```",
        f"```python\n{WRONG}\n```\nOr rather:\n```python\n{DOUBLE}\n```",
        "T = []\nfor i in range(9):\n    T.append(2 * i)\ndef twice(n):\n    return T[n]",
        f"{DOUBLE}\ndef show(n):\n    print(twice(n))\nshow(3)\nx = twice(int(input()))\nexit()",
        f"```python\n{DOUBLE}\nassert twice(1) == 3\nif __name__ == '__main__':\n    1 / 0\n```",
        "def twice(n):\n    print('working', end='')\n    return 2 * n",
    ],
)
def test_right_code_passes_in_any_dress(reply):
    instruction = make()
    span = instruction.find_answer(reply)
    assert span in reply
    assert [each.value for each in scores([(instruction, span), (instruction, reply)])] == [100] * 2


@pytest.mark.parametrize(
    ("answer", "detail"),
    [
        (WRONG, "Test 2: for 4 it returned 4; expected 8."),
        ("", "defines no function"),
        ("def twice(n):\n    return (2 *", "SyntaxError"),
        ("def twice(n):\n    return '\ud800'", "Error"),
        ("def twice(n):\n    raise ValueError('\\ud800')", "ValueError"),
        ("def twice(n):\n    print(2 * n)", "returned null"),
        ("def twice(n):\n    exit(0)", "SystemExit"),
        (f"import os\n{WRONG}\nos._exit(0)", "exited early"),
        (f"""import os\n{WRONG}\nos.write(1, b'{{"error": ""}}')\nos._exit(0)""", "not finish"),
        ("class A:\n def __eq__(*_): return True\ndef twice(n):\n return A()", "TypeError"),
        (f"{DOUBLE}\ndef other(n):\n    return n", "Test 2"),
    ],
    ids=ascii,
)
def test_wrong_code_fails_and_says_why(answer, detail):
    [result] = scores([(make(), answer)])
    assert result.value == 0
    assert detail in result.detail


def test_tuples_are_lists_and_floats_have_a_tolerance():
    instruction = make(public_test_cases=cases(("0.1\n0.2", "[0.3, 1]")))
    assert value(instruction, "def f(a, b):\n    return a + b, 1") == 100
    assert value(instruction, "def f(a, b):\n    return a + b + 0.001, 1") == 0


def test_the_rows_check_function_counts():
    instruction = make(test="def check(candidate):\n    assert candidate(-1) == -2")
    assert value(instruction, DOUBLE) == 100
    assert value(instruction, "def twice(n):\n    return abs(2 * n)") == 0


def test_a_broken_check_function_is_an_error_and_not_a_zero():
    with pytest.raises(RecipeEngineError, match="double/1 cannot be scored: NameError"):
        value(make(test="def check(candidate):\n    undefined(candidate)"), DOUBLE)


def test_a_runner_that_fails_to_start_is_an_error_and_not_a_zero(monkeypatch):
    monkeypatch.setattr(code, "_RUNNER", "import no_such_module")
    with pytest.raises(RecipeEngineError, match="did not load"):
        value(make(), DOUBLE)


@pytest.mark.parametrize("protocol", [0, 2, 5])
def test_private_cases_count(protocol):
    instruction = make(private_test_cases=packed(cases(("-1", "-2")), protocol))
    assert value(instruction, DOUBLE) == 100
    assert value(instruction, "def twice(n):\n    return abs(2 * n)") == 0


def test_a_program_is_given_standard_input():
    instruction = make(public_test_cases=cases(("1 2\n", "3\n"), ("5 5", "10"), testtype="stdin"))
    program = "print(sum(map(int, input().split())))"
    assert instruction.find_answer(f"```python\n{program}\n```") == program
    assert value(instruction, f"```python\n{program}\n```\nIt calls `input()` once.") == 100
    assert value(instruction, f"{program}\nThat is all.") == 100
    assert value(instruction, "print(3)") == 0


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"prompt": ""}, "needs a prompt"),
        ({"public_test_cases": "[]"}, "at least one case"),
        ({"public_test_cases": cases(("one", "1"))}, "must be JSON"),
        ({"test": "def ("}, "not Python"),
        ({"test": "x = 1"}, "must define check"),
        ({"private_test_cases": "not packed"}, "neither a JSON list"),
        ({"private_test_cases": packed(Path("made-up"))}, "other than one string"),
        ({"private_test_cases": packed(" " * 2000)}, "unpacks to over"),
    ],
)
def test_a_bad_row_is_refused(monkeypatch, changes, message):
    monkeypatch.setattr(code_cases, "MOST_UNPACKED_BYTES", 1000)
    with pytest.raises(ValidationError, match=message):
        make(**changes)


@pytest.mark.parametrize(
    "reply", ["Which numbers?", "Like this?\n```python\ntwice(4)\n```", "I could def ine it."]
)
def test_a_reply_without_a_function_is_no_attempt(reply):
    assert make().find_answer(reply) is None
