"""Hears a recording on this machine, with Whisper."""

import asyncio

from recipe_engine.speech.loading import whisper
from recipe_engine.speech.passages import INAUDIBLE, Segment
from recipe_engine.speech.tracks import Samples

# Each stretch is heard by itself, as Whisper can repeat an earlier line for minutes.
OPTIONS = {"beam_size": 5, "condition_on_previous_text": False}

_SURE, _PRESENT = 0.9, 0.02
_LOOPING = 2.4  # Text that compresses better than this repeats itself.


class LocalTranscriber:
    provider = None
    seconds_at_once = 30.0

    def __init__(self, size: str) -> None:
        self.name, self._size = f"local:{size}", size

    async def is_bilingual(self, samples: Samples) -> bool:
        shares = await asyncio.to_thread(lambda: whisper(self._size).languages(samples))
        return min(shares["en"], shares["ja"]) > _PRESENT

    async def hear(self, samples: Samples, language: str | None) -> list[Segment]:
        return await asyncio.to_thread(self._hear, samples, language)

    def _hear(self, samples: Samples, language: str | None) -> list[Segment]:
        model = whisper(self._size)
        if not language:
            shares = model.languages(samples)
            likely = [name for name, share in shares.items() if share > _SURE] or ["en", "ja"]
            language = max(likely, key=shares.__getitem__)
        segments, _ = model.transcribe(samples, language=language, **OPTIONS)
        return [
            Segment(s.start, s.end, INAUDIBLE if s.compression_ratio > _LOOPING else s.text)
            for s in segments
        ]
