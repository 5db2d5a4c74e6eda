"""These routes report the server's health and metrics."""

import asyncio
import logging

from fastapi import APIRouter, Request, Response
from fastapi.responses import PlainTextResponse
from prometheus_client import generate_latest

from recipe_engine.api.services import Using
from recipe_engine.common.errors import DatabaseError, RecipeEngineError
from recipe_engine.db.database import Database

PATIENCE_SECONDS = 2.0

router = APIRouter(tags=["Server"])
_log = logging.getLogger(__name__)


@router.get("/healthz")
async def health(request: Request) -> dict[str, str]:
    """Answer 200 if the database answers within two seconds, and 503 if not. No model is called."""
    state = request.app.state
    # Checks share a ping, or a database that hangs would take a thread for each.
    ping = getattr(state, "ping", None)
    if ping is None or ping.done():
        ping = state.ping = asyncio.create_task(asyncio.to_thread(_answers, state.runtime.database))
    await asyncio.wait([ping], timeout=PATIENCE_SECONDS)
    if not (ping.done() and ping.result()):
        # Anyone may ask, so the cause, which names the database's host and user, is left out.
        message = "The database does not answer. Check that it is running."
        raise DatabaseError("database_unavailable", message)
    return {"status": "ok"}


@router.get("/metrics", response_class=PlainTextResponse)
def metrics(request: Request, services: Using) -> Response:
    """Give an admin the workspace's figures in this process, in Prometheus's text format."""
    services.caller.require("admin")
    # With no key, the server is one person's.
    workspace = services.caller.workspace if services.caller.key_id else None
    figures = generate_latest(request.app.state.metrics.registry(workspace))
    return Response(figures, media_type="text/plain; version=0.0.4")


def _answers(database: Database) -> bool:
    try:
        database.ping()
    except RecipeEngineError as error:
        _log.warning("The database does not answer: %s", error.__cause__ or error)
        return False
    return True
