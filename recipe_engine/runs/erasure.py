"""Deletes a run or a source, with every copy that the engine made of its text."""

from recipe_engine.db.idempotency import free_keys
from recipe_engine.db.store import Scope, named
from recipe_engine.db.tables import prompts, run_sources, runs, sources
from recipe_engine.runs.queries import cancel_runs, no_run
from recipe_engine.runs.records import Prompt
from recipe_engine.sources.queries import no_source
from recipe_engine.teams.spending import keep_usage_of

_GONE = "A source of this run was deleted, and with it the run's prompt and findings."
_NO_PROMPT = Prompt(messages=(), estimated_tokens=0)


def erase_run(scope: Scope, run_id: str) -> None:
    """Delete a run, and the text that was pasted only for it. Its cost stays on record."""
    links = scope.select(run_sources, run_sources.c.source_id)
    used = [row["source_id"] for row in scope.all(links.where(named(run_sources.c.run_id, run_id)))]
    # Sources before runs, as everywhere. Two runs that go at once then see each other gone.
    locking = scope.select(sources, sources.c.id).where(sources.c.id.in_(used))
    scope.all(locking.order_by(sources.c.id).with_for_update())
    run = scope.first(scope.select(runs).where(named(runs.c.id, run_id)).with_for_update())
    if run is None:
        raise no_run(run_id)
    keep_usage_of(scope, run)
    scope.delete(runs, runs.c.id == run_id)
    free_keys(scope, run_id)
    in_use = links.where(run_sources.c.source_id == sources.c.id).exists()
    scope.delete(sources, sources.c.id.in_(used), ~sources.c.uploaded, ~in_use)


def erase_source(scope: Scope, source_id: str) -> None:
    """Delete a source. The drafts that were made from it stay, as they are the editors' work."""
    if not scope.delete(sources, named(sources.c.id, source_id)):
        raise no_source(source_id)
    for run_id in runs_of_source(scope, source_id):
        _strip(scope, run_id)
    scope.update(run_sources, {"name": "Deleted source"}, run_sources.c.source_id == source_id)


def runs_of_source(scope: Scope, source_id: str) -> list[str]:
    links = scope.select(run_sources, run_sources.c.run_id).distinct()
    found = scope.all(links.where(named(run_sources.c.source_id, source_id)))
    return [row["run_id"] for row in found]


def _strip(scope: Scope, run_id: str) -> None:
    # Findings quote the source, warnings name it, and a provider's error may echo the prompt.
    cancel_runs(scope, runs.c.id == run_id)
    for run in scope.all(scope.select(runs, runs.c.error, runs.c.candidates).filter_by(id=run_id)):
        for draft in (run, *run["candidates"]):
            draft["findings"] = []
            draft["error"] = draft["error"] and {**draft["error"], "message": _GONE}
        scope.update(runs, {**run, "warnings": [_GONE]}, runs.c.id == run_id)
    scope.update(prompts, {"content": _NO_PROMPT.model_dump()}, prompts.c.run_id == run_id)
