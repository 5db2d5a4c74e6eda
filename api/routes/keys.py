"""These routes let an admin keep the workspace's keys. They block, so they run in threads."""

from fastapi import APIRouter
from pydantic import BaseModel

from recipe_engine.api.schemas import Body
from recipe_engine.api.services import Services, Using
from recipe_engine.common.errors import RecipeEngineError
from recipe_engine.teams.access import Role
from recipe_engine.teams.keys import ApiKey, Keys, NewApiKey

router = APIRouter(prefix="/v1/keys", tags=["Workspace"])


class KeyRequest(Body):
    role: Role = "writer"
    label: str = ""
    """Whose it is. It stands beside their edits."""


class KeyList(BaseModel):
    data: list[ApiKey]
    next: None = None


@router.post("", status_code=201)
def create_key(body: KeyRequest, services: Using) -> NewApiKey:
    """Make a key. Its secret is shown only now. From the first on, every request needs one."""
    if services.caller.key_id is None and body.role != "admin":
        message = "The first key must be an admin's, or nobody could make another."
        raise RecipeEngineError("invalid_request", message)
    return _keys(services).create(services.caller.workspace, body.role, body.label)


@router.get("")
def list_keys(services: Using) -> KeyList:
    return KeyList(data=_keys(services).all(services.caller.workspace))


@router.delete("/{key_id}", status_code=204)
def revoke_key(key_id: str, services: Using) -> None:
    _keys(services).revoke(key_id, services.caller.workspace)


def _keys(services: Services) -> Keys:
    services.caller.require("admin")
    return Keys(services.store.database)
