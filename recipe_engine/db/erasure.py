"""Deleting a run or a source, with every copy that the engine made of its text."""

from datetime import UTC, datetime

from recipe_engine.db.scope import Scope, named
from recipe_engine.db.store import Store, no_run, no_source
from recipe_engine.db.tables import prompts, request_keys, run_sources, runs, sources
from recipe_engine.providers.call import Usage
from recipe_engine.runs.records import UNFINISHED, Prompt
from recipe_engine.teams.spending import record_usage

_GONE = "A source of this run was deleted, and with it the run's prompt and findings."
_NO_PROMPT = Prompt(messages=(), estimated_tokens=0)


def delete_run(store: Store, run_id: str) -> None:
    """Text that was pasted for it goes too, unless another run has it. Its cost stays on record."""
    with store.scope() as scope:
        erase_run(scope, run_id)
    store.database.wipe_log()


def erase_run(scope: Scope, run_id: str) -> None:
    """The caller wipes the log afterwards."""
    links = scope.select(run_sources, run_sources.c.source_id)
    used = [row["source_id"] for row in scope.all(links.where(named(run_sources.c.run_id, run_id)))]
    # Sources before runs, as everywhere. Two runs that go at once then see each other gone.
    locking = scope.select(sources, sources.c.id).where(sources.c.id.in_(used))
    scope.all(locking.order_by(sources.c.id).with_for_update())
    # Written to first, so that no one else can change it between the reading and the deleting.
    if not scope.update(runs, {"status": "cancelled"}, named(runs.c.id, run_id)):
        raise no_run(run_id)
    [run] = scope.all(scope.select(runs).filter_by(id=run_id))
    record_usage(scope, run["model"], Usage.model_validate(run), run["created_at"])
    scope.delete(runs, runs.c.id == run_id)
    scope.delete(request_keys, request_keys.c.made_id == run_id)
    in_use = links.where(run_sources.c.source_id == sources.c.id).exists()
    scope.delete(sources, sources.c.id.in_(used), ~sources.c.uploaded, ~in_use)


def runs_of_source(store: Store, source_id: str) -> list[str]:
    with store.scope() as scope:
        return _run_ids(scope, source_id)


def delete_source(store: Store, source_id: str) -> None:
    """The drafts that were made from it stay: they are the editors' work."""
    with store.scope() as scope:
        if not scope.delete(sources, named(sources.c.id, source_id)):
            raise no_source(source_id)
        for run_id in _run_ids(scope, source_id):
            _strip(scope, run_id)
        scope.update(run_sources, {"name": "Deleted source"}, run_sources.c.source_id == source_id)
    store.database.wipe_log()


def _run_ids(scope: Scope, source_id: str) -> list[str]:
    links = scope.select(run_sources, run_sources.c.run_id).distinct()
    return [
        row["run_id"] for row in scope.all(links.where(named(run_sources.c.source_id, source_id)))
    ]


def _strip(scope: Scope, run_id: str) -> None:
    """Findings quote the source, warnings name it, and a provider's error may echo the prompt."""
    ended = {"status": "cancelled", "finished_at": datetime.now(UTC)}
    scope.update(runs, ended, runs.c.id == run_id, runs.c.status.in_(UNFINISHED))
    for run in scope.all(scope.select(runs, runs.c.error, runs.c.candidates).filter_by(id=run_id)):
        for draft in (run, *run["candidates"]):
            draft["findings"] = []
            draft["error"] = draft["error"] and {**draft["error"], "message": _GONE}
        scope.update(runs, {**run, "warnings": [_GONE]}, runs.c.id == run_id)
    scope.update(prompts, {"content": _NO_PROMPT.model_dump()}, prompts.c.run_id == run_id)
