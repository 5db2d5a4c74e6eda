"""Makes a request that is sent again get what the first one made, at no cost."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import NamedTuple, TypeVar

from recipe_engine.common.errors import RecipeEngineError
from recipe_engine.db.store import Scope, Store
from recipe_engine.db.tables import request_keys

Made = TypeVar("Made")


class RequestKey(NamedTuple):
    """Pairs a client's name for a request with a hash of what the request asks for."""

    key: str
    request_hash: str


class _KeyTakenError(Exception):
    """Another request with the key was stored first."""


async def make_once(
    store: Store,
    key: RequestKey | None,
    make: Callable[[], Awaitable[Made]],
    find: Callable[[str], Awaitable[Made]],
) -> Made:
    """Find by its id what the key has made, or else call `make`, which must call `take_key`."""
    while True:
        if key and (made_id := await store.read(_made_for, key)):
            return await find(made_id)
        with suppress(_KeyTakenError):
            return await make()


def take_key(scope: Scope, key: RequestKey | None, made_id: str) -> None:
    if key and not scope.insert_if_new(request_keys, {**key._asdict(), "made_id": made_id}):
        raise _KeyTakenError


def free_keys(scope: Scope, made_id: str) -> None:
    scope.delete(request_keys, request_keys.c.made_id == made_id)


def _made_for(scope: Scope, key: RequestKey) -> str | None:
    row = scope.first(scope.select(request_keys).filter_by(key=key.key))
    if row and row["request_hash"] != key.request_hash:
        message = "That Idempotency-Key was used for another request. Give each a new one."
        raise RecipeEngineError("idempotency_key_reused", message)
    return row["made_id"] if row else None
