"""Runs SQL read-only, and writes each query's result or error as it ends.

It is a process of its own because SQLite cannot interrupt a slow function, and its limit on
memory holds for a whole process. It imports nothing of the project, so that it starts fast.
"""

import marshal
import sqlite3
import sys
import time

MOST_CELLS = 1_000_000
MOST_MEMORY = 256 * 2**20
MOST_RESULT_BYTES = 32 * 2**20

Row = tuple[int | float | str | bytes | None, ...]

_READING = {sqlite3.SQLITE_SELECT, sqlite3.SQLITE_READ, sqlite3.SQLITE_RECURSIVE}


def _allow_setup(action: int, table: str | None, name: str | None, *_: object) -> int:
    if action == sqlite3.SQLITE_PRAGMA:
        return sqlite3.SQLITE_IGNORE  # Dumps often open with one.
    if action == sqlite3.SQLITE_FUNCTION and name in ("load_extension", "fts3_tokenizer"):
        return sqlite3.SQLITE_DENY
    return sqlite3.SQLITE_OK


def _allow_reading(action: int, table: str | None, name: str | None, *_: object) -> int:
    if action == sqlite3.SQLITE_FUNCTION:
        return _allow_setup(action, table, name)
    if action == sqlite3.SQLITE_UPDATE and table == "sqlite_master":
        return sqlite3.SQLITE_IGNORE  # SQLite asks this when it first meets json_each.
    return sqlite3.SQLITE_OK if action in _READING else sqlite3.SQLITE_DENY


def _limit_memory(connection: sqlite3.Connection) -> None:
    connection.execute("PRAGMA temp_store = MEMORY")  # A huge sort must not fill the disk.
    connection.execute(f"PRAGMA hard_heap_limit = {MOST_MEMORY}")
    connection.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, MOST_RESULT_BYTES)
    if sys.platform == "linux":  # Some builds of SQLite do not count their memory.
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (4 * MOST_MEMORY, 4 * MOST_MEMORY))


def _open(uri: str, setup_sql: str) -> sqlite3.Connection:
    connection = sqlite3.connect(uri, uri=True, isolation_level=None)
    connection.text_factory = lambda cell: cell.decode(errors="surrogateescape")
    if sys.version_info >= (3, 12):  # Spider's queries put strings in double quotes.
        connection.setconfig(sqlite3.SQLITE_DBCONFIG_DQS_DML, True)
    _limit_memory(connection)
    connection.setlimit(sqlite3.SQLITE_LIMIT_ATTACHED, 0)  # VACUUM INTO attaches too.
    connection.set_authorizer(_allow_setup)
    connection.executescript(setup_sql)
    connection.set_authorizer(None)
    connection.execute("PRAGMA query_only = ON")
    connection.set_authorizer(_allow_reading)
    return connection


def _run(connection: sqlite3.Connection, sql: str, seconds: float) -> tuple[int, list[Row]] | str:
    """Returns the number of columns and the rows, or a string that says why there are none."""
    # Processor time, so that a busy machine fails no query.
    deadline = time.process_time() + seconds
    connection.set_progress_handler(lambda: time.process_time() > deadline, 1000)
    rows: list[Row] = []
    size = 0
    try:
        cursor = connection.execute(sql)
        if cursor.description is None:
            return "it is not a query"
        for row in cursor:
            rows.append(row)
            size += sum(len(cell) for cell in row if isinstance(cell, str | bytes))
            if len(rows) * len(row) > MOST_CELLS or size > MOST_RESULT_BYTES:
                return "its result is too large"
    except MemoryError:
        return "it ran out of memory"
    except (sqlite3.Error, ValueError) as error:
        return "it ran out of time" if time.process_time() > deadline else str(error)
    return len(cursor.description), rows


def main() -> None:
    uri, setup_sql, queries, seconds = marshal.loads(sys.stdin.buffer.read())
    connection = _open(uri, setup_sql)
    for sql in queries:
        sys.stdout.buffer.write(marshal.dumps(_run(connection, sql, seconds)))
        sys.stdout.buffer.flush()


if __name__ == "__main__":
    main()
