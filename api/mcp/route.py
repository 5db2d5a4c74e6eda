from starlette.routing import Route
from starlette.types import Receive, Scope, Send


class _Endpoint:
    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        from recipe_engine.api.mcp.server import serve_request

        await serve_request(scope, receive, send)


route = Route("/mcp", _Endpoint(), methods=["POST"])
