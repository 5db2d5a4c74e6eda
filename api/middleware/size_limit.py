"""Refuses a body that is too large, without reading more of it than the limit."""

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from recipe_engine.api.errors import error_response
from recipe_engine.common.errors import RecipeEngineError, TooLargeError
from recipe_engine.sources.limits import MAX_FILE_BYTES

MAX_JSON_BYTES = 32 * 2**20
_FORM_OVERHEAD_BYTES = 2**16


class SizeLimit:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        is_upload = scope["path"] == "/v1/sources"
        received = 0

        async def receive_within_limit() -> Message:
            nonlocal received
            message = await receive()
            received += len(message.get("body", b""))
            _check_size(received, is_upload)
            return message

        try:
            _check_size(int(Headers(scope=scope).get("content-length", 0)), is_upload)
        except RecipeEngineError as error:
            return await error_response(error, scope["path"])(scope, receive, send)
        return await self._app(scope, receive_within_limit, send)


def _check_size(size: int, is_upload: bool) -> None:
    if is_upload and size > MAX_FILE_BYTES + _FORM_OVERHEAD_BYTES:
        message = f"The file is past the limit of {MAX_FILE_BYTES // 2**20} MB. Split it."
        raise TooLargeError("source_too_large", message)
    if not is_upload and size > MAX_JSON_BYTES:
        message = (
            f"The request is past the limit of {MAX_JSON_BYTES // 2**20} MB. "
            "Upload long sources to /v1/sources, and give their ids."
        )
        raise TooLargeError("request_too_large", message)
