"""Name the cause of a provider's error, and decide whether another try could help."""

import email.utils
import json
import re
import time
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from recipe_engine.common.errors import FatalError, RecipeEngineError

# Each is a case in tests/providers/behaviours.py, with its source.
_TOO_LONG = re.compile(
    r"(?i)context_length_exceeded|exceed_context_size|maximum (?:context|model) length"
    r"|prompt is too long|exceed context limit|request_too_large"
    r"|exceeds the (?:available context|context (?:window|length)|maximum number of tokens)"
)
_NO_CREDIT = re.compile(
    r"(?i)insufficient_quota|credit balance is too low|specified (?:workspace )?API usage limits"
    r"|(?:key|budget) limit exceeded"
)
_BAD_KEY = re.compile(r"(?i)API_KEY_INVALID|API key (?:not valid|expired)|pass a valid API key")
_MODERATED = re.compile(r"(?i)PROHIBITED_CONTENT|requires moderation|flagged by moderation")
_FAILING = {"server_error", "overloaded_error", "api_error", "timeout_error"}
_RETRY_DELAY = re.compile(r'"retryDelay": "(\d{1,9}(?:\.\d+)?)s"')

FILTERED = (
    "The provider's content filter blocked this, as it can for reports of crime or war. "
    "Use another model, or ask the provider to relax the filter."
)


class BadReplyError(RecipeEngineError):
    """The reply is cut off, empty or not the JSON that was asked for. Chance may cure it."""


class CutOffError(BadReplyError):
    """The reply reached the limit on its length."""


class ModelRefusedError(RecipeEngineError):
    """The provider marked the reply as a refusal."""


class ModelNotFoundError(FatalError):
    """No model has the name."""


class RejectedError(RecipeEngineError):
    """The server rejects the request. `details` has its `complaint`, which may name a field."""


class TemporaryError(RecipeEngineError):
    """The same request may work later. `details` has the server's `retry_after`, if it gave one."""


class ProviderRateLimitError(TemporaryError):
    """The provider asks for fewer requests."""


class UnreachableError(TemporaryError, FatalError):
    """No connection can be made to the provider."""


def from_error_body(
    body: object, estimated_tokens: int, status: int | None, headers: Mapping[str, str]
) -> RecipeEngineError:
    """Name a server's error. `status` is None for one inside a 200, whose body may give it."""
    error = _innermost(body)
    if status is None and str(error.get("code")).isdecimal():
        status = int(error["code"])
    metadata = error["metadata"] if isinstance(error.get("metadata"), dict) else {}
    metadata.pop("flagged_input", None)  # The source's own words must not decide anything.
    whole = json.dumps(error, ensure_ascii=False)
    labels = {str(error.get("code")), str(error.get("type"))}
    said, wait = _quoted(error, metadata, status), _retry_after(headers, whole)
    is_passing = status == 402 and (wait is not None or "in_flight_budget" in whole)
    if _NO_CREDIT.search(whole) or (status == 402 and not is_passing):
        return FatalError("out_of_credit", f"The account is out of credit. Top it up. {said}")
    if status == 429 and re.search(r'"quotaId": "\w+PerDay', whole):
        message = "The account has used up its quota for the day. Try again tomorrow."
        return FatalError("out_of_credit", f"{message} {said}")
    if status in (413, 429) and "Request too large" in whole:
        message = (
            "The call is larger than the account may send in a minute. "
            "Use fewer sources or a lower output limit, or ask the provider for a higher limit."
        )
        return RecipeEngineError("prompt_too_long", f"{message} {said}")
    if _TOO_LONG.search(whole):
        sizes = f"about {estimated_tokens:,} tokens"
        if isinstance(error.get("n_ctx"), int) and isinstance(error.get("n_prompt_tokens"), int):
            sizes = f"{error['n_prompt_tokens']:,} tokens, and the model takes {error['n_ctx']:,}"
        message = f"The prompt is too long: {sizes}. Use fewer sources or a larger model."
        if re.search("max_(completion_)?tokens|in the completion|[0-9] output tokens", whole):
            message = (
                f"The prompt ({sizes}) and the output limit do not fit the model together. "
                "Lower max_output_tokens in the recipe, or use fewer sources."
            )
        return RecipeEngineError("prompt_too_long", f"{message} {said}")
    if labels & {"content_filter", "content_policy_violation"} or _MODERATED.search(whole):
        return RecipeEngineError("content_filtered", f"{FILTERED} {said}")
    if status in (401, 403) or _BAD_KEY.search(whole):
        return FatalError(
            "provider_auth", f"The provider refused access. Check the API key. {said}"
        )
    if status == 404:
        message = "The provider has no such model. Check its name, and the base URL's /v1."
        return ModelNotFoundError("model_not_found", f"{message} {said}")
    message = f"The provider is busy or failing. Try again later. {said}"
    if status == 429 or is_passing or "rate_limit_error" in labels:
        return ProviderRateLimitError("rate_limited", message, retry_after=wait)
    if status in (408, 409) or (status or 0) >= 500 or labels & _FAILING:
        return TemporaryError("provider_error", message, retry_after=wait)
    complaint = f"{error.get('param')} {whole}" if status in (400, 422) else ""
    return RejectedError(
        "provider_error", f"The provider gave an error. {said}", complaint=complaint
    )


def _innermost(body: object) -> dict[str, Any]:
    if isinstance(body, list) and body:  # Gemini's
        return _innermost(body[0])
    if isinstance(body, dict):
        return _innermost(body["error"]) if isinstance(body.get("error"), dict) else body
    return {"message": body or ""}


def _quoted(error: Mapping[str, Any], metadata: Mapping[str, Any], status: int | None) -> str:
    words = error.get("message") or error.get("error") or error.get("detail") or "nothing"
    # OpenRouter's own message can be only "Provider returned error".
    text = " ".join(f"{words} {metadata.get('raw') or ''}".split())
    if text.startswith("<"):
        text = "a web page"
    return f"It said{f' ({status})' if status else ''}: {text}"


def _retry_after(headers: Mapping[str, str], body: str) -> float | None:
    with suppress(KeyError, ValueError):
        return max(0.0, float(headers["retry-after-ms"]) / 1000)
    with suppress(KeyError, ValueError):
        return max(0.0, float(headers["retry-after"]))
    with suppress(KeyError, ValueError):
        moment = email.utils.parsedate_to_datetime(headers["retry-after"])
        return max(0.0, moment.timestamp() - time.time())
    return float(delay[1]) if (delay := _RETRY_DELAY.search(body)) else None
