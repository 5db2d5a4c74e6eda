"""Makes the synthetic recordings that `benchmark.speed.speech` measures. See docs/accuracy.md.

It needs piper-tts and pyopenjtalk-plus, which the engine does not, so give it its own environment.
"""

import argparse
import json
import re
import wave
from collections.abc import Iterator
from functools import cache
from itertools import cycle
from pathlib import Path
from typing import Any

import numpy as np
import pyopenjtalk
from huggingface_hub import hf_hub_download
from numpy.typing import NDArray
from piper import PiperVoice
from scipy.signal import fftconvolve, resample_poly

RATE = 16_000
VOICES = ("en_US-john-medium", "en_US-ljspeech-medium")
_Sound = NDArray[np.float64]


def turns(file: Path, language: str) -> Iterator[list[str]]:
    """Give the sources' sentences two at a time, leaving out those with signs to be read."""
    sentence = {
        "en": r"(?<=[.\n] |\n\n)[A-Z][A-Za-z0-9 ,'-]{40,170}[a-z]{4}\.(?=\s)",
        "ja": r"(?<=[。\n])[ぁ-ヶー一-龥々、0-9]{20,80}。",
    }[language]
    seen: set[str] = set()
    for row in map(json.loads, file.read_text(encoding="utf-8").splitlines()):
        found = [each for each in re.findall(sentence, row["source"]) if each not in seen]
        seen.update(found)
        yield from map(list, zip(found[:6:2], found[1:6:2], strict=False))


@cache
def voice(name: str) -> Any:
    file = f"en/{name.replace('-', '/')}/{name}.onnx"
    hf_hub_download("rhasspy/piper-voices", f"{file}.json")
    return PiperVoice.load(hf_hub_download("rhasspy/piper-voices", file))


def spoken(text: str, speaker: int) -> _Sound:
    if text.isascii():
        pieces = list(voice(VOICES[speaker]).synthesize(text))
        sound = np.concatenate([piece.audio_float_array for piece in pieces])
        rate = pieces[0].sample_rate
    else:
        sound, rate = pyopenjtalk.tts(text, speed=1.1, half_tone=-5.0 * speaker)
    sound = resample_poly(sound / np.abs(sound).max() / 2, RATE, rate)
    loud = np.flatnonzero(np.abs(sound) > 0.005)
    return np.asarray(sound[loud[0] : loud[-1]], np.float64)


def write(file: Path, script: list[list[str]], seconds: float, noisy: bool = False) -> None:
    """Write a recording, and beside it a line for each sentence: start, end and text."""
    random, sound, lines = np.random.default_rng(0), np.zeros(RATE // 2), []
    for speaker, turn in zip(cycle((0, 1)), script):
        for text in turn:
            start, sound = len(sound), np.concatenate([sound, spoken(text, speaker)])
            lines.append(f"{start / RATE:.2f}\t{len(sound) / RATE:.2f}\t{text}\n")
            sound = np.pad(sound, (0, int(random.uniform(0.25, 0.9) * RATE)))
        if len(sound) > seconds * RATE:
            break
    if noisy:  # A room that echoes for 0.4 s, and noise 10 dB below the voices.
        echo = random.normal(size=6400) * np.logspace(0, -3, 6400) * 0.03
        sound = sound + fftconvolve(sound, echo)[: len(sound)]
        noise = fftconvolve(random.normal(size=len(sound)), 0.9 ** np.arange(64), "same")
        sound = sound + noise * sound.std() / noise.std() / 10**0.5
    with wave.open(str(file), "wb") as output:
        output.setparams((1, 2, RATE, 0, "NONE", ""))
        output.writeframes((sound / np.abs(sound).max() * 20_000).astype(np.int16).tobytes())
    file.with_suffix(".txt").write_text("".join(lines), encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("texts", type=Path, help="The folder of the SummEdits and JHARS files.")
    parser.add_argument("folder", type=Path)
    parser.add_argument("--split", choices=("tune", "report"), default="report")
    parser.add_argument("--seconds", type=float, default=150)
    options = parser.parse_args()
    english = list(turns(options.texts / f"summedits-{options.split}.jsonl", "en"))
    japanese = list(turns(options.texts / f"jhars-{options.split}.jsonl", "ja"))
    options.folder.mkdir(parents=True, exist_ok=True)
    both = [turn[:1] for pair in zip(english, japanese, strict=False) for turn in pair]
    write(options.folder / "both.wav", both, options.seconds / 2)
    for name, script in (("english", english), ("japanese", japanese)):
        write(options.folder / f"{name}.wav", script, options.seconds)
        write(options.folder / f"{name}-noisy.wav", script, options.seconds / 2, noisy=True)


if __name__ == "__main__":
    main()
