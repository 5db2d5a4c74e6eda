"""`interview.mp3` is synthetic: Piper's voices john and ljspeech read model-written lines."""

import io
from pathlib import Path

import numpy as np
import pytest

from tests.stand_in import body, eventually

av = pytest.importorskip("av", reason="It needs the embedded extra.")

INTERVIEW = Path(__file__).with_name("interview.mp3")
QUESTION = "How many people can the new ferry carry?"
MISHEARD = "The ferry carries 118 passengers."
QUOTE = "The last boat leaves at night."


def speech():
    from faster_whisper import decode_audio

    return decode_audio(str(INTERVIEW))


def silence(seconds):
    return np.zeros(int(16_000 * seconds), np.float32)


def encoded(*pieces, form="wav", codec="pcm_s16le"):
    with av.open(file := io.BytesIO(), "w", format=form) as container:
        stream = container.add_stream(codec, 16_000, layout="mono")
        frame = av.AudioFrame.from_ndarray(np.concatenate(pieces)[None], "flt", "mono")
        frame.sample_rate, frame.pts = 16_000, 0
        container.mux(stream.encode(frame) + stream.encode(None))
    return file.getvalue()


def transcript(*, speakers="ABB"):
    """A provider's answer for the interview."""
    said = [(0, 2.9, QUESTION), (3.1, 6, MISHEARD), (6.1, 9, QUOTE)]
    segments = [
        {"start": start, "end": end, "text": text, "speaker": speaker}
        for (start, end, text), speaker in zip(said, speakers or [None] * 3, strict=True)
    ]
    return body(200, {"text": "", "segments": segments})


def upload(client, data=None, name="interview.mp3", **fields):
    files = {"file": (name, data or INTERVIEW.read_bytes())}
    return client.post("/v1/sources", files=files, data={"transcriber": "x-diarize", **fields})


def ended(client, source_id):
    def look():
        source = client.get(f"/v1/sources/{source_id}").json()
        return source["recording"]["status"] in ("done", "failed") and source

    return eventually(look)
