"""These commands find, edit, review and export stories, and list the stored sources."""

import getpass
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

import recipe_engine
from recipe_engine.cli import findings, output
from recipe_engine.cli.arguments import (
    AddedSources,
    AsJson,
    DroppedSources,
    Facts,
    FileFormat,
    InputPairs,
    JudgeName,
    RecipeVersion,
    SourceNames,
    read_draft,
    read_inputs,
    read_sources,
)
from recipe_engine.common.tables import text_table

if TYPE_CHECKING:
    from datetime import datetime

    from recipe_engine.editing.blocking import Stories
    from recipe_engine.export.file import File
    from recipe_engine.stories.records import Story

app = typer.Typer()
story = typer.Typer(no_args_is_help=True, help="Show, edit, sign off and export a story.")
app.add_typer(story, name="story")

StoryId = Annotated[str, typer.Argument(metavar="STORY", help="The id of a story.")]
TextFile = Annotated[str, typer.Argument(metavar="FILE", help="The text, or - for standard input.")]
Name = Annotated[str | None, typer.Option("--name", help="Who does this. Default: your login.")]
Limit = Annotated[int, typer.Option(help="How many to list.")]
Cursor = Annotated[str | None, typer.Option(help="Where an earlier list ended.")]
Number = Annotated[int | None, typer.Option("--version", metavar="N", help="An earlier version.")]
Undo = Annotated[bool, typer.Option("--undo", help="Take it back.")]
Output = Annotated[Path, typer.Option("--output", "-o", metavar="FILE", help="The file to write.")]


@app.command()
def stories(
    words: Annotated[list[str] | None, typer.Argument(metavar="[WORD]...")] = None,
    limit: Limit = 50,
    cursor: Cursor = None,
    as_json: AsJson = False,
) -> None:
    """List the stories, or those that have all of these words."""
    with output.refusals(as_json), recipe_engine.Engine() as engine:
        found = engine.stories.list(" ".join(words or []), limit=limit, cursor=cursor)
    rows = [
        (s.id, _time(s.updated_at), "signed off" if s.sign_off else "", s.title[:50])
        for s in found.data
    ]
    output.show(found, text_table(rows) or "No story was found.", as_json)
    _tell_of_more(found.next)


@app.command()
def sources(limit: Limit = 50, cursor: Cursor = None, as_json: AsJson = False) -> None:
    """List the stored sources, each with the stories that have used it."""
    with output.refusals(as_json), recipe_engine.Engine() as engine:
        found = engine.list_sources(limit=limit, cursor=cursor)
    lines = []
    for each in found.data:
        expiry = f"  (removed on {_time(each.expires_at)})" if each.expires_at else ""
        lines += [
            f"{each.id}  {each.name}{expiry}",
            *(f"  {s.id}  {s.title[:50]}" for s in each.stories),
        ]
        if more := each.story_count - len(each.stories):
            lines.append(f"  and {more:,} more")
    output.show(found, "\n".join(lines) or "No source is stored.", as_json)
    _tell_of_more(found.next)


@story.command()
def show(story_id: StoryId, version: Number = None, as_json: AsJson = False) -> None:
    """Print a story's text, and tell of its findings."""
    shown = _changed(lambda engine: engine.stories.get(story_id, version=version), as_json)
    if not as_json:
        output.result(shown.text)


@story.command()
def new(
    file: TextFile,
    sources: SourceNames = None,
    recipe: Annotated[str | None, typer.Option(help="Apply this recipe's checks.")] = None,
    inputs: InputPairs = None,
    facts: Facts = None,
    name: Name = None,
    judge: JudgeName = None,
    as_json: AsJson = False,
) -> None:
    """Store and check a text of your own."""
    _changed(
        lambda engine: engine.stories.create(
            read_draft(file)[0],
            read_sources(engine, sources),
            recipe=recipe,
            inputs=read_inputs(inputs),
            facts=facts or (),
            name=_name(name),
            judge=judge,
        ),
        as_json,
    )


@story.command()
def save(
    story_id: StoryId,
    file: TextFile,
    base: Annotated[int, typer.Option(metavar="N", help="The version that you started from.")],
    inputs: InputPairs = None,
    sources: AddedSources = None,
    drop_sources: DroppedSources = None,
    facts: Facts = None,
    recipe_version: RecipeVersion = None,
    name: Name = None,
    judge: JudgeName = None,
    as_json: AsJson = False,
) -> None:
    """Save and check your edit, unless someone else has saved one since."""
    _changed(
        lambda engine: engine.stories.edit(
            story_id,
            read_draft(file)[0],
            base,
            inputs=read_inputs(inputs),
            sources=read_sources(engine, sources),
            drop_sources=drop_sources or (),
            facts=facts or (),
            version=recipe_version,
            name=_name(name),
            judge=judge,
        ),
        as_json,
    )


