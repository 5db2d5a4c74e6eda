"""Scores an SQL query, which must return what the reference query returns."""

import re
from pathlib import Path
from typing import Any

from pydantic import Field, PrivateAttr

from recipe_engine.benchmark.instruction import FULL_MARKS, Ask, Instruction, Score
from recipe_engine.benchmark.tasks.evaluator_pool import in_worker
from recipe_engine.benchmark.tasks.fences import fenced_blocks, split_at_fences
from recipe_engine.benchmark.tasks.sql_results import OPAQUE, orders_its_rows, run_both, same_rows
from recipe_engine.common.errors import RecipeEngineError

_CTE = r'(?i:with\s[\w"\s]{1,80}(?:\([^()]*\)\s*)?\bas\s*(?:(?:not\s+)?materialized\s*)?\()'
_QUERY = re.compile(rf"\s*(?:{_CTE}|select\b)", re.IGNORECASE)
# Outside a fence, "select" is also an English word: it must be in capitals or open a line.
_BARE_START = re.compile(rf"\b{_CTE}|\bSELECT\s|(?:^[ \t]*|(?<=`))select\s", re.MULTILINE)
_CLAUSE = r"(?:SELECT|FROM|WHERE|GROUP|ORDER|HAVING|LIMIT|JOIN|UNION|INTERSECT|EXCEPT)\b"
_BARE_END = re.compile(rf"{OPAQUE}|(?P<end>;|```|\n[ \t\r]*\n(?![\s()]|--|{_CLAUSE}))")


class DatabaseInstruction(Instruction):
    answer_form = "one complete SQL query"

    fully_specified_question: str = Field(min_length=1)
    reference_sql: str = Field(min_length=1)
    schema_sql: str = Field(min_length=1)
    # It names a folder and a file, so it must not be a path.
    db_id: str = Field(pattern=r"^\w[\w .-]*$")
    # Builds the database in memory, in place of a file.
    setup_sql: str | None = Field(default=None, min_length=1)

    _folder: Path = PrivateAttr()

    def model_post_init(self, context: Any) -> None:
        self._folder = Path((context or {}).get("folder", "")).absolute()

    @property
    def _file(self) -> Path:
        return self._folder / "spider" / self.db_id / f"{self.db_id}.sqlite"

    def context(self) -> str:
        return (
            "The user wants an SQL query for a SQLite database. Give a query in a code block. "
            f"The database has this schema:\n\n{self.schema_sql.strip()}"
        )

    def original(self) -> str:
        return self.fully_specified_question

    def require_ready(self) -> None:
        if self.setup_sql is None and not self._file.is_file():
            raise RecipeEngineError(
                "database_missing",
                f"{self.task_id} needs the database {self._file}. Put the Spider data set's "
                f"{self.db_id}.sqlite there, or give the row a setup_sql.",
            )

    def find_answer(self, reply: str) -> str | None:
        queries = [each.code for each in fenced_blocks(reply) if _is_query(each.code)]
        return queries[-1].strip() if queries else _bare_query(reply)

    async def score(self, answer: str, judge: Ask | None = None) -> Score:
        return await in_worker(self._score, answer)

    def _score(self, answer: str) -> Score:
        self.require_ready()
        # Immutable, so that SQLite leaves no journal beside the file.
        uri = ":memory:" if self.setup_sql else f"{self._file.as_uri()}?mode=ro&immutable=1"
        try:
            expected, actual = run_both(
                uri, self.setup_sql or "", self.reference_sql, _unwrapped(answer)
            )
        except OSError as error:
            raise RecipeEngineError(
                "evaluator_failed",
                f"{self.task_id} cannot be scored: {error}. Check the row and its database.",
            ) from error
        if isinstance(actual, str):
            return Score(0, f"The query failed: {actual}.")
        if same_rows(expected, actual, ordered=orders_its_rows(self.reference_sql)):
            return Score(FULL_MARKS, "The query returns the reference's rows.")
        if same_rows(expected, actual, ordered=False):
            return Score(0, "The query returns the right rows in the wrong order.")
        return Score(
            0,
            f"The result ({len(actual.rows)} × {actual.width}, rows × columns) differs from the "
            f"reference's ({len(expected.rows)} × {expected.width}).",
        )


def _is_query(code: str) -> bool:
    return _QUERY.match(re.sub(OPAQUE, " ", code)) is not None


def _bare_query(reply: str) -> str | None:
    position = 0
    last = None
    while start := _BARE_START.search(reply, position):
        if reply[: start.start()].endswith("`"):
            end = reply.find("`", start.end())
        else:
            ends = (each for each in _BARE_END.finditer(reply, start.end()) if each["end"])
            end = next((each.start() for each in ends), -1)
        position = len(reply) if end < 0 else end
        query = reply[start.start() : position].strip()
        if re.search(r"\bfrom\s", query, re.IGNORECASE):
            last = query
    return last


def _unwrapped(answer: str) -> str:
    """Finds the query in an answer that may have kept a fence, half of one, or words around it."""
    blocks = [each.code for each in fenced_blocks(answer)]
    for parts in (blocks, split_at_fences(answer)):
        if queries := [part for part in parts if _is_query(part)]:
            return queries[-1]
    if answer.strip().startswith("`"):
        return _bare_query(answer) or answer
    return answer


TASK = DatabaseInstruction
