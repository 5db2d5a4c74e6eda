"""What a job is given, and what it must answer."""

from collections.abc import Awaitable, Callable
from typing import NamedTuple, Protocol

from recipe_engine.common.settings import Settings
from recipe_engine.db.scope import Scope
from recipe_engine.db.store import Store
from recipe_engine.runs.service import RunService


class Enqueue(Protocol):
    """Blocks. The job exists once the scope's transaction commits."""

    def __call__(self, scope: Scope, kind: str, item_id: str, delay: float = 0) -> None: ...


class Work(NamedTuple):
    """All in the job's own workspace."""

    settings: Settings
    store: Store
    runner: RunService
    enqueue: Enqueue


# A job gets the id of a stored row, so its record holds no text. It answers whether the row's work
# is over, and if not, is queued again. It may be cancelled or killed at any point, and run again.
Job = Callable[[Work, str], Awaitable[bool]]
