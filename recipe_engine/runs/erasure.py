"""Deletes a run, a story or a source, with every copy that the engine made of its text."""

from collections.abc import Sequence

import sqlalchemy as sa

from recipe_engine.db.idempotency import free_keys
from recipe_engine.db.store import RowDict, Scope, named
from recipe_engine.db.tables import (
    prompts,
    run_sources,
    runs,
    sources,
    stories,
    story_sources,
    story_versions,
)
from recipe_engine.library.repository import read_version
from recipe_engine.runs.queries import cancel_runs, no_run
from recipe_engine.runs.records import Prompt
from recipe_engine.runs.request import is_evidence
from recipe_engine.sources.queries import mark_used, no_source
from recipe_engine.stories.queries import story_row, version_row
from recipe_engine.stories.records import unchecked
from recipe_engine.stories.saving import index_story, make_current
from recipe_engine.stories.search import remove_from_index
from recipe_engine.stories.source_uses import lock_stories_of
from recipe_engine.teams.spending import keep_usage_of

_GONE = "A source of this run was deleted, and with it the run's prompt and findings."
_SAMPLE_GONE = "A tone sample of this run was deleted, and with it the run's prompt."
_UNCHECKED = "A source was deleted, and with it the findings."
_NAME = "Deleted source"
_NO_PROMPT = Prompt(messages=(), estimated_tokens=0)


def erase_run(scope: Scope, run_id: str) -> None:
    """Delete a run, its version of the story, and the text that was pasted only for it."""
    ours = scope.select(runs, runs.c.story_id, runs.c.story_version).where(named(runs.c.id, run_id))
    if not (run := scope.first(ours)):
        raise no_run(run_id)
    story = story_row(scope, run["story_id"], lock=True)
    used = _lock_sources(scope, story["id"])
    if not (run := scope.first(ours)):
        raise no_run(run_id)
    _delete_runs(scope, runs.c.id == run_id)
    of_story = story_versions.c.story_id == story["id"]
    scope.delete(story_versions, of_story, story_versions.c.version == run["story_version"])
    scope.update(story_versions, {"run_id": None}, of_story, story_versions.c.run_id == run_id)
    versions = scope.select(story_versions).where(of_story)
    latest = scope.first(versions.order_by(story_versions.c.version.desc()).limit(1))
    if not (latest or runs_of_story(scope, story["id"])):
        _delete_story(scope, story)
    elif story["version"] == run["story_version"]:
        make_current(scope, story, latest)
    _release(scope, used)


def erase_story(scope: Scope, story_id: str) -> None:
    story = story_row(scope, story_id, lock=True)
    used = _lock_sources(scope, story_id)
    _delete_runs(scope, runs.c.story_id == story_id)
    _delete_story(scope, story)
    _release(scope, used)


def erase_source(scope: Scope, source_id: str) -> None:
    """Delete a source. The texts that were made from it stay, as they are the editors' work."""
    lock_stories_of(scope, source_id)
    if not scope.delete(sources, named(sources.c.id, source_id)):
        raise no_source(source_id)
    for run_id in runs_of_source(scope, source_id):
        _strip_run(scope, run_id, source_id)
    scope.update(run_sources, {"name": _NAME}, run_sources.c.source_id == source_id)
    for story in lock_stories_of(scope, source_id):  # The delete has waited for any new one.
        _strip_story(scope, story, source_id)


def erase_source_and_stories(scope: Scope, source_id: str) -> None:
    """This also takes the stories of a source that was deleted before."""
    had_stories = lock_stories_of(scope, source_id)
    if not (scope.delete(sources, named(sources.c.id, source_id)) or had_stories):
        raise no_source(source_id)
    for story in lock_stories_of(scope, source_id):
        erase_story(scope, story["id"])


def runs_of_source(scope: Scope, source_id: str) -> list[str]:
    links = scope.select(run_sources, run_sources.c.run_id).distinct()
    found = scope.all(links.where(named(run_sources.c.source_id, source_id)))
    return [row["run_id"] for row in found]


