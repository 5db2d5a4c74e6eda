"""Sends one request to a server, reads its stream, and judges how it ended.

The SDK raises nothing for most bad endings, and does not check the shape of a chunk.
"""

import asyncio
import json
from collections.abc import Mapping
from contextlib import aclosing, suppress
from typing import Any

import aiohttp
import httpx2
import openai

from recipe_engine.common.errors import RecipeEngineError
from recipe_engine.common.tokens import estimate_tokens
from recipe_engine.providers.call import Call, OnText, Usage
from recipe_engine.providers.draft_text import CLOSING, DraftText
from recipe_engine.providers.event_stream import chunks_in
from recipe_engine.providers.failures import (
    FILTERED,
    BadReplyError,
    CutOffError,
    ModelRefusedError,
    TemporaryError,
    UnreachableError,
    from_error_body,
)
from recipe_engine.providers.repetition import is_looping

SECONDS_FOR_USAGE = 2
_CHUNKS_BETWEEN_LOOKS = 16
# As the SDK's own methods ask. Left out, an admin key in the environment could be sent.
WITH_THE_API_KEY: openai.RequestOptions = {"security": {"bearer_auth": True}}
_NOT_A_STREAM = (
    "The server did not answer with a stream of chat completions. "
    "Check that the base URL is its API, which usually ends in /v1."
)


