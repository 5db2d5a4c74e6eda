"""Turns away requests from web pages, and bodies that are too large, before any route runs."""

from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from recipe_engine.addresses import is_loopback
from recipe_engine.api.errors import error_response
from recipe_engine.errors import RecipeEngineError
from recipe_engine.sources import MAX_FILE_BYTES

MAX_JSON_BYTES = 32 * 2**20
_FORM_OVERHEAD_BYTES = 2**16


class Guard:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        headers = Headers(scope=scope)
        is_upload = scope["path"] == "/v1/sources"
        received = 0

        async def receive_within_limit() -> Message:
            nonlocal received
            message = await receive()
            received += len(message.get("body", b""))
            _check_size(received, is_upload)
            return message

        async def send_privately(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(
                    {"Cache-Control": "no-store", "X-Content-Type-Options": "nosniff"}
                )
            await send(message)

        try:
            _check_caller(headers)
            _check_size(int(headers.get("content-length", 0)), is_upload)
        except RecipeEngineError as error:
            return await error_response(error)(scope, receive, send)
        return await self._app(scope, receive_within_limit, send_privately)


def _check_caller(headers: Headers) -> None:
    """Any page open in the user's browser can reach loopback, under its own name or ours."""
    port = _loopback_port(f"http://{headers.get('host', '')}")
    if port is None:
        message = "The Host is not this machine. Call the server as localhost or 127.0.0.1."
        raise RecipeEngineError("foreign_host", message)
    if "origin" in headers and _loopback_port(headers["origin"]) != port:
        message = "A page from another origin cannot call this server. Call it from your backend."
        raise RecipeEngineError("foreign_origin", message)


def _loopback_port(url: str) -> int | None:
    try:
        parts = urlsplit(url)
        is_ours = parts.scheme == "http" and is_loopback(parts.hostname) and "@" not in url
        return (parts.port or 80) if is_ours else None
    except ValueError:
        return None


def _check_size(size: int, is_upload: bool) -> None:
    if is_upload and size > MAX_FILE_BYTES + _FORM_OVERHEAD_BYTES:
        message = f"The file is past the limit of {MAX_FILE_BYTES // 2**20} MB. Split it."
        raise RecipeEngineError("source_too_large", message)
    if not is_upload and size > MAX_JSON_BYTES:
        message = (
            f"The request is past the limit of {MAX_JSON_BYTES // 2**20} MB. "
            "Upload long sources to /v1/sources, and give their ids."
        )
        raise RecipeEngineError("request_too_large", message)