def runs_of_story(scope: Scope, story_id: str) -> list[str]:
    query = scope.select(runs, runs.c.id).where(named(runs.c.story_id, story_id))
    return [row["id"] for row in scope.all(query)]


def _lock_sources(scope: Scope, story_id: str) -> list[str]:
    """Lock a story's sources before its runs. Two that go at once then see each other gone."""
    links = scope.select(story_sources, story_sources.c.source_id).filter_by(story_id=story_id)
    used = scope.select(sources, sources.c.id).where(sources.c.id.in_(links))
    return [row["id"] for row in scope.all(used.order_by(sources.c.id).with_for_update())]


def _delete_runs(scope: Scope, which: sa.ColumnElement[bool]) -> None:
    for run in scope.all(scope.select(runs).where(which).with_for_update()):
        keep_usage_of(scope, run)
        free_keys(scope, run["id"])
    scope.delete(runs, which)


def _delete_story(scope: Scope, story: RowDict) -> None:
    if story["version"]:
        remove_from_index(scope, story["id"], story["position"])
    scope.delete(stories, stories.c.id == story["id"])
    free_keys(scope, story["id"])


def _release(scope: Scope, source_ids: Sequence[str]) -> None:
    """Delete the pasted text that nothing needs now. An upload's days begin anew."""
    in_a_run = scope.select(run_sources).where(run_sources.c.source_id == sources.c.id)
    in_an_edit = scope.select(story_sources).where(story_sources.c.source_id == sources.c.id)
    unused = ~in_a_run.exists(), ~in_an_edit.where(story_sources.c.by_edit).exists()
    scope.delete(sources, sources.c.id.in_(source_ids), ~sources.c.uploaded, *unused)
    mark_used(scope, source_ids)


def _proves(scope: Scope, basis: RowDict, slots: Sequence[str]) -> bool:
    recipe = read_version(scope, basis["recipe_id"], basis["recipe_version"])
    return any(is_evidence(recipe, slot) for slot in slots)


def _strip_run(scope: Scope, run_id: str, source_id: str) -> None:
    # Findings quote evidence, warnings name a source, and a provider's error may echo the prompt.
    cancel_runs(scope, runs.c.id == run_id)
    links = scope.all(scope.select(run_sources).filter_by(run_id=run_id, source_id=source_id))
    for run in scope.all(scope.select(runs).filter_by(id=run_id)):
        proves = _proves(scope, run, [each["slot"] for each in links])
        gone = _GONE if proves else _SAMPLE_GONE
        for draft in (run, *run["candidates"]):
            draft["findings"] = [] if proves else draft["findings"]
            draft["error"] = draft["error"] and {"code": draft["error"]["code"], "message": gone}
        left = {name: run[name] for name in ("findings", "error", "candidates")}
        scope.update(runs, {**left, "warnings": [gone]}, runs.c.id == run_id)
    scope.update(prompts, {"content": _NO_PROMPT.stored()}, prompts.c.run_id == run_id)


def _strip_story(scope: Scope, story: RowDict, source_id: str) -> None:
    columns = story_versions.c
    query = scope.select(story_versions, columns.version, columns.basis)
    for version in scope.all(query.filter_by(story_id=story["id"])):
        basis = version["basis"]
        if not (uses := [each for each in basis["sources"] if each["id"] == source_id]):
            continue
        for each in uses:
            each["name"] = _NAME
        left: RowDict = {"basis": basis}
        if _proves(scope, basis, [each["slot"] for each in uses]):
            left["findings"] = [unchecked(_UNCHECKED).stored()]
        ours = columns.story_id == story["id"], columns.version == version["version"]
        scope.update(story_versions, left, *ours)
    if current := version_row(scope, story["id"], story["version"]):
        remove_from_index(scope, story["id"], story["position"])
        index_story(scope, story["id"], story["position"], current)
