"""Keeps the full-text index of stories: FTS5 on SQLite, and a tsvector on PostgreSQL.

A story's `rowid` there is its `position`, so that a search can stop at the newest hits.
"""

from collections.abc import Iterable

import sqlalchemy as sa

from recipe_engine.common.errors import RecipeEngineError
from recipe_engine.db.store import Scope
from recipe_engine.stories.terms import terms_of_query, terms_of_text

MAX_QUERY_CHARACTERS = 200

_ADD = {
    "sqlite": "INSERT INTO story_terms (rowid, story_id, terms) VALUES (:position, :id, :terms)",
    "postgresql": "INSERT INTO story_terms VALUES (:position, :id, CAST(:terms AS tsvector))",
}
_REMOVE = "DELETE FROM story_terms WHERE rowid = :position AND story_id = :id"
_HAS_TERMS = "terms @@ CAST(replace(:terms, ' ', '&') AS tsquery)"
# Each is tried in turn, until one fills the page. PostgreSQL's index has no order, so common terms
# are quicker to find among the newest rows. For rare ones, "+ 0" keeps it from reading every row.
_SEARCHES = {
    "sqlite": [
        "SELECT story_id, rowid FROM story_terms WHERE story_terms MATCH :terms "
        "AND rowid <= :highest ORDER BY rowid DESC LIMIT :most"
    ],
    "postgresql": [
        "SELECT story_id, rowid FROM "
        "(SELECT * FROM story_terms WHERE rowid <= :highest ORDER BY rowid DESC LIMIT 1000) newest "
        f"WHERE {_HAS_TERMS} ORDER BY rowid DESC LIMIT :most",
        f"SELECT story_id, rowid FROM story_terms WHERE {_HAS_TERMS} AND rowid + 0 <= :highest "
        "ORDER BY rowid + 0 DESC LIMIT :most",
    ],
}


def add_to_index(scope: Scope, story_id: str, position: int, texts: Iterable[str]) -> None:
    terms = " ".join(terms_of_text(scope.workspace, "\n".join(texts)))
    statement = sa.text(_ADD[scope.connection.dialect.name])
    scope.connection.execute(statement, {"position": position, "id": story_id, "terms": terms})


def remove_from_index(scope: Scope, story_id: str, position: int) -> None:
    scope.connection.execute(sa.text(_REMOVE), {"position": position, "id": story_id})


def purge_index(scope: Scope) -> None:
    """Drop what FTS5 keeps of removed rows, as a word could be tested against their hashes."""
    if scope.connection.dialect.name == "sqlite":
        scope.connection.execute(
            sa.text("INSERT INTO story_terms (story_terms) VALUES ('optimize')")
        )


def matches(scope: Scope, query: str, highest: int, most: int) -> list[tuple[str, int]]:
    """Give the id and position of the stories with every word of a query, from a position down."""
    if len(query) > MAX_QUERY_CHARACTERS:
        message = f"The search is past the limit of {MAX_QUERY_CHARACTERS} characters. Shorten it."
        raise RecipeEngineError("invalid_request", message)
    if not (terms := " ".join(terms_of_query(scope.workspace, query))):
        return []
    values, found = {"terms": terms, "highest": highest, "most": most}, list[tuple[str, int]]()
    for search in _SEARCHES[scope.connection.dialect.name]:
        found = [(name, at) for name, at in scope.connection.execute(sa.text(search), values)]
        if len(found) == most:
            break
    return found
