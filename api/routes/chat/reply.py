"""Turns a run into a chat completion, whole or in chunks."""

from collections.abc import AsyncIterator
from typing import Any, Literal

from fastapi.responses import JSONResponse
from pydantic import BaseModel, Field
from pydantic_core import to_json

from recipe_engine.api.errors import openai_error
from recipe_engine.checks.finding import Finding
from recipe_engine.providers.call import Delta, Reset, Usage
from recipe_engine.runs.records import CANCELLED, Event, Run, RunError

FinishReason = Literal["stop", "length"]

_STATUSES = {"prompt_too_long": 400, "content_filtered": 400, "rate_limited": 429, "timeout": 504}
# A cut-off reply is the one failure for which the protocol has a word that clients heed.
_FINISH_REASONS: dict[str, FinishReason] = {"output_cut_off": "length"}
_TAKEN_BACK = RunError(
    code="text_taken_back",
    message="The text sent so far was the model's reasoning, not the draft. Drop it. To prevent "
    "this, name the model in RECIPE_HOLD_REPLIES on the server, or do not stream.",
)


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
    if reason := _finish_reason(run):
        choice = ReplyChoice(message=ReplyMessage(content=run.output), finish_reason=reason)
        return ChatCompletion(
            **_heading(run),
            choices=[choice],
            usage=_usage(run),
            judge_usage=run.judge_usage,
            findings=run.findings,
            warnings=run.warnings,
        )
    fault = run.error or CANCELLED
    # The engine has made its own retries, and each of the SDK's would be one more paid run.
    return JSONResponse(_error(fault, run), _status(fault), {"X-Should-Retry": "false"})


async def chunks(
    events: AsyncIterator[Event], *, hold: bool, with_usage: bool
) -> AsyncIterator[bytes]:
    """Stream a run as chunks. A failure ends in an error, with no finish reason and no [DONE]."""
    run = await anext(events)
    assert isinstance(run, Run)
    heading = {**_heading(run), "object": "chat.completion.chunk"}

    def chunk(delta: dict[str, str], reason: FinishReason | None = None, **more: object) -> bytes:
        choice = {"index": 0, "delta": delta, "finish_reason": reason}
        return _data({**heading, "choices": [choice], **more})

    sent = [] if hold or not run.output or run.status != "running" else [run.output]
    yield chunk({"role": "assistant", "content": "".join(sent)})
    async for event in events:
        if isinstance(event, Run):
            run = event
        elif isinstance(event, Delta) and not hold:
            sent.append(event.text)
            yield chunk({"content": event.text})
        elif isinstance(event, Reset) and sent:
            yield _data(_error(_TAKEN_BACK, run))
            return
    reason, shown = _finish_reason(run), "".join(sent)
    if reason is None or not run.output.startswith(shown):
        yield _data(_error(_TAKEN_BACK if reason else run.error or CANCELLED, run))
        return
    if rest := run.output[len(shown) :]:
        yield chunk({"content": rest})
    yield chunk(
        {}, reason, judge_usage=run.judge_usage, findings=run.findings, warnings=run.warnings
    )
    if with_usage:
        usage = _usage(run)
        yield _data({**heading, "choices": [], "usage": usage and usage.model_dump()})
    yield b"data: [DONE]\n\n"


def _finish_reason(run: Run) -> FinishReason | None:
    if run.error:
        return _FINISH_REASONS.get(run.error.code)
    return "stop" if run.status == "succeeded" else None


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


def _status(fault: RunError) -> int:
    return _STATUSES.get(fault.code, 502)


def _error(fault: RunError, run: Run) -> dict[str, Any]:
    return openai_error({**fault.model_dump(), "run_id": run.id}, _status(fault))


def _data(value: object) -> bytes:
    return b"data: %b\n\n" % to_json(value)
