"""Scores word problems: the final number must equal the one after `####` in the row's answer."""

from fractions import Fraction

from pydantic import Field, field_validator

from recipe_engine.benchmark.instruction import FULL_MARKS, Ask, Instruction, Score
from recipe_engine.benchmark.tasks.math_answers import answer_in, value_of
from recipe_engine.benchmark.tasks.math_numbers import numbers_in


class MathInstruction(Instruction):
    answer_form = "one final number, such as 42 or $1,200.50"

    question: str = Field(min_length=1)
    answer: str = Field(coerce_numbers_to_str=True)

    @field_validator("answer")
    @classmethod
    def _ends_in_a_number(cls, answer: str) -> str:
        _reference(answer)
        return answer

    def context(self) -> str:
        return "Solve the user's math problem. Give the final answer as a single number."

    def original(self) -> str:
        return self.question

    def find_answer(self, reply: str) -> str | None:
        return answer_in(reply)

    async def score(self, answer: str, judge: Ask | None = None) -> Score:
        number, expected = value_of(answer), _reference(self.answer)
        if number is None:
            return Score(0, "The answer is not one number.")
        if number.value != expected:
            return Score(0, f"{float(number.value):.12g} is not {float(expected):.12g}.")
        return Score(FULL_MARKS)


def _reference(answer: str) -> Fraction:
    found = numbers_in(answer.rpartition("####")[2])
    if len(found) != 1:
        raise ValueError("it must be one number, or end with #### and one number")
    return found[0].value


TASK = MathInstruction
