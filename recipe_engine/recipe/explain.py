"""Put Pydantic's validation errors into an author's words."""

import reprlib
from collections.abc import Iterator

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from recipe_engine.recipe.problems import KeyPath, Mistake, MistakesError
from recipe_engine.text import closest, suggest

_MAPPING = "Give keys with values, each as 'key: value'."
_LIST = "Give a list: one '- item' a line, or [a, b]."
_CURES = {
    "string_type": "Give text. Put quotes around text that holds ': ' or starts with [ or {.",
    "string_too_short": "Give some text.",
    "dict_type": _MAPPING,
    "model_type": _MAPPING,
    "list_type": _LIST,
    "tuple_type": _LIST,
    "bool_parsing": "Give true or false.",
    "int_parsing": "Give a whole number, in half-width digits.",
    "float_parsing": "Give a number, in half-width digits.",
}


def explain(error: ValueError, path: KeyPath = ()) -> Iterator[Mistake]:
    """The mistakes in a ValidationError or a MistakesError, placed below `path`."""
    if isinstance(error, MistakesError):
        yield from (each._replace(below=path + each.below) for each in error.mistakes)
        return
    if not isinstance(error, ValidationError):
        raise error
    details = error.errors()
    meant = {_meant(detail) for detail in details if detail["type"] == "extra_forbidden"}
    for detail in details:
        location = tuple(part for part in detail["loc"] if part != "[key]")
        cause = detail.get("ctx", {}).get("error")
        if isinstance(cause, MistakesError):
            yield from explain(cause, path + location)
        elif detail["type"] != "missing" or location not in meant:
            yield _mistake(detail, path + location)


def _meant(unknown: ErrorDetails) -> KeyPath:
    """The key that an unknown one stands in for, which then is not also reported as missing."""
    *parent, key = unknown["loc"]
    return (*parent, closest(str(key), unknown["input"]) or "text")


def _mistake(detail: ErrorDetails, path: KeyPath) -> Mistake:
    key = next((part for part in reversed(path) if isinstance(part, str)), "the recipe")
    if detail["type"] == "missing":
        return Mistake(f"The key '{key}' is missing.", f"Add '{key}: …'.", path)
    if detail["type"] == "extra_forbidden":
        cure = suggest(key, detail["input"])
        if "text" in detail["input"] and not closest(key, detail["input"]):
            cure += " Put quotes around a sentence that holds ': '."
        return Mistake(f"Unknown key '{key}'.", cure, path)
    shown = "nothing" if detail["input"] is None else reprlib.repr(detail["input"])
    cure = _CURES.get(detail["type"], detail["msg"].replace("Input should", "It should") + ".")
    return Mistake(f"{shown} does not fit '{key}'.", cure, path)
