"""What the routes work with."""

from typing import Annotated

import anyio
from fastapi import Depends, Request

from recipe_engine.engine.runner import Runner
from recipe_engine.recipe.library import Library
from recipe_engine.settings import Settings
from recipe_engine.store.store import Store

_FILES_READ_AT_ONCE = 4


class Services:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.library = Library(settings.path)
        self.store = Store(settings)
        self.runner = Runner(settings, self.store)
        # So that uploads cannot use up the memory, or the threads of other requests.
        self.readers = anyio.CapacityLimiter(_FILES_READ_AT_ONCE)


async def _of_request(request: Request) -> Services:
    services: Services = request.state.services
    return services


Using = Annotated[Services, Depends(_of_request)]
