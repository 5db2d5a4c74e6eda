"""Reads the JSON in a stream of server-sent events.

The SDK reads these too, but through four generators, which cost a busy server a tenth of its time.
"""

import asyncio
import json
from collections.abc import AsyncGenerator, AsyncIterator
from contextlib import suppress
from typing import Any

import httpx2

_SECONDS_TO_CLOSE = 0.2


async def chunks_in(pieces: AsyncIterator[bytes]) -> AsyncGenerator[Any]:
    """Give each event's JSON, or raise ValueError for an event that is not JSON."""
    unended = b""
    data: list[bytes] = []
    async for piece in pieces:
        lines = (unended + piece).splitlines(keepends=True)
        unended = lines.pop() if lines and not lines[-1].endswith(b"\n") else b""
        for line in lines:
            if line.startswith(b"data:"):
                data.append(line[5:])
            elif line.isspace():
                event, data = b"".join(data).strip(), []
                if event == b"[DONE]":
                    await _read_to_the_end(pieces)
                    return
                if event:
                    yield json.loads(event.decode())
    with suppress(ValueError):  # The last event may lack its blank line, or be cut short.
        yield json.loads(b"".join([*data, unended.removeprefix(b"data:")]).decode())


async def _read_to_the_end(pieces: AsyncIterator[bytes]) -> None:
    # A connection with unread data could not be used again.
    with suppress(TimeoutError, httpx2.HTTPError):
        async with asyncio.timeout(_SECONDS_TO_CLOSE):
            async for _ in pieces:
                pass
