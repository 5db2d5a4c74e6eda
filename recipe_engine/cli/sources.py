"""These commands store a source, and correct and play what a machine heard or read."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

import recipe_engine
from recipe_engine.cli import output
from recipe_engine.cli.arguments import AsJson, Encoding, transcription_progress

if TYPE_CHECKING:
    from recipe_engine import Source

app = typer.Typer()
source = typer.Typer(no_args_is_help=True, help="Add, correct and play a recording or a scan.")
app.add_typer(source, name="source")

SourceId = Annotated[str, typer.Argument(metavar="SOURCE", help="The id of a source.")]
Number = Annotated[int, typer.Argument(metavar="N", help="A passage's number, as `show` gives it.")]
_MARGIN_SECONDS = 0.5


@source.command()
def add(
    file: Annotated[Path, typer.Argument(metavar="FILE")],
    language: Annotated[
        str | None, typer.Option(metavar="en|ja", help="What is spoken. Default: detected.")
    ] = None,
    transcriber: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="'local:tiny', or a provider's model, which is sent it."),
    ] = None,
    encoding: Encoding = None,
    as_json: AsJson = False,
) -> None:
    """Read or transcribe a file, store it, and print its id, which can stand for the file."""
    with (
        output.refusals(as_json),
        recipe_engine.Engine() as engine,
        transcription_progress() as on_progress,
    ):
        added = engine.sources.add(
            file,
            encoding=encoding,
            language=language,
            transcriber=transcriber,
            on_progress=on_progress,
        )
    output.show(added, added.id, as_json)
    output.warn(added.warnings)


@source.command()
def show(source_id: SourceId, as_json: AsJson = False) -> None:
    """Print the passages with their numbers. A ? marks one that nobody has confirmed."""
    with output.refusals(as_json), recipe_engine.Engine() as engine:
        found = engine.sources.get(source_id)
    lines = (
        f"{number}{'?' if each.machine else ' '} {each.time_code or ''} {each.text}"
        for number, each in enumerate(found.passages)
    )
    output.show(found, "\n".join(lines), as_json)


@source.command()
def correct(
    source_id: SourceId,
    number: Number,
    text: Annotated[str | None, typer.Argument(metavar="[TEXT]", help="Its right words.")] = None,
    speaker: Annotated[str | None, typer.Option(metavar="NAME", help="Who says it.")] = None,
    as_json: AsJson = False,
) -> None:
    """Change a passage's words, which confirms it, or its speaker."""
    if text is None and speaker is None:
        raise typer.BadParameter("Give the text, or --speaker.", param_hint="TEXT")
    change = {"index": number, "text": text} | ({} if speaker is None else {"speaker": speaker})
    _correct(source_id, lambda _: {"passages": [change]}, as_json)


@source.command()
def confirm(
    source_id: SourceId,
    numbers: Annotated[list[int] | None, typer.Argument(metavar="[N]...")] = None,
    everything: Annotated[bool, typer.Option("--all", help="Confirm every passage.")] = False,
    undo: Annotated[bool, typer.Option("--undo", help="Take it back.")] = False,
    as_json: AsJson = False,
) -> None:
    """Say that you have compared these passages with the recording or the original."""
    if not (numbers or everything):
        raise typer.BadParameter("Give the passages' numbers, or --all.", param_hint="N")

    def changes(before: "Source") -> dict[str, Any]:
        chosen = numbers or range(len(before.passages))
        return {"passages": [{"index": index, "confirmed": not undo} for index in chosen]}

    _correct(source_id, changes, as_json)


@source.command()
def rename_speaker(source_id: SourceId, old: str, new: str, as_json: AsJson = False) -> None:
    """Give a speaker another name throughout."""
    _correct(source_id, lambda _: {"speakers": {old: new}}, as_json)


@source.command()
def audio(
    source_id: SourceId,
    number: Number,
    file: Annotated[Path, typer.Option("--output", "-o", metavar="FILE.wav")],
) -> None:
    """Write a passage's sound to a new WAV file, for any player."""
    with output.refusals(), recipe_engine.Engine() as engine:
        passages = engine.sources.get(source_id).passages
        if not 0 <= number < len(passages):
            raise typer.BadParameter(f"There is no passage {number}.", param_hint="N")
        start, end = passages[number].start_seconds or 0, passages[number].end_seconds or 0
        sound = engine.sources.audio(
            source_id, max(start - _MARGIN_SECONDS, 0), end + _MARGIN_SECONDS
        )
    try:
        with file.open("xb") as stream:  # It must never replace the recording itself.
            stream.write(sound)
    except OSError as error:
        raise typer.BadParameter(f"{file}: {error.strerror}.", param_hint="-o") from None
    output.tell(f"Wrote {file}.")


def _correct(source_id: str, changes: Callable[["Source"], dict[str, Any]], as_json: bool) -> None:
    with output.refusals(as_json), recipe_engine.Engine() as engine:
        before = engine.sources.get(source_id)
        after = engine.sources.correct(source_id, before.revision, **changes(before))
    left = sum(bool(each.machine) for each in after.passages)
    output.show(after, f"Saved. {left:,} of {len(after.passages):,} are not confirmed.", as_json)
