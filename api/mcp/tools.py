"""These tools take the fields of the HTTP routes, and answer briefly, as a model reads them."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from typing import Any, NamedTuple

from recipe_engine.api.routes.checks import text_check
from recipe_engine.api.schemas import Body, ChangesRequest, CheckRequest, PromptRequest
from recipe_engine.api.services import Services
from recipe_engine.checks.finding import Finding
from recipe_engine.common.errors import RecipeEngineError
from recipe_engine.common.threads import stoppable
from recipe_engine.runs.request import RunRequest
from recipe_engine.runs.revision import Revision

Answer = dict[str, Any]


class ListArguments(Body):
    language: str | None = None
    """Such as `en` or `ja`."""


class RunArguments(PromptRequest):
    recipe: str
    """A recipe's id."""


class ReviseArguments(ChangesRequest):
    id: str
    """The id of a run or a story."""
    note: str | None = None
    """What should change."""
    repair: bool = False
    """Mend the failed findings."""


async def list_recipes(arguments: ListArguments, services: Services) -> Answer:
    """List the editorial recipes, each with its inputs and its slots for sources."""
    found = await asyncio.to_thread(services.library.all, arguments.language)
    shown = {"id", "title", "description", "language", "inputs", "sources"}
    return {
        "recipes": [r.model_dump(mode="json", include=shown, exclude_none=True) for r in found.data]
    }


async def run_recipe(arguments: RunArguments, services: Services) -> Answer:
    """Write a draft from whole, unedited sources with the server's model, and check it."""

    def build() -> RunRequest:
        recipe, asked = services.library.get(arguments.recipe), arguments
        return services.request(recipe, asked.inputs, asked.sources, asked.model, asked.judge)

    return await _written(build, services)


async def revise(arguments: ReviseArguments, services: Services) -> Answer:
    """Write a draft again with a note, more sources or other changes, and check it."""

    def build() -> RunRequest:
        changes = services.changes(arguments)
        revision = Revision(arguments.note, changes=changes, repair=arguments.repair)
        return services.runs.revision_of(arguments.id, revision)

    return await _written(build, services)


async def check(arguments: CheckRequest, services: Services) -> Answer:
    """Check a draft's claims, quotes, numbers and names against whole, unedited sources.

    A skipped finding is not verified. Tell the user of each one that failed or was skipped.
    """
    services.check_models(arguments.judge)
    result = await services.runs.check(await stoppable(text_check, arguments, services))
    return _findings(result.findings)


async def _written(build: Callable[[], RunRequest], services: Services) -> Answer:
    started = await services.runs.start(build)
    try:
        run = await started.finished()
    except asyncio.CancelledError:
        services.runs.stop_if_live(started.snapshot().id)
        raise
    if run.error:
        raise RecipeEngineError(run.error.code, run.error.message)
    told = run.model_dump(mode="json", include={"id", "story_id", "status", "output", "warnings"})
    return told | _findings(run.findings)


def _findings(findings: Sequence[Finding]) -> Answer:
    shown: Any = dict.fromkeys(
        ("check", "status", "verdict", "text", "message", "suggestion"), True
    )
    shown["evidence"] = {"source", "page", "time_code", "passage"}
    open_ones = [each for each in findings if each.status != "passed"]
    return {
        "passed": len(findings) - len(open_ones),
        "findings": [each.model_dump(include=shown, exclude_none=True) for each in open_ones],
    }


class Tool(NamedTuple):
    arguments: type[Body]
    call: Callable[[Any, Services], Awaitable[Answer]]


TOOLS = {
    "list_recipes": Tool(ListArguments, list_recipes),
    "run_recipe": Tool(RunArguments, run_recipe),
    "revise": Tool(ReviseArguments, revise),
    "check": Tool(CheckRequest, check),
}
