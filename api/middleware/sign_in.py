"""Finds out who is calling, before any of the request's body is read."""

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Receive, Scope, Send

from recipe_engine.api.errors import error_response
from recipe_engine.common.errors import AuthenticationError, RecipeEngineError
from recipe_engine.runs.threads import in_turn
from recipe_engine.teams.access import Caller
from recipe_engine.teams.keys import Keys

# Any other route has no caller, and so cannot reach a workspace.
_PROTECTED = ("/v1/", "/metrics")


class SignIn:
    def __init__(self, app: ASGIApp, keys: Keys, open_workspace: str) -> None:
        self._app = app
        self._keys = keys
        self._anyone = Caller(open_workspace)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http" and scope["path"].startswith(_PROTECTED):
            header = Headers(scope=scope).get("authorization", "")
            try:
                caller = await in_turn(self._caller, header)
            except RecipeEngineError as error:
                return await error_response(error, scope["path"])(scope, receive, send)
            scope.setdefault("state", {})["caller"] = caller
        return await self._app(scope, receive, send)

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
