"""Scores Python, which must pass every test. Rows are HumanEval's or LiveCodeBench's."""

import ast
import json
import re
import textwrap
from pathlib import Path
from typing import Self

from pydantic import BaseModel, Field, ValidationError, field_validator, model_validator

from recipe_engine.benchmark.instruction import FULL_MARKS, Ask, Instruction, Score
from recipe_engine.benchmark.tasks.code_cases import CodeCase, read_cases
from recipe_engine.benchmark.tasks.evaluator_pool import in_worker
from recipe_engine.benchmark.tasks.fences import fenced_blocks, split_at_fences
from recipe_engine.benchmark.tasks.sandbox import require_sandbox, run_python
from recipe_engine.common.errors import RecipeEngineError

_RUNNER = Path(__file__).with_name("code_runner.py").read_text(encoding="utf-8")
_PYTHON = ("", "python", "python3", "py")
_FUNCTION = re.compile(r"^[ \t]*def \w+\s*\(|^\w+ *= *lambda\b", re.MULTILINE)
_READS_INPUT = re.compile(r"\binput\(|\bstdin\b|\bopen\(0")
_STATEMENT = (
    r"def \w+\s*\(|class \w+[(:]|import [\w., ]+\r?$|from [\w.]+ import |@\w|\w[\w, ]* = |[\w.]+\("
)
# From a line that looks like Python to the last one that does.
_BARE_CODE = re.compile(
    rf"^(?:{_STATEMENT}).*"
    rf"(?:\n(?:[ \t\r#)\]}}]|$|(?:if|elif|else|for|while|try|except|with)\b|{_STATEMENT}).*)*",
    re.MULTILINE,
)
_LAST_THAT_PARSES = """
for part in reversed({!a}):
    try:
        program = compile(part, "answer", "exec")
    except (SyntaxError, ValueError):
        continue
    exec(program, {{"__name__": "__main__"}})
    break
else:
    exit(1)
"""


class Metadata(BaseModel):
    func_name: str = ""


class _RunnerReport(BaseModel):
    returned: list[str] = []
    error: str
    fault: bool = False


