"""Runs the API."""

import math
import socket

import uvicorn

from recipe_engine.api.app import create_app
from recipe_engine.common.logs import flush_logs
from recipe_engine.common.settings import Settings
from recipe_engine.worker.process import Process

_SECONDS_TO_ANSWER = 3


class Server(uvicorn.Server):
    def __init__(self, settings: Settings, *, works: bool = True) -> None:
        self.process = Process(settings, works=works)
        self.process.database.ping()  # A bad one should stop the start, not the first request.
        patience = math.ceil(settings.shutdown_seconds) + _SECONDS_TO_ANSWER
        app = create_app(self.process)
        # uvicorn's access log would hold each path and query as it was sent.
        config = uvicorn.Config(
            app, log_config=None, access_log=False, timeout_graceful_shutdown=patience
        )
        super().__init__(config)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        # First, so that clients who wait get their run and its text, not a broken connection.
        self.process.wind_down()
        await super().shutdown(sockets)
        flush_logs()  # uvicorn now raises the signal again, so no exit handler will run.
