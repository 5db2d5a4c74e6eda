"""The draft holds each of these facts, in any words."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import BeforeValidator, Field

from recipe_engine.checks.case import Case
from recipe_engine.checks.question import Question
from recipe_engine.common.yaml.section import as_list

_Fact = Annotated[str, Field(min_length=1, max_length=2000)]
Argument = Annotated[
    list[_Fact],
    Field(min_length=1, max_length=100),
    BeforeValidator(as_list, json_schema_input_type=list[_Fact] | _Fact),
]


def questions(case: Case, facts: Argument, requirement: str) -> Iterator[Question]:
    return (Question("covers", fact) for fact in facts)
