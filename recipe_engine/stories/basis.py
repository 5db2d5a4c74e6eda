"""These records say what a text is made from, and checked against."""

from typing import Any

from pydantic import Field

from recipe_engine.common.record import Record

# The slot of the editor's facts. No recipe can have a slot of this name.
FACTS_SLOT = "(facts)"
JUDGE = "`local`, `none` or a model's name. Null if no check needs a judge."


class Note(Record):
    """A note is the editor's own requirement. A standing one is carried into later revisions."""

    id: str
    text: str
    standing: bool = True


class RunSource(Record):
    id: str
    name: str
    slot: str = Field(description=f"`{FACTS_SLOT}` for a fact that the editor has given.")


class Basis(Record):
    recipe_id: str
    recipe_version: str = ""
    inputs: dict[str, Any] = {}
    sources: tuple[RunSource, ...] = ()
    notes: tuple[Note, ...] = ()
    model: str | None = None
    judge: str | None = Field(default=None, description=JUDGE)

    @classmethod
    def of(cls, record: Record) -> "Basis":
        """Take these fields from a run or a story."""
        return Basis(**{name: getattr(record, name) for name in Basis.model_fields})
