"""Finds out who is calling before the body is read, and again while the answer takes long."""

import asyncio
from contextlib import suppress

import anyio
from fastapi.sse import format_sse_event
from pydantic_core import to_json
from starlette.datastructures import Headers
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from recipe_engine.api.errors import error_response
from recipe_engine.common.errors import AuthenticationError, DatabaseError, RecipeEngineError
from recipe_engine.common.threads import in_turn
from recipe_engine.teams.access import Caller
from recipe_engine.teams.keys import Keys

LOOK_EVERY_SECONDS = 1.0
# Any other route has no caller, and so cannot reach a workspace.
_PROTECTED = ("/v1/", "/metrics", "/mcp")


class SignIn:
    def __init__(self, app: ASGIApp, keys: Keys, open_workspace: str) -> None:
        self._app = app
        self._keys = keys
        self._anyone = Caller(open_workspace)
        # Each answer that is under way, with the Authorization header of its request.
        self._answers: dict[_Answer, str] = {}
        self._watching: asyncio.Task[None] | None = None

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or not scope["path"].startswith(_PROTECTED):
            return await self._app(scope, receive, send)
        header = Headers(scope=scope).get("authorization", "")
        try:
            scope.setdefault("state", {})["caller"] = await in_turn(self._caller, header)
        except RecipeEngineError as error:
            return await error_response(error, scope["path"])(scope, receive, send)
        self._answers[answer := _Answer(send)] = header
        if self._watching is None or self._watching.done():
            self._watching = asyncio.create_task(self._watch())
        try:
            with answer.sending:
                await self._app(scope, receive, answer.send)
        finally:
            del self._answers[answer]
        return await answer.refuse_if_revoked(scope, receive)

    async def _watch(self) -> None:
        """Ask once for each key, however many streams it has. Any process may have revoked it."""
        while self._answers:
            await asyncio.sleep(LOOK_EVERY_SECONDS)
            for header in set(self._answers.values()):
                try:
                    with suppress(DatabaseError):
                        await in_turn(self._caller, header)
                except AuthenticationError as error:
                    for answer in (each for each, its in self._answers.items() if its == header):
                        answer.revoke(error)

    def _caller(self, header: str) -> Caller:
        if not self._keys.exist():
            return self._anyone
        scheme, _, secret = header.partition(" ")
        if scheme.lower() != "bearer" or not secret.strip():
            message = "This server needs a key. Send it as 'Authorization: Bearer KEY'."
            raise AuthenticationError("key_required", message)
        if (caller := self._keys.holder_of(secret.strip())) is None:
            message = "The key is unknown, or has been revoked. Check it, or ask for a new one."
            raise AuthenticationError("invalid_key", message)
        return caller


class _Answer:
    """Passes a response on until its caller loses access.

    The route is cut off only once it has begun to answer, and so never halfway through a change.
    """

    def __init__(self, send: Send) -> None:
        self.sending = anyio.CancelScope()
        self._send = send
        self._has_begun = self._is_open_stream = False
        self._refusal: AuthenticationError | None = None

    async def send(self, message: Message) -> None:
        if self._refusal:
            return self.sending.cancel()
        if message["type"] == "http.response.start":
            kind = Headers(raw=message["headers"]).get("content-type", "")
            self._has_begun, self._is_open_stream = True, kind.startswith("text/event-stream")
        elif not message.get("more_body"):
            self._is_open_stream = False
        return await self._send(message)

    def revoke(self, refusal: AuthenticationError) -> None:
        if self._is_open_stream or not self._has_begun:
            self._refusal = refusal
        if self._is_open_stream:
            self.sending.cancel()

    async def refuse_if_revoked(self, scope: Scope, receive: Receive) -> None:
        if self._refusal and self._has_begun:
            # Without this event, an OpenAI client would take the text so far for the whole reply.
            data = to_json(self._refusal.to_json()).decode()
            event = format_sse_event(event="error", data_str=data)
            await self._send({"type": "http.response.body", "body": event})
        elif self._refusal:
            await error_response(self._refusal, scope["path"])(scope, receive, self._send)
