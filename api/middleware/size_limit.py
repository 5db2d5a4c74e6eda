"""Refuses a body that is too large, without reading more of it than the limit."""

import re

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from recipe_engine.api.errors import error_response
from recipe_engine.common.errors import RecipeEngineError, TooLargeError
from recipe_engine.sources.limits import MAX_FILE_BYTES, check_recording_size
from recipe_engine.sources.refusals import about
from recipe_engine.sources.signatures import HEAD_BYTES, is_recording

MAX_JSON_BYTES = 32 * 2**20
_FORM_OVERHEAD_BYTES = 2**16
_FILE_PART = re.compile(rb'filename="([^\r\n]{0,999})"\r\n(?:[^\r\n]{1,999}\r\n){0,9}\r\n')


class SizeLimit:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        headers, is_upload = Headers(scope=scope), scope["path"] == "/v1/sources"
        declared, received, opening = int(headers.get("content-length", 0)), 0, b""
        # Only a form's first bytes tell whether it holds a recording, which may be larger.
        is_form = is_upload and headers.get("content-type", "").lower().startswith("multipart/")

        async def receive_within_limit() -> Message:
            nonlocal received, opening
            message = await receive()
            received += len(body := message.get("body", b""))
            opening += body[: _FORM_OVERHEAD_BYTES - len(opening)] if is_form else b""
            if not is_form or len(opening) == _FORM_OVERHEAD_BYTES:
                _check_size(max(declared, received), is_upload, opening)
            return message

        try:
            if not is_form:
                _check_size(declared, is_upload, opening)
        except RecipeEngineError as error:
            return await error_response(error, scope["path"])(scope, receive, send)
        return await self._app(scope, receive_within_limit, send)


def _check_size(size: int, is_upload: bool, opening: bytes) -> None:
    if is_upload and size > MAX_FILE_BYTES + _FORM_OVERHEAD_BYTES:
        part = _FILE_PART.search(opening)
        name = part[1].decode(errors="replace") if part else ""
        if not (part and is_recording(opening[part.end() :][:HEAD_BYTES], name)):
            message = f"The file is past the limit of {MAX_FILE_BYTES // 2**20} MB. Split it."
            raise TooLargeError("source_too_large", message)
        with about(name):
            check_recording_size(size - _FORM_OVERHEAD_BYTES)
    if not is_upload and size > MAX_JSON_BYTES:
        message = (
            f"The request is past the limit of {MAX_JSON_BYTES // 2**20} MB. "
            "Upload long sources to /v1/sources, and give their ids."
        )
        raise TooLargeError("request_too_large", message)
