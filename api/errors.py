"""One shape for every error."""

from collections.abc import Mapping
from typing import Any

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from pydantic import BaseModel, ConfigDict
from starlette.exceptions import HTTPException

from recipe_engine.common.errors import RecipeEngineError
from recipe_engine.common.text import mended

_STATUSES = {
    "key_required": 401,
    "invalid_key": 401,
    "forbidden": 403,
    "model_not_allowed": 403,
    "foreign_host": 403,
    "foreign_origin": 403,
    "batch_not_found": 404,
    "recipe_not_found": 404,
    "run_not_found": 404,
    "benchmark_not_found": 404,
    "source_not_found": 404,
    "version_not_found": 404,
    "no_draft": 409,
    "version_conflict": 409,
    "request_too_large": 413,
    "source_too_large": 413,
    "source_unsupported": 415,
    "rate_limited": 429,
    "internal_error": 500,
    "database_too_new": 503,
    "database_unavailable": 503,
}
_OPENAI_ROUTES = ("/v1/chat/", "/v1/models")
_MOST_FAULTS = 10


class ErrorDetail(BaseModel):
    """`code` is stable, and `message` says what to do. Some codes add fields."""

    model_config = ConfigDict(extra="allow")

    code: str
    message: str


class ErrorBody(BaseModel):
    error: ErrorDetail


def error_response(
    error: RecipeEngineError,
    path: str,
    status: int | None = None,
    headers: Mapping[str, str] | None = None,
) -> JSONResponse:
    status, body = status or _STATUSES.get(error.code, 422), error.to_json()
    if path.startswith(_OPENAI_ROUTES):
        status = 404 if error.code == "model_not_found" else 400 if status == 422 else status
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

    @app.exception_handler(Exception)
    async def failed(request: Request, _: Exception) -> JSONResponse:
        message = "The server failed. Its log has the cause."
        return await refused(request, RecipeEngineError("internal_error", message))


def _fault(error: Mapping[str, Any]) -> str:
    if error["type"] == "json_invalid" or isinstance(error.get("input"), bytes):
        return "The body is not JSON. Send an object, with Content-Type: application/json."
    place = ".".join(str(part)[:100] for part in error["loc"][1:]) or "The body"
    if error["type"] == "extra_forbidden":
        return f"{place}: There is no such field. Remove it, or check its spelling."
    return f"{place}: {error['msg'].removeprefix('Value error, ')}."
