"""Limits which models a workspace may use, and how often."""

import math
import time
from fnmatch import fnmatchcase
from typing import Annotated

import sqlalchemy as sa
from pydantic import BaseModel, ConfigDict, Field

from recipe_engine.common.errors import ForbiddenError, RateLimitError
from recipe_engine.db.store import Scope
from recipe_engine.db.tables import workspaces

WINDOW_SECONDS = 60

_Pattern = Annotated[str, Field(min_length=1, max_length=500)]


class Limits(BaseModel):
    """Says what a workspace may use. Null is no limit."""

    model_config = ConfigDict(
        extra="forbid", frozen=True, json_schema_serialization_defaults_required=True
    )

    allowed_models: tuple[_Pattern, ...] | None = Field(
        default=None, max_length=100, description="Names, in which * stands for anything."
    )
    runs_per_minute: int | None = Field(default=None, ge=1, le=1_000_000)

    def require_models(self, *models: str) -> None:
        allowed = self.allowed_models
        for model in models:
            if allowed is not None and not any(fnmatchcase(model, each) for each in allowed):
                cure = f"Use one of: {', '.join(allowed)}." if allowed else "It allows none."
                message = f"This workspace may not use the model '{model}'. {cure}"
                raise ForbiddenError("model_not_allowed", message)


def limits_of(scope: Scope) -> Limits:
    columns = (workspaces.c[name] for name in Limits.model_fields)
    return Limits.model_validate(scope.first(scope.select(workspaces, *columns)) or {})


def set_limits(scope: Scope, limits: Limits) -> None:
    scope.insert_if_new(workspaces, {"window_start": 0, "window_runs": 0})
    scope.update(workspaces, limits.model_dump())


def admit(scope: Scope, *models: str, share: float = 1) -> None:
    """Count one run, or refuse it. The count is in the database, so it holds over all processes.

    Work that can wait takes only a `share` of each minute's runs, and leaves the rest for people.
    """
    limits = limits_of(scope)
    limits.require_models(*models)
    if (most := limits.runs_per_minute) is None:
        return
    now, start, count = time.time(), workspaces.c.window_start, workspaces.c.window_runs
    is_over = start <= now - WINDOW_SECONDS
    counted = {
        "window_start": sa.case((is_over, now), else_=start),
        "window_runs": sa.case((is_over, 1), else_=count + 1),
    }
    if not scope.update(workspaces, counted, is_over | (count < most * share)):
        [row] = scope.all(scope.select(workspaces, start))
        wait = max(1, math.ceil(row["window_start"] + WINDOW_SECONDS - now))
        message = f"This workspace may start {most:,} runs a minute. Try again in {wait} s."
        raise RateLimitError("rate_limited", message, retry_after=wait)
