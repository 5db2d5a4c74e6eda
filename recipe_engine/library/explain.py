"""Put Pydantic's validation errors into an author's words."""

import re
import reprlib
from collections.abc import Iterator

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from recipe_engine.checks.catalog import CHECK_NAMES
from recipe_engine.common.text import closest, suggest
from recipe_engine.common.yaml.problems import KeyPath, Mistake, MistakesError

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
    "too_short": "Give at least one item.",
}
# By the value's place, with * for any name or index. These win over the general cures.
_CURES_BY_PLACE = {
    ("format",): "This is the file format, 1. For the draft's format, write 'output: json'.",
    ("language",): "Give a language code, such as en or ja.",
    ("instructions",): "Write 'instructions: |', and indent the text below it.",
    ("inputs",): "Give each input a line of its own, as in 'angle: {type: text}'.",
    ("inputs", "*", "type"): (
        "Give string, text, integer, number, boolean, date, choice or list. "
        "A default goes in {default: …}."
    ),
    ("sources",): "Give each slot a line of its own, as in 'release: {label: Press release}'.",
    ("sources", "*"): "Write {label: …}, or nothing after the colon.",
    ("examples", "*", "sources", "*", "*"): "Write {file: PATH} or {text: …}.",
}


def explain(error: ValueError, path: KeyPath = ()) -> Iterator[Mistake]:
    """Yield the mistakes in a ValidationError or a MistakesError, placed below `path`."""
    if isinstance(error, MistakesError):
        yield from (each._replace(below=path + each.below) for each in error.mistakes)
        return
    if not isinstance(error, ValidationError):
        raise error
    details = [each for each in error.errors() if each["type"] != "default_factory_not_called"]
    meant = {_meant(detail) for detail in details if detail["type"] == "extra_forbidden"}
    for detail in details:
        location = tuple(part for part in detail["loc"] if part != "[key]")
        cause = detail.get("ctx", {}).get("error")
        if isinstance(cause, MistakesError):
            yield from explain(cause, path + location)
        elif detail["type"] != "missing" or location not in meant:
            yield _mistake(detail, path + location)


def _meant(unknown: ErrorDetails) -> KeyPath:
    """Find the key that an unknown one stands in for, so that it is not also reported missing."""
    *parent, key = unknown["loc"]
    return (*parent, closest(str(key), unknown["input"]) or "text")


def _shown(value: object) -> str:
    if value is None:
        return "An empty value"
    if isinstance(value, dict | list):
        return "A list" if isinstance(value, list) else "A 'key: value' pair"
    return reprlib.repr(str(value))


def _mistake(detail: ErrorDetails, path: KeyPath) -> Mistake:
    key = next((part for part in reversed(path) if isinstance(part, str)), "the recipe")
    if detail["type"] == "missing":
        return Mistake(f"The key '{key}' is missing.", f"Add '{key}: …'.", path)
    if detail["type"] == "extra_forbidden":
        return Mistake(f"Unknown key '{key}'.", _key_cure(key, detail["input"]), path)
    if detail["type"] == "too_long":
        message = f"'{key}' is past the limit of {detail['ctx']['max_length']} entries."
        return Mistake(message, "Split the recipe.", path)
    shown = _shown(detail["input"])
    cure = _CURES.get(detail["type"], detail["msg"].replace("Input should", "It should") + ".")
    for place, special in _CURES_BY_PLACE.items():
        if len(place) == len(path) and all(a in ("*", b) for a, b in zip(place, path, strict=True)):
            cure = special
    if key == "exactly":
        key, cure = str(path[-2]), "Give a whole number, or a range such as {min: 2, max: 4}."
    what = f"'{key}'" if path else "a recipe"
    return Mistake(f"{shown} does not fit {what}.", cure, path)


def _key_cure(key: str, known: list[str]) -> str:
    if re.split("[:：]", key)[0] in known:
        return "Type a half-width ': ', with its space, after the key."
    if "check" in known and key in CHECK_NAMES:
        return f"A check goes under 'check', as in check: {{{key}: …}}."
    cure = suggest(key, known)
    if not closest(key, known) and ("text" in known or " " in key):
        return f"{cure} Put quotes around text that holds ': ', or a comma between braces."
    return cure
