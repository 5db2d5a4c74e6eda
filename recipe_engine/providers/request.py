"""Builds the body of a request, in the dialect of the server at hand."""

import re
from collections.abc import Set
from typing import Any

from recipe_engine.providers.call import Call
from recipe_engine.providers.provider import Provider

OPENAI_MODEL = re.compile(r"(?:openai/)?(?:gpt-(?!oss)|chatgpt-|o\d)")

GRAMMAR_FIELDS = frozenset({"grammar", "structured_outputs"})
# Fields that a call can do without, if a server refuses them.
_DISPENSABLE = (
    *("max_completion_tokens", "max_tokens", "temperature", "top_p", "reasoning_effort"),
    *("frequency_penalty", "presence_penalty", "stream_options", "response_format", "store"),
)


def request_fields(
    provider: Provider, model: str, call: Call, refused: Set[str], owner: str | None = None
) -> dict[str, Any]:
    """Give all fields but the model and messages. Nothing unasked is sent: Gemini refuses it.

    `owner` is the model's `owned_by` in the server's list, by which some servers name themselves.
    """
    fields = dict(call.sampling)
    if call.grammar and (provider.dialect == "embedded" or owner == "llamacpp"):
        fields["grammar"] = call.grammar
    elif call.grammar and owner == "vllm":
        fields["structured_outputs"] = {"grammar": call.grammar}
    if "stream" not in refused:
        fields |= {"stream": True, "stream_options": {"include_usage": True}}
    if call.temperature is not None:
        fields["temperature"] = call.temperature
    if call.max_output_tokens is not None:
        # Ollama ignores the newer name without a word; OpenAI's reasoning models refuse the older.
        names = ["max_tokens", "max_completion_tokens"]
        if provider.dialect in ("openai", "azure"):
            names.reverse()
        fields[names[names[0] in refused]] = call.max_output_tokens
    if call.json_schema is not None:
        schema = {"name": "draft", "schema": call.json_schema}
        fields["response_format"] = {"type": "json_schema", "json_schema": schema}
    # Another host that serves OpenAI's models is a gateway to it.
    if provider.dialect == "compatible" and OPENAI_MODEL.match(model):
        fields["store"] = False
    fields = {name: value for name, value in fields.items() if name not in refused}
    if provider.dialect == "openai":
        fields["store"] = False
    if provider.dialect == "openrouter":
        # Left on, it removes the middle of a long prompt.
        fields["plugins"] = [{"id": "context-compression", "enabled": False}]
    return fields


def field_named_in(complaint: str, sent: Set[str]) -> str | None:
    """Find the dispensable field that a server's complaint is about."""
    complaint = complaint.replace("json_schema", "response_format")
    named = [name for name in _DISPENSABLE if name in sent and re.search(rf"\b{name}\b", complaint)]
    if "stream" in sent and re.search(r"^stream |to stream this model", complaint):
        return "stream"
    if re.search(r"(?i)grammar|structured.output", complaint) and GRAMMAR_FIELDS & sent:
        return min(GRAMMAR_FIELDS & sent)
    if "top_p" in named and "both" in complaint:  # Anthropic takes it or a temperature.
        return "top_p"
    return min(named, key=complaint.index, default=None)


def warnings_about(refused: Set[str], call: Call) -> list[str]:
    lost = {
        "temperature": call.temperature is not None and "temperature" in refused,
        "output limit": call.max_output_tokens is not None
        and {"max_tokens", "max_completion_tokens"} <= refused,
        **{name: name in refused for name in call.sampling},
    }
    return [
        f"The model refused the {setting} that was set, so it used its own."
        for setting, was_lost in lost.items()
        if was_lost
    ]
