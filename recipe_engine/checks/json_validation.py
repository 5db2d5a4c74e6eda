"""Whether a text is JSON that follows a schema. Nothing is fetched, and the time is bounded."""

import json
import re
from collections.abc import Callable, Hashable, Iterator
from typing import Any, NamedTuple

from recipe_engine.checks import bounded, budget
from recipe_engine.checks.finding import Status
from recipe_engine.checks.python_patterns import compiled

_HOLD_NAMES = ("properties", "dependentSchemas", "dependentRequired", "$defs", "definitions")
_HOLD_DATA = ("const", "enum", "default", "examples")


class Fault(NamedTuple):
    status: Status
    name: str
    # It follows a subject, such as "The draft".
    predicate: str


def json_fault(text: str, schema: dict[str, Any] | None) -> Fault | None:
    keys: set[str] = set()

    def noting_keys(mapping: dict[str, Any]) -> dict[str, Any]:
        keys.update(mapping)
        return mapping

    try:
        text = text.removeprefix("\ufeff")
        value = json.loads(text, parse_constant=_not_json, object_hook=noting_keys)
    except (ValueError, RecursionError) as error:
        return Fault("failed", "not_json", f"is not JSON ({error})")
    return _schema_fault(value, schema, keys) if schema else None


def _not_json(constant: str) -> None:
    raise ValueError(f"it holds {constant}")


def _schema_fault(value: object, schema: dict[str, Any], keys: set[str]) -> Fault | None:
    import jsonschema  # Slow to import, and few recipes need it.
    import referencing.exceptions

    try:
        with bounded.limited():
            # With an empty registry, a $ref is never fetched.
            validator = _validator()(_tamed(schema, keys), registry=referencing.Registry())
            error = jsonschema.exceptions.best_match(validator.iter_errors(value))
    except referencing.exceptions.Unresolvable as missing:
        return _unchecked("bad_schema", f"refers to {missing.ref}, which it does not hold")
    except bounded.TooCostlyError as cost:
        return _unchecked("too_costly", str(cost))
    except (RecursionError, OverflowError):
        return _unchecked("too_costly", "leads too deep, or meets too large a number")
    except (re.error, TypeError, AttributeError, jsonschema.exceptions.UnknownType):
        # Loading a recipe does not follow its references.
        return _unchecked("bad_schema", "refers to a part of itself that is no schema")
    if error is None:
        return None
    predicate = f"does not follow the schema at {error.json_path}: {error.message[:200]}"
    return Fault("failed", "invalid", predicate)


def _unchecked(name: str, reason: str) -> Fault:
    return Fault("skipped", name, f"cannot be checked, as the schema {reason}")


def _validator() -> Any:
    from jsonschema import Draft202012Validator, ValidationError, validators

    def pattern(_: Any, source: str, value: Any, __: Any) -> Iterator[ValidationError]:
        if isinstance(value, str) and not bounded.search(compiled(source), value):
            yield ValidationError(f"{value!r} does not match {source!r}")

    def unique_items(_: Any, wanted: bool, value: Any, __: Any) -> Iterator[ValidationError]:
        """The library compares every pair of objects."""
        if wanted and isinstance(value, list) and len(set(map(_hashable, value))) < len(value):
            yield ValidationError(f"{value!r} has non-unique elements")

    def timed(keyword: Callable[..., Any]) -> Callable[..., Any]:
        return lambda *arguments: budget.seconds_left() and keyword(*arguments)

    keywords = {**Draft202012Validator.VALIDATORS, "pattern": pattern, "uniqueItems": unique_items}
    timed_keywords = {name: timed(keyword) for name, keyword in keywords.items()}
    return validators.extend(Draft202012Validator, timed_keywords)  # type: ignore[no-untyped-call]


def _hashable(value: Any) -> Hashable:
    if isinstance(value, dict):
        return frozenset((key, _hashable(item)) for key, item in value.items())
    if isinstance(value, list):
        return "list", *map(_hashable, value)
    return isinstance(value, bool), value


def _tamed(schema: Any, keys: set[str]) -> Any:
    """With safe key patterns, and no `$schema`, which would switch to an unbounded validator."""
    if isinstance(schema, list):
        return [_tamed(item, keys) for item in schema]
    if not isinstance(schema, dict):
        return schema
    tamed = {}
    for word, value in schema.items():
        if word in (*_HOLD_NAMES, "patternProperties") and isinstance(value, dict):
            named = {name: _tamed(item, keys) for name, item in value.items()}
            tamed[word] = named if word in _HOLD_NAMES else _KeyPatterns(named, keys)
        elif word != "$schema":
            tamed[word] = value if word in _HOLD_DATA else _tamed(value, keys)
    return tamed


class _KeyPatterns(dict[str, Any]):
    """Three keywords search these with `re`, so each becomes a list of the keys that it matches."""

    def __init__(self, schemas: dict[str, Any], keys: set[str]) -> None:
        self._as_written = schemas
        for number, (source, schema) in enumerate(schemas.items()):
            matched = [re.escape(key) for key in keys if bounded.search(compiled(source), key)]
            listing = _Listing(rf"(?#{number})\A(?:{'|'.join(matched or ['(?!)'])})\Z")
            listing.source = source
            self[listing] = schema

    def __missing__(self, source: str) -> Any:
        """For a $ref that leads through a pattern."""
        return self._as_written[source]


class _Listing(str):
    """In a message, it shows as the pattern that it stands for."""

    source: str

    def __repr__(self) -> str:
        return repr(self.source)