@story.command()
def versions(
    story_id: StoryId, limit: Limit = 50, cursor: Cursor = None, as_json: AsJson = False
) -> None:
    """List a story's versions, newest first."""
    with output.refusals(as_json), recipe_engine.Engine() as engine:
        found = engine.stories.versions(story_id, limit=limit, cursor=cursor)
    rows = [
        (str(v.version), _time(v.created_at), v.kind, v.model or v.saved_by or "")
        for v in found.data
    ]
    output.show(found, text_table(rows) or "The story has no text yet.", as_json)
    _tell_of_more(found.next)


@story.command()
def accept(
    story_id: StoryId,
    finding_id: Annotated[str, typer.Argument(metavar="FINDING")],
    reason: Annotated[str, typer.Argument(metavar="[REASON]")] = "",
    name: Name = None,
    undo: Undo = False,
    as_json: AsJson = False,
) -> None:
    """Answer for a finding that did not pass, until its sentence changes."""
    if undo:
        _changed(lambda engine: engine.stories.withdraw_acceptance(story_id, finding_id), as_json)
    else:
        _changed(
            lambda engine: engine.stories.accept(
                story_id, finding_id, name=_name(name), reason=reason
            ),
            as_json,
        )


@story.command()
def sign_off(
    story_id: StoryId,
    version: Annotated[int, typer.Argument(metavar="[VERSION]", help="The one that you read.")] = 0,
    name: Name = None,
    undo: Undo = False,
    as_json: AsJson = False,
) -> None:
    """Sign a story off. Any later version undoes this."""
    if undo:
        _changed(lambda engine: engine.stories.withdraw_sign_off(story_id), as_json)
    elif version:
        _changed(
            lambda engine: engine.stories.sign_off(story_id, version, name=_name(name)), as_json
        )
    else:
        raise typer.BadParameter("Give the version that you have read.", param_hint="VERSION")


@story.command()
def export(
    story_id: StoryId, file: Output, format_name: FileFormat = None, version: Number = None
) -> None:
    """Write a story's current text to a file."""
    _write(file, format_name, lambda each, form: each.export(story_id, form, version=version))


@story.command()
def fact_sheet(
    story_id: StoryId,
    file: Output,
    format_name: FileFormat = None,
    language: Annotated[str | None, typer.Option(metavar="en|ja")] = None,
) -> None:
    """Write the list of its claims, with their sources and verdicts, to a file."""
    _write(file, format_name, lambda each, form: each.fact_sheet(story_id, form, language=language))


def _write(file: Path, format_name: str | None, make: Callable[["Stories", str], "File"]) -> None:
    from recipe_engine.cli.saving import Target

    with output.refusals(), recipe_engine.Engine() as engine:
        target = Target(file, format_name or file.suffix)
        target.write(make(engine.stories, target.format).content)
    output.tell(f"Wrote {file}.")


def _changed(work: Callable[["recipe_engine.Engine"], "Story"], as_json: bool) -> "Story":
    with output.refusals(as_json), recipe_engine.Engine() as engine:
        result = work(engine)
    if as_json:
        output.json_result(result)
    for line in () if as_json else (*findings.lines(result.findings, result.text), *_state(result)):
        output.tell(line)
    return result


def _state(shown: "Story") -> Iterator[str]:
    for each in (
        each for each in shown.findings if each.status != "passed" and each.check != "all"
    ):
        by = each.accepted
        state = f"accepted by {by.name}: {by.reason}" if by else f"{each.status}, not accepted"
        yield f"{each.id}  {each.check}  {' '.join(each.text.split())[:40]}  ({state})"
    yield from (f"Source: {each.id}  {each.name}" for each in shown.sources)
    edited = f", edited by {shown.edited.name}" if shown.edited and shown.edited.name else ""
    signed = f", signed off by {shown.sign_off.name}" if shown.sign_off else ""
    yield f"{shown.id}, version {shown.version}{edited}{signed}."


def _name(given: str | None) -> str:
    try:
        return given or getpass.getuser()
    except (KeyError, OSError):  # A container's user may have no name.
        return ""


def _time(moment: "datetime") -> str:
    return f"{moment.astimezone():%Y-%m-%d %H:%M}"


def _tell_of_more(cursor: str | None) -> None:
    if cursor:
        output.tell(f"For more, add: --cursor {cursor}")
