"""Finds the next stretch of speech. Given silence or music, a model invents words."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import NamedTuple

from faster_whisper.vad import VadOptions, get_speech_timestamps

from recipe_engine.speech.audio import Audio
from recipe_engine.speech.passages import Segment
from recipe_engine.speech.tracks import RATE, Samples

_OPTIONS = VadOptions(
    min_speech_duration_ms=100,
    max_speech_duration_s=28,
    min_silence_duration_ms=200,
    speech_pad_ms=200,
)
_LOOK_BEYOND_SECONDS = 1
_LEAST_MISSED_SECONDS = 1.5
_LOUD = 0.5
_MOST_GAIN = 30


class SpeechStretch(NamedTuple):
    """`speech` gives the seconds, within the recording, at which somebody speaks."""

    speech: list[tuple[float, float]]
    samples: Samples
    until: float

    def placed(self, segments: Iterable[Segment]) -> Iterator[Segment]:
        """Give segments the recording's times. One that lies in no speech was invented."""
        origin, last = self.speech[0][0], self.speech[-1][1]
        for each in segments:
            start, end = origin + each.start, origin + max(each.end, each.start + 0.1)
            if within := [(a, b) for a, b in self.speech if a < end and start < b]:
                start, end = max(start, within[0][0]), min(end, within[-1][1], last)
                yield each._replace(start=start, end=end)

    def missed_by(self, segments: list[Segment]) -> Iterator["SpeechStretch"]:
        """Give each run of speech for which there are no words."""

        def is_missed(speech: tuple[float, float]) -> bool:
            start, end = speech
            heard = sum(max(0, min(end, each.end) - max(start, each.start)) for each in segments)
            return heard < (end - start) / 3

        for missed, group in groupby(self.speech, is_missed):
            run = list(group)
            if missed and sum(end - start for start, end in run) >= _LEAST_MISSED_SECONDS:
                yield self._part(run)

    def utterances(self) -> list["SpeechStretch"]:
        return [self._part([each]) for each in self.speech]

    def _part(self, speech: list[tuple[float, float]]) -> "SpeechStretch":
        start, end, origin = speech[0][0], speech[-1][1], self.speech[0][0]
        samples = self.samples[round((start - origin) * RATE) : round((end - origin) * RATE)]
        return SpeechStretch(speech, samples, end)


def next_stretch(audio: Audio, start: float, seconds: float) -> SpeechStretch:
    """Give up to that many seconds, which begin with speech and end in a pause. This blocks."""
    speech = _speech(audio, start, seconds)
    if speech and speech[0][0] > start + 2:
        start = speech[0][0]
        speech = _speech(audio, start, seconds) or speech
    whole = [(first, last) for first, last in speech if last <= start + seconds]
    if not whole:
        whole = [(first, start + seconds) for first, _ in speech if first < start + seconds]
    if not whole:
        return SpeechStretch([], audio.samples(0, 0), start + seconds)
    is_last = len(whole) == len(speech) and whole[-1] == speech[-1]
    until = max(start + seconds - 1, whole[-1][1]) if is_last else whole[-1][1]
    return SpeechStretch(whole, _amplified(audio.samples(whole[0][0], whole[-1][1])), until)


def _speech(audio: Audio, start: float, seconds: float) -> list[tuple[float, float]]:
    samples = _amplified(audio.samples(start, start + seconds + _LOOK_BEYOND_SECONDS))
    found = get_speech_timestamps(samples, _OPTIONS) if len(samples) else []
    return [(start + each["start"] / RATE, start + each["end"] / RATE) for each in found]


def _amplified(samples: Samples) -> Samples:
    """A voice far from the microphone is too quiet to be taken for speech."""
    peak = float(abs(samples).max(initial=_LOUD / _MOST_GAIN))
    return samples * max(1, _LOUD / peak)
