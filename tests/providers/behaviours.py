"""What providers really answer, and what a run must make of it. The tests replay each case.

No hosted provider was called. Each group names the docs, code or report that it follows.
"""

from typing import NamedTuple

from tests.stand_in import DROP, body, delta, error, says, stream


class Behaviour(NamedTuple):
    answer: object
    # The run's error, after one request. None for a fault that passes, and is tried again.
    code: str | None = None
    told: str = ""


def gemini(status, message, *details):
    return body(status, [{"error": {"code": status, "message": message, "details": details}}])


def anthropic(status, kind, message):
    content = {"type": "error", "error": {"type": kind, "message": message}}
    return stream(content) if status == 200 else body(status, content)


TOO_LONG, NO_CREDIT, FILTERED = "prompt_too_long", "out_of_credit", "content_filtered"
SLOW_DOWN = {"@type": "type.googleapis.com/google.rpc.RetryInfo", "retryDelay": "0s"}

BEHAVIOURS = {
    # HTTP itself, and the openai SDK's rules for trying again.
    **{str(status): Behaviour(error(status)) for status in (408, 409, 429, 500, 503)},
    "a proxy's page": Behaviour(body(502, "<html>Bad gateway</html>", "text/html")),
    "connection lost": Behaviour(stream(DROP)),
    "connection lost while reasoning": Behaviour(stream(delta("<think>Hm"), DROP)),
    "error before any text": Behaviour(stream({"error": {"message": "Busy", "code": 503}})),
    "a wait of an hour": Behaviour(error(429, headers={"Retry_After": "3600"}), "rate_limited"),
    "bad key": Behaviour(error(401), "provider_auth"),
    "no such model": Behaviour(error(404), "model_not_found"),
    "another 400": Behaviour(error(400), "provider_error"),
    # OpenAI's and Azure's guides to errors and rate limits.
    "OpenAI: no credit": Behaviour(error(429, type="insufficient_quota"), NO_CREDIT),
    "OpenAI: too long": Behaviour(error(400, code="context_length_exceeded"), TOO_LONG),
    "OpenAI: more than a minute's tokens": Behaviour(
        error(429, "Request too large for gpt-4o on tokens per min (TPM)"), TOO_LONG, "in a minute"
    ),
    "Azure: filter": Behaviour(error(400, code="content_filter"), FILTERED),
    # OpenRouter's pages on errors and limits.
    "OpenRouter: no credit": Behaviour(error(402), NO_CREDIT),
    "OpenRouter: credit is held": Behaviour(error(402, headers={"Retry_After": "0"})),
    "OpenRouter: credit is held, in the body": Behaviour(
        error(402, metadata={"limit_source": "openrouter_in_flight_budget"})
    ),
    "OpenRouter: a key's limit": Behaviour(error(403, "Key limit exceeded."), NO_CREDIT),
    "OpenRouter: moderation": Behaviour(
        error(403, "It requires moderation.", metadata={"flagged_input": "insufficient_quota"}),
        FILTERED,
        "crime or war",
    ),
    "OpenRouter: the cause is within": Behaviour(
        error(400, "Provider returned error", metadata={"raw": "prompt is too long: 9 > 8"}),
        TOO_LONG,
        "9 > 8",
    ),
    # Google's error model, as Gemini's users report it.
    "Gemini: slow down": Behaviour(gemini(429, "Quota exceeded", SLOW_DOWN)),
    "Gemini: a wait of an hour": Behaviour(
        gemini(429, "No", {"retryDelay": "3600s"}), "rate_limited"
    ),
    "Gemini: the day's quota": Behaviour(
        gemini(429, "No", {"violations": [{"quotaId": "GenerateRequestsPerDay"}]}, SLOW_DOWN),
        NO_CREDIT,
        "tomorrow",
    ),
    "Gemini: bad key": Behaviour(gemini(400, "No", {"reason": "API_KEY_INVALID"}), "provider_auth"),
    "Gemini: filter": Behaviour(says(finish="content_filter: PROHIBITED_CONTENT"), FILTERED),
    # Anthropic's page on errors, and its users' reports.
    "Anthropic: overloaded": Behaviour(anthropic(529, "overloaded_error", "Overloaded")),
    "Anthropic: overloaded in a stream": Behaviour(
        anthropic(200, "overloaded_error", "Overloaded")
    ),
    "Anthropic: rate limit in a stream": Behaviour(anthropic(200, "rate_limit_error", "Slow down")),
    "Anthropic: no credit": Behaviour(
        anthropic(400, "invalid_request_error", "Your credit balance is too low"), NO_CREDIT
    ),
    "Anthropic: a spending limit": Behaviour(
        anthropic(400, "invalid_request_error", "You have reached your specified API usage limits"),
        NO_CREDIT,
    ),
    "Anthropic: no room for the reply": Behaviour(
        anthropic(400, "invalid_request_error", "input and `max_tokens` exceed context limit"),
        TOO_LONG,
        "Lower max_output_tokens",
    ),
    "Anthropic: too many bytes": Behaviour(anthropic(413, "request_too_large", "No"), TOO_LONG),
    # These servers' messages, as their users report them.
    "llama.cpp: too long": Behaviour(error(400, type="exceed_context_size_error"), TOO_LONG),
    "llama.cpp: still loading": Behaviour(error(503, "Loading model", type="unavailable_error")),
    "vLLM: too long with the reply": Behaviour(
        body(400, {"message": "This model's maximum context length is 8. Lower max_tokens."}),
        TOO_LONG,
    ),
    "vLLM: too long with the reply, in newer words": Behaviour(
        error(400, "The maximum context length is 8 tokens. You requested 7 output tokens."),
        TOO_LONG,
        "Lower max_output_tokens",
    ),
    "vLLM: too long": Behaviour(
        error(400, "It is longer than the maximum model length of 8."), TOO_LONG
    ),
}
