"""The checks that a requirement may name, and the arguments that each takes."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, TypeAdapter, model_validator

from recipe_engine.recipe.problems import KeyPath, Mistake, MistakesError
from recipe_engine.recipe.section import Section, as_list, as_phrases
from recipe_engine.recipe.templates import is_template
from recipe_engine.recipe.values import read_boolean, read_integer
from recipe_engine.recipe.yaml_tree import as_json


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
_Phrases = Annotated[
    list[_Phrase],
    Field(min_length=1),
    BeforeValidator(as_phrases, json_schema_input_type=list[_Phrase] | _Phrase),
]
_NoArgument = Annotated[Literal[True], BeforeValidator(_switched_on)]

WITHOUT_ARGUMENT = ("quotes", "numbers", "names", "style")
_ARGUMENT_TYPES: dict[tuple[str, ...], Any] = {
    WITHOUT_ARGUMENT: _NoArgument,
    ("max_words", "min_words"): Count,
    ("max_chars", "min_chars"): CharacterLimit,
    ("mentions_any", "avoids"): _Phrases,
    ("pattern",): Annotated[str, Field(max_length=1000), AfterValidator(_compiles)],
    ("headings", "list_items", "paragraphs"): CountRange,
    ("json_schema",): JsonSchema,
}
CHECK_ARGUMENTS: dict[str, TypeAdapter[Any]] = {
    name: TypeAdapter(argument) for names, argument in _ARGUMENT_TYPES.items() for name in names
}


def named_checks(check: Any) -> Iterator[tuple[KeyPath, str, Any]]:
    """Each check's path, name and argument, from a name, a mapping or a list of either."""
    for index, item in enumerate(as_list(check)):
        path: KeyPath = (index,) if isinstance(check, list) else ()
        if isinstance(item, dict):
            for name, argument in item.items():
                yield (*path, name), name, True if argument is None else argument
        else:
            yield path, str(item), True


def templates_in(name: str, argument: Any) -> list[str]:
    if name == "json_schema":
        return []
    if isinstance(argument, dict | list):
        items = argument.values() if isinstance(argument, dict) else argument
        return [template for item in items for template in templates_in(name, item)]
    return [argument] if isinstance(argument, str) and is_template(argument) else []


def read_argument(name: str, argument: Any) -> Any:
    """The argument in its one full spelling. Raises ValidationError."""
    adapter = CHECK_ARGUMENTS[name]
    if argument is True and name not in WITHOUT_ARGUMENT:
        raise MistakesError(Mistake(f"The check '{name}' needs a value.", f"Write {{{name}: …}}."))
    return adapter.dump_python(adapter.validate_python(argument), exclude_defaults=True)
