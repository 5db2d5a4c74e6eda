"""These routes show the caller's workspace and its usage, and set its limits."""

from datetime import date

from fastapi import APIRouter
from pydantic import BaseModel, Field

from recipe_engine.api.services import Using
from recipe_engine.judges.choice import judge_name
from recipe_engine.teams.access import Role
from recipe_engine.teams.limits import Limits, limits_of, set_limits
from recipe_engine.teams.spending import UsageSummary, usage_summary

router = APIRouter(prefix="/v1", tags=["Workspace"])


class Workspace(BaseModel):
    name: str
    role: Role = Field(description="The caller's.")
    key_id: str | None = Field(description="Null while the server has no keys.")
    label: str = Field(description="That of the caller's key.")
    judge: str = Field(description="Who judges an edit or a check that names no judge.")
    limits: Limits


@router.get("/workspace")
def get_workspace(services: Using) -> Workspace:
    caller = services.caller
    with services.store.scope() as scope:
        limits = limits_of(scope)
    return Workspace(
        name=caller.workspace,
        role=caller.role,
        key_id=caller.key_id,
        label=caller.label,
        judge=judge_name(None, services.settings),
        limits=limits,
    )


@router.put("/workspace/limits")
async def replace_limits(limits: Limits, services: Using) -> Limits:
    """Set the workspace's limits. This needs an admin."""
    services.caller.require("admin")
    await services.store.write(set_limits, limits)
    return limits


@router.get("/usage")
def get_usage(
    services: Using, since: date | None = None, until: date | None = None
) -> UsageSummary:
    """Sum the tokens and cost, in all and by model. The days are in UTC, and both are included."""
    with services.store.scope() as scope:
        return usage_summary(scope, since, until)
