"""`recipe read`."""

from typing import Annotated

import typer

from recipe_engine.cli import output
from recipe_engine.cli.arguments import AsJson, read_source

app = typer.Typer()


@app.command()
def read(
    file: Annotated[str, typer.Argument(metavar="FILE", help="A file, or - for standard input.")],
    as_json: AsJson = False,
) -> None:
    """Print the text that the model will see."""
    with output.refusals(as_json):
        source = read_source(file)
    if as_json:
        output.json_result(source)
    else:
        output.result(source.text)
    output.warn(source.warnings)
