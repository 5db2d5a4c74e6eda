"""Sends a recording to a provider's transcription endpoint, a stretch at a time."""

import json
from typing import Any

import openai
from pydantic import BaseModel, ValidationError

from recipe_engine.common.errors import RecipeEngineError
from recipe_engine.common.text import mended
from recipe_engine.providers.client import RETRIES, sdk_client
from recipe_engine.providers.failures import from_error_body
from recipe_engine.providers.provider import Provider
from recipe_engine.speech.audio import wav_of
from recipe_engine.speech.passages import Segment
from recipe_engine.speech.tracks import RATE, Samples

_LONGEST_MESSAGE = 700


class _Segment(BaseModel):
    start: float
    end: float
    text: str
    speaker: str | int | None = None


class _Transcript(BaseModel):
    text: str
    segments: list[_Segment] | None = None


class HostedTranscriber:
    def __init__(self, name: str, provider: Provider, timeout: float) -> None:
        self.name, self.provider = name, provider.name
        self._provider, self._timeout = provider, timeout
        self._options: dict[str, Any] = {"response_format": "verbose_json"}
        self.seconds_at_once = 600.0  # That is 19 MB, and OpenAI takes 25.
        if "diarize" in name:
            self._options = {"response_format": "diarized_json", "chunking_strategy": "auto"}
        elif "gpt-" in name:
            # These give no times, so a passage has those of its stretch.
            self._options, self.seconds_at_once = {"response_format": "json"}, 30.0

    async def is_bilingual(self, samples: Samples) -> bool:
        return False  # Asking would cost as much as the transcript.

    async def hear(self, samples: Samples, language: str | None) -> list[Segment]:
        try:
            transcript = await self._ask(wav_of(samples), language)
        except openai.APIStatusError as error:
            named = from_error_body(error.body, 0, error.status_code, error.response.headers)
            message = mended(self._provider.redact(named.message))[:_LONGEST_MESSAGE]
            raise RecipeEngineError(named.code, message) from None
        except (openai.APIConnectionError, ValidationError, json.JSONDecodeError):
            message = f"No transcript came from {self.provider}. Check its address, and try again."
            raise RecipeEngineError("provider_error", message) from None
        if not transcript.segments:
            return [Segment(0, len(samples) / RATE, mended(transcript.text))]
        return [
            Segment(s.start, s.end, mended(s.text), None if s.speaker is None else str(s.speaker))
            for s in transcript.segments
        ]

    async def _ask(self, wav: bytes, language: str | None) -> _Transcript:
        async with sdk_client(self._provider) as sdk:
            patient = sdk.with_options(max_retries=RETRIES, timeout=self._timeout)
            response = await patient.audio.transcriptions.with_raw_response.create(
                model=self.name,
                file=("recording.wav", wav, "audio/wav"),
                language=language or openai.omit,
                **self._options,
            )
            return _Transcript.model_validate(json.loads(response.content))
