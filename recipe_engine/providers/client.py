"""Calls any server, with retries and an overall deadline."""

import logging
import math
import random
import time
from asyncio import sleep, timeout
from collections import defaultdict
from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from typing import Any

import aiohttp
import httpx2
import openai

from recipe_engine.common.errors import RecipeEngineError
from recipe_engine.common.text import mended
from recipe_engine.providers.attempt import WITH_THE_API_KEY, Attempt
from recipe_engine.providers.call import Call, OnText, Patience, Reply, Reset, Usage, Wait
from recipe_engine.providers.failures import (
    BadReplyError,
    ProviderRateLimitError,
    RejectedError,
    TemporaryError,
)
from recipe_engine.providers.ollama import Ollama, is_ollama
from recipe_engine.providers.provider import Provider
from recipe_engine.providers.request import (
    GRAMMAR_FIELDS,
    field_named_in,
    request_fields,
    warnings_about,
)

RETRIES = 2
FIRST_PAUSE_SECONDS = 0.5
LONGEST_PAUSE_SECONDS = 120
OUTAGE_SECONDS = 120
_MOST_DOUBLINGS = 4
_MOST_OPTIONS_KEPT = 1000
_LONGEST_MESSAGE = 700
_CONNECT_SECONDS = 10
_LISTING_SECONDS = 5
_LISTING_KEPT_SECONDS = 60

Price = Callable[[Usage, int], float | None]

_log = logging.getLogger(__name__)


class Client:
    def __init__(self, provider: Provider, timeout_seconds: float) -> None:
        self.provider = provider
        self._timeout = timeout_seconds
        self._sdk = sdk_client(provider)
        self._refused_fields: defaultdict[tuple[object, ...], set[str]] = defaultdict(set)
        self._listing: dict[str, int | None] = {}
        self._owners: dict[str, str | None] = {}
        self._listing_expires = 0.0
        self.ollama: Ollama | None = None
        self._first_failure = self._last_failure = -math.inf

    async def reply(self, model: str, call: Call, on_text: OnText, price: Price) -> Reply:
        """Make a call. A failure is part of the result, and only cancelling raises."""
        reply, attempts = Reply(), list[Attempt]()
        # A field may be refused for its value alone, so other values are tried afresh.
        options = (model, call.temperature, call.max_output_tokens, str(call.json_schema))
        if len(self._refused_fields) > _MOST_OPTIONS_KEPT:  # Callers choose them.
            self._refused_fields.clear()
        refused = self._refused_fields[options]
        try:
            # The SDK's timeout is for each read, and keep-alive comments reset it.
            async with timeout(self._timeout):
                if self.ollama:
                    await self.ollama.require_room(model, call)
                await self._keep_trying(model, call, on_text, attempts, refused)
        except RecipeEngineError as error:
            message = mended(self.provider.redact(error.message))
            if len(message) > _LONGEST_MESSAGE:  # Cut only now, or half of a key could stay.
                message = message[:_LONGEST_MESSAGE] + "…"
            reply.error = type(error)(error.code, message)
        except TimeoutError:
            message = (
                f"The reply took over {self._timeout:g} s. Try again, or raise RECIPE_TIMEOUT."
            )
            reply.error = RecipeEngineError("timeout", message)
            for last in attempts[-1:]:  # A model that reasons is silent while it works.
                last.was_accepted = last.was_accepted or not last.was_refused
        if attempts:
            _sum_up(attempts, reply, price)
        if self.ollama and not reply.error:
            reply.error = await self.ollama.overflow(model, attempts[-1].usage)
        reply.warnings += warnings_about(refused, call)
        reply.was_streamed = "stream" not in refused
        return reply

    async def _keep_trying(
        self, model: str, call: Call, on_text: OnText, attempts: list[Attempt], refused: set[str]
    ) -> None:
        deadline, waited = time.monotonic() + self._timeout, 0.0
        retries = restarts = 0
        while True:
            fields = request_fields(self.provider, model, call, refused, self._owners.get(model))
            attempts.append(attempt := Attempt(call, on_text))
            try:
                await attempt.make(self._sdk, model, fields)
                self._last_failure = -math.inf
                return
            except BadReplyError:
                # A grammar keeps some models from ending their reasoning, so no draft comes.
                if attempt.text.was_shown or not (sent := GRAMMAR_FIELDS & fields.keys()):
                    raise
                refused |= sent
                continue
            except RejectedError as error:
                field = field_named_in(error.details["complaint"], fields.keys() - refused)
                if attempt.text.was_shown or not field:
                    raise
                refused.add(field)
                continue
            except TemporaryError as error:
                pause, cause = _pause(error, retries), error.code
                longest = min(LONGEST_PAUSE_SECONDS, deadline - time.monotonic())
                if pause > longest or not (retries < RETRIES or self._waits(call, error, waited)):
                    raise
                waited += 0 if isinstance(error, ProviderRateLimitError) else pause
                if attempt.text.was_shown:
                    if call.patience < Patience.OUTAGES or restarts == RETRIES:
                        raise
                    restarts += 1  # Each may be billed, so there are only a few.
                    on_text(Reset())
            retries += 1
            call.on_wait(Wait(code=cause, until=datetime.now(UTC) + timedelta(seconds=pause)))
            await sleep(pause)

    def _waits(self, call: Call, error: TemporaryError, waited: float) -> bool:
        """Say whether a call that has had its usual tries should wait for the provider."""
        if isinstance(error, ProviderRateLimitError):
            return call.patience >= Patience.RATE_LIMITS
        if call.patience < Patience.OUTAGES or self.provider.dialect == "embedded":
            return False
        now = time.monotonic()
        if now - self._last_failure > OUTAGE_SECONDS:
            self._first_failure = now
            _log.warning(
                "%s is failing. Rows wait for it for up to %s s.",
                self.provider.name,
                OUTAGE_SECONDS,
            )
        self._last_failure = now
        # Counted for the provider too, or each row would wait anew for one that is gone for good.
        return max(waited, now - self._first_failure) < OUTAGE_SECONDS

    async def models(self) -> dict[str, int | None]:
        """List the server's models, each with its context size if the server tells it."""
        if time.monotonic() > self._listing_expires:
            try:
                async with timeout(_LISTING_SECONDS):
                    response = await self._sdk.get(
                        "/models", cast_to=httpx2.Response, options=WITH_THE_API_KEY
                    )
                listed = response.json()["data"]
                self._listing = {str(each["id"]): _context_of(each) for each in listed}
                self._owners = {str(each["id"]): each.get("owned_by") for each in listed}
                if is_ollama(self.provider, listed):
                    self.ollama = Ollama(self._sdk)
            except (openai.APIConnectionError, httpx2.HTTPError):
                return {}
            except (
                openai.APIError,
                aiohttp.ClientError,
                TimeoutError,
                ValueError,
                TypeError,
                LookupError,
            ):
                self._listing = {}
            self._listing_expires = time.monotonic() + _LISTING_KEPT_SECONDS
        return self._listing

    async def aclose(self) -> None:
        await self._sdk.close()


