"""Words an answer's messages as its request prefers: in Japanese, or without technical names."""

import json
import re
from collections.abc import Callable, Sequence
from functools import reduce
from typing import Any

from starlette.datastructures import Headers, MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from recipe_engine.common.messages import in_japanese, in_plain_words
from recipe_engine.common.threads import stoppable

_Step = Callable[[str], str]

_JSON = "application/json"
_SENTENCES = ("message", "cure", "warnings")
# Under these keys, users choose the names.
_USERS_OWN = ("inputs", "values", "output", "requirements", "examples")
_DATA = re.compile(rb"(?<=^data: )\{.*\}$", re.MULTILINE)
_RANGE = re.compile(r"\b(ja|en)(?:[-_][\w-]*)?\s*(?:;\s*q\s*=\s*([01](?:\.\d*)?))?\s*(?:,|\Z)")


def preferred_language(header: str | None) -> str | None:
    """Give `ja` or `en`, or None if the header accepts neither by name."""
    ranges = [(float(q or 1), name) for name, q in _RANGE.findall((header or "")[:1000].lower())]
    weight, name = max(ranges, key=lambda each: each[0], default=(0, None))
    return name if weight else None


class MessageWording:
    """Rewrites the messages of a JSON answer, or of a stream's runs and errors, on the way out."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or not scope["path"].startswith("/v1/"):
            return await self._app(scope, receive, send)
        asked, steps = Headers(scope=scope), list[_Step]()
        if "plain-messages" in asked.get("prefer", "").lower():
            steps.append(in_plain_words)
        if preferred_language(asked.get("accept-language")) == "ja":
            steps.append(in_japanese)
        start: Message = {}
        kind, body = "", bytearray()

        async def rewriting(message: Message) -> None:
            nonlocal kind, start
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.add_vary_header("Accept-Language, Prefer")
                # A file to download is the user's own, even if it is JSON.
                if steps and "content-disposition" not in headers:
                    kind = headers.get("content-type", "").partition(";")[0]
                if kind == _JSON:
                    start = message
                    return None
            elif kind == _JSON:
                body.extend(message.get("body", b""))
                if message.get("more_body"):
                    return None
                message["body"] = await stoppable(_rewritten, bytes(body), steps)
                MutableHeaders(scope=start)["content-length"] = str(len(message["body"]))
                await send(start)
            elif kind == "text/event-stream":
                message["body"] = _DATA.sub(
                    lambda data: _rewritten(data[0], steps), message.get("body", b"")
                )
            return await send(message)

        return await self._app(scope, receive, rewriting)


def _rewritten(data: bytes, steps: Sequence[_Step]) -> bytes:
    def reworded(value: Any, key: str = "") -> Any:
        if isinstance(value, str) and key in _SENTENCES:
            return reduce(lambda text, step: step(text), steps, value)
        if isinstance(value, list):
            return [reworded(each, key) for each in value]
        if isinstance(value, dict) and key not in _USERS_OWN:
            return {name: reworded(each, name) for name, each in value.items()}
        return value

    if b'"message"' not in data and b'"warnings"' not in data:
        return data
    return json.dumps(reworded(json.loads(data)), ensure_ascii=False).encode(errors="replace")
