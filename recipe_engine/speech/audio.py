"""Keeps a recording's sound as small parts, so that any seconds of it can be had quickly."""

import gc
import io
import wave
from collections.abc import Callable, Iterable
from functools import lru_cache
from itertools import zip_longest
from pathlib import Path

import av
import numpy as np
from av.container import InputContainer

from recipe_engine.common.errors import TooLargeError
from recipe_engine.sources.refusals import Refusal, damaged, while_parsing
from recipe_engine.speech.passages import time_code
from recipe_engine.speech.tracks import (
    RATE,
    Samples,
    Track,
    opened,
    packets,
    seconds_of,
    tracks_to_mix,
)

PART_SECONDS = 60
MAX_SECONDS = 3 * 3600

_PART_SAMPLES = PART_SECONDS * RATE
# Encoders pad the sound, so a file of exactly three hours may decode to a little more.
_SLACK_SECONDS = 1
_OPUS = {"b": "32000", "application": "lowdelay", "compression_level": "3"}


def write_parts(file: Path, folder: Path) -> tuple[float, list[str]]:
    """Write a file's sound to `folder/0`, `folder/1` and so on. Give its seconds, and warnings."""
    warnings = []
    with while_parsing(), opened(file) as container:
        chosen = tracks_to_mix(container)
        tracks = [Track(file, each.index) for each in chosen]
        if len(chosen) < sum(bool(each.codec_context) for each in container.streams.audio):
            warnings.append("Sound tracks in other languages were left out.")
        stated = _stated_seconds(container, chosen[0])
        played = 0.0
        for start, packet in packets(container, chosen[0].index):  # Far quicker than decoding.
            played += seconds_of(packet)
            _check_length(max(start, played))
    parts = zip_longest(*(track.blocks(_PART_SAMPLES) for track in tracks))
    number, seconds = 0, 0.0
    while True:
        with while_parsing():  # A full disk, below, is not the file's fault.
            blocks = [block for block in next(parts, ()) if block is not None]
        if not blocks:
            break
        sound = _mixed([channel for block in blocks for channel in block])
        number, seconds = number + 1, seconds + len(sound) / RATE
        _check_length(seconds)
        (folder / str(number - 1)).write_bytes(_opus(sound))
    if not seconds:
        raise damaged()
    if stated - seconds > _SLACK_SECONDS:
        warnings.append(
            f"The file is cut off: its sound ends at {time_code(seconds)} of {time_code(stated)}. "
            "Download or copy it again."
        )
    if max(track.lost_seconds for track in tracks) > _SLACK_SECONDS / 4:
        warnings.append("Some of the sound is damaged, so words may be missing.")
    return seconds, warnings


class Audio:
    """A recording's sound, in 16 kHz mono. `part` gives the bytes that `write_parts` wrote."""

    def __init__(self, seconds: float, part: Callable[[int], bytes]) -> None:
        self.seconds = seconds
        self._part = lru_cache(maxsize=3)(lambda number: _decoded(part(number)))

    def samples(self, start: float, end: float) -> Samples:
        """Give the sound between two times, as far as the recording reaches."""
        first, last = (round(min(max(each, 0), self.seconds) * RATE) for each in (start, end))
        if first >= last:
            return np.zeros(0, np.float32)
        offsets = range(first - first % _PART_SAMPLES, last, _PART_SAMPLES)
        return np.concatenate(
            [self._part(at // _PART_SAMPLES)[max(first - at, 0) : last - at] for at in offsets]
        )

    def wav(self, start: float, end: float) -> bytes:
        return wav_of(self.samples(start, end))


def wav_of(samples: Samples) -> bytes:
    with wave.open(data := io.BytesIO(), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes((samples.clip(-1, 1) * 32767).astype(np.int16).tobytes())
    return data.getvalue()


def _check_length(seconds: float) -> None:
    if seconds > MAX_SECONDS + _SLACK_SECONDS:
        raise Refusal(
            "source_too_large",
            "is longer than the limit of three hours for a recording. "
            "Trim it to the part that you need, in a player or a sound editor.",
            TooLargeError,
        )


def _stated_seconds(container: InputContainer, track: av.AudioStream) -> float:
    """Give the length that the file's header states, or 0 where FFmpeg has only guessed it."""
    kind = container.format.name
    # Only an MP3 whose header counts its frames has a start time.
    if kind in ("aac", "amr") or (kind == "mp3" and not track.start_time):
        return 0
    if track.duration and track.time_base:
        return float(track.duration * track.time_base)
    return (container.duration or 0) / av.time_base


def _mixed(channels: list[Samples]) -> Samples:
    """Add channels up, and keep the loudest one's level."""
    total, loudest = np.zeros(max(map(len, channels)), np.float32), 0.0
    for channel in channels:
        channel = np.nan_to_num(channel, posinf=0, neginf=0)
        loudest = max(loudest, float(np.abs(channel).max()))
        so_far = total[: len(channel)]
        # A wrongly wired microphone is in opposite phase, and would cancel the other channel.
        so_far += -channel if (so_far * channel).sum() < 0 else channel
    return total * np.float32(min(loudest, 1) / (np.abs(total).max() or 1))


def _opus(sound: Samples) -> bytes:
    with av.open(data := io.BytesIO(), "w", format="ogg") as container:
        stream = container.add_stream("libopus", RATE, _OPUS, layout="mono", format="flt")
        frame = av.AudioFrame.from_ndarray(sound[None], "flt", "mono")
        frame.sample_rate, frame.pts = RATE, 0
        container.mux(stream.encode(frame) + stream.encode(None))
    return data.getvalue()


def _decoded(part: bytes) -> Samples:
    # The last part's resampler is a cycle of few objects and many megabytes, so it would stay long.
    gc.collect(1)
    resampler = av.AudioResampler("flt", "mono", RATE, frame_size=_PART_SAMPLES)
    with av.open(io.BytesIO(part), "r", format="ogg") as container:
        frames: Iterable[av.AudioFrame | None] = [*container.decode(audio=0), None]
    pieces = [each.to_ndarray()[0] for frame in frames for each in resampler.resample(frame)]
    sound = np.concatenate([np.zeros(0), *pieces], dtype=np.float32)[:_PART_SAMPLES]
    return np.pad(sound, (0, _PART_SAMPLES - len(sound)))
