"""Keeps the API keys. These queries come before any workspace is known, so they have no scope."""

import hashlib
import secrets
from datetime import UTC, datetime
from typing import Annotated

import sqlalchemy as sa
from pydantic import AfterValidator, BaseModel

from recipe_engine.common.errors import NotFoundError, RecipeEngineError
from recipe_engine.common.text import mended
from recipe_engine.db.database import Database
from recipe_engine.db.store import in_utc, named
from recipe_engine.db.tables import api_keys
from recipe_engine.teams.access import Caller, Role

MAX_LABEL = 200

_ANY_KEY = sa.select(api_keys.c.id).limit(1)
_Time = Annotated[datetime, AfterValidator(in_utc)]


class ApiKey(BaseModel):
    id: str
    workspace: str
    role: Role
    label: str
    created_at: _Time
    revoked_at: _Time | None = None


class NewApiKey(ApiKey):
    """Adds the secret, `key`, to a new key. It is not stored, so it is shown only this once."""

    key: str


class Keys:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._exist = False

    def create(self, workspace: str, role: Role, label: str) -> NewApiKey:
        if len(label) > MAX_LABEL or not "".join(label.split()).isprintable():
            message = f"Give a label of up to {MAX_LABEL} characters of text."
            raise RecipeEngineError("invalid_request", message)
        made = NewApiKey(
            id=f"key_{secrets.token_hex(4)}",
            key=f"rk_{secrets.token_hex(24)}",
            workspace=workspace,
            role=role,
            label=label,
            created_at=datetime.now(UTC),
        )
        row = {**made.model_dump(exclude={"key"}), "secret_hash": _hashed(made.key)}
        with self._database.transaction() as connection:
            connection.execute(api_keys.insert(), row)
        return made

    def all(self, workspace: str | None = None) -> list[ApiKey]:
        query = api_keys.select().where(_within(workspace)).order_by(api_keys.c.created_at)
        with self._database.transaction() as connection:
            rows = connection.execute(query)
            return [ApiKey.model_validate(row._asdict()) for row in rows]

    def revoke(self, key_id: str, workspace: str | None = None) -> ApiKey:
        """Revoke a key. Its row stays, so revoking the last does not open the server to all."""
        once = sa.func.coalesce(api_keys.c.revoked_at, datetime.now(UTC))
        update = api_keys.update().where(named(api_keys.c.id, key_id), _within(workspace))
        with self._database.transaction() as connection:
            row = connection.execute(update.values(revoked_at=once).returning(api_keys)).first()
        if row is None:
            message = (
                f"There is no key '{mended(key_id)[:12]}'. `recipe keys list` shows their ids."
            )
            raise NotFoundError("key_not_found", message)
        return ApiKey.model_validate(row._asdict())

    def exist(self) -> bool:
        if not self._exist:
            with self._database.transaction() as connection:
                self._exist = connection.scalar(_ANY_KEY) is not None
        return self._exist

    def holder_of(self, secret: str) -> Caller | None:
        query = api_keys.select().filter_by(secret_hash=_hashed(secret), revoked_at=None)
        with self._database.transaction() as connection:
            row = connection.execute(query).first()
        return None if row is None else Caller(row.workspace, row.role, row.id, row.label)


def _within(workspace: str | None) -> sa.ColumnElement[bool]:
    return sa.true() if workspace is None else api_keys.c.workspace == workspace


def _hashed(secret: str) -> str:
    # A key has 192 random bits, so a slow hash would add nothing.
    return hashlib.sha256(secret.encode()).hexdigest()
