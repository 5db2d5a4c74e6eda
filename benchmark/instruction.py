"""Defines an instruction: one row of a data set, which knows how it is asked and scored."""

import hashlib
from abc import abstractmethod
from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import ClassVar, NamedTuple, Protocol, TypeVar

from pydantic import Field

from recipe_engine.benchmark.records import Statuses
from recipe_engine.common.record import Record

FULL_MARKS = 100.0

Parsed = TypeVar("Parsed")


class Ask(Protocol):
    """Asks a helper model, and asks again if `parse` raises ValueError on its reply."""

    async def __call__(self, prompt: str, parse: Callable[[str], Parsed]) -> Parsed: ...


class Score(NamedTuple):
    """Rates an answer from 0 to 100, with the reason for someone who reads the transcript."""

    value: float
    detail: str = ""
    statuses: Statuses = ()


class Document(NamedTuple):
    name: str
    text: str


class Piece(NamedTuple):
    """Holds a shard in the forms in which it is said.

    A chat gets `text`. A recipe gets the same words, split: `documents` as sources, and the rest,
    if there is any, as `requirement`.
    """

    id: int
    text: str
    requirement: str
    documents: tuple[Document, ...] = ()
    # The shards, where it joins several into one turn.
    parts: tuple["Piece", ...] = ()


def in_turns(pieces: Sequence[Piece], most: int | None) -> list[Piece]:
    """Join neighbouring shards into at most `most` turns, each with about as many."""
    if most is None or len(pieces) <= most:
        return list(pieces)
    edges = [-(-len(pieces) * turn // most) for turn in range(most + 1)]
    turns = []
    for start, end in pairwise(edges):
        parts = tuple(pieces[start:end])
        text = "\n".join(each.text for each in parts)
        turns.append(Piece(parts[0].id, text, text, parts=parts))
    return turns


def shards_in(turns: Sequence[Piece]) -> list[Piece]:
    return [part for turn in turns for part in turn.parts or (turn,)]


class Shard(Record):
    shard_id: int
    shard: str


class Instruction(Record):
    """Holds a row's fields and ignores unknown ones. Each task is a subclass."""

    # The shards come verbatim and in order, and every reply is an attempt.
    in_order: ClassVar[bool] = False
    # Every reply is a draft, whole, so no model classifies it or extracts from it.
    is_draft: ClassVar[bool] = False
    # A chat ends at full marks, even if the user has more to say.
    ends_when_solved: ClassVar[bool] = True
    # A judge model scores it, so only the last turn is scored.
    judged: ClassVar[bool] = False
    # What an answer looks like, for the models that classify a reply and extract its answer.
    answer_form: ClassVar[str] = "the text that was asked for"

    task_id: str = Field(min_length=1)
    task: str
    shards: tuple[Shard, ...] = Field(min_length=1)

    @abstractmethod
    def context(self) -> str:
        """Returns what every condition is told from the start: never the question or answer."""

    @abstractmethod
    def original(self) -> str:
        """Returns the whole instruction, for the `full` condition."""

    def language(self) -> str | None:
        """Names the language of the words that join the shards. None is English."""
        return None

    def pieces(self) -> list[Piece]:
        return [Piece(each.shard_id, each.shard, each.shard) for each in self.shards]

    def digest(self) -> str:
        """Hashes the row without its defaults, so that a field added later changes no hash."""
        return hashlib.sha256(self.model_dump_json(exclude_defaults=True).encode()).hexdigest()[:16]

    def judge_calls(self) -> int:
        """Counts the calls to a judge that scoring takes."""
        return int(self.judged)

    def require_ready(self) -> None:
        """Raises RecipeEngineError, with what to do, if this machine cannot score it."""

    def find_answer(self, reply: str) -> str | None:
        """Finds the span of `reply` that attempts an answer, without seeing the right one."""
        return reply.strip() or None

    @abstractmethod
    async def score(self, answer: str, judge: Ask | None = None) -> Score:
        """Scores an answer, low if it is wrong or malformed. Only a failure to score raises."""
