"""These types describe one call to a model, and how it ended."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from datetime import datetime
from enum import IntEnum
from typing import Any, Literal, Self

from recipe_engine.common.errors import RecipeEngineError
from recipe_engine.common.record import Record


class Message(Record):
    role: Literal["system", "user", "assistant"]
    content: str


class Usage(Record):
    """Counts tokens and cost. None is unknown, not zero, and input tokens include cached ones."""

    input_tokens: int | None = None
    output_tokens: int | None = None
    cached_tokens: int | None = None
    cost_usd: float | None = None

    @classmethod
    def total(cls, parts: Iterable["Usage"]) -> Self:
        """Add up the parts. A sum is unknown if any part of it is."""
        columns = zip(*(dict(part).values() for part in parts), strict=True)
        sums = (None if None in column else sum(column) for column in columns)
        return cls(**dict(zip(cls.model_fields, sums, strict=False)))


class Delta(Record):
    """Carries more text of the draft."""

    text: str


class Reset(Record):
    """Drop the text so far: it was reasoning or a weaker candidate, or it is sent again."""


OnText = Callable[[Delta | Reset], None]


class Wait(Record):
    """Says why a call pauses before its next try. It holds none of the provider's words."""

    code: str
    until: datetime


class Patience(IntEnum):
    """Says which faults of a provider a call waits out, beyond the usual few tries."""

    NONE = 0
    RATE_LIMITS = 1
    # For a batch, which no one watches. It also begins again a reply that breaks off.
    OUTAGES = 2


@dataclass(frozen=True)
class Call:
    messages: tuple[Message, ...]
    temperature: float | None = None
    max_output_tokens: int | None = None
    wants_json: bool = False
    json_schema: dict[str, Any] | None = None
    # The shape of the reply in GBNF, for a server that can hold a model to it.
    grammar: str | None = None
    stops_a_loop: bool = False
    patience: Patience = Patience.NONE
    on_wait: Callable[[Wait], None] = field(default=lambda _: None, compare=False)
    # Further fields of the protocol, such as top_p.
    sampling: Mapping[str, Any] = field(default_factory=dict)

    @property
    def text(self) -> str:
        return "\n".join(message.content for message in self.messages)


@dataclass
class Reply:
    """Holds a call's result. A failed one has an `error`, and the text and usage so far."""

    text: str = ""
    usage: Usage = field(default_factory=Usage)
    error: RecipeEngineError | None = None
    warnings: list[str] = field(default_factory=list)
    prompt_tokens: int | None = None  # As the server counted them in the last attempt.
    was_streamed: bool = True
    has_reasoned: bool = False
    # An attempt broke off untold, and may have cost more than `usage` allows for it.
    has_estimate: bool = False

    @property
    def billed(self) -> Usage | None:
        """Give the usage, or None for a call that failed before it told any."""
        told = self.usage.input_tokens is not None or self.usage.output_tokens is not None
        return self.usage if told or not self.error else None
