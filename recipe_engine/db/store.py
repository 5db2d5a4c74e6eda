"""Gives the one way to a workspace's rows. Every statement made here names the workspace."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from functools import cache, lru_cache
from importlib import import_module
from typing import Any, TypeVar, TypeVarTuple

import sqlalchemy as sa

from recipe_engine.common.errors import RecipeEngineError
from recipe_engine.common.threads import in_turn
from recipe_engine.db.database import Database
from recipe_engine.db.heartbeat import living_processes

MAX_PAGE = 200

Where = sa.ColumnElement[bool]
RowDict = dict[str, Any]
Arguments = TypeVarTuple("Arguments")
Result = TypeVar("Result")
_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_MICROSECOND = timedelta(microseconds=1)


class Scope:
    """Runs the statements of one transaction, in one workspace. Times come back in UTC."""

    def __init__(self, connection: sa.Connection, workspace: str, database: Database) -> None:
        self.workspace = workspace
        self.process_id = database.process_id
        self._database = database
        self.connection = connection

    def select(self, table: sa.Table, *columns: Any) -> sa.Select[Any]:
        """Begin a query, to narrow further and give to `all`, `first` or `page`."""
        return _select(self.workspace, table, *columns)

    def all(self, query: sa.Select[Any]) -> list[RowDict]:
        return [_record(row) for row in self.connection.execute(query)]

    def first(self, query: sa.Select[Any]) -> RowDict | None:
        row = self.connection.execute(query).first()
        return None if row is None else _record(row)

    def page(
        self, query: sa.Select[Any], limit: int, cursor: str | None
    ) -> tuple[list[RowDict], str | None]:
        """Give the newest rows, and a time as the next cursor. A count would show others' work."""
        check_page_size(limit)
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
            self.connection.execute(table.insert(), [self._ours(row) for row in rows])

    def insert_if_new(self, table: sa.Table, row: Mapping[str, Any]) -> bool:
        statement = _insert_if_new(table, self.connection.dialect.name)
        return self.connection.execute(statement, self._ours(row)).first() is not None

    def update(self, table: sa.Table, values: Mapping[str, Any], *where: Where) -> int:
        statement = table.update().where(table.c.workspace == self.workspace, *where)
        # As parameters, plain values cost half as much as they do in the statement.
        computed = {k: v for k, v in values.items() if isinstance(v, sa.ColumnElement)}
        plain = {k: v for k, v in values.items() if k not in computed}
        return self.connection.execute(statement.values(computed), plain).rowcount

    def delete(self, table: sa.Table, *where: Where) -> int:
        statement = table.delete().where(table.c.workspace == self.workspace, *where)
        return self.connection.execute(statement).rowcount

    def is_alive(self, process_id: sa.Column[str]) -> Where:
        return sa.func.coalesce(process_id, "").in_(living_processes(self._database))

    def _ours(self, row: Mapping[str, Any]) -> RowDict:
        return {**row, "workspace": self.workspace}


class Store:
    """Runs a query function, which takes a `Scope` first, in one workspace."""

    def __init__(self, database: Database, workspace: str) -> None:
        self.database = database
        self.workspace = workspace

    @contextmanager
    def scope(self) -> Iterator[Scope]:
        """Give a scope to the calling thread. A server writes through `write` instead."""
        with self.database.transaction() as connection:
            yield self._scope(connection)

    async def read(
        self, query: Callable[[Scope, *Arguments], Result], *arguments: *Arguments
    ) -> Result:
        def in_scope() -> Result:
            with self.scope() as scope:
                return query(scope, *arguments)

        return await in_turn(in_scope)

    async def write(
        self, change: Callable[[Scope, *Arguments], Result], *arguments: *Arguments
    ) -> Result:
        return await self.database.write(lambda each: change(self._scope(each), *arguments))

    async def erase(self, delete: Callable[[Scope, str], None], item_id: str) -> None:
        """Write a change that deletes text, of which no copy may stay on the disk."""
        await self.database.write(lambda each: delete(self._scope(each), item_id), erases=True)

    def _scope(self, connection: sa.Connection) -> Scope:
        return Scope(connection, self.workspace, self.database)


def named(column: sa.Column[str], name: str) -> Where:
    """Match a name from outside. Drivers raise on a NUL or half a character, which no id holds."""
    return column == name if name.isprintable() else sa.false()


def check_page_size(limit: int) -> None:
    if not 1 <= limit <= MAX_PAGE:
        raise RecipeEngineError("invalid_request", f"Give a limit from 1 to {MAX_PAGE}.")


def no_cursor() -> RecipeEngineError:
    message = "That is no cursor. Give the 'next' of the page before."
    return RecipeEngineError("invalid_request", message)


def in_utc(moment: datetime) -> datetime:
    # SQLite keeps no time zone.
    return moment.astimezone(UTC) if moment.tzinfo else moment.replace(tzinfo=UTC)


@lru_cache(maxsize=1024)
def _select(workspace: str, table: sa.Table, *columns: Any) -> sa.Select[Any]:
    return sa.select(*(columns or table.c)).where(table.c.workspace == workspace)


@cache
def _insert_if_new(table: sa.Table, dialect: str) -> sa.Executable:
    insert = import_module(f"sqlalchemy.dialects.{dialect}").insert(table)
    statement: sa.Executable = insert.on_conflict_do_nothing().returning(table.c.workspace)
    return statement


def _record(row: sa.Row[Any]) -> RowDict:
    return {
        name: in_utc(value) if isinstance(value, datetime) else value
        for name, value in zip(row._fields, row, strict=True)
    }


def _place_of(cursor: str) -> tuple[datetime, str]:
    time, _, identifier = cursor.partition("-")
    if not (time.isdecimal() and len(time) < 17 and identifier and identifier.isprintable()):
        raise no_cursor()
    return _EPOCH + int(time) * _MICROSECOND, identifier
