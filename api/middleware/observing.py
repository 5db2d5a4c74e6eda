"""Gives each request an id, a line in the log and a count, and keeps its answer out of caches."""

import logging
import random
import re
import time
from http import HTTPMethod

from fastapi import FastAPI
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from recipe_engine.api.errors import UNANSWERED
from recipe_engine.common.logs import log_event, request_id
from recipe_engine.worker.metrics import Metrics

_HEADER = b"x-request-id"
_PRIVATE = (b"cache-control", b"no-store"), (b"x-content-type-options", b"nosniff")
# Nothing that could forge a line of the log, and no key that was put in the wrong header.
_HARMLESS = re.compile(rb"(?!.*rk_|sk-)[\w.:=-]{1,128}")
_METHODS = frozenset(HTTPMethod.__members__)

_log = logging.getLogger(__name__)


def observe(app: FastAPI, metrics: Metrics) -> None:
    """Wrap the whole stack, as what `add_middleware` adds never sees the answer to a crash."""
    app.state.metrics = metrics
    build = app.build_middleware_stack
    app.build_middleware_stack = lambda: Observing(build(), metrics)  # type: ignore[method-assign]


class Observing:
    def __init__(self, app: ASGIApp, metrics: Metrics) -> None:
        self._app = app
        self._metrics = metrics

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        start, status, fault = time.perf_counter(), UNANSWERED, None
        name = _id_of(scope)
        request_id.set(name.decode())

        async def send_with_id(message: Message) -> None:
            nonlocal status
            if message["type"] == "http.response.start":
                status = message["status"]
                message["headers"] = [*message.get("headers", ()), (_HEADER, name), *_PRIVATE]
            await send(message)

        try:
            await self._app(scope, receive, send_with_id)
        except Exception as error:  # It has had its 500, or else uvicorn breaks the connection.
            fault = error
        finally:
            self._note(scope, status, time.perf_counter() - start, fault)
        return None

    def _note(self, scope: Scope, status: int, seconds: float, fault: Exception | None) -> None:
        route = getattr(scope.get("route"), "path", "unrouted")
        method = scope["method"] if scope["method"] in _METHODS else "OTHER"
        caller = scope.get("state", {}).get("caller")
        self._metrics.count_request(caller and caller.workspace, seconds, route, method, status)
        fields = {
            "method": method,
            "route": route,
            "status": status,
            "duration_ms": round(seconds * 1000, 1),
            "workspace": caller and caller.workspace,
            "key_id": caller and caller.key_id,
        }
        log_event(_log, "request", fields, fault)


def _id_of(scope: Scope) -> bytes:
    for name, value in scope["headers"]:
        if name == _HEADER and _HARMLESS.fullmatch(value):
            return bytes(value)
    return b"req_%016x" % random.getrandbits(64)  # It is no secret, so it needs no system call.
