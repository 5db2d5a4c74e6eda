"""The one client for every server, with retries and an overall deadline."""

import random
import time
from asyncio import sleep, timeout
from collections import defaultdict
from typing import Any

import httpx2
import openai

from recipe_engine.common.errors import RecipeEngineError
from recipe_engine.common.text import mended
from recipe_engine.providers.attempt import WITH_THE_API_KEY, Attempt
from recipe_engine.providers.call import Call, OnText, Reply
from recipe_engine.providers.failures import CallError
from recipe_engine.providers.provider import Provider
from recipe_engine.providers.request import field_named_in, request_fields, warnings_about

RETRIES = 2
FIRST_PAUSE_SECONDS = 0.5
LONGEST_PAUSE_SECONDS = 120
_MOST_DOUBLINGS = 4
_MOST_OPTIONS_KEPT = 1000
_LONGEST_MESSAGE = 700
_CONNECT_SECONDS = 10
_LISTING_SECONDS = 5
_LISTING_KEPT_SECONDS = 60


class Client:
    def __init__(self, provider: Provider, timeout_seconds: float, *, in_bulk: bool) -> None:
        self.provider = provider
        self._timeout = timeout_seconds
        self._sdk = _sdk_client(provider, in_bulk)
        self._refused_fields: defaultdict[tuple[object, ...], set[str]] = defaultdict(set)
        self._listing: dict[str, int | None] = {}
        self._listing_expires = 0.0

    async def reply(self, model: str, call: Call, on_text: OnText) -> Reply:
        """A failure is part of the result; only cancelling raises."""
        reply = Reply()
        # A field may be refused for its value alone, so other values are tried afresh.
        options = (model, call.temperature, call.max_output_tokens, str(call.json_schema))
        if len(self._refused_fields) > _MOST_OPTIONS_KEPT:  # Callers choose them.
            self._refused_fields.clear()
        refused = self._refused_fields[options]
        try:
            # The SDK's timeout is for each read, and keep-alive comments reset it.
            async with timeout(self._timeout):
                await self._keep_trying(model, call, on_text, reply, refused)
        except CallError as error:
            message = mended(self.provider.redact(error.message))
            if len(message) > _LONGEST_MESSAGE:  # Cut only now, or half of a key could stay.
                message = message[:_LONGEST_MESSAGE] + "…"
            reply.error = RecipeEngineError(error.code, message)
        except TimeoutError:
            message = (
                f"The reply took over {self._timeout:g} s. Try again, or raise RECIPE_TIMEOUT."
            )
            reply.error = RecipeEngineError("timeout", message)
        reply.warnings += warnings_about(refused, call)
        return reply

    async def _keep_trying(
        self, model: str, call: Call, on_text: OnText, reply: Reply, refused: set[str]
    ) -> None:
        deadline = time.monotonic() + self._timeout
        retries = 0
        while True:
            fields = request_fields(self.provider, model, call, refused)
            dispensable = fields.keys() - refused
            attempt = Attempt(call, on_text)
            try:
                return await attempt.make(self._sdk, model, fields)
            except CallError as error:
                if attempt.text.was_shown:
                    raise
                if field := field_named_in(error.complaint, dispensable):
                    refused.add(field)
                    continue
                pause = _pause(error, retries)
                longest = min(LONGEST_PAUSE_SECONDS, deadline - time.monotonic())
                may_retry = retries < RETRIES or (call.patient and error.code == "rate_limited")
                if not (error.retry and may_retry) or pause > longest:
                    raise
            finally:
                reply.text, reply.usage = str(attempt.text), attempt.usage
            retries += 1
            await sleep(pause)

    async def models(self) -> dict[str, int | None]:
        """The server's models, each with its context size if it tells. Empty if it lists none."""
        if time.monotonic() > self._listing_expires:
            try:
                async with timeout(_LISTING_SECONDS):
                    response = await self._sdk.get(
                        "/models", cast_to=httpx2.Response, options=WITH_THE_API_KEY
                    )
                self._listing = {
                    str(each["id"]): _context_of(each) for each in response.json()["data"]
                }
            except (openai.APIConnectionError, httpx2.HTTPError):
                return {}
            except (openai.APIError, TimeoutError, ValueError, TypeError, LookupError):
                self._listing = {}
            self._listing_expires = time.monotonic() + _LISTING_KEPT_SECONDS
        return self._listing

    async def aclose(self) -> None:
        await self._sdk.close()


def _pause(error: CallError, retries: int) -> float:
    if error.retry_after is not None:
        return max(error.retry_after, FIRST_PAUSE_SECONDS * (retries >= RETRIES))
    return FIRST_PAUSE_SECONDS * 2.0 ** min(retries, _MOST_DOUBLINGS) * random.uniform(0.75, 1)


def _context_of(model: dict[str, Any]) -> int | None:
    if isinstance(model.get("meta"), dict):
        model = model | model["meta"]
    # As vLLM, OpenRouter, Groq and llama.cpp name it.
    names = ("max_model_len", "context_length", "context_window", "n_ctx")
    sizes = map(model.get, names)
    return next((size for size in sizes if isinstance(size, int) and size > 0), None)


def _sdk_client(provider: Provider, in_bulk: bool) -> openai.AsyncOpenAI:
    # aiohttp is quicker, but when a connection breaks it drops text that had already arrived.
    transport = openai.DefaultAioHttpClient if in_bulk else openai.DefaultAsyncHttpxClient
    options: dict[str, Any] = {
        # The SDK's own retries would repeat a call that ran out of credit.
        "max_retries": 0,
        "timeout": httpx2.Timeout(None, connect=_CONNECT_SECONDS),
        # Sources go to the server that was named: not where it redirects, and not through a
        # proxy when it is on this machine.
        "http_client": transport(trust_env=not provider.on_this_machine, follow_redirects=False),
    }
    if provider.azure_version:
        return openai.AsyncAzureOpenAI(
            azure_endpoint=provider.url,
            api_version=provider.azure_version,
            api_key=None if provider.azure_token else provider.key,
            azure_ad_token=provider.azure_token or None,
            **options,
        )
    return openai.AsyncOpenAI(base_url=provider.url, api_key=provider.key or "none", **options)
