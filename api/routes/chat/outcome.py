"""Fits a run to OpenAI's two protocols, in which text can be added but not taken back."""

from collections.abc import AsyncIterator
from typing import Any, Literal

from fastapi.responses import JSONResponse
from fastapi.sse import format_sse_event

from recipe_engine.api.errors import openai_error
from recipe_engine.providers.call import Delta, Reset, Wait
from recipe_engine.runs.records import CANCELLED, Event, Run, RunError

FinishReason = Literal["stop", "length"]
Piece = str | Wait | Run | RunError

_STATUSES = {"prompt_too_long": 400, "content_filtered": 400, "rate_limited": 429, "timeout": 504}
_TAKEN_BACK = RunError(
    code="text_taken_back",
    message="The text sent so far was the model's reasoning, not the draft. Drop it. To prevent "
    "this, name the model in RECIPE_HOLD_REPLIES on the server, or do not stream.",
)


async def pieces_of(events: AsyncIterator[Event | Wait], *, hold: bool) -> AsyncIterator[Piece]:
    """Give the text and any waits, and last the run that has ended well, or else its error."""
    run = await anext(events)
    assert isinstance(run, Run)
    sent = [] if hold or not run.output or run.status != "running" else [run.output]
    for text in sent:
        yield text
    async for event in events:
        if isinstance(event, Run):
            run = event
        elif isinstance(event, Wait):
            yield event
        elif isinstance(event, Delta) and not hold:
            sent.append(event.text)
            yield event.text
        elif isinstance(event, Reset) and sent:
            yield _TAKEN_BACK
            return
    reason, shown = finish_reason(run), "".join(sent)
    if reason is None or not run.output.startswith(shown):
        yield _TAKEN_BACK if reason else run.error or CANCELLED
        return
    if rest := run.output[len(shown) :]:
        yield rest
    yield run


def finish_reason(run: Run) -> FinishReason | None:
    if run.error:  # A cut-off reply is the one failure for which clients heed a word.
        return "length" if run.error.code == "output_cut_off" else None
    return "stop" if run.status == "succeeded" else None


def failure(run: Run) -> JSONResponse:
    """Clients repeat a 429 or a 5xx, and some ignore X-Should-Retry. None repeats a 400."""
    fault = run.error or CANCELLED
    was_billed = run.output or run.usage.input_tokens is not None
    status = 400 if was_billed else _STATUSES.get(fault.code, 502)
    return JSONResponse(error_body(fault, run, status), status, {"X-Should-Retry": "false"})


def error_body(fault: RunError, run: Run, status: int | None = None) -> dict[str, Any]:
    detail = {**fault.model_dump(), "run_id": run.id}
    return openai_error(detail, status or _STATUSES.get(fault.code, 502))


def comment_on(wait: Wait) -> bytes:
    return format_sse_event(comment=f"waiting: {wait.code}, until {wait.until.isoformat()}")
