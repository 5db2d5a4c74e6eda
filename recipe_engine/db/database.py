"""Open the database, bring it up to date, and put its faults into words."""

import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from functools import cache
from pathlib import Path
from typing import Any

import sqlalchemy as sa
from filelock import FileLock
from pydantic_core import to_json

from recipe_engine.common.errors import DatabaseError, RecipeEngineError
from recipe_engine.common.settings import Settings

# The newest migration. Alembic is slow to import, so it is loaded only when this is not the one.
REVISION = "0006"
# PostgreSQL ends a transaction that is idle for this long, so a frozen process keeps no locks.
STALLED_SECONDS = 30
_BUSY_SECONDS = 30
_CONNECT_SECONDS = 10


class Database:
    """Opened at first use, so that commands which store nothing create nothing."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._engine: sa.Engine | None = None
        self._opening = threading.Lock()
        self._writing = threading.Lock()

    @contextmanager
    def transaction(self) -> Iterator[sa.Connection]:
        try:
            with self._opening:
                self._engine = self._engine or _open(self._settings)
            with self._engine.begin() as connection:
                yield connection
        except (sa.exc.SQLAlchemyError, OSError, ImportError) as error:
            raise unavailable(error) from error

    def turn_to_write(self) -> AbstractContextManager[object]:
        """For the busiest writers. SQLite has one at a time, and leaves the rest to poll for it."""
        is_sqlite = self._engine is not None and self._engine.name == "sqlite"
        return self._writing if is_sqlite else nullcontext()

    @property
    def engine(self) -> sa.Engine:
        with self.transaction() as connection:
            return connection.engine

    def ping(self) -> None:
        with self.transaction() as connection:
            connection.exec_driver_sql("SELECT 1 FROM alembic_version")

    def wipe_log(self) -> None:
        """SQLite overwrites what is deleted, but its write-ahead log holds the old pages."""
        with self.transaction() as connection:
            if connection.dialect.name == "sqlite":
                connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")

    def close(self) -> None:
        if self._engine:
            self._engine.dispose()


def unavailable(error: Exception) -> RecipeEngineError:
    cause = str(getattr(error, "orig", error)).strip().partition("\n")[0].rstrip(".")
    return DatabaseError(
        "database_unavailable",
        f"The database cannot be used: {cause}. "
        "Check RECIPE_HOME or RECIPE_DATABASE_URL, and that the disk has room.",
    )


def _open(settings: Settings) -> sa.Engine:
    url = _url(settings)
    engine = sa.create_engine(
        url,
        json_serializer=lambda value: to_json(value).decode(),
        # After a restart of the database, the pool holds only dead connections.
        pool_pre_ping=url.get_backend_name() != "sqlite",
        hide_parameters=True,  # They hold sources, and errors reach logs.
    )
    one_at_a_time: AbstractContextManager[object] = nullcontext()
    if url.get_backend_name() == "sqlite":
        file = Path(str(url.database))
        # Sources are confidential. SQLite gives its side files the mode of the main one.
        file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        if not file.exists():
            file.touch(mode=0o600)
        sa.event.listen(engine, "connect", _set_up_sqlite)
        one_at_a_time = FileLock(f"{file}.lock")
    else:
        sa.event.listen(engine, "connect", _set_up_postgresql)
    try:
        with one_at_a_time, engine.begin() as connection:
            if not _is_current(connection):
                _migrate(connection)
    finally:
        engine.dispose()  # It can still connect. A migration leaves its connection changed.
    return engine


def _url(settings: Settings) -> sa.URL:
    if settings.database_url is None:
        return sa.URL.create("sqlite", database=str(settings.home / "recipe-engine.db"))
    try:
        url = sa.make_url(settings.database_url.get_secret_value())
    except ValueError:
        raise sa.exc.ArgumentError("its port is not a number") from None
    if url.get_backend_name() not in ("sqlite", "postgresql"):
        raise sa.exc.ArgumentError("it is neither SQLite nor PostgreSQL")
    if url.get_backend_name() == "sqlite" and url.database in (None, "", ":memory:"):
        raise sa.exc.ArgumentError("SQLite needs a file, as in sqlite:///runs.db")
    if url.get_backend_name() == "postgresql":
        return url.set(query={"connect_timeout": str(_CONNECT_SECONDS), **url.query})
    return url


def _set_up_sqlite(connection: Any, _: object) -> None:
    connection.execute(f"PRAGMA busy_timeout = {_BUSY_SECONDS * 1000}")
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
        """PostgreSQL's text has no NUL, and a reply that held one could never be saved."""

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
    else:
        connection.exec_driver_sql("SELECT pg_advisory_xact_lock(hashtext('recipe-engine'))")
    options = config.Config(attributes={"connection": connection})
    options.set_main_option("script_location", f"{__package__}:migrations")
    try:
        command.upgrade(options, "head")
    except util.CommandError as error:
        raise DatabaseError(
            "database_too_new",
            "The database was written by a later release of Recipe Engine. Upgrade this one.",
        ) from error
