"""Says who is calling, and what they may do."""

from typing import Literal, NamedTuple, get_args

from recipe_engine.common.errors import ForbiddenError

# Each may do all that those before it may.
Role = Literal["writer", "author", "admin"]
ROLES: tuple[Role, ...] = get_args(Role)


class Caller(NamedTuple):
    """Says who makes a request. While no key exists, the caller has none and is an admin."""

    workspace: str
    role: Role = "admin"
    key_id: str | None = None
    label: str = ""

    def require(self, role: Role) -> None:
        if ROLES.index(self.role) < ROLES.index(role):
            message = f"This needs the role '{role}', and your key has '{self.role}'. Ask for one."
            raise ForbiddenError("forbidden", message)