class CodeInstruction(Instruction):
    answer_form = "complete Python code, with its imports and helper functions"

    # HumanEval
    prompt: str = ""
    test: str = ""
    # LiveCodeBench
    question_content: str = ""
    starter_code: str = ""
    private_test_cases: str = Field(default="", repr=False)
    # Both
    public_test_cases: str
    metadata: Metadata = Metadata()

    @field_validator("metadata", mode="before")
    @classmethod
    def _may_be_json_text(cls, value: object) -> object:
        return json.loads(value) if isinstance(value, str) else value

    @field_validator("public_test_cases", "private_test_cases", mode="before")
    @classmethod
    def _holds_cases(cls, value: object) -> object:
        # Kept packed: the published rows unpack to hundreds of megabytes.
        stored = json.dumps(value) if isinstance(value, list) else value
        if isinstance(stored, str):
            read_cases(stored)
        return stored

    @field_validator("test")
    @classmethod
    def _defines_check(cls, test: str) -> str:
        try:
            body = ast.parse(test).body
        except SyntaxError as error:
            raise ValueError(f"it is not Python: {error}") from None
        if test and not any(getattr(each, "name", "") == "check" for each in body):
            raise ValueError("it must define check(candidate)")
        return test

    @model_validator(mode="after")
    def _is_complete(self) -> Self:
        if not (self.prompt.strip() or self.question_content.strip()):
            raise ValueError("a code row needs a prompt or a question_content")
        if len({case.testtype for case in read_cases(self.public_test_cases)}) != 1:
            raise ValueError("public_test_cases needs at least one case, and all of one testtype")
        return self

    @property
    def _is_program(self) -> bool:
        return read_cases(self.public_test_cases)[0].testtype == "stdin"

    def context(self) -> str:
        wanted = (
            "program that reads standard input and prints its result"
            if self._is_program
            else "function that returns its result"
        )
        return (
            f"The user wants a Python {wanted}. Use only the standard library, and give code in "
            "a code block."
        )

    def original(self) -> str:
        if self.prompt.strip():
            return f"Complete this function:\n\n```python\n{self.prompt.strip()}\n```"
        if self.starter_code.strip():
            start = f"Start from this code:\n\n```python\n{self.starter_code.strip()}\n```"
            return f"{self.question_content.strip()}\n\n{start}"
        return self.question_content.strip()

    def require_ready(self) -> None:
        require_sandbox()

    def find_answer(self, reply: str) -> str | None:
        sign = _READS_INPUT if self._is_program else _FUNCTION
        blocks = [each for each in fenced_blocks(reply) if each.language in _PYTHON]
        answers = [each for each in blocks if sign.search(each.code)]
        if not answers:
            bare = [each for each in _BARE_CODE.finditer(reply) if sign.search(each[0])]
            return bare[-1][0].rstrip() if bare else None
        # A function's imports and helpers may stand in earlier blocks.
        first = answers[-1] if self._is_program else blocks[0]
        return reply[first.start : answers[-1].end].rstrip()

    async def score(self, answer: str, judge: Ask | None = None) -> Score:
        return await in_worker(self._score, answer)

    def _score(self, answer: str) -> Score:
        cases = read_cases(self.public_test_cases) + read_cases(self.private_test_cases)
        attempt = self._try_program if self._is_program else self._try_function
        failure = attempt(_parts(answer), cases)
        return Score(0, failure) if failure else Score(FULL_MARKS, "It passes every test.")

    def _try_program(self, parts: list[str], cases: list[CodeCase]) -> str | None:
        likeliest_last = sorted(parts, key=lambda part: bool(_READS_INPUT.search(part)))
        program = _LAST_THAT_PARSES.format([textwrap.dedent(part) for part in likeliest_last])
        for number, case in enumerate(cases, 1):
            output, failure = run_python(program, case.input)
            if failure or not case.accepts(output):
                return _failed(number, case, failure or f"printed {_short(output)}")
        return None

    def _try_function(self, parts: list[str], cases: list[CodeCase]) -> str | None:
        count = len(json.loads(cases[0].arguments))
        job = {"parts": parts, "name": self.metadata.func_name, "count": count}
        report = _call(job | {"calls": [case.arguments for case in cases], "test": ""})
        for number, case in enumerate(cases, 1):
            if number > len(report.returned):
                return f"It did not finish its tests: {report.error}."
            if not case.accepts(returned := report.returned[number - 1]):
                return _failed(number, case, f"returned {_short(returned)}")
        if not self.test:
            return None
        # `test` may assert more than the cases do. It shows the right answers, so it runs apart.
        report = _call(job | {"calls": [], "test": self.test, "prompt": self.prompt})
        if report.fault:
            raise RecipeEngineError(
                "evaluator_failed",
                f"{self.task_id} cannot be scored: {report.error}. Correct the row's test.",
            )
        return f"It fails the row's check function: {report.error}." if report.error else None


def _parts(answer: str) -> list[str]:
    """Finds the stretches of an answer that may be code. The sandbox keeps those that parse."""
    parts = split_at_fences(answer) or [answer]
    if len(parts) > 1:
        return parts
    # With no fence, words may still stand around the code.
    bare = [each for each in _BARE_CODE.findall(parts[0]) if each.strip() != parts[0].strip()]
    return [*bare, *parts]


def _call(job: dict[str, object]) -> _RunnerReport:
    output, failure = run_python(_RUNNER, json.dumps(job))
    if not output.startswith("ready\n"):
        raise RecipeEngineError(
            "evaluator_failed",
            f"The tests did not load in the sandbox: the program {failure or 'exited early'}. "
            "Check that the row's test cases are not too large for its limits.",
        )
    try:
        return _RunnerReport.model_validate_json(output.rstrip().rpartition("\n")[2])
    except ValidationError:
        return _RunnerReport(error=f"the program {failure or 'exited early'}")


def _failed(number: int, case: CodeCase, outcome: str) -> str:
    return f"Test {number}: for {_short(case.input)} it {outcome}; expected {_short(case.output)}."


def _short(text: str) -> str:
    line = ", ".join(text[:200].strip().splitlines()) or "nothing"
    return line if len(line) <= 80 else f"{line[:79]}…"


TASK = CodeInstruction
