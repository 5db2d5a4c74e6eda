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

SECONDS_FOR_USAGE = 2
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
        self._call = call
        self._chunks = 0
        self._finish_reason: str | None = None
        self._refusal = ""

    async def make(self, client: openai.AsyncOpenAI, model: str, fields: Mapping[str, Any]) -> None:
        """Send the request, and raise unless the reply is whole."""
        try:
            await self._read(client, model, fields)
        except openai.APIStatusError as error:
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

    async def _read(
        self, client: openai.AsyncOpenAI, model: str, fields: Mapping[str, Any]
    ) -> None:
        messages = [message.model_dump() for message in self._call.messages]
        stream = await client.post(
            "/chat/completions",
            body={"model": model, "messages": messages, "stream": True, **fields},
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
            # Only the usage is still to come, and some servers leave the stream open.
            with suppress(TimeoutError):
                async with asyncio.timeout(SECONDS_FOR_USAGE):
                    async for chunk in chunks:
                        self._take(chunk)

    def _take(self, chunk: Any) -> None:
        self._chunks += 1
        if error := chunk.get("error"):
            raise self._server_error(error, None, {})
        if usage := chunk.get("usage"):
            details = usage.get("prompt_tokens_details") or {}
            self.usage = Usage(
                input_tokens=_count(usage.get("prompt_tokens")),
                output_tokens=_count(usage.get("completion_tokens")),
                cached_tokens=_count(details.get("cached_tokens")),
            )
        for choice in (chunk.get("choices") or [])[:1]:
            delta = choice.get("delta") or {}
            self._refusal += delta.get("refusal") or ""
            if content := delta.get("content"):
                self.text.add(_text_of(content))
            if error := choice.get("error"):
                raise self._server_error(error, None, {})
            self._finish_reason = choice.get("finish_reason") or self._finish_reason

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
            case "content_filter":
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


def _text_of(content: Any) -> str:
    # A reasoning model may send a list of parts, of which only the text is draft.
    if isinstance(content, str):
        return content
    return "".join(part["text"] for part in content if part["type"] == "text")
