"""The shapes of argument that checks take."""

import re
from contextlib import suppress
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, PlainSerializer, model_validator

from recipe_engine.common.yaml.problems import Mistake, MistakesError
from recipe_engine.common.yaml.section import Section, as_phrases
from recipe_engine.common.yaml.tree import as_json
from recipe_engine.common.yaml.values import read_boolean, read_integer


def _as_count(value: Any) -> Any:
    """A count is read as an input is, so 1,000 and ４００ will do."""
    with suppress(ValueError):
        return read_integer(value)
    return value


def _switched_on(value: Any) -> Literal[True]:
    with suppress(ValueError):
        if read_boolean(value):
            return True
    raise MistakesError(Mistake("This check takes no value.", "Give its name alone, or remove it."))


Count = Annotated[int, Field(ge=0), BeforeValidator(_as_count)]


class CharacterLimit(Section):
    shorthand = "limit"

    limit: Count
    half_width_as_half: bool = False
    """Count a half-width character as half a character."""


class CountRange(Section):
    """A bare number means exactly that many."""

    shorthand = "exactly"

    exactly: Count | None = None
    min: Count | None = None
    max: Count | None = None

    @model_validator(mode="after")
    def _can_be_met(self) -> Self:
        bounded = self.min is not None or self.max is not None
        if bounded == (self.exactly is not None) or (
            self.max is not None and (self.min or 0) > self.max
        ):
            raise MistakesError(Mistake("This is no range.", "Give a number, or {min: 2, max: 4}."))
        return self


class ClaimsScope(Section):
    until: str | None = Field(default=None, min_length=1, max_length=200)
    """The heading of a last part that is no report, such as queries to the writer."""


def _compiles(pattern: str) -> str:
    try:
        re.compile(pattern)
    except (re.error, RecursionError, OverflowError) as error:
        message = f"The pattern is not a regular expression: {error}."
        raise MistakesError(Mistake(message, "Put \\ before a literal bracket or star.")) from None
    return pattern


def _is_json_schema(schema: dict[str, Any]) -> dict[str, Any]:
    import jsonschema  # Slow to import, and few recipes need it.

    try:
        jsonschema.Draft202012Validator.check_schema(schema)
    except jsonschema.SchemaError as error:
        message = f"The JSON schema is not valid: {error.message[:200]}."
        raise MistakesError(Mistake(message, "Follow draft 2020-12.", tuple(error.path))) from None
    except (RecursionError, OverflowError):
        raise MistakesError(Mistake("The JSON schema is too complex.", "Simplify it.")) from None
    return schema


JsonSchema = Annotated[dict[str, Any], BeforeValidator(as_json), AfterValidator(_is_json_schema)]
_Phrase = Annotated[str, Field(min_length=1)]
Phrases = Annotated[
    list[_Phrase],
    Field(min_length=1),
    BeforeValidator(as_phrases, json_schema_input_type=list[_Phrase] | _Phrase),
]
NoArgument = Annotated[Literal[True], BeforeValidator(_switched_on)]
ClaimsArgument = Annotated[
    ClaimsScope,
    BeforeValidator(
        lambda value: value if isinstance(value, dict) else _switched_on(value) and {},
        json_schema_input_type=Literal[True] | ClaimsScope,
    ),
    PlainSerializer(lambda scope: scope.model_dump(exclude_none=True) or True),
]
Pattern = Annotated[str, Field(max_length=1000), AfterValidator(_compiles)]
