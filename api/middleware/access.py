"""Turns away requests from foreign web pages before any route runs."""

import asyncio
from collections.abc import Collection
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from recipe_engine.api.errors import error_response
from recipe_engine.common.errors import ForbiddenError, RecipeEngineError
from recipe_engine.common.settings import is_loopback
from recipe_engine.teams.keys import Keys


class Guard:
    def __init__(self, app: ASGIApp, origins: Collection[str], keys: Keys) -> None:
        self._app = app
        self._keys = keys
        self._origins = origins

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)

        async def send_privately(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(
                    {"Cache-Control": "no-store", "X-Content-Type-Options": "nosniff"}
                )
            await send(message)

        try:
            await self._check_caller(Headers(scope=scope))
        except RecipeEngineError as error:
            return await error_response(error, scope["path"])(scope, receive, send)
        return await self._app(scope, receive, send_privately)

    async def _check_caller(self, headers: Headers) -> None:
        """Any page open in the user's browser can reach loopback, under its own name or ours.

        Once there are keys, such a page has none, and the server may go by any name.
        """
        host, origin = headers.get("host", ""), headers.get("origin")
        port = _loopback_port(f"http://{host}")
        if port is None and not await asyncio.to_thread(self._keys.exist):
            message = "The Host is not this machine. Call the server as localhost or 127.0.0.1."
            raise ForbiddenError("foreign_host", message)
        if origin in (None, f"http://{host}", f"https://{host}", *self._origins):
            return
        if port is None or _loopback_port(str(origin)) != port:
            message = (
                "A page from this origin cannot call the server. Add it to RECIPE_CORS_ORIGINS."
            )
            raise ForbiddenError("foreign_origin", message)


def _loopback_port(url: str) -> int | None:
    try:
        parts = urlsplit(url)
        is_ours = parts.scheme == "http" and is_loopback(parts.hostname) and "@" not in url
        return (parts.port or 80) if is_ours else None
    except ValueError:
        return None
