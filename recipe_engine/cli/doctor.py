"""This command says what works with the configured key and model."""

import typer

from recipe_engine.cli import output
from recipe_engine.cli.arguments import AsJson, JudgeName, ModelName

app = typer.Typer()


@app.command()
def doctor(model: ModelName = None, judge: JudgeName = None, as_json: AsJson = False) -> None:
    """Make one tiny call, and say what works: streaming, context size, price and judge."""
    import asyncio

    from recipe_engine.cli.diagnosis import diagnose
    from recipe_engine.common.settings import settings_from_environment

    with output.refusals(as_json):
        results = asyncio.run(diagnose(settings_from_environment(), model, judge))
    lines = "\n".join(f"{each.status:8}{name:11}{each.detail}" for name, each in results.items())
    output.show({name: each._asdict() for name, each in results.items()}, lines, as_json)
    if any(each.status == "failed" for each in results.values()):
        raise typer.Exit(1)
