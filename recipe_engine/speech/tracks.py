"""Decodes the sound tracks of a user's file, on the timeline that a player would show."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import groupby
from pathlib import Path
from typing import Any

import av
import numpy as np
from av.container import InputContainer
from av.stream import Discard, Disposition
from numpy.typing import NDArray

from recipe_engine.sources.refusals import Refusal, damaged

RATE = 16_000
Samples = NDArray[np.float32]

# Playlists and their like would make FFmpeg open other files and addresses.
_CONTAINERS = "aac,aiff,amr,asf,avi,caf,flac,matroska,mov,mp3,mpegts,ogg,w64,wav"
_OPTIONS = {"format_whitelist": _CONTAINERS, "protocol_whitelist": "none"}
# Timestamps wander by less than this where nothing is missing.
_GAP_SECONDS = 0.2


@contextmanager
def opened(file: Path) -> Iterator[InputContainer]:
    with (
        file.open("rb") as data,
        # Japanese recorders write their tags in Shift_JIS.
        av.open(data, "r", container_options=_OPTIONS, metadata_errors="ignore") as container,
    ):
        yield container


def tracks_to_mix(container: InputContainer) -> list[av.AudioStream]:
    """Choose every track but the dubbed ones, as each may hold one speaker's microphone."""
    if not container.streams.audio:
        raise Refusal("source_empty", "has no sound track. Check that it is the one you meant.")
    # An iPhone adds a copy in spatial sound, for which there is no decoder.
    tracks = [track for track in container.streams.audio if track.codec_context]
    if not tracks:
        raise damaged()
    main = next((each for each in tracks if each.disposition & Disposition.default), tracks[0])
    return [each for each in tracks if each.language in (main.language, None, "und")]


def packets(container: InputContainer, index: int) -> Iterator[tuple[float, "av.Packet[Any]"]]:
    """Give a track's packets, each with the second at which it starts."""
    for stream in container.streams:
        if stream.index != index:
            stream.discard = Discard.all
    origin = (container.start_time or 0) / av.time_base
    try:
        for packet in container.demux(container.streams[index]):
            stamp = packet.pts * packet.time_base if packet.pts and packet.time_base else 0
            yield float(stamp) - origin, packet
    except (av.InvalidDataError, av.EOFError):
        return  # The file is cut off, which its length shows.


class Track:
    """One track's sound. `lost_seconds` counts what was too damaged to decode."""

    def __init__(self, file: Path, index: int) -> None:
        self._file, self._index = file, index
        self.lost_seconds = 0.0

    def blocks(self, size: int) -> Iterator[Samples]:
        """Give `size` samples at a time, with a row for each channel. The last is shorter."""
        block, filled = np.zeros((1, size), np.float32), 0
        for piece in self._pieces():
            while piece.size:
                if len(piece) > len(block):
                    block = np.pad(block, ((0, len(piece) - len(block)), (0, 0)))
                taken, piece = piece[:, : size - filled], piece[:, size - filled :]
                block[: len(taken), filled : filled + taken.shape[1]] = taken
                filled += taken.shape[1]
                if filled == size:
                    yield block
                    block, filled = np.zeros((1, size), np.float32), 0
        if filled:
            yield block[:, :filled]

    def _pieces(self) -> Iterator[Samples]:
        position = 0.0
        # Files that were joined change their form midway, and a resampler takes only one.
        for _, frames in groupby(self._frames(), lambda each: _form(each[1])):
            resampler = av.AudioResampler("flt", rate=RATE, frame_size=RATE)
            for start, frame in frames:
                if start - position > _GAP_SECONDS:
                    yield from _rows(resampler.resample(None))
                    resampler = av.AudioResampler("flt", rate=RATE, frame_size=RATE)
                    yield np.broadcast_to(np.float32(0), (1, round((start - position) * RATE)))
                    position = start
                position += frame.samples / frame.sample_rate
                frame.pts = None
                yield from _rows(resampler.resample(frame))
            yield from _rows(resampler.resample(None))

    def _frames(self) -> Iterator[tuple[float, av.AudioFrame]]:
        with opened(self._file) as container:
            for start, packet in packets(container, self._index):
                try:
                    frames = packet.decode()
                except av.FFmpegError:
                    self.lost_seconds += seconds_of(packet)
                    continue
                yield from ((start, each) for each in frames if isinstance(each, av.AudioFrame))


def seconds_of(packet: "av.Packet[Any]") -> float:
    return float(packet.duration * packet.time_base) if packet.duration and packet.time_base else 0


def _form(frame: av.AudioFrame) -> tuple[object, ...]:
    return frame.sample_rate, frame.format.name, frame.layout.name


def _rows(frames: list[av.AudioFrame]) -> Iterator[Samples]:
    for frame in frames:
        yield np.asarray(frame.to_ndarray(), np.float32).reshape(frame.samples, -1).T
