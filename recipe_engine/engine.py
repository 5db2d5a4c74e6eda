"""The public, blocking face of the engine."""

import os
import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Self

from recipe_engine.checks.finding import CheckResult
from recipe_engine.common.settings import Settings, settings_from_environment
from recipe_engine.library.library import Library
from recipe_engine.library.listing import ListedRecipe, RecipeList
from recipe_engine.library.schema import Recipe, content_hash
from recipe_engine.runs.checking import ANY_TEXT, check_draft, request_to_check
from recipe_engine.runs.preview import preview
from recipe_engine.runs.records import Event, Prompt, Run, RunList
from recipe_engine.runs.request import Revision, RunRequest, check_source_count, new_request
from recipe_engine.runs.shelf import ShelfIfAny
from recipe_engine.sources.reading import read_file
from recipe_engine.sources.source import Source

if TYPE_CHECKING:
    from recipe_engine.db.store import Store
    from recipe_engine.runs.background import BackgroundRunner

RecipeName = str | os.PathLike[str]
OneSource = Source | str | os.PathLike[str]
Sources = OneSource | Sequence[OneSource] | Mapping[str, OneSource | Sequence[OneSource]]


class Engine:
    """Runs recipes. Close it, or use it in a `with` block, to stop an embedded model.

    A recipe is named by id or by path. A source is a `Source` or a file's path; a mapping puts
    sources in slots, and others go in the first. A refusal raises `RecipeEngineError`. A run
    that was made is returned, failed or not.
    """

    def __init__(self, settings: Settings | None = None) -> None:
        self._settings = settings or settings_from_environment()
        saved = ShelfIfAny(self._settings, lambda: self._store)
        self._library = Library(self._settings.path, saved)
        self._opening = threading.RLock()
        self._open_store: Store | None = None
        self._open_runner: BackgroundRunner | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        with self._opening:
            if self._open_runner:
                self._open_runner.close()
            if self._open_store:
                self._open_store.database.close()
            self._open_runner = self._open_store = None

    def list_recipes(self, *, language: str | None = None) -> RecipeList:
        return self._library.all(language).model_copy(deep=True)

    def get_recipe(self, recipe: RecipeName, *, version: str | int | None = None) -> ListedRecipe:
        """`version` is the hash or the number of a save, and goes with an id."""
        if version is None:
            return self._library.find_listed(recipe).model_copy(deep=True)
        return self._library.listed(str(recipe), str(version)).model_copy(deep=True)

    def compose(
        self,
        recipe: Recipe | RecipeName,
        sources: Sources = (),
        *,
        inputs: Mapping[str, object] | None = None,
        model: str | None = None,
    ) -> Prompt:
        """The prompt that `run` would send. Nothing is called or stored."""
        return preview(self._order(recipe, sources, inputs, model), self._settings)

    def run(
        self,
        recipe: Recipe | RecipeName,
        sources: Sources = (),
        *,
        inputs: Mapping[str, object] | None = None,
        model: str | None = None,
        on_event: Callable[[Event], None] | None = None,
    ) -> Run:
        """Call the model once. An exception in `on_event`, or Ctrl-C, cancels the run."""
        order = self._order(recipe, sources, inputs, model)
        return self._runner.follow(lambda runner: runner.start(order), on_event)

    def revise(
        self,
        run_id: str,
        note: str | None = None,
        *,
        draft: str | None = None,
        standing: bool | None = None,
        drop_notes: Sequence[str] = (),
        model: str | None = None,
        on_event: Callable[[Event], None] | None = None,
    ) -> Run:
        """A fresh call, with the run's standing notes and this one.

        With `draft`, the note is applied to that text, and only this once unless `standing`.
        """
        dropped = [drop_notes] if isinstance(drop_notes, str) else drop_notes
        revision = Revision(note, draft, standing, dropped)
        return self._runner.follow(lambda runner: runner.revise(run_id, revision, model), on_event)

    def check(
        self,
        draft: str,
        sources: Sources = (),
        *,
        recipe: Recipe | RecipeName | None = None,
        inputs: Mapping[str, object] | None = None,
        notes: Sequence[str] = (),
    ) -> CheckResult:
        """Check any text: by the recipe's checks, or else its quotes, numbers and names."""
        found = ANY_TEXT if recipe is None else self._recipe(recipe)
        order = request_to_check(found, inputs or {}, _read(sources))
        return check_draft(order, draft, [notes] if isinstance(notes, str) else notes)

    def recheck(self, run_id: str, draft: str) -> CheckResult:
        """Check an edited text against all that a run was made from. The run stays as it is."""
        from recipe_engine.runs.stored import request_of

        return check_draft(request_of(self._store.run(run_id), self._store), draft)

    def get_run(self, run_id: str) -> Run:
        return self._store.run(run_id)

    def list_runs(self, *, limit: int = 50, cursor: str | None = None) -> RunList:
        return self._store.runs(limit, cursor)

    def delete_run(self, run_id: str) -> None:
        """With the text that was given only for it. A run under way stops within seconds."""
        from recipe_engine.db.erasure import delete_run

        delete_run(self._store, run_id)

    def delete_source(self, source_id: str) -> None:
        """Its runs lose their prompts and findings, and keep their drafts."""
        from recipe_engine.db.erasure import delete_source

        delete_source(self._store, source_id)

    def _order(
        self,
        recipe: Recipe | RecipeName,
        sources: Sources,
        inputs: Mapping[str, object] | None,
        model: str | None,
    ) -> RunRequest:
        return new_request(self._recipe(recipe), inputs or {}, _read(sources), model)

    def _recipe(self, recipe: Recipe | RecipeName) -> Recipe:
        if not isinstance(recipe, Recipe):
            return self._library.find(recipe)
        if isinstance(recipe, ListedRecipe):
            recipe = recipe.plain()
        if recipe.style:
            return recipe
        # It may be a changed copy, with the old version.
        return recipe.model_copy(update={"version": content_hash(recipe)})

    # SQLAlchemy and the openai SDK take a second to import, and composing needs neither.
    @property
    def _store(self) -> "Store":
        from recipe_engine.db.database import Database
        from recipe_engine.db.store import Store

        with self._opening:
            if self._open_store is None:
                self._open_store = Store(Database(self._settings), self._settings.workspace)
            return self._open_store

    @property
    def _runner(self) -> "BackgroundRunner":
        from recipe_engine.runs.background import BackgroundRunner

        with self._opening:
            self._open_runner = self._open_runner or BackgroundRunner(self._settings, self._store)
            return self._open_runner


def _read(sources: Sources) -> list[tuple[str | None, Source]]:
    given = list(_with_slots(sources))
    check_source_count(len(given))
    return [(slot, each if isinstance(each, Source) else read_file(each)) for slot, each in given]


def _with_slots(
    sources: Sources, slot: str | None = None
) -> Iterator[tuple[str | None, OneSource]]:
    if isinstance(sources, Source | str | os.PathLike):
        yield slot, sources
    elif isinstance(sources, Mapping):
        for name, each in sources.items():
            yield from _with_slots(each, name)
    elif isinstance(sources, Sequence) and not isinstance(sources, bytes):
        for each in sources:
            yield from _with_slots(each, slot)
    elif isinstance(sources, Iterator):
        yield from _with_slots(list(sources), slot)
    else:
        kind = type(sources).__name__
        raise TypeError(
            f"A source is a path or a Source, not {kind}. See read_text and read_bytes."
        )
