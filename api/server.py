"""Runs the API."""

import socket

import uvicorn

from recipe_engine.api.app import create_app
from recipe_engine.api.services import Services
from recipe_engine.settings import Settings

_SECONDS_TO_FINISH = 10


class Server(uvicorn.Server):
    def __init__(self, settings: Settings) -> None:
        self._services = Services(settings)
        self._services.store.ping()  # A bad database should stop the start, not the first request.
        app = create_app(self._services)
        super().__init__(
            uvicorn.Config(app, log_config=None, timeout_graceful_shutdown=_SECONDS_TO_FINISH)
        )

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        # First, so that clients who wait get their run and its text, not a broken connection.
        self._services.runner.interrupt()
        await super().shutdown(sockets)
