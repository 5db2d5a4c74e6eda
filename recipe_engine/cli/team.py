"""These commands keep a team's keys and limits, and show its usage."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import datetime
from typing import TYPE_CHECKING, Annotated

import typer

from recipe_engine.cli import output
from recipe_engine.cli.arguments import AsJson
from recipe_engine.common.tables import text_table
from recipe_engine.common.text import suggest
from recipe_engine.teams.access import ROLES

if TYPE_CHECKING:
    from recipe_engine.db.store import Store

app = typer.Typer()
keys = typer.Typer(no_args_is_help=True, help="Make, list and revoke API keys.")
app.add_typer(keys, name="keys")

WorkspaceName = Annotated[
    str | None,
    typer.Option("--workspace", metavar="NAME", help="Default: RECIPE_WORKSPACE, or 'default'."),
]
Day = Annotated[datetime | None, typer.Option(formats=["%Y-%m-%d"], metavar="DAY", help="In UTC.")]


@keys.command()
def create(
    workspace: WorkspaceName = None,
    role: Annotated[str, typer.Option(metavar="writer|author|admin")] = "writer",
    label: Annotated[str, typer.Option(metavar="TEXT", help="Whose it is.")] = "",
    as_json: AsJson = False,
) -> None:
    """Make a key, and print it this once. From the first key on, every request needs one."""
    from recipe_engine.teams.keys import Keys

    known = next((each for each in ROLES if each == role.lower()), None)
    if known is None:
        raise typer.BadParameter(
            f"'{role}' is unknown. {suggest(role, ROLES)}", param_hint="--role"
        )
    with _store(workspace, as_json) as store:
        made = Keys(store.database).create(store.workspace, known, label)
    output.show(made, made.key, as_json)
    output.tell(f"{made.id}: {made.role} in {made.workspace}. The key cannot be shown again.")


@keys.command("list")
def list_keys(as_json: AsJson = False) -> None:
    """List the keys of every workspace, without their secrets."""
    from recipe_engine.teams.keys import Keys

    with _store(None, as_json) as store:
        found = Keys(store.database).all()
    rows = [
        (k.id, k.workspace, k.role, "revoked" if k.revoked_at else "active", k.label) for k in found
    ]
    if as_json:
        output.json_result({"data": [each.model_dump(mode="json") for each in found], "next": None})
    elif rows:
        output.result(text_table(rows))
    else:
        output.tell("There are no keys. `recipe keys create` makes one.")


@keys.command()
def revoke(key_id: Annotated[str, typer.Argument(metavar="ID")], as_json: AsJson = False) -> None:
    """Refuse a key from now on."""
    from recipe_engine.teams.keys import Keys

    with _store(None, as_json) as store:
        revoked = Keys(store.database).revoke(key_id)
    if as_json:
        output.json_result(revoked)
    output.tell(f"{revoked.id} is revoked.")


@app.command()
def limits(
    workspace: WorkspaceName = None,
    models: Annotated[
        list[str] | None,
        typer.Option("--allow-model", metavar="MODEL", help="Repeat it. '*' allows all."),
    ] = None,
    runs_per_minute: Annotated[
        int | None, typer.Option(min=0, max=1_000_000, help="0 lifts the limit.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Show or set a workspace's allowed models and rate limit."""
    from pydantic import ValidationError

    from recipe_engine.teams.limits import Limits, limits_of, set_limits

    changes: dict[str, object] = {}
    if models:
        names = [name for each in models for name in each.replace(",", " ").split()]
        changes["allowed_models"] = None if "*" in names else names
    if runs_per_minute is not None:
        changes["runs_per_minute"] = runs_per_minute or None
    with _store(workspace, as_json) as store, store.scope() as scope:
        try:
            now = Limits.model_validate(limits_of(scope).model_dump() | changes)
        except ValidationError as error:
            raise typer.BadParameter(error.errors()[0]["msg"], param_hint="--allow-model") from None
        if changes:
            set_limits(scope, now)
    allowed = "any" if now.allowed_models is None else ", ".join(now.allowed_models) or "none"
    rate = str(now.runs_per_minute or "any number")
    rows = ("Workspace", store.workspace), ("Models", allowed), ("Runs a minute", rate)
    output.show(now, text_table(rows), as_json)


@app.command()
def usage(
    workspace: WorkspaceName = None, since: Day = None, until: Day = None, as_json: AsJson = False
) -> None:
    """Show a workspace's tokens and cost, by model."""
    from recipe_engine.teams.spending import Spending, usage_summary

    with _store(workspace, as_json) as store, store.scope() as scope:
        summary = usage_summary(scope, since and since.date(), until and until.date())
    rows: list[tuple[str, ...]] = [
        ("Model", "Runs", "Tokens in", "Tokens out", "Cost", "Runs of unknown cost")
    ]
    parts: dict[str, Spending] = {each.model: each for each in summary.models}
    for name, each in (parts | {f"All in {store.workspace}": summary}).items():
        counts = (f"{count:,}" for count in (each.runs, each.input_tokens, each.output_tokens))
        rows.append((name, *counts, f"${each.cost_usd:,.4f}", f"{each.unpriced_runs:,}"))
    output.show(summary, text_table(rows), as_json)


@contextmanager
def _store(workspace: str | None, as_json: bool) -> Iterator["Store"]:
    from recipe_engine.common.settings import settings_from_environment, workspace_name
    from recipe_engine.db.database import Database
    from recipe_engine.db.store import Store

    try:
        name = None if workspace is None else workspace_name(workspace)
    except ValueError as error:
        raise typer.BadParameter(f"{error}.", param_hint="--workspace") from None
    with output.refusals(as_json):
        settings = settings_from_environment()
        with closing(Database(settings)) as database:
            yield Store(database, name or settings.workspace)
