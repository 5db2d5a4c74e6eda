"""Connects to SQLite or PostgreSQL, and brings its tables up to date."""

import json
from contextlib import AbstractContextManager, nullcontext
from functools import cache
from pathlib import Path
from typing import Any

import sqlalchemy as sa
from filelock import FileLock
from pydantic_core import to_jsonable_python

from recipe_engine.common.errors import DatabaseError
from recipe_engine.common.settings import Settings

# The newest migration. Alembic is slow to import, so it is loaded only when this is not the one.
REVISION = "0011"
# PostgreSQL ends a transaction that is idle for this long, so a frozen process keeps no locks.
STALLED_SECONDS = 30
BUSY_SECONDS = 30
_CONNECT_SECONDS = 10
_JSON = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"), default=to_jsonable_python)


def database_url(settings: Settings) -> sa.URL:
    if settings.database_url is None:
        return sa.URL.create("sqlite", database=str(settings.database_file))
    try:
        url = sa.make_url(settings.database_url.get_secret_value())
    except ValueError:
        raise sa.exc.ArgumentError("its port is not a number") from None
    if url.get_backend_name() in ("postgres", "postgresql"):
        query = {"connect_timeout": str(_CONNECT_SECONDS), **url.query}
        return url.set(drivername="postgresql+psycopg", query=query)
    if url.get_backend_name() != "sqlite":
        raise sa.exc.ArgumentError("it is neither SQLite nor PostgreSQL")
    if url.database in (None, "", ":memory:"):
        raise sa.exc.ArgumentError("SQLite needs a file, as in sqlite:///runs.db")
    return url


def open_engine(url: sa.URL) -> sa.Engine:
    is_sqlite = url.get_backend_name() == "sqlite"
    engine = sa.create_engine(
        url,
        # Pydantic's own would leave a UTF-8 copy inside each source that a live run holds.
        json_serializer=_JSON.encode,
        # After a restart of the database, the pool holds only dead connections.
        pool_pre_ping=not is_sqlite,
        # More than there are writers, so a read always gets a connection.
        max_overflow=15,
        hide_parameters=True,  # They hold sources, and errors reach logs.
    )
    one_at_a_time: AbstractContextManager[object] = nullcontext()
    if is_sqlite:
        file = Path(str(url.database))
        # Sources are confidential. SQLite gives its side files the mode of the main one.
        file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        if not file.exists():
            file.touch(mode=0o600)
        one_at_a_time = FileLock(f"{file}.lock")
    sa.event.listen(engine, "connect", _set_up_sqlite if is_sqlite else _set_up_postgresql)
    try:
        with one_at_a_time, engine.begin() as connection:
            if not _is_current(connection):
                _migrate(connection)
    finally:
        engine.dispose()  # It can still connect. A migration leaves its connection changed.
    return engine


def lock(connection: sa.Connection, name: str) -> None:
    """Shut out other writers who ask for this name, as SQLite always shuts out all of them."""
    if connection.dialect.name == "postgresql":
        connection.execute(sa.select(sa.func.pg_advisory_xact_lock(sa.func.hashtext(name))))


def _set_up_sqlite(connection: Any, _: object) -> None:
    connection.execute(f"PRAGMA busy_timeout = {BUSY_SECONDS * 1000}")
    connection.execute("PRAGMA journal_mode = WAL")
    connection.execute("PRAGMA foreign_keys = ON")
    connection.execute("PRAGMA secure_delete = ON")


def _set_up_postgresql(connection: Any, _: object) -> None:
    connection.execute(f"SET idle_in_transaction_session_timeout = '{STALLED_SECONDS}s'")
    connection.commit()
    connection.adapters.register_dumper(str, _text_dumper())


@cache
def _text_dumper() -> type:
    from psycopg.types.string import StrDumperUnknown

    class WithoutNul(StrDumperUnknown):
        """Replaces NUL, which PostgreSQL's text lacks, or a reply with one could never be saved."""

        def dump(self, obj: str) -> Any:
            return super().dump(obj.replace("\0", "\ufffd"))

    return WithoutNul


def _is_current(connection: sa.Connection) -> bool:
    if not sa.inspect(connection).has_table("alembic_version"):
        return False
    return bool(connection.scalar(sa.text("SELECT version_num FROM alembic_version")) == REVISION)


def _migrate(connection: sa.Connection) -> None:
    from alembic import command, config, util

    if connection.dialect.name == "sqlite":
        # A table is changed by making it anew, and dropping the old one must delete no other rows.
        connection.exec_driver_sql("PRAGMA foreign_keys = OFF")
        # Python's driver begins no transaction for DDL, so a failure would leave half of it.
        connection.exec_driver_sql("BEGIN IMMEDIATE")
    lock(connection, "recipe-engine")
    options = config.Config(attributes={"connection": connection})
    options.set_main_option("script_location", f"{__package__}:migrations")
    try:
        command.upgrade(options, "head")
    except util.CommandError as error:
        raise DatabaseError(
            "database_too_new",
            "The database was written by a later release of Recipe Engine. Upgrade this one.",
        ) from error
