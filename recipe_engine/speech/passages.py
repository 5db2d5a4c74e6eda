"""Joins what a model heard into passages that are whole sentences."""

from collections.abc import Iterable
from typing import NamedTuple

from recipe_engine.sources.extract import tidy
from recipe_engine.sources.layout.boxes import SENTENCE_END
from recipe_engine.sources.layout.boxes import joined as joined_text
from recipe_engine.sources.source import Passage

INAUDIBLE = "[inaudible]"

# Whisper often writes Japanese with no stops.
_PAUSE_SECONDS = 1
_LONGEST_SECONDS = 20


class Segment(NamedTuple):
    start: float
    end: float
    text: str
    speaker: str | None = None


def time_code(seconds: float) -> str:
    whole = int(seconds)
    return f"{whole // 3600:02}:{whole // 60 % 60:02}:{whole % 60:02}"


def passages_of(segments: Iterable[Segment]) -> list[Passage]:
    joined: list[Segment] = []
    for each in (each._replace(text=tidy(each.text).strip()) for each in segments):
        if joined and each.text and _goes_on(joined[-1], each):
            text = joined_text([joined[-1].text, each.text])
            joined[-1] = joined[-1]._replace(text=text, end=each.end)
        elif each.text:
            joined.append(each)
    return [
        Passage(
            text=each.text,
            time_code=time_code(each.start),
            speaker=each.speaker,
            start_seconds=round(each.start, 2),
            end_seconds=round(each.end, 2),
            machine="heard",
        )
        for each in joined
    ]


def _goes_on(last: Segment, segment: Segment) -> bool:
    return (
        last.speaker == segment.speaker
        and not SENTENCE_END.search(last.text)
        and segment.start - last.end < _PAUSE_SECONDS
        and segment.end - last.start < _LONGEST_SECONDS
    )
