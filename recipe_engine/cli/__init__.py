"""Builds the `recipe` command. Commands import the engine when they run, so help is quick."""

import atexit
import gc
import io
import sys
from typing import Annotated

import typer

from recipe_engine.cli import (
    batch,
    bench,
    checks,
    doctor,
    recipes,
    runs,
    server,
    sources,
    stories,
    team,
)

app = typer.Typer(
    name="recipe",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for commands in (recipes, runs, stories, sources, batch, checks, doctor, server, team, bench):
    app.add_typer(commands.app)


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"Recipe Engine {version('recipe-engine')}")
        raise typer.Exit


@app.callback()
def _options(
    _: Annotated[
        bool,
        typer.Option("--version", callback=_print_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """Join expert instructions with your sources, and call a language model once."""


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A redirected stream would take the locale's encoding, which may lack Japanese.
            stream.reconfigure(encoding="utf-8", errors="replace")
    # Collecting garbage after every 700 objects, and again at the exit, slows each command.
    gc.set_threshold(50_000)
    atexit.register(gc.freeze)
    app()
