"""Saves an editor's text as a version of a story, and then checks it."""

import logging
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from recipe_engine.checks.finding import Finding
from recipe_engine.common.errors import DatabaseError, NotFoundError, RecipeEngineError
from recipe_engine.common.threads import stoppable
from recipe_engine.db.idempotency import RequestKey, make_once, take_key
from recipe_engine.db.store import Scope
from recipe_engine.library.repository import add_version as add_recipe_version
from recipe_engine.library.repository import read_version
from recipe_engine.library.schema import Recipe
from recipe_engine.runs import erasure
from recipe_engine.runs.changes import NO_CHANGES, Changes, fact_source, newer_recipe, read_request
from recipe_engine.runs.checking import own_text_recipe
from recipe_engine.runs.queries import has_run_from, latest_run
from recipe_engine.runs.rechecking import Checked, new_check
from recipe_engine.runs.request import MAX_DRAFT_CHARACTERS, RunRequest, check_text, new_request
from recipe_engine.runs.service import RunService
from recipe_engine.sources.queries import add_sources, are_current
from recipe_engine.sources.source import Source
from recipe_engine.stories.basis import FACTS_SLOT, Basis
from recipe_engine.stories.queries import read_story, story_row, version_with_text
from recipe_engine.stories.records import Signature, Story, new_story_id, unchecked
from recipe_engine.stories.review import set_findings, signature
from recipe_engine.stories.saving import (
    NewVersion,
    add_story,
    add_version,
    link_sources,
    remove_version,
    require_version,
)

_NOT_YET = "This text has not been checked yet."
_log = logging.getLogger(__name__)


class Edit(NamedTuple):
    text: str
    editor: Signature
    judge: str | None = None
    changes: Changes = NO_CHANGES
    # An app that saves at every pause would otherwise leave a version for every few words.
    replaces: bool = False


class _Prepared(NamedTuple):
    basis: Basis
    # None if a source has been deleted, so that the text cannot be checked.
    request: RunRequest | None
    earlier: Checked | None = None


def own_text_request(
    text: str,
    recipe: Recipe | None,
    inputs: Mapping[str, object],
    sources: Sequence[tuple[str | None, Source]],
    facts: Sequence[str],
) -> RunRequest:
    recipe = recipe or own_text_recipe(text)
    given = [*sources, *((FACTS_SLOT, fact_source(each, recipe)) for each in facts)]
    return new_request(recipe, inputs, given, None, only_to_check=True)


