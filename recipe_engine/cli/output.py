"""Results go to standard output; progress, warnings and errors to standard error."""

import json
import re
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, TextIO

import typer

from recipe_engine.common.errors import RecipeEngineError

if TYPE_CHECKING:
    from pydantic import BaseModel

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def write(text: str, stream: TextIO) -> None:
    """Write text so that a source or a reply cannot act as escape codes on a terminal."""
    if stream.isatty():
        text = _CONTROL.sub("\ufffd", text.replace("\r\n", "\n"))
    stream.write(text)
    stream.flush()


def result(text: str) -> None:
    write(text if text.endswith("\n") else text + "\n", sys.stdout)


def json_result(value: "BaseModel | dict[str, object]") -> None:
    data = value if isinstance(value, dict) else value.model_dump(mode="json")
    result(json.dumps(data, indent=2, ensure_ascii=False))


def tell(text: str) -> None:
    write(text + "\n", sys.stderr)


def warn(warnings: Iterable[str]) -> None:
    for warning in warnings:
        tell(f"Warning: {warning}")


def show(value: "BaseModel | dict[str, object]", text: str, as_json: bool) -> None:
    if as_json:
        json_result(value)
    else:
        result(text)


@contextmanager
def refusals(as_json: bool = False) -> Iterator[None]:
    """Report what the engine refuses, and exit 1."""
    try:
        yield
    except RecipeEngineError as error:
        if as_json:
            json_result(error.to_json())
        tell(f"Error: {error}")
        raise typer.Exit(1) from None
