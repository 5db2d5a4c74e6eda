"""These commands start a server or a worker."""

import socket
from contextlib import aclosing
from typing import TYPE_CHECKING, Annotated

import typer

from recipe_engine.cli import output
from recipe_engine.common.errors import RecipeEngineError

if TYPE_CHECKING:
    from recipe_engine.worker.metrics import Metrics

app = typer.Typer()


MetricsPort = Annotated[
    int | None,
    typer.Option(
        min=0, max=65535, help="Serve all workspaces' /metrics on 127.0.0.1, on this port."
    ),
]


@app.command()
def serve(
    host: Annotated[str, typer.Option(help="Beyond loopback, it needs a key.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes a free one.")] = 8000,
    no_worker: Annotated[
        bool, typer.Option("--no-worker", help="Leave background work to `recipe worker`.")
    ] = False,
    metrics_port: MetricsPort = None,
) -> None:
    """Serve the editor and the HTTP API."""
    from recipe_engine.api.server import Server
    from recipe_engine.cli.signals import exit_if_stuck
    from recipe_engine.common.logs import start_logging
    from recipe_engine.common.settings import is_loopback, settings_from_environment
    from recipe_engine.runs.runtime import Runtime
    from recipe_engine.teams.keys import Keys
    from recipe_engine.worker.worker import Worker

    with output.refusals():
        runtime = (Runtime if no_worker else Worker)(settings_from_environment())
        if not (is_loopback(host) or Keys(runtime.database).exist()):
            raise RecipeEngineError(
                "invalid_setting",
                f"The server has no keys, so on {host} anyone could read your sources. "
                "Make one with `recipe keys create`, or use a loopback address, such as 127.0.0.1.",
            )
        with _listen(host, port) as listener:
            server = Server(runtime, lambda: exit_if_stuck(0, runtime.settings.shutdown_seconds))
            _serve_metrics(server.metrics, metrics_port)
            address = f"http://{f'[{host}]' if ':' in host else host}:{listener.getsockname()[1]}"
            output.tell(f"Serving on {address}, with the API's docs at {address}/docs")
            start_logging()
            server.run([listener])


@app.command()
def worker(metrics_port: MetricsPort = None) -> None:
    """Do background runs, batches and benchmarks, until stopped."""
    import asyncio

    with output.refusals():
        asyncio.run(_work(metrics_port))


@app.command()
def mcp() -> None:
    """Serve the recipes and the checks to a desktop assistant, on standard input."""
    import asyncio

    from recipe_engine.api.mcp.server import serve_standard_input
    from recipe_engine.common.settings import settings_from_environment
    from recipe_engine.runs.runtime import Runtime

    async def serve() -> None:
        async with aclosing(Runtime(settings_from_environment())) as runtime:
            await serve_standard_input(runtime)

    with output.refusals():
        asyncio.run(serve())


async def _work(metrics_port: int | None) -> None:
    from recipe_engine.cli.signals import exit_if_stuck, stop_requests
    from recipe_engine.common.logs import start_logging
    from recipe_engine.common.settings import settings_from_environment
    from recipe_engine.worker.metrics import Metrics
    from recipe_engine.worker.worker import Worker

    with stop_requests() as stop:
        runtime = Worker(settings_from_environment())
        _serve_metrics(Metrics(runtime), metrics_port)
        start_logging()
        await runtime.open_jobs()
        output.tell("The worker is ready.")
        await stop.wait()
        exit_if_stuck(0, runtime.settings.shutdown_seconds)
        await runtime.wind_down(runtime.settings.shutdown_seconds)
        await runtime.aclose()


def _serve_metrics(metrics: "Metrics", port: int | None) -> None:
    from prometheus_client import start_http_server

    if port is None:
        return
    try:
        server, _ = start_http_server(port, "127.0.0.1", metrics.registry())
    except OSError as error:
        raise _cannot_listen(port, error, "--metrics-port") from None
    output.tell(f"Metrics are at http://127.0.0.1:{server.server_port}/metrics")


def _cannot_listen(port: int, error: OSError, option: str) -> RecipeEngineError:
    message = f"Port {port} cannot be used: {error.strerror}. Choose another with {option}."
    return RecipeEngineError("cannot_listen", message)


def _listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host, port), family=family)
    except OSError as error:
        raise _cannot_listen(port, error, "--port") from None
    # asyncio does this only for sockets that it made; without it each reply waits 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
