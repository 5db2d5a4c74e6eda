"""Turns away foreign web pages and, while there is no key, all that is not from this machine."""

from collections.abc import Collection
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Receive, Scope, Send

from recipe_engine.api.errors import error_response
from recipe_engine.common.errors import ForbiddenError, RecipeEngineError
from recipe_engine.common.settings import is_loopback
from recipe_engine.common.threads import in_turn
from recipe_engine.teams.keys import Keys

# How the names of the headers begin that proxies and tunnels add.
_OF_A_PROXY = (
    *("forwarded", "via", "x-forwarded-", "x-original-", "x-real-ip", "x-client-ip", "x-envoy-"),
    *("true-client-ip", "cf-connecting-ip", "cdn-loop", "tailscale-"),
)
_CURE = (
    "The server has no keys, so it serves only this machine. Make one with `recipe keys create`."
)


class Guard:
    def __init__(self, app: ASGIApp, origins: Collection[str], keys: Keys) -> None:
        self._app = app
        self._keys = keys
        self._origins = origins

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)

        headers = Headers(scope=scope)
        try:
            if (refusal := _sign_of_an_outsider(scope, headers)) and not await in_turn(
                self._keys.exist
            ):
                raise refusal
            self._check_origin(scope, headers)
        except RecipeEngineError as error:
            return await error_response(error, scope["path"])(scope, receive, send)
        return await self._app(scope, receive, send)

    def _check_origin(self, scope: Scope, headers: Headers) -> None:
        """Refuse other pages, as any that is open in the user's browser can reach loopback."""
        # A Host that is not ours gets this far only if there are keys, and the key is the proof.
        host, origin = headers.get("host", ""), headers.get("origin")
        named = None, f"http://{host}", f"https://{host}", *self._origins
        if origin not in named and not _is_this_server(str(origin), scope):
            message = (
                "A page from this origin cannot call the server. Add it to RECIPE_CORS_ORIGINS."
            )
            raise ForbiddenError("foreign_origin", message)


def _sign_of_an_outsider(scope: Scope, headers: Headers) -> ForbiddenError | None:
    """Look for a reason to refuse. The Host can give one, but it never lets a request in."""
    if (
        not is_loopback(scope["client"][0])
        or any(name.startswith(_OF_A_PROXY) for name in headers)
        # Unless it is told otherwise, nginx adds no header, but speaks this old version.
        or scope["http_version"] == "1.0"
    ):
        return ForbiddenError("forwarded_request", f"The request was forwarded. {_CURE}")
    if not _is_this_server(f"http://{headers.get('host', '')}", scope):
        return ForbiddenError("foreign_host", f"The Host is not this server's address. {_CURE}")
    return None


def _is_this_server(url: str, scope: Scope) -> bool:
    try:
        parts = urlsplit(url)
        is_local = parts.scheme == "http" and is_loopback(parts.hostname) and "@" not in url
        return is_local and bool((parts.port or 80) == scope["server"][1])
    except ValueError:
        return False
