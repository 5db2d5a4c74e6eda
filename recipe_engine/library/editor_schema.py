"""Build the JSON Schema that gives text editors completion for recipe files."""

from typing import Any

from pydantic import TypeAdapter

from recipe_engine.checks.catalog import CHECK_NAMES, kind_named
from recipe_engine.library.schema import RecipeFile

_TEMPLATE = {"type": "string", "pattern": r"\{[{%]"}


def editor_schema() -> dict[str, Any]:
    schema = RecipeFile.model_json_schema()
    arguments, shared = TypeAdapter.json_schemas(
        [(name, "validation", kind_named(name).argument) for name in CHECK_NAMES]
    )
    by_name = {name: argument for (name, _), argument in arguments.items()}
    definitions = schema["$defs"] | _with_templates(shared["$defs"])
    definitions["Check"] = {
        "anyOf": [
            {"enum": [name for name in CHECK_NAMES if not kind_named(name).takes_argument]},
            {
                "type": "object",
                "properties": _with_templates(by_name),
                "additionalProperties": False,
            },
        ]
    }
    for name in ("Input", "Slot"):
        definitions[name] = {"anyOf": [definitions[name], {"type": "null"}]}
    check = {"$ref": "#/$defs/Check"}
    definitions["Requirement"]["anyOf"][-1]["properties"]["check"]["anyOf"] = [
        check,
        {"type": "array", "items": check},
    ]
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        **_as_typed(schema | {"$defs": definitions}),
        "title": "Recipe",
    }


def _as_typed(schema: Any) -> Any:
    """Accept what an editor reads otherwise than a recipe: 2027 as a number, and `no` as text."""
    if isinstance(schema, list):
        return [_as_typed(item) for item in schema]
    if not isinstance(schema, dict):
        return schema
    if schema.get("type") == "string" and not {"enum", "pattern"} & schema.keys():
        return schema | {"type": ["string", "number", "boolean"]}
    if schema.get("type") == "boolean" and "const" not in schema:
        rest = {key: value for key, value in schema.items() if key != "type"}
        return rest | {"enum": [True, False, "yes", "no"]}
    return {key: _as_typed(value) for key, value in schema.items()}


def _with_templates(schema: Any) -> Any:
    """Allow a template wherever a check takes a number."""
    if isinstance(schema, list):
        return [_with_templates(item) for item in schema]
    if not isinstance(schema, dict):
        return schema
    if schema.get("type") == "integer":
        return {"anyOf": [schema, _TEMPLATE]}
    return {key: _with_templates(value) for key, value in schema.items()}
