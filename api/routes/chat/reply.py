"""Turns a run into a chat completion, whole or in chunks."""

from collections.abc import AsyncIterator
from typing import Any, Literal

from fastapi.responses import JSONResponse
from pydantic import BaseModel, Field
from pydantic_core import to_json

from recipe_engine.api.routes.chat.outcome import (
    FinishReason,
    Piece,
    comment_on,
    error_body,
    failure,
    finish_reason,
)
from recipe_engine.checks.finding import Finding
from recipe_engine.providers.call import Usage, Wait
from recipe_engine.runs.records import Run, RunError


class ReplyMessage(BaseModel):
    role: Literal["assistant"] = "assistant"
    content: str
    refusal: None = None


class ReplyChoice(BaseModel):
    index: int = 0
    message: ReplyMessage
    finish_reason: FinishReason
    logprobs: None = None


class PromptDetails(BaseModel):
    cached_tokens: int


class ChatUsage(BaseModel):
    prompt_tokens: int
    completion_tokens: int
    total_tokens: int
    prompt_tokens_details: PromptDetails | None


class ChatCompletion(BaseModel):
    """Gives a run as a chat reply. The fields after `usage` are no part of OpenAI's protocol."""

    id: str = Field(description="The stored run's id.")
    object: Literal["chat.completion"] = "chat.completion"
    created: int
    model: str
    choices: list[ReplyChoice]
    usage: ChatUsage | None = Field(description="With the judge's. Null if a provider told none.")
    judge_usage: Usage | None
    findings: tuple[Finding, ...]
    warnings: tuple[str, ...]


def completion(run: Run) -> ChatCompletion | JSONResponse:
    if reason := finish_reason(run):
        choice = ReplyChoice(message=ReplyMessage(content=run.output), finish_reason=reason)
        return ChatCompletion(
            **_heading(run),
            choices=[choice],
            usage=_usage(run),
            judge_usage=run.judge_usage,
            findings=run.findings,
            warnings=run.warnings,
        )
    return failure(run)


async def chunks(
    run: Run, pieces: AsyncIterator[Piece], *, with_usage: bool
) -> AsyncIterator[bytes]:
    """Stream a run as chunks. A failure ends in an error, with no finish reason and no [DONE]."""
    heading = {**_heading(run), "object": "chat.completion.chunk"}

    def chunk(delta: dict[str, str], reason: FinishReason | None = None, **more: object) -> bytes:
        choice = {"index": 0, "delta": delta, "finish_reason": reason}
        return _data({**heading, "choices": [choice], **more})

    yield chunk({"role": "assistant", "content": ""})
    async for piece in pieces:
        match piece:
            case str():
                yield chunk({"content": piece})
            case Wait():
                yield comment_on(piece)
            case RunError():
                yield _data(error_body(piece, run))
            case Run(judge_usage=judged, findings=findings, warnings=warnings):
                yield chunk(
                    {},
                    finish_reason(piece),
                    judge_usage=judged,
                    findings=findings,
                    warnings=warnings,
                )
                if with_usage:
                    yield _data({**heading, "choices": [], "usage": _usage(piece)})
                yield b"data: [DONE]\n\n"


def _heading(run: Run) -> dict[str, Any]:
    return {"id": run.id, "created": int(run.created_at.timestamp()), "model": run.recipe_id}


def _usage(run: Run) -> ChatUsage | None:
    read, written, cached = run.usage.input_tokens, run.usage.output_tokens, run.usage.cached_tokens
    if read is None or written is None:
        return None
    return ChatUsage(
        prompt_tokens=read,
        completion_tokens=written,
        total_tokens=read + written,
        prompt_tokens_details=None if cached is None else PromptDetails(cached_tokens=cached),
    )


def _data(value: object) -> bytes:
    return b"data: %b\n\n" % to_json(value)
