"""Runs the API, and stops it so that no draft is lost."""

import asyncio
import math
import socket
from collections.abc import Callable

import uvicorn

from recipe_engine.api.app import create_app
from recipe_engine.common.logs import flush_logs
from recipe_engine.runs.runtime import Runtime
from recipe_engine.worker.metrics import Metrics

_SECONDS_TO_ANSWER = 3


class Server(uvicorn.Server):
    def __init__(self, runtime: Runtime, on_stop: Callable[[], object] = lambda: None) -> None:
        runtime.database.ping()  # A bad one should stop the start, not the first request.
        self.runtime = runtime
        self._on_stop = on_stop
        self.metrics = Metrics(runtime)
        patience = math.ceil(runtime.settings.shutdown_seconds) + _SECONDS_TO_ANSWER
        config = uvicorn.Config(
            create_app(runtime, self.metrics),
            lifespan="off",
            log_config=None,
            access_log=False,  # It would hold each path and query as it was sent.
            proxy_headers=False,  # The guard needs the address that really connected.
            timeout_graceful_shutdown=patience,
        )
        super().__init__(config)

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        self.runtime.start()
        await super().startup(sockets)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._on_stop()
        # Together, so that clients who wait get their run and its text, not a broken connection.
        ending_runs = self.runtime.wind_down(self.runtime.settings.shutdown_seconds)
        await asyncio.gather(ending_runs, super().shutdown(sockets))
        await self.runtime.aclose()
        flush_logs()  # uvicorn now raises the signal again, so no exit handler will run.
