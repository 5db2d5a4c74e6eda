"""Gives `Engine.stories` its methods, which block."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from functools import partial
from typing import TypeVar

from recipe_engine.common.text import listed
from recipe_engine.editing.blocking_runs import BlockingRunService
from recipe_engine.editing.files import fact_sheet_file, story_file
from recipe_engine.editing.service import Edit, StoryService, own_text_request
from recipe_engine.export.file import File, format_named
from recipe_engine.runs.changes import given_changes
from recipe_engine.runs.given import Sources, read_given
from recipe_engine.runs.service import RunService
from recipe_engine.stories import queries, review
from recipe_engine.stories.records import Story, StoryList, VersionList

Result = TypeVar("Result")


class Stories:
    """`name` is whoever saves, accepts or signs. See docs/runs.md."""

    def __init__(self, runs: BlockingRunService) -> None:
        self._runs = runs

    def list(self, query: str = "", *, limit: int = 50, cursor: str | None = None) -> StoryList:
        return self._do(lambda runs: runs.store.read(queries.read_stories, query, limit, cursor))

    def get(self, story_id: str, *, version: int | None = None) -> Story:
        return self._do(lambda runs: StoryService(runs).get(story_id, version))

    def versions(self, story_id: str, *, limit: int = 50, cursor: str | None = None) -> VersionList:
        return self._do(
            lambda runs: runs.store.read(queries.read_versions, story_id, limit, cursor)
        )

    def create(
        self,
        text: str,
        sources: Sources = (),
        *,
        recipe: str | None = None,
        inputs: Mapping[str, object] | None = None,
        facts: Sequence[str] = (),
        name: str = "",
        judge: str | None = None,
    ) -> Story:
        """Store and check a text of your own. No model writes anything."""
        found = None if recipe is None else self._runs.service.library.find(recipe)
        build = partial(
            own_text_request,
            text,
            found,
            inputs or {},
            read_given(sources, self._runs.read),
            listed(facts),
        )
        edit = Edit(text, review.signature(name), judge)
        return self._do(lambda runs: StoryService(runs).create(edit, build))

    def edit(
        self,
        story_id: str,
        text: str,
        base_version: int,
        *,
        inputs: Mapping[str, object] | None = None,
        sources: Sources = (),
        drop_sources: Sequence[str] = (),
        facts: Sequence[str] = (),
        version: str | int | None = None,
        name: str = "",
        judge: str | None = None,
    ) -> Story:
        """Save and check a text, unless the story has changed since `base_version`."""
        changes = given_changes(
            inputs, read_given(sources, self._runs.read), drop_sources, facts, version
        )
        edit = Edit(text, review.signature(name), judge, changes)
        return self._do(lambda runs: StoryService(runs).edit(story_id, base_version, edit))

    def accept(self, story_id: str, finding_id: str, *, name: str, reason: str) -> Story:
        by = review.signature(name)
        return self._do(
            lambda runs: runs.store.write(review.accept, story_id, finding_id, by, reason)
        )

    def withdraw_acceptance(self, story_id: str, finding_id: str) -> Story:
        return self._do(
            lambda runs: runs.store.write(review.withdraw_acceptance, story_id, finding_id)
        )

    def sign_off(self, story_id: str, version: int, *, name: str) -> Story:
        by = review.signature(name)
        return self._do(lambda runs: runs.store.write(review.sign_off, story_id, version, by))

    def withdraw_sign_off(self, story_id: str) -> Story:
        return self._do(lambda runs: runs.store.write(review.withdraw_sign_off, story_id))

    def export(self, story_id: str, format: str = "md", *, version: int | None = None) -> File:
        with self._runs.service.store.scope() as scope:
            return story_file(scope, story_id, format_named(format), version)

    def fact_sheet(
        self, story_id: str, format: str = "docx", *, language: str | None = None
    ) -> File:
        with self._runs.service.store.scope() as scope:
            return fact_sheet_file(scope, story_id, format_named(format), language)

    def delete(self, story_id: str) -> None:
        """Delete a story, with its runs and the text that was given only for it."""
        self._do(lambda runs: StoryService(runs).delete(story_id))

    def _do(self, work: Callable[[RunService], Awaitable[Result]]) -> Result:
        return self._runs.submit(work).result()
