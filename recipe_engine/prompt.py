"""What is sent to a model."""

from typing import Literal

from pydantic import BaseModel, ConfigDict


class Message(BaseModel):
    model_config = ConfigDict(frozen=True)

    role: Literal["system", "user", "assistant"]
    content: str


class Prompt(BaseModel):
    """The messages of one call. `warnings` say what the user should know before it is made."""

    model_config = ConfigDict(frozen=True)

    messages: tuple[Message, ...]
    estimated_tokens: int
    warnings: tuple[str, ...] = ()
