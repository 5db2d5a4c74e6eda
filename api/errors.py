"""Gives every error one shape, and the status of its type."""

from collections.abc import Mapping
from typing import Any

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse, Response
from pydantic import BaseModel, ConfigDict
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from recipe_engine.common import errors
from recipe_engine.common.errors import RecipeEngineError
from recipe_engine.common.messages import Values
from recipe_engine.common.text import mended
from recipe_engine.providers.failures import ModelNotFoundError

_STATUSES = {
    errors.AuthenticationError: 401,
    errors.ForbiddenError: 403,
    errors.NotFoundError: 404,
    errors.ConflictError: 409,
    errors.TooLargeError: 413,
    errors.UnsupportedFileError: 415,
    errors.RateLimitError: 429,
    errors.DatabaseError: 503,
}
_OPENAI_ROUTES = ("/v1/chat/", "/v1/models", "/v1/responses")
_MOST_FAULTS = 10
# As nginx has it, for a request that ended before any answer was begun.
UNANSWERED = 499


class ErrorDetail(BaseModel):
    """Describes an error. `code` is stable; `message` says what to do. Some codes add fields."""

    model_config = ConfigDict(extra="allow")

    code: str
    message: str
    values: Values


class ErrorBody(BaseModel):
    error: ErrorDetail


def error_response(
    error: RecipeEngineError,
    path: str,
    status: int | None = None,
    headers: Mapping[str, str] | None = None,
) -> JSONResponse:
    status, body = (
        status or next((n for kind, n in _STATUSES.items() if isinstance(error, kind)), 422),
        error.to_json(),
    )
    if path.startswith(_OPENAI_ROUTES):
        status = 404 if isinstance(error, ModelNotFoundError) else 400 if status == 422 else status
        body = openai_error(body["error"], status)
    if status == 401:
        headers = {"WWW-Authenticate": "Bearer"}
    if "retry_after" in error.details:
        headers = {"Retry-After": str(error.details["retry_after"])}
    return JSONResponse(body, status, headers)


def openai_error(detail: Mapping[str, Any], status: int) -> dict[str, Any]:
    kind = "server_error" if status >= 500 else "invalid_request_error"
    return {"error": {"type": kind, "param": None, **detail}}


def handle_errors(app: FastAPI) -> None:
    @app.exception_handler(RecipeEngineError)
    async def refused(request: Request, error: RecipeEngineError) -> JSONResponse:
        return error_response(error, request.scope["path"])

    @app.exception_handler(RequestValidationError)
    async def malformed(request: Request, error: RequestValidationError) -> JSONResponse:
        message = "\n".join(map(_fault, error.errors()[:_MOST_FAULTS]))
        refusal, place = (
            RecipeEngineError("invalid_request", mended(message)),
            error.errors()[0]["loc"],
        )
        if request.scope["path"].startswith(_OPENAI_ROUTES) and isinstance(place[-1], str):
            refusal.details["param"] = place[1] if len(place) > 1 else None
        return await refused(request, refusal)

    @app.exception_handler(HTTPException)
    async def unserved(request: Request, error: HTTPException) -> JSONResponse:
        if isinstance(error.__cause__, RecipeEngineError):  # Raised while the body was read.
            return await refused(request, error.__cause__)
        names = {404: "not_found", 405: "method_not_allowed"}
        message = f"{str(error.detail).rstrip('.')}. /docs lists the routes and what they take."
        refusal = RecipeEngineError(names.get(error.status_code, "invalid_request"), message)
        return error_response(refusal, request.scope["path"], error.status_code, error.headers)

    @app.exception_handler(ClientDisconnect)
    async def abandoned(_: Request, __: ClientDisconnect) -> Response:
        return Response(status_code=UNANSWERED)

    @app.exception_handler(Exception)
    async def failed(request: Request, _: Exception) -> JSONResponse:
        message = "The server failed. Its log has the cause."
        return error_response(
            RecipeEngineError("internal_error", message), request.scope["path"], 500
        )


def _fault(error: Mapping[str, Any]) -> str:
    if error["type"] == "json_invalid" or isinstance(error.get("input"), bytes):
        return "The body is not JSON. Send an object, with Content-Type: application/json."
    place = ".".join(str(part)[:100] for part in error["loc"][1:]) or "The body"
    if error["type"] == "extra_forbidden":
        return f"{place}: There is no such field. Remove it, or check its spelling."
    return f"{place}: {error['msg'].removeprefix('Value error, ')}."
