"""Gets the results of a reference query and an answer, and says whether they are the same."""

import io
import marshal
import re
import subprocess
import sys
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

CPU_SECONDS = 5.0
WALL_SECONDS = 30.0

_RUNNER = Path(__file__).with_name("sql_runner.py")
# Literals, quoted names and comments: what is in them is not syntax.
OPAQUE = r"""'[^']*'|"[^"]*"|`[^`]*`|\[[^\]]*\]|--[^\n]*|/\*[\s\S]*?(?:\*/|\Z)"""

Cells = tuple[object, ...]


class QueryResult(NamedTuple):
    width: int
    rows: list[Cells]


def run_both(
    uri: str, setup_sql: str, reference: str, answer: str
) -> tuple[QueryResult, QueryResult | str]:
    """Runs both queries. A string says why the answer failed; other failures raise OSError."""
    job = marshal.dumps((uri, setup_sql, (reference, answer), CPU_SECONDS))
    command = [sys.executable, "-I", "-S", str(_RUNNER)]
    try:
        done = subprocess.run(command, input=job, capture_output=True, timeout=WALL_SECONDS)
    except subprocess.TimeoutExpired as expired:
        output = expired.stdout or b""
    else:
        if done.returncode:
            lines = done.stderr.decode(errors="replace").strip().splitlines()
            raise OSError(lines[-1] if lines else f"SQLite ended with status {done.returncode}")
        output = done.stdout
    stream = io.BytesIO(output)
    expected, actual = _next_result(stream), _next_result(stream)
    if isinstance(expected, str):
        raise OSError(f"its reference_sql failed: {expected}")
    return expected, actual


def _next_result(stream: io.BytesIO) -> QueryResult | str:
    with suppress(EOFError):
        found = marshal.load(stream)
        return found if isinstance(found, str) else QueryResult(*found)
    return "it ran out of time"


def orders_its_rows(sql: str) -> bool:
    """Says whether a query orders its result, which ORDER BY in a subquery or window does not."""
    depth = 0
    for token in re.findall(r"[()]|\border\s+by\b", re.sub(OPAQUE, " ", sql), re.IGNORECASE):
        if token in "()":
            depth += 1 if token == "(" else -1
        elif depth == 0:
            return True
    return False


def same_rows(expected: QueryResult, actual: QueryResult, *, ordered: bool) -> bool:
    """Compares rows as Spider's execution match does: columns in any order, and repeats count."""
    if (expected.width, len(expected.rows)) != (actual.width, len(actual.rows)):
        return False
    wanted, given = _columns(expected), _columns(actual)
    if ordered:
        return Counter(wanted) == Counter(given)
    return _can_arrange(wanted, [], Counter(given))


def _columns(result: QueryResult) -> list[Cells]:
    return [tuple(map(_rounded, column)) for column in zip(*result.rows, strict=True)]


def _rounded(cell: object) -> object:
    """Drops a float's last digits, which depend on the order in which a sum was added up."""
    return float(f"{cell:.12g}") if isinstance(cell, float) and not cell.is_integer() else cell


def _can_arrange(wanted: Sequence[Cells], placed: list[Cells], left: Counter[Cells]) -> bool:
    """Places one column at a time, and goes on only while the rows so far agree."""
    if not left:
        return True
    goal = Counter(zip(*wanted[: len(placed) + 1], strict=True))
    return any(
        Counter(zip(*placed, column, strict=True)) == goal
        and _can_arrange(wanted, [*placed, column], left - Counter([column]))
        for column in left
    )
