"""These commands read sources, and make, revise, list and delete runs."""

from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

import recipe_engine
from recipe_engine.cli import output, views
from recipe_engine.cli.arguments import (
    AddedSources,
    AsJson,
    DroppedSources,
    Encoding,
    Facts,
    FileFormat,
    InputPairs,
    JudgeName,
    ModelName,
    RecipeName,
    RecipeVersion,
    SourceNames,
    Strict,
    read_draft,
    read_inputs,
    read_source,
    read_sources,
    slot_and_file,
)
from recipe_engine.common.text import counted

app = typer.Typer()

OutputFile = Annotated[
    Path | None,
    typer.Option("--output", "-o", metavar="FILE", help="Write the draft here, if it is whole."),
]


@app.command()
def read(
    file: Annotated[str, typer.Argument(metavar="FILE", help="A file, or - for standard input.")],
    encoding: Encoding = None,
    as_json: AsJson = False,
) -> None:
    """Print the text that the model will see."""
    with output.refusals(as_json), recipe_engine.Engine() as engine:
        source = read_source(engine, file, encoding)
    output.show(source, source.text, as_json)
    output.warn(source.warnings)


@app.command()
def compose(
    recipe: RecipeName,
    sources: SourceNames = None,
    inputs: InputPairs = None,
    model: ModelName = None,
    judge: JudgeName = None,
    encoding: Encoding = None,
    as_json: AsJson = False,
) -> None:
    """Print the prompt and its estimated size. No model is called."""
    with output.refusals(as_json), recipe_engine.Engine() as engine:
        found = engine.get_recipe(recipe)
        given = read_inputs(inputs, found)
        by_slot = read_sources(engine, sources, found, encoding)
        prompt = engine.compose(found, by_slot, inputs=given, model=model, judge=judge)
    output.show(prompt, views.prompt(prompt), as_json)
    output.warn(prompt.warnings)
    cost = f", and ${prompt.estimated_cost_usd:.4f} a call" if prompt.estimated_cost_usd else ""
    if cost and prompt.estimated_judge_cost_usd:
        judging = f"${prompt.estimated_judge_cost_usd:.4f} of it for the judge's call"
        cost = f", and ${prompt.estimated_cost_usd:.4f} a draft, {judging}"
    output.tell(f"About {counted(prompt.estimated_tokens, 'token')}{cost}.")


@app.command()
def run(
    recipe: RecipeName,
    sources: SourceNames = None,
    inputs: InputPairs = None,
    model: ModelName = None,
    judge: JudgeName = None,
    encoding: Encoding = None,
    file: OutputFile = None,
    format_name: FileFormat = None,
    by_sentence: Annotated[
        bool, typer.Option("--sentences", help="End with each sentence and its verdict.")
    ] = False,
    strict: Strict = False,
    as_json: AsJson = False,
) -> None:
    """Write a draft from a recipe and sources, in one call, and check it."""
    from recipe_engine.cli.delivery import Delivery
    from recipe_engine.cli.saving import target_of

    with output.refusals(as_json), recipe_engine.Engine() as engine:
        found = engine.get_recipe(recipe)
        given = read_inputs(inputs, found)
        read = [recipe, *(slot_and_file(name)[1] for name in sources or [])]
        delivery = Delivery(target_of(file, format_name, read), as_json, strict, by_sentence)
        by_slot = read_sources(engine, sources, found, encoding)
        with delivery:
            engine.run(
                found, by_slot, inputs=given, model=model, judge=judge, on_event=delivery.on_event
            )


