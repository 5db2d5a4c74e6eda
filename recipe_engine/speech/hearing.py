"""Turns the next stretch of a recording into passages."""

import asyncio

from recipe_engine.sources.source import Passage
from recipe_engine.speech.audio import Audio
from recipe_engine.speech.passages import INAUDIBLE, Segment, passages_of
from recipe_engine.speech.stretches import next_stretch
from recipe_engine.speech.transcribers import Transcriber


async def hear_next(
    transcriber: Transcriber, audio: Audio, start: float, language: str | None
) -> tuple[list[Passage], float]:
    """Give the passages, and the second at which the next stretch starts."""
    stretch = await asyncio.to_thread(next_stretch, audio, start, transcriber.seconds_at_once)
    if not stretch.speech:
        return [], stretch.until
    # A provider's "A" need not be the same person in its next answer.
    since = f" (from minute {start // 60:.0f})" if start else ""
    # Whisper takes one language at a time, and makes up words for what is said in the other.
    is_mixed = not language and await transcriber.is_bilingual(stretch.samples)
    segments = []
    for part in stretch.utterances() if is_mixed else [stretch]:
        for each in part.placed(await transcriber.hear(part.samples, language)):
            label = "".join((each.speaker or "").split())[:20]
            segments.append(each._replace(speaker=f"Speaker {label}{since}" if label else None))
    # Whisper skips sentences without a word.
    for part in stretch.missed_by(segments):
        heard = part.placed(await transcriber.hear(part.samples, language))
        again = [each._replace(speaker=None) for each in heard if each.text.strip()]
        segments += again or [Segment(part.speech[0][0], part.until, INAUDIBLE)]
    return passages_of(sorted(segments, key=lambda each: each.start)), stretch.until
