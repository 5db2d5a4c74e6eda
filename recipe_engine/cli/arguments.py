"""Defines and reads the arguments that several commands share."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from recipe_engine.cli import output

if TYPE_CHECKING:
    from recipe_engine import Engine, Recipe, Source
    from recipe_engine.sources.source import Recording

STANDARD_INPUT = "-"

AsJson = Annotated[bool, typer.Option("--json", help="Print JSON, as the HTTP API does.")]
RecipeName = Annotated[
    str, typer.Argument(metavar="RECIPE", help="A recipe's id, or the path to its YAML file.")
]
SourceNames = Annotated[
    list[str] | None,
    typer.Argument(
        metavar="[SOURCE]...",
        help="FILE for the first slot, SLOT=FILE, a stored source's id, or - for standard input.",
        show_default=False,
    ),
]
Encoding = Annotated[
    str | None,
    typer.Option(metavar="NAME", help="That of text files, such as shift_jis. Default: detected."),
]
InputPairs = Annotated[
    list[str] | None,
    typer.Option("--input", "-i", metavar="NAME=VALUE", help="An input. Repeat it for a list."),
]
Strict = Annotated[
    bool, typer.Option("--strict", help="Exit 1 if a check fails, and 3 if anything is unverified.")
]
ModelName = Annotated[
    str | None,
    typer.Option("--model", metavar="MODEL", help="The provider's model, or 'embedded'."),
]
JudgeName = Annotated[
    str | None,
    typer.Option("--judge", metavar="JUDGE", help="Judges the claims: 'local', 'none' or a model."),
]
FileFormat = Annotated[
    str | None,
    typer.Option("--format", metavar="md|txt|html|docx", help="For -o. By default, its suffix."),
]
AddedSources = Annotated[
    list[str] | None, typer.Option("--source", metavar="[SLOT=]FILE", help="A source to add.")
]
DroppedSources = Annotated[
    list[str] | None,
    typer.Option("--drop-source", metavar="ID", help="A source to leave out, by its id or name."),
]
Facts = Annotated[
    list[str] | None, typer.Option("--fact", metavar="TEXT", help="A fact that you have confirmed.")
]
RecipeVersion = Annotated[
    str | None,
    typer.Option("--recipe-version", metavar="VERSION", help="'latest', a hash or a number."),
]


def read_inputs(pairs: list[str] | None, recipe: "Recipe | None" = None) -> dict[str, object]:
    given: dict[str, list[str]] = {}
    for pair in pairs or []:
        name, equals, value = pair.partition("=")
        if not equals:
            raise typer.BadParameter(f"'{pair}' should be NAME=VALUE.", param_hint="-i")
        given.setdefault(name.strip(), []).append(value)
    for name, values in given.items():
        spec = recipe.inputs.get(name) if recipe else None
        if len(values) > 1 and spec and spec.type != "list":
            raise typer.BadParameter(f"'{name}' is given twice. Give it once.", param_hint="-i")
    return {name: values if len(values) > 1 else values[0] for name, values in given.items()}


def slot_and_file(name: str) -> tuple[str, str]:
    """Split SLOT=FILE, with "" for the first slot. A file that has = in its name stays a file."""
    slot, equals, file = name.partition("=")
    if equals and file and slot.isidentifier() and not os.path.lexists(name):
        return slot, os.path.expanduser(file)  # noqa: PTH111 - a shell leaves ~ after an =
    return "", name


def read_sources(
    engine: "Engine",
    names: list[str] | None,
    recipe: "Recipe | None" = None,
    encoding: str | None = None,
) -> dict[str, list["Source"]]:
    pairs = [slot_and_file(name) for name in names or []]
    if [file for _, file in pairs].count(STANDARD_INPUT) > 1:
        raise typer.BadParameter("Standard input can be read only once.", param_hint="SOURCE")
    by_slot: dict[str, list[Source]] = {}
    for slot, file in pairs:
        by_slot.setdefault(slot or next(iter(recipe.sources if recipe else ()), ""), []).append(
            read_source(engine, file, encoding)
        )
    return by_slot


def read_source(engine: "Engine", file: str, encoding: str | None) -> "Source":
    if file == STANDARD_INPUT:
        from recipe_engine.sources.reading import read_bytes

        return read_bytes(*_content(file), encoding)
    with transcription_progress() as on_progress:
        return engine.read(file, encoding=encoding, on_progress=on_progress)


@contextmanager
def transcription_progress() -> Iterator[Callable[["Recording"], None]]:
    """The bar appears only once there is something to transcribe."""
    advance, shown = None, 0

    def on_progress(recording: "Recording") -> None:
        nonlocal advance, shown
        if not advance and recording.is_unfinished:
            from recipe_engine.cli.progress import progress_bar

            label = f"Seconds heard by {recording.provider or 'this machine'}"
            advance = bars.enter_context(progress_bar(label, int(recording.seconds)))
        if advance:
            advance(int(recording.heard_seconds) - shown)
            shown = int(recording.heard_seconds)

    with ExitStack() as bars:
        yield on_progress


def read_draft(file: str) -> tuple[str, bool]:
    """Read a draft, and say if that is all of the file. Markup and time codes stay as typed."""
    from recipe_engine.common.encodings import decode
    from recipe_engine.sources.reading import read_bytes

    data, name = _content(file)
    if not data.startswith((b"PK\3\4", b"%PDF-")) and (text := decode(data)) is not None:
        return text.replace("\r\n", "\n"), True
    source = read_bytes(data, name)
    output.warn(source.warnings)
    return source.text, False


def _content(file: str) -> tuple[bytes, str]:
    from recipe_engine.sources.limits import MAX_FILE_BYTES
    from recipe_engine.sources.reading import file_content

    if file == STANDARD_INPUT:
        return sys.stdin.buffer.read(MAX_FILE_BYTES + 1), "Standard input"
    return file_content(Path(file)), Path(file).name