@app.command()
def revise(
    run_id: Annotated[str, typer.Argument(metavar="RUN", help="The id of a run or a story.")],
    note: Annotated[str | None, typer.Argument(metavar="[NOTE]", help="What to change.")] = None,
    draft: Annotated[
        str | None,
        typer.Option("--draft", metavar="FILE", help="Your current text, to apply the note to."),
    ] = None,
    standing: Annotated[
        bool | None,
        typer.Option(
            "--standing/--once",
            help="Keep the note for later revisions, or not. Kept unless --draft is given.",
        ),
    ] = None,
    drop_notes: Annotated[
        list[str] | None, typer.Option("--drop-note", metavar="ID", help="A note to leave out.")
    ] = None,
    inputs: InputPairs = None,
    sources: AddedSources = None,
    drop_sources: DroppedSources = None,
    facts: Facts = None,
    recipe_version: RecipeVersion = None,
    from_text: Annotated[
        bool | None,
        typer.Option("--from-text/--anew", help="Work from the story's text, or from the sources."),
    ] = None,
    repair: Annotated[bool, typer.Option("--repair", help="Mend the failed findings.")] = False,
    model: ModelName = None,
    judge: JudgeName = None,
    file: OutputFile = None,
    format_name: FileFormat = None,
    strict: Strict = False,
    as_json: AsJson = False,
) -> None:
    """Run again with a note or other changes, or repair the text, in one fresh call."""
    from recipe_engine.cli.delivery import Delivery
    from recipe_engine.cli.saving import target_of

    changes = drop_notes, inputs, sources, drop_sources, facts, recipe_version, repair
    if note is None and not any(changes):
        raise typer.BadParameter("Give a note, --repair or another change.", param_hint="NOTE")
    with output.refusals(as_json), recipe_engine.Engine() as engine:
        text, is_plain = (None, True) if draft is None else read_draft(draft)
        read = [slot_and_file(name)[1] for name in sources or []]
        target = target_of(file, format_name, read if is_plain else [*read, str(draft)])
        delivery = Delivery(target, as_json, strict)
        with delivery:
            engine.revise(
                run_id,
                note,
                draft=text,
                standing=standing,
                drop_notes=drop_notes or (),
                inputs=read_inputs(inputs),
                sources=read_sources(engine, sources),
                drop_sources=drop_sources or (),
                facts=facts or (),
                version=recipe_version,
                from_text=from_text,
                repair=repair,
                model=model,
                judge=judge,
                on_event=delivery.on_event,
            )


@app.command()
def runs(
    run_id: Annotated[str | None, typer.Argument(metavar="[RUN]", help="A run to show.")] = None,
    limit: Annotated[int, typer.Option(help="How many to list.")] = 50,
    cursor: Annotated[str | None, typer.Option(help="Where an earlier list ended.")] = None,
    file: OutputFile = None,
    format_name: FileFormat = None,
    as_json: AsJson = False,
) -> None:
    """List the stored runs, newest first, or show one, or write its draft to a file."""
    from recipe_engine.cli.saving import target_of
    from recipe_engine.export.file import whole_draft

    if file and not run_id:
        raise typer.BadParameter("Name the run whose draft to write.", param_hint="RUN")
    with output.refusals(as_json), recipe_engine.Engine() as engine:
        target = target_of(file, format_name)
        found = engine.get_run(run_id) if run_id else engine.list_runs(limit=limit, cursor=cursor)
        if target and isinstance(found, recipe_engine.Run):
            target.save(whole_draft(found))
    if as_json:
        output.json_result(found)
    elif target:
        output.tell(f"Wrote {target.file}.")
    elif isinstance(found, recipe_engine.Run):
        output.result(views.run(found))
    elif not found.data:
        output.tell("There are no runs yet. `recipe run` makes one.")
    else:
        output.result(views.run_list(found))
        if found.next:
            output.tell(f"For older runs: recipe runs --cursor {found.next}")


@app.command()
def delete(
    ids: Annotated[
        list[str], typer.Argument(metavar="ID...", help="Ids of runs, stories or sources.")
    ],
    with_stories: Annotated[
        bool, typer.Option("--with-stories", help="Also delete the stories that used a source.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Delete runs, stories or sources for good, with every stored copy of their text."""
    from recipe_engine.common.settings import settings_from_environment
    from recipe_engine.db.database import Database

    with output.refusals(as_json), recipe_engine.Engine() as engine:
        for each in ids:
            if each.startswith("src_"):
                engine.delete_source(each, with_stories=with_stories)
            else:
                (engine.stories.delete if each.startswith("story_") else engine.delete_run)(each)
            output.tell(f"Deleted {each}.")
    with closing(Database(settings_from_environment())) as database:
        if not database.finish_erasures():
            output.tell(
                "Warning: Another program is still reading the database, so the text stays in its "
                "log. Once that ends, a running server or the next `recipe runs` erases it."
            )
