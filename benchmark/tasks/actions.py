"""Scores function calling: the reply's calls must match the reference calls, in any order."""

import json
import math
import unicodedata
from collections.abc import Mapping, Sequence
from typing import Any, Self

from pydantic import ConfigDict, Field, field_validator, model_validator

from recipe_engine.benchmark.instruction import FULL_MARKS, Ask, Instruction, Score
from recipe_engine.benchmark.tasks.function_calls import FunctionCall, answer_calls
from recipe_engine.common.record import Record

# Among a parameter's accepted values, this one means that it may be left out.
_OPTIONAL = ""

Accepted = dict[str, list[Any]]


class Function(Record):
    model_config = ConfigDict(extra="allow")

    name: str = Field(pattern=r"^[^\W\d][\w.-]*$")
    description: str = ""
    parameters: dict[str, Any] = Field(default_factory=dict)


class QuestionMessage(Record):
    content: str = Field(min_length=1)


class ActionsInstruction(Instruction):
    answer_form = 'a list of function calls, such as [first(a=1), second(b="text")]'

    function: tuple[Function, ...] = Field(min_length=1)
    fully_specified_question: tuple[tuple[QuestionMessage, ...], ...]
    reference_answer: tuple[dict[str, Accepted], ...] = Field(min_length=1)

    @field_validator("fully_specified_question", mode="before")
    @classmethod
    def _as_messages(cls, question: Any) -> Any:
        """Nests a user's plain question in lists of messages, as the published rows have it."""
        return [[{"content": question}]] if isinstance(question, str) else question

    @model_validator(mode="after")
    def _can_be_answered(self) -> Self:
        if not self.original().strip():
            raise ValueError("fully_specified_question: It is empty. Fill it in")
        for index, call in enumerate(self.reference_answer):
            place = f"reference_answer[{index}]"
            if len(call) != 1:
                raise ValueError(f'{place}: Write one call as {{"name": {{"parameter": [1]}}}}')
            ((name, accepted),) = call.items()
            if name not in self._names():
                raise ValueError(f"{place}: {name} is not in the function list. Add it there")
            if empty := [parameter for parameter, values in accepted.items() if not values]:
                raise ValueError(f"{place}: {empty[0]} accepts no value. List at least one")
        return self

    def context(self) -> str:
        functions = "\n".join(
            json.dumps(each.model_dump(), ensure_ascii=False) for each in self.function
        )
        return (
            f"You can call these functions:\n{functions}\n\n"
            "When you call them, write every call that the request needs, as one list with named "
            'arguments and no other text: [first_function(a=1), second_function(b="text")]'
        )

    def original(self) -> str:
        return "\n\n".join(each.content for turn in self.fully_specified_question for each in turn)

    def find_answer(self, reply: str) -> str | None:
        calls = answer_calls(reply, self._names())
        if not calls:
            return None
        start, end = calls[0].start, calls[-1].end
        before, after = reply[:start].rstrip(), reply[end:].lstrip(" \t\r\n,")
        if before.endswith("[") and after.startswith("]"):
            start, end = len(before) - 1, len(reply) - len(after) + 1
        return reply[start:end]

    async def score(self, answer: str, judge: Ask | None = None) -> Score:
        calls = answer_calls(answer, self._names())
        expected = [pair for call in self.reference_answer for pair in call.items()]
        if broken := next((call for call in calls if call.fault), None):
            return Score(0, f"The call of {broken.name} cannot be read: {broken.fault}.")
        if len(calls) != len(expected):
            return Score(0, f"Calls made: {len(calls)}. Calls needed: {len(expected)}.")
        if (missed := _unmatched(calls, expected)) is not None:
            name, accepted = expected[missed]
            return Score(0, f"No call matches {name} {json.dumps(accepted, ensure_ascii=False)}.")
        return Score(FULL_MARKS)

    def _names(self) -> set[str]:
        return {each.name for each in self.function}


def _unmatched(
    calls: Sequence[FunctionCall], expected: Sequence[tuple[str, Accepted]]
) -> int | None:
    """Pairs as many expected calls as it can with a call of their own, and finds one left over."""
    fitting = [
        [i for i, call in enumerate(calls) if call.name == name and _fits(call.arguments, accepted)]
        for name, accepted in expected
    ]
    owners: dict[int, int] = {}

    # Taking the first call that fits could take the only one that fits another.
    def claim(wanted: int, tried: set[int]) -> bool:
        for call in fitting[wanted]:
            if call not in tried:
                tried.add(call)
                if call not in owners or claim(owners[call], tried):
                    owners[call] = wanted
                    return True
        return False

    return next((wanted for wanted in range(len(expected)) if not claim(wanted, set())), None)


def _fits(given: Mapping[str, Any], accepted: Mapping[str, Any]) -> bool:
    choices = {name: each if isinstance(each, list) else [each] for name, each in accepted.items()}
    return given.keys() <= choices.keys() and all(
        any(_same(given[name], value) for value in values) if name in given else _OPTIONAL in values
        for name, values in choices.items()
    )


def _same(given: Any, value: Any) -> bool:
    if isinstance(value, dict):
        return isinstance(given, dict) and _fits(given, value)
    if isinstance(value, list):
        return (
            isinstance(given, list) and len(given) == len(value) and all(map(_same, given, value))
        )
    if isinstance(value, str):
        return isinstance(given, str) and _plain(given) == _plain(value)
    if isinstance(value, bool) or isinstance(given, bool):
        return given is value
    if isinstance(given, float) and isinstance(value, int | float):
        return math.isclose(given, value, rel_tol=1e-12)
    return bool(given == value)


def _plain(text: str) -> str:
    """Removes case, spaces and punctuation, unless the text is nothing else."""
    folded = unicodedata.normalize("NFKC", text).casefold()
    kept = (c for c in folded if c != "^" and unicodedata.category(c)[0] not in "PZC")
    return "".join(kept) or text


TASK = ActionsInstruction
