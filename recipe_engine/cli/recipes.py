"""These commands help to find and write recipes."""

import re
from importlib import resources
from pathlib import Path
from typing import Annotated

import typer

import recipe_engine
from recipe_engine.cli import output, views
from recipe_engine.cli.arguments import AsJson, RecipeName
from recipe_engine.common.errors import NotFoundError, RecipeEngineError
from recipe_engine.common.text import counted

app = typer.Typer()


@app.command("list")
def list_recipes(
    language: Annotated[
        str | None, typer.Option(metavar="CODE", help="Only those in this one, such as en or ja.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """List the recipes, and name any that are broken."""
    with output.refusals(as_json), recipe_engine.Engine() as engine:
        listing = engine.list_recipes(language=language)
    if as_json:
        output.json_result(listing)
    elif not (listing.data or listing.broken):
        output.tell(f"No recipe has the language '{language}'. Give a code, such as en or ja.")
    else:
        output.result(views.recipe_list(listing))
    for broken in listing.broken:
        output.warn(map(str, broken.problems))


@app.command()
def show(recipe: RecipeName, as_json: AsJson = False) -> None:
    """Show a recipe: what it takes and what it asks for."""
    with output.refusals(as_json), recipe_engine.Engine() as engine:
        found = engine.get_recipe(recipe)
    output.show(found, views.recipe(found), as_json)


@app.command()
def new(
    recipe_id: Annotated[str, typer.Argument(metavar="ID", help="Such as interview-en.")],
    folder: Annotated[Path, typer.Option("--dir", help="The folder to write it in.")] = Path(),
    as_json: AsJson = False,
) -> None:
    """Write a commented starter recipe, ID.yaml."""
    recipe_id = re.sub(r"\.ya?ml$", "", recipe_id)
    if not re.fullmatch(r"[^\W_][\w.-]{0,79}", recipe_id):
        message = "Use letters, digits, - and _, with a letter first. --dir names the folder."
        raise typer.BadParameter(message, param_hint="ID")
    file = folder / f"{recipe_id}.yaml"
    with output.refusals(as_json):
        _write_starter(recipe_id, file)
    output.show({"id": recipe_id, "file": str(file)}, str(file), as_json)
    output.tell(f"Edit it, then try: recipe run {file} FILE")


@app.command()
def validate(
    paths: Annotated[
        list[str], typer.Argument(metavar="PATH...", help="Recipe files, folders of them, or ids.")
    ],
    as_json: AsJson = False,
) -> None:
    """Report every mistake in recipes, with its line and cure."""
    from recipe_engine.common.settings import settings_from_environment
    from recipe_engine.library.files import SUFFIXES
    from recipe_engine.library.library import Library, yaml_files

    with output.refusals(as_json):
        library = Library(settings_from_environment().path)
        files: list[Path] = []
        for name in paths:
            if Path(name).suffix.lower() in SUFFIXES:
                files.append(Path(name))  # If it is missing, that is one problem among the others.
            elif not Path(name).is_dir():
                files.append(library.locate(name))
            elif found := yaml_files(Path(name)):
                files += found
            else:
                message = f"The folder {name} holds no .yaml file. Check its name."
                raise NotFoundError("recipe_not_found", message)
        listing = library.load_each(dict.fromkeys(files), with_dictionaries=True)
    problems = dict.fromkeys(str(each) for broken in listing.broken for each in broken.problems)
    if as_json:
        output.json_result(listing)
    else:
        for line in (*(f"{recipe.id}: valid" for recipe in listing.data), *problems):
            output.result(line)
    if problems:
        output.tell(f"Error: {counted(len(problems), 'mistake')} to mend.")
        raise typer.Exit(1)


@app.command()
def schema(_: AsJson = False) -> None:
    """Print the JSON Schema of recipes, for completion in an editor."""
    from recipe_engine.library.editor_schema import editor_schema

    output.json_result(editor_schema())


def _write_starter(recipe_id: str, file: Path) -> None:
    starter = (resources.files("recipe_engine.library") / "starter.yaml").read_text("utf-8")
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        with file.open("x", encoding="utf-8") as stream:
            stream.write(starter.replace("RECIPE_ID", recipe_id))
    except OSError as error:
        message = f"{file} cannot be written: {error.strerror}. Choose another id or folder."
        raise RecipeEngineError("cannot_write", message) from None
