"""Reads a chat as one request: the first user message is the source, and the rest are notes."""

import json
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from recipe_engine.common.errors import InvalidInputError, InvalidSourcesError, RecipeEngineError
from recipe_engine.common.text import mended
from recipe_engine.library.schema import Recipe
from recipe_engine.runs.lengths import with_stated_length
from recipe_engine.runs.request import RunRequest, new_notes, new_request
from recipe_engine.sources.reading import read_text

# Labels for the provider's records, and hints whose absence a caller cannot tell from a reply.
_HARMLESS = {
    *("user", "metadata", "safety_identifier", "store", "service_tier", "parallel_tool_calls"),
    *("prompt_cache_key", "prompt_cache_retention"),
}
# What cannot be honoured may be sent with a value that asks for nothing, as many clients do.
_ASKS_FOR_NOTHING: dict[str, tuple[object, ...]] = {
    "n": (1,),
    "tool_choice": ("none", "auto"),
    "function_call": ("none", "auto"),
    "modalities": (["text"],),
}
# Passed on only where they make a difference, as some providers refuse them outright.
_SAMPLING = ("top_p", "frequency_penalty", "presence_penalty", "seed", "stop")
_USUAL = {"top_p": 1, "frequency_penalty": 0, "presence_penalty": 0}


class ContentPart(BaseModel):
    type: str
    text: str = ""


class ChatMessage(BaseModel):
    role: Literal["system", "developer", "user", "assistant", "tool", "function"]
    content: str | list[ContentPart] | None = None


class StreamOptions(BaseModel):
    include_usage: bool | None = None


class ResponseFormat(BaseModel):
    type: str


class ChatRequest(BaseModel):
    """Asks for a chat completion. Any other field is refused, unless it asks for nothing."""

    model_config = ConfigDict(extra="allow", use_attribute_docstrings=True, allow_inf_nan=False)

    model: str = Field(examples=["news-brief-en"])
    """A recipe's id."""
    messages: list[ChatMessage] = Field(min_length=1, max_length=1000)
    inputs: dict[str, Any] | None = Field(default=None, max_length=1000)
    """The recipe's inputs. This field is no part of OpenAI's protocol."""
    judge: str | None = None
    """`local`, `none` or a model's name. Nor is this one."""
    stream: bool | None = None
    stream_options: StreamOptions | None = None
    temperature: float | None = Field(default=None, ge=0, le=2)
    max_tokens: int | None = Field(default=None, ge=1, le=10_000_000)
    max_completion_tokens: int | None = Field(default=None, ge=1, le=10_000_000)
    top_p: float | None = Field(default=None, ge=0, le=1)
    frequency_penalty: float | None = Field(default=None, ge=-2, le=2)
    presence_penalty: float | None = Field(default=None, ge=-2, le=2)
    seed: int | None = Field(default=None, ge=-(2**63), lt=2**63)
    stop: str | list[str] | None = Field(default=None, max_length=1000)
    response_format: ResponseFormat | None = None


def request_from_chat(chat: ChatRequest, recipe: Recipe) -> RunRequest:
    _refuse_what_cannot_be_honoured(chat, recipe)
    said = [(each.role, _text(each)) for each in chat.messages if each.role != "assistant"]
    roles = [role for role, _ in said]
    if "user" not in roles:
        message = "There is no user message. Send the source as the first one."
        raise RecipeEngineError("invalid_request", message, param="messages")
    sources = []
    if recipe.sources:  # If it takes none, even the first message is a requirement.
        sources.append((None, read_text(said.pop(roles.index("user"))[1], "First message")))
    sampling = {
        name: value
        for name in _SAMPLING
        if (value := getattr(chat, name)) not in (None, "", [], _USUAL.get(name))
    }
    try:
        request = new_request(
            recipe,
            chat.inputs or {},
            sources,
            None,
            chat.judge,
            notes=tuple(new_notes([text for _, text in said if text.strip()])),
            temperature=chat.temperature,
            max_output_tokens=chat.max_completion_tokens or chat.max_tokens,
            sampling=json.loads(mended(json.dumps(sampling, ensure_ascii=False))),
            can_take_text_back=False,
        )
        return with_stated_length(request, request.notes)
    except InvalidInputError as error:
        cure = "Inputs go in the request's extra field 'inputs'."
        raise InvalidInputError(error.code, f"{error}\n{cure}", param="inputs") from None
    except InvalidSourcesError as error:
        cure = "A chat fills only a recipe's first slot, so use the recipe's own route."
        raise InvalidSourcesError(error.code, f"{error}\n{cure}", param="model") from None


def _refuse_what_cannot_be_honoured(chat: ChatRequest, recipe: Recipe) -> None:
    for name, value in (chat.model_extra or {}).items():
        if value and name not in _HARMLESS and value not in _ASKS_FOR_NOTHING.get(name, ()):
            name = mended(name[:100])
            raise _unsupported(name, f"A recipe cannot honour '{name}'. Leave it out.")
    possible = ("text", "json_object") if recipe.output.format == "json" else ("text",)
    if chat.response_format and chat.response_format.type not in possible:
        message = "The recipe sets the form of the reply, under 'output'. Leave out this field."
        raise _unsupported("response_format", message)


def _text(message: ChatMessage) -> str:
    if message.role in ("tool", "function"):
        raise _unsupported("messages", "A recipe calls no tools. Leave out their messages.")
    if not isinstance(message.content, list):
        return message.content or ""
    if any(part.type != "text" for part in message.content):
        cure = "For a file, upload it to /v1/sources and use the recipe's own route."
        raise _unsupported("messages", f"A message can hold only text. {cure}")
    return "\n\n".join(part.text for part in message.content)


def _unsupported(field: str, message: str) -> RecipeEngineError:
    return RecipeEngineError("unsupported_parameter", message, param=field)
