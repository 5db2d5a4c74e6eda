"""Keeps Ollama from cutting a prompt. Its OpenAI routes drop the oldest messages without a word."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any
from urllib.parse import urlsplit

import openai

from recipe_engine.common.errors import RecipeEngineError
from recipe_engine.common.tokens import estimate_tokens
from recipe_engine.providers.attempt import WITH_THE_API_KEY
from recipe_engine.providers.call import Call, Usage
from recipe_engine.providers.provider import Provider

_CURE = "Raise its context size (for Ollama, OLLAMA_CONTEXT_LENGTH), or use fewer sources."
# A tokenizer that knows little Japanese takes three tokens for a character.
_MOST_FOR_ONE_ESTIMATED = 3
_SMALLEST_CONTEXT = 512
_FAULTS = (openai.APIError, TypeError, LookupError, AttributeError)


def is_ollama(provider: Provider, listed: Sequence[dict[str, Any]]) -> bool:
    is_library = any(each.get("owned_by") == "library" for each in listed)
    has_tags = bool(listed) and all(str(each["id"]).endswith(":latest") for each in listed)
    return is_library or has_tags or urlsplit(provider.url).port == 11434


class Ollama:
    def __init__(self, sdk: openai.AsyncOpenAI) -> None:
        self._sdk = sdk
        self._api = f"{str(sdk.base_url).rstrip('/').removesuffix('/v1')}/api"

    async def context_tokens(self, model: str) -> int | None:
        """Give the size with which a model is running. One that is not loaded has none yet."""
        with suppress(*_FAULTS):
            ps: Any = await self._sdk.get(
                f"{self._api}/ps", cast_to=object, options=WITH_THE_API_KEY
            )
            for each in ps["models"]:
                if each["name"] in (model, f"{model}:latest"):
                    return int(each["context_length"]) or None
        return None

    async def require_room(self, model: str, call: Call) -> None:
        """Have Ollama's own route count a long prompt. The real call reuses that work."""
        most = _MOST_FOR_ONE_ESTIMATED * estimate_tokens(call.text)
        if most < _SMALLEST_CONTEXT or most < (await self.context_tokens(model) or 0):
            return
        trial = {
            **{"model": model, "messages": [each.model_dump() for each in call.messages]},
            **{"stream": False, "truncate": False, "shift": False, "options": {"num_predict": 1}},
        }
        try:
            await self._sdk.post(
                f"{self._api}/chat", body=trial, cast_to=object, options=WITH_THE_API_KEY
            )
        except openai.APIError as error:  # The real call will meet any other fault again.
            if "context" in str(error.body) and "exceed" in str(error.body):
                size = await self.context_tokens(model)
                takes = f" It takes {size:,} tokens." if size else ""
                message = f"The prompt is too long for the server, which would cut it.{takes}"
                raise RecipeEngineError("prompt_too_long", f"{message} {_CURE}") from None

    async def overflow(self, model: str, usage: Usage) -> RecipeEngineError | None:
        """A reply that outgrows the context pushes the prompt's start out of it."""
        used = (usage.input_tokens or 0) + (usage.output_tokens or 0)
        if used < _SMALLEST_CONTEXT or used <= (await self.context_tokens(model) or used):
            return None
        message = f"The server cut the prompt to make room for the reply. {_CURE}"
        return RecipeEngineError("prompt_cut", message)
