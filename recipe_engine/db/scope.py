"""The one way to a workspace's rows. Every statement made here names the workspace."""

from collections.abc import Mapping
from datetime import UTC, datetime, timedelta
from functools import cache
from typing import Any

import sqlalchemy as sa
from sqlalchemy.dialects import postgresql, sqlite

from recipe_engine.common.errors import RecipeEngineError

MAX_PAGE = 200

Where = sa.ColumnElement[bool]
RowDict = dict[str, Any]
_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_MICROSECOND = timedelta(microseconds=1)


class Scope:
    """One transaction, in one workspace. Times come back in UTC."""

    def __init__(self, connection: sa.Connection, workspace: str) -> None:
        self.workspace = workspace
        self._connection = connection

    def select(self, table: sa.Table, *columns: Any) -> sa.Select[Any]:
        """A query to narrow further, and give to `all`, `first` or `page`."""
        return sa.select(*(columns or table.c)).where(table.c.workspace == self.workspace)

    def all(self, query: sa.Select[Any]) -> list[RowDict]:
        return [_record(row) for row in self._connection.execute(query)]

    def first(self, query: sa.Select[Any]) -> RowDict | None:
        row = self._connection.execute(query).first()
        return None if row is None else _record(row)

    def page(
        self, query: sa.Select[Any], limit: int, cursor: str | None
    ) -> tuple[list[RowDict], str | None]:
        """Newest first, and the next cursor. That is a time: a count would show others' work."""
        if not 1 <= limit <= MAX_PAGE:
            raise RecipeEngineError("invalid_request", f"Give a limit from 1 to {MAX_PAGE}.")
        order = query.selected_columns.created_at, query.selected_columns.id
        if cursor:
            query = query.where(sa.tuple_(*order) <= _place_of(cursor))
        found = self.all(query.order_by(*(each.desc() for each in order)).limit(limit + 1))
        if len(found) <= limit:
            return found, None
        beyond = found.pop()
        return found, f"{(beyond['created_at'] - _EPOCH) // _MICROSECOND}-{beyond['id']}"

    def insert(self, table: sa.Table, *rows: Mapping[str, Any]) -> None:
        if rows:
            self._connection.execute(table.insert(), [self._ours(row) for row in rows])

    def insert_if_new(self, table: sa.Table, row: Mapping[str, Any]) -> bool:
        statement = _insert_if_new(table, self._connection.dialect.name)
        return self._connection.execute(statement, self._ours(row)).first() is not None

    def update(self, table: sa.Table, values: Mapping[str, Any], *where: Where) -> int:
        statement = table.update().where(table.c.workspace == self.workspace, *where)
        return self._connection.execute(statement.values(values)).rowcount

    def delete(self, table: sa.Table, *where: Where) -> int:
        statement = table.delete().where(table.c.workspace == self.workspace, *where)
        return self._connection.execute(statement).rowcount

    def for_the_job_queue(self) -> sa.Connection:
        """So that a job is queued with its row, or not at all."""
        return self._connection

    def _ours(self, row: Mapping[str, Any]) -> RowDict:
        return {**row, "workspace": self.workspace}


def named(column: sa.Column[str], name: str) -> Where:
    """For a name from outside. Drivers raise on a NUL or half a character, which no id holds."""
    return column == name if name.isprintable() else sa.false()


def in_utc(moment: datetime) -> datetime:
    """SQLite keeps no time zone."""
    return moment.astimezone(UTC) if moment.tzinfo else moment.replace(tzinfo=UTC)


@cache
def _insert_if_new(table: sa.Table, dialect: str) -> sa.Executable:
    insert = sqlite.insert if dialect == "sqlite" else postgresql.insert
    return insert(table).on_conflict_do_nothing().returning(table.c.workspace)


def _record(row: sa.Row[Any]) -> RowDict:
    return {
        name: in_utc(value) if isinstance(value, datetime) else value
        for name, value in zip(row._fields, row, strict=True)
    }


def _place_of(cursor: str) -> tuple[datetime, str]:
    time, _, identifier = cursor.partition("-")
    if not (time.isdecimal() and len(time) < 17 and identifier and identifier.isprintable()):
        message = "That is no cursor. Give the 'next' of the page before."
        raise RecipeEngineError("invalid_request", message)
    return _EPOCH + int(time) * _MICROSECOND, identifier
