"""Speaks OpenAI's Responses protocol, by reading its request as a chat."""

from collections.abc import AsyncIterator
from itertools import count
from typing import Any, Literal

from fastapi.sse import format_sse_event
from pydantic import BaseModel, ConfigDict, Field, ValidationError
from pydantic_core import to_json

from recipe_engine.api.routes.chat.messages import AttachedFile, unsupported
from recipe_engine.api.routes.chat.outcome import Piece, comment_on, error_body, finish_reason
from recipe_engine.api.routes.chat.request import ChatRequest, ResponseFormat
from recipe_engine.providers.call import Wait
from recipe_engine.runs.records import Run, RunError

# What an earlier reply left in the history. Like the assistant's messages, it is not used.
_EARLIER_OUTPUT = ("item_reference", "reasoning")
_HARMLESS = ("include", "truncation", "stream_options", "max_tool_calls")


class InputPart(AttachedFile):
    type: str
    text: str = ""
    image_url: str | None = None

    def as_chat(self) -> dict[str, Any]:
        if self.type in ("input_text", "output_text", "text"):
            return {"type": "text", "text": self.text}
        data = {"file_data": self.file_data or self.image_url}
        return {"type": "file", "file": self.model_dump(include={"filename", "file_id"}) | data}


class InputItem(BaseModel):
    type: str = "message"
    role: Literal["system", "developer", "user", "assistant"] | None = None
    content: str | list[InputPart] | None = None

    def as_chat(self) -> dict[str, Any]:
        parts = (
            [each.as_chat() for each in self.content] if isinstance(self.content, list) else None
        )
        return {"role": self.role or "tool", "content": self.content if parts is None else parts}


class TextOptions(BaseModel):
    format: ResponseFormat | None = None


class Reasoning(BaseModel):
    effort: str | None = None


class ResponseRequest(BaseModel):
    """Asks for a response. Other fields are treated as in a chat completion."""

    model_config = ConfigDict(extra="allow")

    model: str = Field(examples=["news-brief-en"], description="A recipe's id.")
    input: str | list[InputItem]
    instructions: str | None = None
    max_output_tokens: int | None = None
    text: TextOptions | None = None
    reasoning: Reasoning | None = None
    stream: bool | None = None

    def as_chat(self) -> ChatRequest:
        items = (
            [InputItem(role="user", content=self.input)]
            if isinstance(self.input, str)
            else self.input
        )
        messages = [each.as_chat() for each in items if each.type not in _EARLIER_OUTPUT]
        fields = {k: v for k, v in (self.model_extra or {}).items() if k not in _HARMLESS} | {
            "model": self.model,
            "messages": [*messages, {"role": "system", "content": self.instructions}],
            "stream": self.stream,
            "max_tokens": self.max_output_tokens,
            "response_format": self.text and self.text.format,
            "reasoning_effort": self.reasoning and self.reasoning.effort,
        }
        try:
            return ChatRequest.model_validate(fields)
        except ValidationError as error:
            fault = error.errors()[0]
            name = str(fault["loc"][0]) if fault["loc"] else "input"
            raise unsupported(name, f"{name}: {fault['msg']}.") from None


def response(run: Run, status: str | None = None) -> dict[str, Any]:
    """Give a run that has ended well, or else only the heading of one that has that status."""
    is_cut = not status and finish_reason(run) == "length"
    heading = {
        **{"id": run.id, "object": "response", "model": run.recipe_id},
        **{"created_at": int(run.created_at.timestamp()), "error": None, "output": []},
        **{"parallel_tool_calls": False, "tool_choice": "none", "tools": []},
        "status": status or ("incomplete" if is_cut else "completed"),
        "incomplete_details": {"reason": "max_output_tokens"} if is_cut else None,
    }
    if status:
        return heading
    # The protocol has no word for a count that is unknown.
    read, written = run.usage.input_tokens or 0, run.usage.output_tokens or 0
    usage = {
        **{"input_tokens": read, "output_tokens": written, "total_tokens": read + written},
        "input_tokens_details": {"cached_tokens": run.usage.cached_tokens or 0},
        "output_tokens_details": {"reasoning_tokens": 0},
    }
    ours = run.model_dump(mode="json", include={"findings", "warnings", "judge_usage"})
    message = _message(run, str(heading["status"]), [_part(run.output)])
    return heading | {"output": [message], "usage": usage} | ours


async def response_events(run: Run, pieces: AsyncIterator[Piece]) -> AsyncIterator[bytes]:
    numbers, place = count(), {"item_id": f"msg_{run.id}", "output_index": 0, "content_index": 0}

    def event(kind: str, **fields: object) -> bytes:
        data = to_json({**fields, "type": kind, "sequence_number": next(numbers)})
        return format_sse_event(event=kind, data_str=data.decode())

    yield event("response.created", response=response(run, "in_progress"))
    yield event("response.output_item.added", output_index=0, item=_message(run, "in_progress", []))
    yield event("response.content_part.added", **place, part=_part(""))
    async for piece in pieces:
        match piece:
            case str():
                yield event("response.output_text.delta", **place, delta=piece, logprobs=[])
            case Wait():
                yield comment_on(piece)
            case RunError(code=code, message=message):
                yield event(
                    "error", code=code, message=message, param=None, **error_body(piece, run)
                )
                failed = response(run, "failed") | {"error": {"code": code, "message": message}}
                yield event("response.failed", response=failed)
            case Run():
                whole = response(piece)
                yield event("response.output_text.done", **place, text=piece.output, logprobs=[])
                yield event("response.content_part.done", **place, part=_part(piece.output))
                yield event("response.output_item.done", output_index=0, item=whole["output"][0])
                yield event(f"response.{whole['status']}", response=whole)


def _message(run: Run, status: str, parts: list[dict[str, Any]]) -> dict[str, Any]:
    return {
        "id": f"msg_{run.id}",
        "type": "message",
        "role": "assistant",
        "status": status,
        "content": parts,
    }


def _part(text: str) -> dict[str, Any]:
    return {"type": "output_text", "text": text, "annotations": []}
