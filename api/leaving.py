"""Stops the work of a request whose client has left. The request's body must have been read."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import TypeVar

from fastapi import Request
from starlette.requests import ClientDisconnect

Result = TypeVar("Result")


async def when_the_client_leaves(request: Request, then: Callable[[], object]) -> None:
    while (await request.receive())["type"] != "http.disconnect":
        pass
    then()


async def while_the_client_waits(request: Request, work: Awaitable[Result]) -> Result:
    working = asyncio.ensure_future(work)
    watch = asyncio.create_task(when_the_client_leaves(request, working.cancel))
    try:
        return await working
    except asyncio.CancelledError:
        if watch.done():
            raise ClientDisconnect from None
        raise
    finally:
        watch.cancel()
