"""What the routes work with: all of it in the caller's workspace."""

from typing import Annotated

from fastapi import Depends, Request

from recipe_engine.common.errors import TooLargeError
from recipe_engine.db.store import Store
from recipe_engine.library.library import Library
from recipe_engine.library.repository import SavedRecipes
from recipe_engine.runs.request import MAX_SOURCE_CHARACTERS
from recipe_engine.runs.service import RunService
from recipe_engine.sources.source import Source
from recipe_engine.teams.access import Caller
from recipe_engine.worker.process import Process


class Services:
    def __init__(self, process: Process, caller: Caller) -> None:
        self.caller = caller
        self.settings = process.settings
        self.store = Store(process.database, caller.workspace)
        self.saved_recipes = SavedRecipes(self.store)
        self.library = Library(process.settings.path, self.saved_recipes)
        self.runner = RunService(process.runtime, self.store)
        self.job_queue = process.job_queue
        self._sources: dict[str, Source] = {}
        self._characters = 0

    def source(self, source_id: str) -> Source:
        """Blocks. A small request can name large sources many times, so each is read once."""
        if source_id not in self._sources:
            if self._characters > MAX_SOURCE_CHARACTERS:
                limit = f"{MAX_SOURCE_CHARACTERS:,} characters"
                message = f"The request's sources are past the limit of {limit}. Send fewer."
                raise TooLargeError("request_too_large", message)
            self._sources[source_id] = self.store.source(source_id)
            self._characters += len(self._sources[source_id].text)
        return self._sources[source_id]


async def _of_request(request: Request) -> Services:
    return Services(request.app.state.process, request.state.caller)


Using = Annotated[Services, Depends(_of_request)]
