"""Every mapping in a recipe is validated by the base model and the helpers here."""

from typing import Any, ClassVar

from pydantic import BaseModel, ConfigDict, model_validator

from recipe_engine.common.yaml.problems import Mistake, MistakesError
from recipe_engine.common.yaml.tree import Unquoted
from recipe_engine.common.yaml.values import read_list


class Section(BaseModel):
    """Unknown keys are refused, and a key with nothing after it counts as left out."""

    model_config = ConfigDict(
        extra="forbid",
        frozen=True,
        allow_inf_nan=False,
        json_schema_serialization_defaults_required=True,
        serialize_by_alias=True,
        use_attribute_docstrings=True,
    )

    # The key that a bare value stands for: `model: x` is short for `model: {name: x}`.
    shorthand: ClassVar[str | None] = None

    @classmethod
    def known_keys(cls) -> list[str]:
        return [field.alias or name for name, field in cls.model_fields.items()]

    @model_validator(mode="before")
    @classmethod
    def _expand(cls, data: Any) -> Any:
        if data is None:
            return {}
        if isinstance(data, dict):
            known = cls.known_keys()
            # An unknown key's value is replaced by the known keys, for its error to suggest from.
            return {
                key: value if key in known else known
                for key, value in data.items()
                if value is not None or key not in known
            }
        if cls.shorthand and not isinstance(data, list | BaseModel):
            return {cls.shorthand: data}
        return data

    @classmethod
    def __get_pydantic_json_schema__(cls, core_schema: Any, handler: Any) -> Any:
        schema = handler(core_schema)
        if cls.shorthand and handler.mode == "validation":
            full = handler.resolve_ref_schema(schema)
            if "properties" in full:
                either = [full["properties"][cls.shorthand], dict(full)]
                full.clear()
                full["anyOf"] = either
        return schema


def as_list(value: Any) -> Any:
    """Let one item stand for a list of one."""
    return value if isinstance(value, list | tuple) else [value]


def as_phrases(value: Any) -> Any:
    """Make a list of phrases, refusing [弊社、当社] and a bare `a, b`, which YAML reads as one."""
    items = as_list(value)
    lone = items[0] if len(items) == 1 else None
    if isinstance(lone, Unquoted) and len(lone) <= 200 and len(read_list(lone)) > 1:
        cure = "For several, write [a, b] with half-width commas. For one, put quotes around it."
        raise MistakesError(Mistake(f"YAML reads '{lone}' as one item.", cure))
    for item in items:
        if isinstance(item, Unquoted) and item[0] + item[-1] in ("“”", "‘’"):
            message = f"The curly quotes of {item} would be part of the text."
            raise MistakesError(Mistake(message, 'Type straight quotes: "…".'))
    return items


def lower_case(value: Any) -> Any:
    return value.lower() if isinstance(value, str) else value
