"""Reads a chat as one request."""

import json
import re
from typing import Any

from pydantic import BaseModel, ConfigDict, Field

from recipe_engine.api.routes.chat.messages import ChatMessage, sort_out, unsupported
from recipe_engine.common.errors import InvalidInputError, InvalidSourcesError
from recipe_engine.common.text import mended
from recipe_engine.library.schema import Recipe
from recipe_engine.runs.lengths import with_stated_length
from recipe_engine.runs.request import RunRequest, new_notes, new_request
from recipe_engine.sources.source import Source

# Labels for the provider's records, and hints whose absence a caller cannot tell from a reply.
_HARMLESS = {
    *("user", "metadata", "safety_identifier", "store", "service_tier", "parallel_tool_calls"),
    # A model may choose to call no tool, and a recipe always does.
    *("tools", "functions"),
}
_CACHE_HINT = re.compile("prompt_cache_.*|cache_(control|prompt|salt)")
# What cannot be honoured may be sent with a value that asks for nothing, as many clients do.
_ASKS_FOR_NOTHING: dict[str, tuple[object, ...]] = {
    "n": (1,),
    "tool_choice": ("none", "auto"),
    "function_call": ("none", "auto"),
    "modalities": (["text"],),
}
# Passed on only where they make a difference, as some providers refuse them outright.
_SAMPLING = ("top_p", "frequency_penalty", "presence_penalty", "seed", "stop", "reasoning_effort")
_USUAL = {"top_p": 1, "frequency_penalty": 0, "presence_penalty": 0}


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
    reasoning_effort: str | None = Field(default=None, pattern="^[a-z]{1,20}$")
    response_format: ResponseFormat | None = None


def request_from_chat(chat: ChatRequest, recipe: Recipe, files: list[Source]) -> RunRequest:
    _refuse_what_cannot_be_honoured(chat, recipe)
    said = sort_out(chat.messages, files, takes_sources=bool(recipe.sources))
    sampling = {
        name: value
        for name in _SAMPLING
        if (value := getattr(chat, name)) not in (None, "", [], _USUAL.get(name))
    }
    try:
        request = new_request(
            recipe,
            chat.inputs or {},
            [(None, each) for each in said.sources],
            None,
            chat.judge,
            notes=tuple(new_notes(said.notes)),
            warnings=tuple(said.warnings),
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
        is_harmless = name in _HARMLESS or _CACHE_HINT.fullmatch(name)
        if value and not is_harmless and value not in _ASKS_FOR_NOTHING.get(name, ()):
            name = mended(name[:100])
            raise unsupported(name, f"A recipe cannot honour '{name}'. Leave it out.")
    possible = ("text", "json_object") if recipe.output.format == "json" else ("text",)
    if chat.response_format and chat.response_format.type not in possible:
        message = "The recipe sets the form of the reply, under 'output'. Leave out this field."
        raise unsupported("response_format", message)
