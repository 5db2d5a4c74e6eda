"""Gives a route the engine's services in the caller's workspace, and reads its body for them."""

from collections.abc import Mapping, Sequence
from typing import Annotated

from fastapi import Depends, Request

from recipe_engine.api.schemas import ChangesRequest, Named, SourceReference
from recipe_engine.batches.service import BatchService
from recipe_engine.common.errors import RecipeEngineError, TooLargeError
from recipe_engine.editing.service import StoryService
from recipe_engine.library.schema import Recipe
from recipe_engine.providers.choice import is_embedded_file
from recipe_engine.runs.changes import Changes, given_changes
from recipe_engine.runs.request import (
    MAX_SOURCE_CHARACTERS,
    RunRequest,
    check_source_count,
    new_request,
)
from recipe_engine.runs.runtime import Runtime
from recipe_engine.runs.service import RunService
from recipe_engine.sources.queries import open_source
from recipe_engine.sources.reading import read_text
from recipe_engine.sources.source import Source
from recipe_engine.stories.records import Signature
from recipe_engine.stories.review import signature
from recipe_engine.teams.access import Caller


class Services:
    """Serves one request. Its methods that read sources block, so they are called in a thread."""

    def __init__(self, runtime: Runtime, caller: Caller) -> None:
        self.caller = caller
        self.settings = runtime.settings
        self.runs = RunService(runtime, caller.workspace)
        self.batches = BatchService(self.runs)
        self.stories = StoryService(self.runs)
        self.store = self.runs.store
        self.library = self.runs.library
        self._sources: dict[str, Source] = {}
        self._characters = 0

    def request(
        self,
        recipe: Recipe,
        inputs: Mapping[str, object],
        references: Sequence[SourceReference],
        model: str | None,
        judge: str | None,
    ) -> RunRequest:
        self.check_models(model, judge)
        return new_request(recipe, inputs, self.sources(references), model, judge)

    def sources(self, references: Sequence[SourceReference]) -> list[tuple[str | None, Source]]:
        check_source_count(len(references))
        return [(each.slot, self._source(each)) for each in references]

    def changes(self, body: ChangesRequest) -> Changes:
        sources = self.sources(body.sources)
        return given_changes(body.inputs, sources, body.drop_sources, body.facts, body.version)

    def signature(self, body: Named) -> Signature:
        return signature(body.name.strip() or self.caller.label, self.caller.key_id)

    def check_models(self, *names: str | None) -> None:
        """Keep a caller from making the server open its files, or download and load new ones."""
        ours = self.settings.model, self.settings.judge
        for name in ((each or "").strip() for each in names):
            if name not in ours and is_embedded_file(name, self.settings):
                cure = "Set RECIPE_MODEL or RECIPE_JUDGE on the server."
                raise RecipeEngineError(
                    "invalid_request", f"A request cannot name a model file. {cure}"
                )

    def _source(self, reference: SourceReference) -> Source:
        if reference.id is None:
            return read_text(reference.text or "", reference.name or "Pasted text")
        # A small request can name large sources many times, so each is read once.
        if reference.id not in self._sources:
            if self._characters > MAX_SOURCE_CHARACTERS:
                limit = f"{MAX_SOURCE_CHARACTERS:,} characters"
                message = f"The request's sources are past the limit of {limit}. Send fewer."
                raise TooLargeError("request_too_large", message)
            with self.store.scope() as scope:
                self._sources[reference.id] = open_source(scope, reference.id)
            self._characters += len(self._sources[reference.id].text)
        stored = self._sources[reference.id]
        return stored.model_copy(update={"name": reference.name or stored.name})


async def _of_request(request: Request) -> Services:
    return Services(request.app.state.runtime, request.state.caller)


Using = Annotated[Services, Depends(_of_request)]
