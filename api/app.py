"""Puts the HTTP API together. See docs/http.md."""

from importlib.metadata import version
from typing import Any

from fastapi import FastAPI
from fastapi.middleware.cors import CORSMiddleware
from fastapi_offline import FastAPIOffline

from recipe_engine.api.errors import ErrorBody, handle_errors
from recipe_engine.api.mcp import route as mcp
from recipe_engine.api.middleware.guard import Guard
from recipe_engine.api.middleware.language import MessageWording
from recipe_engine.api.middleware.observing import observe
from recipe_engine.api.middleware.sign_in import SignIn
from recipe_engine.api.middleware.size_limit import SizeLimit
from recipe_engine.api.routes import (
    batch_tables,
    batches,
    benchmarks,
    checks,
    exports,
    health,
    keys,
    pages,
    recipes,
    runs,
    sources,
    stories,
    workspace,
)
from recipe_engine.api.routes.chat import routes as chat
from recipe_engine.api.uploads import Readers
from recipe_engine.runs.runtime import Runtime
from recipe_engine.teams.keys import Keys
from recipe_engine.worker.metrics import Metrics


def create_app(runtime: Runtime, metrics: Metrics) -> FastAPI:
    # FastAPI's own docs page runs scripts from a CDN, which could read every source.
    app = FastAPIOffline(
        title="Recipe Engine",
        version=version("recipe-engine"),
        summary="Expert instructions plus primary sources, in one call to a language model.",
        redoc_url=None,
        swagger_ui_parameters={"validatorUrl": None},
        responses={
            "4XX": {"model": ErrorBody, "description": "The request was refused."},
            "5XX": {"model": ErrorBody, "description": "The server, or its provider, failed."},
        },
        generate_unique_id_function=lambda route: route.name,
    )
    resources = recipes, sources, runs, stories, batches, batch_tables, benchmarks, checks, exports
    for routes in (*resources, chat, workspace, keys, health, pages):
        app.include_router(routes.router)
    app.router.routes.append(mcp.route)
    handle_errors(app)
    app.state.runtime = runtime
    app.state.readers = Readers()
    _describe_keys(app)
    _add_middleware(app, runtime)
    observe(app, metrics)
    return app


def _describe_keys(app: FastAPI) -> None:
    """Describe the key as optional, as it is needed only once the server has one."""
    generate = app.openapi

    def with_keys() -> dict[str, Any]:
        document = generate()
        document["components"]["securitySchemes"] = {"key": {"type": "http", "scheme": "bearer"}}
        document["security"] = [{}, {"key": []}]
        return document

    app.openapi = with_keys  # type: ignore[method-assign]


def _add_middleware(app: FastAPI, runtime: Runtime) -> None:
    # The last added is the first to see a request.
    origins, known = runtime.settings.cors_origins, Keys(runtime.database)
    app.add_middleware(SizeLimit)
    app.add_middleware(SignIn, keys=known, open_workspace=runtime.settings.workspace)
    if origins:
        app.add_middleware(
            CORSMiddleware,
            allow_origins=origins,
            allow_methods=["*"],
            allow_headers=["*"],
            allow_private_network=True,
            expose_headers=["Content-Disposition", "Retry-After", "X-Request-ID", "X-Should-Retry"],
        )
    app.add_middleware(Guard, origins=origins, keys=known)
    app.add_middleware(MessageWording)
