"""Measure the benchmark's runner against a provider that takes 200 ms a call.

The provider is a stand-in in another process. It measures our overhead, and nothing about models.
"""

import asyncio
import json
import multiprocessing
import socket
import tempfile
import time
from contextlib import aclosing, suppress
from pathlib import Path

from recipe_engine.benchmark.records import Method
from recipe_engine.benchmark.simulation.cast import Cast
from recipe_engine.benchmark.simulation.plan import Request, make_plan
from recipe_engine.benchmark.simulation.runner import Benchmark
from recipe_engine.settings import Settings

LATENCY_SECONDS = 0.2
CONCURRENCY = 32
RUNS = 10


def _response(chunks: int) -> bytes:
    events = [
        *[{"choices": [{"delta": {"content": "and so on "}}]}] * (chunks - 1),
        {"choices": [{"delta": {"content": "The answer is -1."}, "finish_reason": "stop"}]},
        {"choices": [], "usage": {"prompt_tokens": 100, "completion_tokens": chunks}},
    ]
    body = "".join(f"data: {json.dumps(event)}\n\n" for event in events) + "data: [DONE]\n\n"
    head = f"HTTP/1.1 200 OK\r\nContent-Type: text/event-stream\r\nContent-Length: {len(body)}"
    return f"{head}\r\n\r\n{body}".encode()


def serve(listener: socket.socket, chunks: int) -> None:
    response = _response(chunks)

    async def answer(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        with suppress(asyncio.IncompleteReadError, ConnectionError):
            while head := (await reader.readuntil(b"\r\n\r\n")).lower():
                length = head.partition(b"content-length:")[2].partition(b"\r")[0]
                await reader.readexactly(int(length or 0))
                await asyncio.sleep(LATENCY_SECONDS)
                writer.write(response)

    async def for_ever() -> None:
        await (await asyncio.start_server(answer, sock=listener)).serve_forever()

    asyncio.run(for_ever())


async def measure(url: str, folder: Path) -> tuple[int, float]:
    """Calls and seconds, from the first call until the last conversation is saved."""
    request = Request(
        out=folder,
        conditions=("concat", "sharded", "recipe", "revise"),
        runs=RUNS,
        method=Method(temperature=1, max_output_tokens=1000),
        tasks=("math",),
        models=("stand-in",),
        concurrency=CONCURRENCY,
    )
    settings = Settings(openai_base_url=url, openai_api_key=None, azure_openai_endpoint=None)
    async with aclosing(Cast(settings, CONCURRENCY)) as cast:
        benchmark = Benchmark(request, await make_plan(request, cast), cast)
        benchmark.estimate()
        start = time.perf_counter()
        if stopped_by := await benchmark.run(lambda _: None):
            raise stopped_by
        return cast.budget.calls, time.perf_counter() - start


def main() -> None:
    ideal = CONCURRENCY / LATENCY_SECONDS
    print(f"| Chunks in a reply | Calls | Calls a second | Of the ideal {ideal:.0f} |")
    print("|---|---|---|---|")
    for chunks in (1, 20, 100):
        with (
            socket.create_server(("127.0.0.1", 0)) as listener,
            tempfile.TemporaryDirectory() as out,
        ):
            provider = multiprocessing.Process(target=serve, args=(listener, chunks), daemon=True)
            provider.start()
            url = f"http://127.0.0.1:{listener.getsockname()[1]}/v1"
            calls, seconds = asyncio.run(measure(url, Path(out)))
            provider.terminate()
        print(f"| {chunks} | {calls:,} | {calls / seconds:.0f} | {calls / seconds / ideal:.0%} |")


if __name__ == "__main__":
    main()