class StoryService:
    """A text is stored before it is checked, so that no fault in a check can lose it."""

    def __init__(self, runs: RunService) -> None:
        self._runs = runs
        self._store = runs.store

    async def create(
        self, edit: Edit, build: Callable[[], RunRequest], key: RequestKey | None = None
    ) -> Story:
        def add(scope: Scope, story_id: str, prepared: _Prepared) -> int:
            take_key(scope, key, story_id)
            add_story(scope, story_id, prepared.basis.recipe_id)
            return _save(scope, story_id, 0, edit, prepared)

        async def make() -> Story:
            check_text("text", edit.text, MAX_DRAFT_CHARACTERS)
            request, story_id = await stoppable(build), new_story_id()
            prepared = _Prepared(request.basis, request)
            number = await self._store.write(add, story_id, prepared)
            return await self._checked(story_id, number, edit, prepared)

        return await make_once(self._store, key, make, self.get)

    async def edit(self, story_id: str, base_version: int, edit: Edit) -> Story:
        """Save a text. One that is the same as the current text is only checked again."""
        check_text("text", edit.text, MAX_DRAFT_CHARACTERS, may_be_empty=True)
        seen, prepared = await stoppable(self._prepare, story_id, base_version, edit)
        number = await self._store.write(_save, story_id, seen, edit, prepared)
        return await self._checked(story_id, number, edit, prepared)

    async def check_again(self, story_id: str) -> None:
        """Renew the findings of the current text. No version is made."""
        story = await self.get(story_id)
        edit = Edit(story.text, signature(""))
        number, prepared = await stoppable(self._prepare, story_id, story.version, edit)
        await self._checked(story_id, number, edit, prepared)

    async def set_aside(self, story_id: str, text: str, editor: Signature) -> Story:
        check_text("text", text, MAX_DRAFT_CHARACTERS, may_be_empty=True)
        return await self.get(story_id, await self._store.write(_set_aside, story_id, text, editor))

    async def recipe_of(self, story_id: str) -> Recipe:
        def read(scope: Scope) -> Recipe:
            basis = _basis_of(scope, read_story(scope, story_id))
            return read_version(scope, basis.recipe_id, basis.recipe_version)

        return await self._store.read(read)

    async def get(self, story_id: str, version: int | None = None) -> Story:
        return await self._store.read(read_story, story_id, version)

    async def delete(self, story_id: str) -> None:
        run_ids = await self._store.read(erasure.runs_of_story, story_id)
        await self._runs.erase(erasure.erase_story, story_id, run_ids)

    def _prepare(self, story_id: str, base_version: int, edit: Edit) -> tuple[int, _Prepared]:
        with self._store.scope() as scope:
            story = read_story(scope, story_id)
            # A save that is sent again, after its answer was lost, conflicts with nobody.
            if edit.text != story.text or edit.changes:
                require_version(scope, {"id": story_id, "version": story.version}, base_version)
            basis = _basis_of(scope, story)
            newer = newer_recipe(self._runs.library, basis, edit.changes)
            try:
                request = read_request(scope, basis, edit.changes, newer, only_to_check=True)
            except NotFoundError:
                if edit.changes:
                    raise
                return story.version, _Prepared(basis, None)
        if edit.changes:
            return story.version, _Prepared(request.basis, request)
        earlier = Checked(story.text, story.findings, story.judge)
        return story.version, _Prepared(basis, request, earlier)

    async def _checked(self, story_id: str, number: int, edit: Edit, prepared: _Prepared) -> Story:
        if request := prepared.request:
            findings = await self._findings(request, edit, prepared)
            with suppress(DatabaseError):
                await self._store.write(_save_findings, story_id, number, request, findings)
        # As of this version: with a colleague's later one, the next save would overwrite that.
        return await self.get(story_id, number)

    async def _findings(
        self, request: RunRequest, edit: Edit, prepared: _Prepared
    ) -> Sequence[Finding]:
        try:
            judge = self._runs.judge_of_edits(edit.judge, prepared.basis.judge)
            check = new_check(request, edit.text, (), judge, prepared.earlier)
            return (await self._runs.check(check)).findings
        except RecipeEngineError as error:
            return [unchecked(f"The text is saved, but was not checked. {error.message}")]
        except Exception:
            _log.exception("A check broke down.")
            return [unchecked("The checks broke down. The engine's log has the cause.")]


def _basis_of(scope: Scope, story: Story) -> Basis:
    return Basis.of(story if story.version else latest_run(scope, story.id))


def _save(scope: Scope, story_id: str, seen: int, edit: Edit, prepared: _Prepared) -> int:
    row = story_row(scope, story_id, lock=True)
    require_version(scope, row, seen)
    story, (basis, request, _) = read_story(scope, story_id), prepared
    if story.version and (edit.text, basis) == (story.text, Basis.of(story)):
        return story.version
    if request:
        add_recipe_version(scope, request.recipe)
        add_sources(scope, (source for _, source in request.sources))
    if not edit.changes and story.version:
        basis = Basis.of(story)  # A source's name may have been erased since it was read.
    link_sources(scope, story_id, basis, by_edit=True)
    why = _NOT_YET if request else "A source was deleted, so this text cannot be checked."
    new = NewVersion("edit", edit.text, [unchecked(why)], basis, story.run_id, True, edit.editor)
    if edit.replaces and _is_only_a_step(scope, story, edit):
        remove_version(scope, story_id, story.version)
    return add_version(scope, row, new)


def _is_only_a_step(scope: Scope, story: Story, edit: Edit) -> bool:
    """Say whether the current version is this editor's, and nobody has signed or revised it."""
    by, me = story.edited, edit.editor
    is_mine = by is not None and (by.name, by.key_id) == (me.name, me.key_id)
    return is_mine and not (story.sign_off or has_run_from(scope, story.id, story.version))


def _set_aside(scope: Scope, story_id: str, text: str, editor: Signature) -> int:
    row = story_row(scope, story_id, lock=True)
    if number := version_with_text(scope, story_id, text):
        return number
    basis = _basis_of(scope, story := read_story(scope, story_id))
    link_sources(scope, story_id, basis, by_edit=True)
    new = NewVersion("edit", text, [unchecked(_NOT_YET)], basis, story.run_id, True, editor)
    return add_version(scope, row, new, is_current=False)


def _save_findings(
    scope: Scope, story_id: str, number: int, request: RunRequest, findings: Sequence[Finding]
) -> None:
    story_row(scope, story_id, lock=True)
    # Findings quote the sources, and must not bring back one that was deleted during the check.
    if are_current(scope, request.evidence):
        set_findings(scope, story_id, number, findings)
