"""This is the engine's public face, whose methods block."""

import os
import threading
import weakref
from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Self

from recipe_engine.common.settings import Settings, settings_from_environment
from recipe_engine.common.text import listed
from recipe_engine.editing.blocking_runs import BlockingRunService, OnEvent
from recipe_engine.library.listing import ListedRecipe, RecipeList
from recipe_engine.library.schema import Recipe, content_hash
from recipe_engine.runs.checking import ANY_TEXT
from recipe_engine.runs.given import Sources, read_given
from recipe_engine.runs.planning import preview
from recipe_engine.runs.rechecking import new_check
from recipe_engine.runs.records import CheckResult, Prompt, Run, RunList
from recipe_engine.runs.request import RunRequest, new_request
from recipe_engine.sources.source import Recording, Source
from recipe_engine.stories.records import SourceList

if TYPE_CHECKING:
    from recipe_engine.editing.blocking import Stories
    from recipe_engine.editing.blocking_sources import StoredSources

RecipeName = str | os.PathLike[str]


class Engine:
    """Runs recipes. Close it, or use it in a `with` block, to stop an embedded model.

    A recipe is named by id or by path. A source is a `Source` or a file's path; a mapping puts
    sources in slots, and others go in the first. A refusal raises `RecipeEngineError`. A run
    that was made is returned, failed or not.
    """

    def __init__(self, settings: Settings | None = None) -> None:
        self._settings = settings or settings_from_environment()
        self._runs = BlockingRunService(self._settings)
        # In a new thread, as garbage may be collected in one that closing must wait for.
        weakref.finalize(self, threading.Thread(target=self._runs.close).start).atexit = False

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._runs.close()

    @property
    def stories(self) -> "Stories":
        from recipe_engine.editing.blocking import Stories  # It needs the database.

        return Stories(self._runs)

    @property
    def sources(self) -> "StoredSources":
        return self._runs.sources

    def read(
        self,
        source: str | os.PathLike[str],
        *,
        encoding: str | None = None,
        on_progress: Callable[[Recording], None] | None = None,
    ) -> Source:
        """Read a file, or a stored source by its id. Only a recording is stored by this."""
        return self._runs.read(source, encoding, on_progress)

    def list_recipes(self, *, language: str | None = None) -> RecipeList:
        return self._runs.library.all(language).model_copy(deep=True)

    def get_recipe(self, recipe: RecipeName, *, version: str | int | None = None) -> ListedRecipe:
        """Find a recipe. `version` is the hash or the number of a save, and goes with an id."""
        if version is None:
            return self._runs.library.find_listed(recipe).model_copy(deep=True)
        return self._runs.library.listed(str(recipe), str(version)).model_copy(deep=True)

    def compose(
        self,
        recipe: Recipe | RecipeName,
        sources: Sources = (),
        *,
        inputs: Mapping[str, object] | None = None,
        model: str | None = None,
        judge: str | None = None,
    ) -> Prompt:
        """Give the prompt that `run` would send. Nothing is called or stored."""
        return preview(self._request(recipe, sources, inputs, model, judge), self._settings)

    def run(
        self,
        recipe: Recipe | RecipeName,
        sources: Sources = (),
        *,
        inputs: Mapping[str, object] | None = None,
        model: str | None = None,
        judge: str | None = None,
        on_event: OnEvent | None = None,
    ) -> Run:
        """Write and check a draft. An exception in `on_event`, or Ctrl-C, cancels the run."""
        return self._runs.execute(self._request(recipe, sources, inputs, model, judge), on_event)

    def revise(
        self,
        run_id: str,
        note: str | None = None,
        *,
        draft: str | None = None,
        standing: bool | None = None,
        drop_notes: Sequence[str] = (),
        inputs: Mapping[str, object] | None = None,
        sources: Sources = (),
        drop_sources: Sequence[str] = (),
        facts: Sequence[str] = (),
        version: str | int | None = None,
        from_text: bool | None = None,
        repair: bool = False,
        model: str | None = None,
        judge: str | None = None,
        on_event: OnEvent | None = None,
    ) -> Run:
        """Make a fresh call for a run or a story, with its standing notes and these changes.

        With `draft`, the note is applied to that text, and only this once unless `standing`.
        """
        from recipe_engine.runs.changes import given_changes
        from recipe_engine.runs.revision import Revision

        changes = given_changes(
            inputs, read_given(sources, self._runs.read), drop_sources, facts, version
        )
        revision = Revision(
            note, draft, standing, listed(drop_notes), model, judge, changes, repair, from_text
        )
        return self._runs.execute(self._runs.service.revision_of(run_id, revision), on_event)

    def check(
        self,
        draft: str,
        sources: Sources = (),
        *,
        recipe: Recipe | RecipeName | None = None,
        inputs: Mapping[str, object] | None = None,
        notes: Sequence[str] = (),
        judge: str | None = None,
    ) -> CheckResult:
        """Check any text: by the recipe's checks, or else its claims, quotes, numbers and names.

        Nothing is sent anywhere, unless `judge` or the settings name a model as the judge.
        """
        found = ANY_TEXT if recipe is None else self._recipe(recipe)
        request = new_request(
            found, inputs or {}, read_given(sources, self._runs.read), None, only_to_check=True
        )
        return self._runs.check(new_check(request, draft, listed(notes), judge))

    def recheck(self, run_id: str, draft: str, *, judge: str | None = None) -> CheckResult:
        """Check an edited text against all that a run was made from. The run stays as it is."""
        return self._runs.check(self._runs.service.check_of(run_id, draft, (), judge))

    def get_run(self, run_id: str) -> Run:
        return self._runs.submit(lambda runs: runs.get(run_id)).result()

    def list_runs(self, *, limit: int = 50, cursor: str | None = None) -> RunList:
        return self._runs.submit(lambda runs: runs.page(limit, cursor)).result()

    def delete_run(self, run_id: str) -> None:
        """Delete a run, with the text that was given only for it. One under way is stopped."""
        self._runs.submit(lambda runs: runs.delete(run_id)).result()

    def list_sources(self, *, limit: int = 50, cursor: str | None = None) -> SourceList:
        return self._runs.submit(lambda runs: runs.list_sources(limit, cursor)).result()

    def delete_source(self, source_id: str, *, with_stories: bool = False) -> None:
        """Delete a source. Its stories lose their findings, or with `with_stories` go too."""
        self._runs.submit(lambda runs: runs.delete_source(source_id, with_stories)).result()

    def _request(
        self,
        recipe: Recipe | RecipeName,
        sources: Sources,
        inputs: Mapping[str, object] | None,
        model: str | None,
        judge: str | None,
    ) -> RunRequest:
        return new_request(
            self._recipe(recipe), inputs or {}, read_given(sources, self._runs.read), model, judge
        )

    def _recipe(self, recipe: Recipe | RecipeName) -> Recipe:
        if not isinstance(recipe, Recipe):
            return self._runs.library.find(recipe)
        if isinstance(recipe, ListedRecipe):
            recipe = recipe.plain()
        if recipe.style:
            return recipe
        # It may be a changed copy, with the old version.
        return recipe.model_copy(update={"version": content_hash(recipe)})