class Attempt:
    def __init__(self, call: Call, on_text: OnText) -> None:
        self.text = DraftText(on_text, prompt_holds_tag=CLOSING in call.text)
        self.usage = Usage()
        self.cache_writes = 0
        self.has_reasoned = False
        # From then on the provider may bill it, however it ends.
        self.was_accepted = self.was_refused = False
        self._tokens_seen = 0
        self._call = call
        self._chunks = 0
        self._finish_reason: str | None = None
        self._refusal = ""

    async def make(self, client: openai.AsyncOpenAI, model: str, fields: Mapping[str, Any]) -> None:
        """Send the request, and raise unless the reply is whole."""
        messages = [message.model_dump() for message in self._call.messages]
        body = {"model": model, "messages": messages, **fields}
        try:
            await (self._read_stream if fields.get("stream") else self._read_whole)(client, body)
        except openai.APIStatusError as error:
            self.was_refused = True
            raise self._server_error(
                error.body, error.status_code, error.response.headers
            ) from None
        except (openai.APIConnectionError, httpx2.HTTPError) as error:
            # A line that drops after the finish has lost at most the usage.
            if self._finish_reason is None:
                raise self._connection_error(error) from None
        except openai.APIError as error:
            raise self._server_error(error.body, None, {}) from None
        except aiohttp.ClientError:  # The SDK passes on the errors of aiohttp's parser.
            raise RecipeEngineError("bad_response", _NOT_A_STREAM) from None
        except (ValueError, TypeError, AttributeError, LookupError) as error:
            message = "The server sent a broken piece of its reply. Try again."
            raise RecipeEngineError("bad_response", message) from error
        finally:
            self.text.end()
        self._judge()

    @property
    def estimated_usage(self) -> Usage:
        """For an attempt that broke off before the provider told what it had used."""
        sent = estimate_tokens(self._call.text)
        return Usage(input_tokens=sent, output_tokens=self._tokens_seen, cached_tokens=0)

    async def _read_whole(self, client: openai.AsyncOpenAI, body: dict[str, Any]) -> None:
        whole: Any = await client.post(
            "/chat/completions", body=body, options=WITH_THE_API_KEY, cast_to=object
        )
        for choice in whole.get("choices") or ():
            choice["delta"] = choice.get("message")
        self._take(whole)

    async def _read_stream(self, client: openai.AsyncOpenAI, body: dict[str, Any]) -> None:
        stream = await client.post(
            "/chat/completions",
            body=body,
            options=WITH_THE_API_KEY,
            cast_to=object,
            stream=True,
            stream_cls=openai.AsyncStream[object],
        )
        async with stream, aclosing(chunks_in(stream.response.aiter_bytes())) as chunks:
            if stream.response.headers.get("content-type", "").startswith("application/json"):
                raise self._json_in_place_of_a_stream(await stream.response.aread())
            async for chunk in chunks:
                self._take(chunk)
                if self._finish_reason:
                    break
                if self._call.stops_a_loop and self._chunks % _CHUNKS_BETWEEN_LOOKS == 0:
                    self._stop_a_loop()
            # Only the usage is still to come, and some servers leave the stream open.
            with suppress(TimeoutError):
                async with asyncio.timeout(SECONDS_FOR_USAGE):
                    async for chunk in chunks:
                        self._take(chunk)

    def _stop_a_loop(self) -> None:
        if is_looping(str(self.text), self._call.text):
            message = "The model began to repeat itself, and was stopped. Try again."
            raise CutOffError("output_cut_off", message)

    def _take(self, chunk: Any) -> None:
        self._chunks += 1
        if usage := chunk.get("usage"):
            self._take_usage(usage)
        if error := chunk.get("error"):
            raise self._server_error(error, None, {})
        self.was_accepted = True
        for choice in (chunk.get("choices") or [])[:1]:
            delta = choice.get("delta") or {}
            if reasoning := delta.get("reasoning") or delta.get("reasoning_content"):
                self.has_reasoned = True
                self._tokens_seen += estimate_tokens(str(reasoning))
            self._refusal += delta.get("refusal") or ""
            if content := delta.get("content"):
                self.text.add(text := _text_of(content))
                self._tokens_seen += estimate_tokens(text)
                self.has_reasoned = self.has_reasoned or CLOSING in text
            if error := choice.get("error"):
                raise self._server_error(error, None, {})
            self._finish_reason = choice.get("finish_reason") or self._finish_reason

    def _take_usage(self, usage: Any) -> None:
        read, written = _count(usage.get("prompt_tokens")), _count(usage.get("completion_tokens"))
        # Gemini bills its thinking, and counts it only in the total.
        beyond = (_count(usage.get("total_tokens")) or 0) - (read or 0) - (written or 0)
        if read is not None and beyond > 0:
            written, self.has_reasoned = (written or 0) + beyond, True
        if (usage.get("completion_tokens_details") or {}).get("reasoning_tokens"):
            self.has_reasoned = True
        details = usage.get("prompt_tokens_details") or {}
        self.cache_writes = _count(details.get("cache_write_tokens")) or 0
        cost = _dollars(usage.get("cost"))
        if cost is not None and usage.get("is_byok"):  # Then OpenRouter's cost is only its fee.
            cost += _dollars((usage.get("cost_details") or {}).get("upstream_inference_cost")) or 0
        cached = _count(details.get("cached_tokens"))
        self.usage = Usage(
            input_tokens=read, output_tokens=written, cached_tokens=cached, cost_usd=cost
        )

    def _judge(self) -> None:
        if self._refusal:
            message = f"The model refused. Try another model. It said: {self._refusal}"
            raise ModelRefusedError("model_refused", message)
        match self._finish_reason:
            case "stop" if str(self.text).strip():
                return
            case "stop":
                raise BadReplyError("empty_reply", "The model's reply was empty. Try again.")
            case "length":
                raise CutOffError(
                    "output_cut_off",
                    "The reply was cut off at the limit on its length. Ask for a shorter text, "
                    "or raise max_output_tokens under 'model' in the recipe.",
                )
            # Gemini adds its reason, as in "content_filter: PROHIBITED_CONTENT".
            case str(reason) if reason.startswith(("content_filter", "refusal")):
                raise RecipeEngineError("content_filtered", FILTERED)
            case None if self._chunks == 0:
                raise RecipeEngineError("bad_response", _NOT_A_STREAM)
            case None:
                message = "The reply was cut off: its stream ended before it finished. Try again."
                raise RecipeEngineError("stream_interrupted", message)
        message = f"The provider ended the reply with '{self._finish_reason}'. Try again."
        raise RecipeEngineError("provider_error", message)

    def _json_in_place_of_a_stream(self, content: bytes) -> RecipeEngineError:
        body = json.loads(content)
        if isinstance(body, list) or body.get("error"):
            return self._server_error(body, None, {})
        return RecipeEngineError("bad_response", _NOT_A_STREAM)

    def _server_error(
        self, body: object, status: int | None, headers: Mapping[str, str]
    ) -> RecipeEngineError:
        return from_error_body(body, estimate_tokens(self._call.text), status, headers)

    def _connection_error(self, error: Exception) -> RecipeEngineError:
        if self._chunks:
            message = "The reply was cut off: the connection was lost. Try again."
            return TemporaryError("stream_interrupted", message)
        cause = str(error.__cause__ or "") or str(error)
        return UnreachableError(
            "provider_unreachable",
            f"The provider cannot be reached ({cause.rstrip('.')}). "
            "Check its address, and that it is running.",
        )


def _count(value: object) -> int | None:
    return value if isinstance(value, int) and 0 <= value < 2**31 else None


def _dollars(value: object) -> float | None:
    return float(value) if isinstance(value, int | float) and 0 <= value < 10**6 else None


def _text_of(content: Any) -> str:
    # A reasoning model may send a list of parts, of which only the text is draft.
    if isinstance(content, str):
        return content
    return "".join(part["text"] for part in content if part["type"] == "text")
