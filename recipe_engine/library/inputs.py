"""Declare a recipe's inputs, and match a run's values to them."""

import reprlib
from collections.abc import Callable, Mapping
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, ValidationInfo, field_validator

from recipe_engine.common.errors import InvalidInputError
from recipe_engine.common.text import mended, suggest
from recipe_engine.common.yaml import values
from recipe_engine.common.yaml.problems import Mistake, MistakesError
from recipe_engine.common.yaml.section import Section, as_phrases, lower_case

InputType = Literal["string", "text", "integer", "number", "boolean", "date", "choice", "list"]
InputValue = bool | int | float | str | list[str]

_READERS: dict[str, Callable[[object], InputValue]] = {
    "string": values.read_text,
    "text": values.read_text,
    "integer": values.read_integer,
    "number": values.read_number,
    "boolean": values.read_boolean,
    "date": values.read_date,
    "list": values.read_list,
}


class Input(Section):
    """A value that the user gives for each run."""

    shorthand = "type"

    type: Annotated[InputType, BeforeValidator(lower_case)] = "string"
    label: str | None = None
    """Its name in a form."""
    description: str | None = None
    choices: Annotated[tuple[str, ...], BeforeValidator(as_phrases)] = Field(
        default=(), validate_default=True
    )
    """What an input of type `choice` may be."""
    min: float | None = None
    """The least that a number may be."""
    max: float | None = None
    """The most that a number may be."""
    default: InputValue | None = None
    required: bool = Field(default=True, validate_default=True)
    """An input with a default is never required."""
    evidence: bool = False
    """True if its value states facts, which then count as a source's do."""

    def read(self, value: object) -> InputValue:
        """Convert `value` to this input's type, or raise ValueError with what was expected."""
        if self.type == "choice":
            return values.read_choice(value, self.choices)
        result = _READERS[self.type](value)
        if self.type in ("integer", "number"):
            if self.min is not None and float(str(result)) < self.min:
                raise ValueError(f"at least {self.min:.15g}")
            if self.max is not None and float(str(result)) > self.max:
                raise ValueError(f"at most {self.max:.15g}")
        return result

    @field_validator("choices")
    @classmethod
    def _go_with_choice(cls, choices: tuple[str, ...], info: ValidationInfo) -> tuple[str, ...]:
        if "type" in info.data and (info.data["type"] == "choice") != bool(choices):
            message = "'type: choice' and 'choices' go together."
            raise MistakesError(Mistake(message, "Give both, as in choices: [short, long]."))
        return choices

    @field_validator("min", "max")
    @classmethod
    def _go_with_numbers(cls, bound: float, info: ValidationInfo) -> float:
        if info.data.get("type", "number") not in ("integer", "number"):
            message = f"'{info.field_name}' is for an integer or a number."
            raise MistakesError(Mistake(message, "Remove it, or change the type."))
        if (least := info.data.get("min")) is not None and least > bound:
            raise MistakesError(Mistake("'max' is less than 'min'.", "Swap them."))
        return bound

    @field_validator("default", mode="before")
    @classmethod
    def _fit_the_type(cls, default: Any, info: ValidationInfo) -> Any:
        if not {"type", "choices"} <= info.data.keys():
            return None  # It cannot be judged until those are mended.
        if info.data["type"] == "list" and isinstance(default, list):
            default = as_phrases(default)
        try:
            return cls.model_construct(**info.data).read(default)
        except ValueError as expected:
            message = f"The default {reprlib.repr(default)} does not fit the input."
            raise MistakesError(Mistake(message, f"Give {expected}.")) from None

    @field_validator("required")
    @classmethod
    def _yield_to_a_default(cls, required: bool, info: ValidationInfo) -> bool:
        return required and info.data.get("default") is None


def resolve_inputs(
    declared: Mapping[str, Input], given: Mapping[str, object]
) -> dict[str, InputValue]:
    """Give each input its value or default. None counts as omitted; 0, False and "" are values."""
    faults = [
        f"There is no input '{name}'. {suggest(name, declared, 'This recipe takes none.')}"
        for name in given
        if name not in declared
    ]
    resolved: dict[str, InputValue] = {}
    for name, spec in declared.items():
        if given.get(name) is not None:
            try:
                resolved[name] = spec.read(given[name])
            except ValueError as expected:
                faults.append(f"Input '{name}' is {reprlib.repr(given[name])}. Give {expected}.")
        elif spec.default is not None:
            resolved[name] = spec.default
        elif spec.required:
            faults.append(f"Input '{name}' ({spec.label or spec.type}) is required. Give a value.")
    if faults:
        raise InvalidInputError("invalid_input", mended("\n".join(faults)))
    return resolved