def _sum_up(attempts: list[Attempt], reply: Reply, price: Price) -> None:
    """Give the reply its text, and the usage of every attempt that may have been billed."""
    last, parts = attempts[-1], []
    for each in attempts:
        usage, is_whole = each.usage, each is last and not reply.error
        if usage.input_tokens is None and usage.output_tokens is None and not is_whole:
            if not each.was_accepted:
                continue
            usage, reply.has_estimate = each.estimated_usage, True
        parts.append(usage.model_copy(update={"cost_usd": price(usage, each.cache_writes)}))
    reply.text, reply.has_reasoned = str(last.text), last.has_reasoned
    reply.usage = Usage.total(parts)
    reply.prompt_tokens = last.usage.input_tokens


def _pause(error: TemporaryError, retries: int) -> float:
    if (asked := error.details.get("retry_after")) is not None:
        return max(float(asked), FIRST_PAUSE_SECONDS * (retries >= RETRIES))
    return FIRST_PAUSE_SECONDS * 2.0 ** min(retries, _MOST_DOUBLINGS) * random.uniform(0.75, 1)


def _context_of(model: dict[str, Any]) -> int | None:
    if isinstance(model.get("meta"), dict):
        model = model | model["meta"]
    # As vLLM, OpenRouter, Groq and llama.cpp name it.
    names = ("max_model_len", "context_length", "context_window", "n_ctx")
    sizes = map(model.get, names)
    return next((size for size in sizes if isinstance(size, int) and size > 0), None)


def sdk_client(provider: Provider) -> openai.AsyncOpenAI:
    # aiohttp refuses an address with a password in it, so that is sent as httpx2 would send it.
    url = httpx2.URL(provider.url)
    login = (url.username, url.password) if url.userinfo else None
    address = str(url.copy_with(username=None, password=None))
    options: dict[str, Any] = {
        # The SDK's own retries would repeat a call that ran out of credit.
        "max_retries": 0,
        "timeout": httpx2.Timeout(None, connect=_CONNECT_SECONDS),
        # Sources go to the server that was named: not where it redirects, and not through a
        # proxy when it is on this machine.
        "http_client": openai.DefaultAioHttpClient(
            trust_env=not provider.on_this_machine, follow_redirects=False, auth=login
        ),
    }
    if provider.azure_version:
        return openai.AsyncAzureOpenAI(
            azure_endpoint=address,
            api_version=provider.azure_version,
            api_key=None if provider.azure_token else provider.key,
            azure_ad_token=provider.azure_token or None,
            **options,
        )
    return openai.AsyncOpenAI(base_url=address, api_key=provider.key or "none", **options)
