"""Reads `Idempotency-Key`, so that a request sent again gets the first one's run at no cost."""

import asyncio
import hashlib
import json
from contextlib import suppress
from typing import Annotated

from fastapi import Depends, Header, Request

from recipe_engine.db.idempotency import RequestKey

# These say how the client waits, so a retry may change them.
_NOT_THE_WORK = ("stream", "stream_options", "background")


async def _request_key(
    request: Request,
    idempotency_key: Annotated[
        str | None,
        Header(max_length=255, description="Unique to this request. A retry makes no second run."),
    ] = None,
) -> RequestKey | None:
    if not idempotency_key:
        return None
    request_hash = await asyncio.to_thread(_hash_of, request.url.path, await request.body())
    return RequestKey(idempotency_key, request_hash)


def _hash_of(path: str, body: bytes) -> str:
    """Hash a request so that the order of its fields and its spacing make no difference."""
    with suppress(ValueError, RecursionError, AttributeError):  # Then it is hashed as it came.
        work = {k: v for k, v in json.loads(body or "{}").items() if k not in _NOT_THE_WORK}
        body = json.dumps(work, sort_keys=True).encode()
    return hashlib.sha256(ascii(path).encode() + body).hexdigest()


Key = Annotated[RequestKey | None, Depends(_request_key)]
