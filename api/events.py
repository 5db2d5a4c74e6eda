"""A run's events, as a stream of server-sent events."""

import asyncio
from collections.abc import AsyncIterator

from fastapi.sse import EventSourceResponse, format_sse_event

from recipe_engine.run import Delta, Event, Reset, Run

KEEP_ALIVE_SECONDS = 15
_NAMES = {Run: "run", Delta: "delta", Reset: "reset"}


def event_stream(events: AsyncIterator[Event], status: int) -> EventSourceResponse:
    return EventSourceResponse(_encoded(events), status, {"X-Accel-Buffering": "no"})


async def _encoded(events: AsyncIterator[Event]) -> AsyncIterator[bytes]:
    """Comments fill a silence, as while a model loads, so that clients do not time out."""
    while True:
        coming = asyncio.ensure_future(anext(events, None))
        try:
            while not (await asyncio.wait([coming], timeout=KEEP_ALIVE_SECONDS))[0]:
                yield format_sse_event(comment="waiting")
        finally:
            coming.cancel()
        if (event := coming.result()) is None:
            return
        yield format_sse_event(event=_NAMES[type(event)], data_str=event.model_dump_json())
