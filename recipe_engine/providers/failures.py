"""Name the cause of a provider's error, and decide whether another try could help."""

import email.utils
import json
import re
import time
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

_TOO_LONG = re.compile(
    r"context_length_exceeded|exceed_context_size|maximum context length|prompt is too long"
    r"|exceeds the (?:available context|context window|maximum number of tokens)",
    re.IGNORECASE,
)

FILTERED = (
    "The provider's content filter blocked this, as it can for reports of crime or war. "
    "Use another model, or ask the provider to relax the filter."
)


class CallError(Exception):
    """A failed attempt. `complaint` is the server's own error, where it may name a field."""

    def __init__(
        self,
        code: str,
        message: str,
        *,
        retry: bool = False,
        retry_after: float | None = None,
        complaint: str = "",
    ) -> None:
        super().__init__(message)
        self.code = code
        self.message = message
        self.retry = retry
        self.retry_after = retry_after
        self.complaint = complaint


def from_error_body(
    body: object, estimated_tokens: int, status: int | None, headers: Mapping[str, str]
) -> CallError:
    """`status` is None for an error that came inside a 200, where the body may give one."""
    error = _innermost(body)
    if status is None and str(error.get("code")).isdecimal():
        status = int(error["code"])
    whole = json.dumps(error, ensure_ascii=False)
    labels = {str(error.get("code")), str(error.get("type"))}
    said = _quoted(error, status)
    if "insufficient_quota" in labels or status == 402:
        return CallError("out_of_credit", f"The account is out of credit. Top it up. {said}")
    if _TOO_LONG.search(whole):
        sizes = f"about {estimated_tokens:,} tokens"
        if isinstance(error.get("n_ctx"), int) and isinstance(error.get("n_prompt_tokens"), int):
            sizes = f"{error['n_prompt_tokens']:,} tokens, and the model takes {error['n_ctx']:,}"
        message = f"The prompt is too long: {sizes}. Use fewer sources or a larger model."
        if re.search("max_(completion_)?tokens|in the completion", whole):
            message = (
                f"The prompt ({sizes}) and the output limit do not fit the model together. "
                "Lower max_output_tokens in the recipe, or use fewer sources."
            )
        return CallError("prompt_too_long", f"{message} {said}")
    if labels & {"content_filter", "content_policy_violation"}:
        return CallError("content_filtered", f"{FILTERED} {said}")
    if status in (401, 403):
        return CallError("provider_auth", f"The provider refused access. Check the API key. {said}")
    if status == 404:
        message = "The provider has no such model. Check its name, and the base URL's /v1."
        return CallError("model_not_found", f"{message} {said}")
    if status in (408, 409, 429) or (status or 0) >= 500 or "server_error" in labels:
        code = "rate_limited" if status == 429 else "provider_error"
        message = f"The provider is busy or failing. Try again later. {said}"
        return CallError(code, message, retry=True, retry_after=_retry_after(headers))
    complaint = f"{error.get('param')} {whole}" if status in (400, 422) else ""
    return CallError("provider_error", f"The provider gave an error. {said}", complaint=complaint)


def _innermost(body: object) -> dict[str, Any]:
    if isinstance(body, list) and body:  # Gemini's
        return _innermost(body[0])
    if isinstance(body, dict):
        return _innermost(body["error"]) if isinstance(body.get("error"), dict) else body
    return {"message": body or ""}


def _quoted(error: Mapping[str, Any], status: int | None) -> str:
    words = error.get("message") or error.get("error") or error.get("detail") or "nothing"
    text = " ".join(str(words).split())
    if text.startswith("<"):
        text = "a web page"
    return f"It said{f' ({status})' if status else ''}: {text}"


def _retry_after(headers: Mapping[str, str]) -> float | None:
    with suppress(KeyError, ValueError):
        return max(0.0, float(headers["retry-after-ms"]) / 1000)
    with suppress(KeyError, ValueError):
        return max(0.0, float(headers["retry-after"]))
    with suppress(KeyError, ValueError):
        moment = email.utils.parsedate_to_datetime(headers["retry-after"])
        return max(0.0, moment.timestamp() - time.time())
    return None
