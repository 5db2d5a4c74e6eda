"""This is the engine's public face, whose methods block."""

import asyncio
import atexit
import os
import threading
import weakref
from collections.abc import Awaitable, Callable, Coroutine, Mapping, Sequence
from concurrent.futures import Future
from contextlib import closing, suppress
from pathlib import Path
from queue import SimpleQueue
from typing import TYPE_CHECKING, Self, TypeVar

from recipe_engine.common.errors import NotFoundError
from recipe_engine.common.settings import Settings, settings_from_environment
from recipe_engine.common.text import listed
from recipe_engine.judges.choice import (
    NONE,
    JudgeChoice,
    is_a_model,
    judge_name,
    judge_on_this_machine,
)
from recipe_engine.library.library import Library
from recipe_engine.library.listing import ListedRecipe, RecipeList
from recipe_engine.library.schema import Recipe, content_hash
from recipe_engine.providers.call import Wait
from recipe_engine.runs.checking import ANY_TEXT
from recipe_engine.runs.given import Sources, read_given
from recipe_engine.runs.planning import preview
from recipe_engine.runs.rechecking import TextCheck, new_check
from recipe_engine.runs.records import CheckResult, Event, Prompt, Run, RunList
from recipe_engine.runs.request import RunRequest, new_request
from recipe_engine.sources.reading import file_is_recording, read_file
from recipe_engine.sources.source import SOURCE_ID, Recording, Source
from recipe_engine.stories.records import SourceList

if TYPE_CHECKING:
    from recipe_engine.editing.blocking import Stories
    from recipe_engine.editing.blocking_sources import StoredSources
    from recipe_engine.runs.service import RunService

RecipeName = str | os.PathLike[str]
OnEvent = Callable[[Event], None]
Result = TypeVar("Result")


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


class BlockingRunService:
    """Gives `Engine` and the commands the run service, on an event loop in another thread."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._opening = threading.RLock()
        self._service: RunService | None = None
        self._loop: asyncio.AbstractEventLoop | None = None

    @property
    def library(self) -> Library:
        if not self._settings.has_database:  # Listing and composing must not create one.
            return Library(self._settings.path)
        return self.service.library

    @property
    def sources(self) -> "StoredSources":
        from recipe_engine.editing.blocking_sources import StoredSources  # It needs the database.

        return StoredSources(self)

    def read(
        self,
        name: str | os.PathLike[str],
        encoding: str | None = None,
        on_progress: Callable[[Recording], None] | None = None,
    ) -> Source:
        if isinstance(name, str) and SOURCE_ID.fullmatch(name) and not os.path.lexists(name):
            return self.sources.get(name)
        if file_is_recording(Path(name)):
            return self.sources.add(name, on_progress=on_progress)
        source = read_file(name, encoding)
        if self._settings.has_database and any(each.machine for each in source.passages):
            with suppress(NotFoundError):  # Someone may have corrected this scan.
                return self.sources.get(source.id).model_copy(update={"name": source.name})
        return source

    def execute(self, request: RunRequest, on_event: OnEvent | None = None) -> Run:
        """Make a run and wait for its end. `on_event` is called in the caller's thread."""
        events: SimpleQueue[Event | None] = SimpleQueue()
        caller_left: Future[None] = Future()
        relay = self.submit(lambda runs: _relay(runs, request, events.put, caller_left))
        relay.add_done_callback(lambda _: events.put(None))
        try:
            for event in iter(events.get, None):
                if on_event:
                    on_event(event)
        except BaseException as error:
            with suppress(Exception):
                caller_left.set_result(None)
                run = relay.result()
                if on_event and isinstance(error, KeyboardInterrupt):
                    on_event(run)
            raise
        return relay.result()

    def check(self, check: TextCheck) -> CheckResult:
        """Check a text. Only a judge that is paid for needs the database, for its limits."""
        name, is_judged = (
            judge_name(check.request.judge, self._settings),
            check.request.needs_a_judge,
        )
        if is_judged and is_a_model(name):
            result = self.submit(lambda runs: runs.check(check))
        else:
            choice = JudgeChoice(name) if is_judged else None
            judge = judge_on_this_machine(name if is_judged else NONE)
            result = self._start(check.result(self._settings.workspace, choice, judge))
        try:
            return result.result()
        finally:
            result.cancel()  # After Ctrl-C.

    @property
    def service(self) -> "RunService":
        # SQLAlchemy is slow to import, and composing and checking do not need it.
        from recipe_engine.runs.runtime import Runtime
        from recipe_engine.runs.service import RunService

        with self._opening:
            if self._service is None:
                self._service = RunService(Runtime(self._settings), self._settings.workspace)
                atexit.register(self.close)
            return self._service

    def submit(self, work: Callable[["RunService"], Awaitable[Result]]) -> Future[Result]:
        async def tracked(runs: "RunService") -> Result:
            runs.runtime.track(asyncio.current_task(), stop=lambda: None)  # It ends with its run.
            return await work(runs)

        with self._opening:
            return self._start(tracked(self.service))

    def _start(self, work: Coroutine[None, None, Result]) -> Future[Result]:
        with self._opening:
            if self._loop is None:
                self._loop = asyncio.new_event_loop()
                threading.Thread(target=_run_and_close, args=[self._loop], daemon=True).start()
            return asyncio.run_coroutine_threadsafe(work, self._loop)

    def close(self) -> None:
        with self._opening:
            if self._loop:
                if self._service:
                    self._start(self._service.runtime.stop()).result()
                self._loop.call_soon_threadsafe(self._loop.stop)
            if self._service:
                self._service.runtime.disconnect()
            atexit.unregister(self.close)
            self._service = self._loop = None


def _run_and_close(loop: asyncio.AbstractEventLoop) -> None:
    with closing(loop):
        loop.run_forever()
        # A check with no database is not the runtime's to stop, and its caller is waiting.
        for task in (left := asyncio.all_tasks(loop)):
            task.cancel()
        if left:
            loop.run_until_complete(asyncio.wait(left))


async def _relay(
    runs: "RunService", request: RunRequest, send: OnEvent, caller_left: Future[None]
) -> Run:
    run = await runs.start(lambda: request)
    run_id = run.snapshot().id
    asyncio.wrap_future(caller_left).add_done_callback(lambda _: runs.stop_if_live(run_id))
    async for event in run.events():
        if not isinstance(event, Wait):  # A program may take any other event for a `Reset`.
            send(event)
    return await run.finished()
