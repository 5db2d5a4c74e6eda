"""Checks and writes the file that `-o` names."""

import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

import typer

from recipe_engine.common.errors import RecipeEngineError
from recipe_engine.export.file import FORMAT_NAMES, export, format_named


class Target:
    """Holds the output file. It is made before the slow, paid call, to refuse a bad name first."""

    def __init__(self, file: Path, format_name: str | None, inputs: Iterable[str] = ()) -> None:
        self.file = file
        by_suffix = FORMAT_NAMES.get(file.suffix[1:].lower(), "md")
        self.format = format_named(format_name) if format_name else by_suffix
        check_writable(file, inputs)

    def save(self, text: str) -> None:
        self.write(export(text, self.format).content)

    def write(self, content: bytes) -> None:
        try:
            self.file.write_bytes(content)
        except OSError as error:
            message = f"{self.file} cannot be written: {error.strerror}."
            raise RecipeEngineError("cannot_write", message) from None


def target_of(
    file: Path | None, format_name: str | None, inputs: Iterable[str] = ()
) -> Target | None:
    if format_name and not file:
        raise typer.BadParameter("It is for a file. Name one with -o.", param_hint="--format")
    return Target(file, format_name, inputs) if file else None


def check_writable(file: Path, inputs: Iterable[str]) -> None:
    """Refuse a bad output file before the call, which costs time and money."""
    exists = os.path.exists(file)  # noqa: PTH110 - Path.exists raises on a name that is too long
    if os.path.isdir(file) or not os.access(file if exists else f"{file.parent}/", os.W_OK):  # noqa: PTH112
        message = f"{file} cannot be written. Name a file in a folder that exists."
        raise RecipeEngineError("cannot_write", message)
    for name in inputs:
        with suppress(OSError):
            if file.samefile(name):
                message = f"The draft would overwrite {name}, which the run reads. Name another."
                raise RecipeEngineError("cannot_write", message)
