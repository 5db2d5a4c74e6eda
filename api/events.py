"""Sends a run's events as a stream of server-sent events that can be resumed.

An event's id is the length and checksum of the text so far. So any process can resume any
stream, even after the run has ended, and no log of events is kept.
"""

import asyncio
import re
import zlib
from collections.abc import AsyncIterator
from contextlib import suppress
from typing import Any

from fastapi.sse import EventSourceResponse, format_sse_event

from recipe_engine.providers.call import Delta, Reset, Usage, Wait
from recipe_engine.runs.records import Event, Run

KEEP_ALIVE_SECONDS = 15
LAST_ID = "end"
_EVENT = {
    "type": "object",
    "properties": {name: {"type": "string"} for name in ("event", "data", "id")},
    "required": ["data"],
}
OR_EVENTS: dict[str, Any] = {"content": {"text/event-stream": {"schema": _EVENT}}}
_NAMES = {Run: "run", Delta: "delta", Reset: "reset", Wait: "waiting"}
_ID = re.compile(r"([0-9]{1,9})-([0-9a-f]{1,8})")


def event_stream(events: AsyncIterator[Event | Wait], status: int) -> EventSourceResponse:
    return stream_of(_encoded(events), status)


def stream_of(chunks: AsyncIterator[bytes], status: int) -> EventSourceResponse:
    return EventSourceResponse(_kept_alive(chunks), status, {"X-Accel-Buffering": "no"})


async def resumed(events: AsyncIterator[Event | Wait], last_id: str) -> AsyncIterator[Event | Wait]:
    """Open with the run as the client last saw it, and then send what the client missed."""
    first = await anext(events)
    assert isinstance(first, Run)
    seen = _ID.fullmatch(last_id)
    had = first.output[: int(seen[1])] if seen else ""
    still_stands = bool(seen and zlib.crc32(had.encode()) == int(seen[2], 16))
    had = had if still_stands else ""
    unfinished = {
        "status": "queued" if first.status == "queued" else "running",
        "error": None,
        "finished_at": None,
        "usage": Usage(),
    }
    yield first.model_copy(update={**unfinished, "output": had, "findings": (), "candidates": ()})
    if not still_stands:
        yield Reset()
    if missed := first.output[len(had) :]:
        yield Delta(text=missed)
    async for event in events:
        yield event


async def _encoded(events: AsyncIterator[Event | Wait]) -> AsyncIterator[bytes]:
    length = checksum = 0
    is_first = True
    async for event in events:
        if isinstance(event, Run | Reset):
            length = checksum = 0
        if isinstance(event, Run | Delta):
            text = event.text if isinstance(event, Delta) else event.output
            length, checksum = length + len(text), zlib.crc32(text.encode(), checksum)
        is_last = isinstance(event, Run) and not is_first
        yield format_sse_event(
            event=_NAMES[type(event)],
            data_str=event.model_dump_json(),
            id=LAST_ID if is_last else f"{length}-{checksum:x}",
        )
        is_first = False


async def _kept_alive(chunks: AsyncIterator[bytes]) -> AsyncIterator[bytes]:
    """Fill a silence with comments, as while a model loads, so that clients do not time out.

    Chunks that are ready together go in one write.
    """
    ready: list[bytes] = []
    has_news = asyncio.Event()

    async def collect() -> None:
        async for chunk in chunks:
            ready.append(chunk)
            has_news.set()

    collecting = asyncio.create_task(collect())
    collecting.add_done_callback(lambda _: has_news.set())
    try:
        while ready or not collecting.done():
            with suppress(TimeoutError):
                async with asyncio.timeout(KEEP_ALIVE_SECONDS):
                    await has_news.wait()
            has_news.clear()
            batch, ready = b"".join(ready), []
            if batch or not collecting.done():
                yield batch or format_sse_event(comment="waiting")
        collecting.result()
    finally:
        collecting.cancel()
