"""Measures transcription, beside the bare runtime. See docs/accuracy.md.

The folder holds recordings, each with a .txt file whose lines end in what was said.
"""

import argparse
import os
import re
import sys
import time
import unicodedata
import wave
from contextlib import suppress
from pathlib import Path
from subprocess import DEVNULL
from tempfile import TemporaryDirectory

import numpy as np
import psutil
from rapidfuzz.distance import Levenshtein

from recipe_engine import Engine, RecipeEngineError, Settings
from recipe_engine.speech.audio import wav_of
from recipe_engine.speech.loading import whisper
from recipe_engine.speech.local import OPTIONS
from recipe_engine.speech.tracks import RATE, Samples


def units(text: str) -> list[str]:
    """Give English words and Japanese characters, without case and punctuation."""
    plain = re.sub(r"[',]", "", unicodedata.normalize("NFKC", text).lower())
    return re.findall(r"[a-z]+|\d+|\w", plain)


def without_speech(seconds: int = 60) -> dict[str, Samples]:
    random, time_of_note = np.random.default_rng(0), np.arange(RATE // 2) / RATE

    def chord() -> Samples:
        pitches = 220 * 2 ** (random.choice([0, 2, 4, 7, 9, 12, 14, 16], 3) / 12)
        tones = (np.sin(2 * np.pi * n * p * time_of_note) / n for p in pitches for n in range(1, 6))
        return np.asarray(sum(tones) * np.exp(-4 * time_of_note) / 10, np.float32)

    return {
        "silence": np.zeros(seconds * RATE, np.float32),
        "noise": random.normal(0, 0.02, seconds * RATE).astype(np.float32),
        "music": np.concatenate([chord() for _ in range(2 * seconds)]),
    }


def row(engine: Engine, size: str, file: Path, *, with_bare: bool) -> str:
    lines = file.with_suffix(".txt").read_text(encoding="utf-8").splitlines()
    said = units(" ".join(line.rpartition("\t")[2] for line in lines))
    began = time.perf_counter()
    source = engine.sources.add(file, transcriber=f"local:{size}")
    ours = time.perf_counter() - began
    assert source.recording
    cells = [size, file.stem, f"{source.recording.seconds:.0f} s", f"{len(said):,}"]
    cells += [f"{Levenshtein.distance(said, units(source.text)) / len(said):.1%}", f"{ours:.0f} s"]
    if with_bare:
        began = time.perf_counter()
        segments, _ = whisper(size).transcribe(str(file), vad_filter=True, **OPTIONS)
        heard = units(" ".join(each.text for each in segments))
        bare = time.perf_counter() - began
        cells += [f"{Levenshtein.distance(said, heard) / len(said):.1%}", f"{bare / ours:.0%}"]
    return f"| {' | '.join(cells)} |"


def invented(engine: Engine, size: str, file: Path) -> int:
    try:
        return len(units(engine.sources.add(file, transcriber=f"local:{size}").text))
    except RecipeEngineError as error:
        if error.code != "source_empty":
            raise
        return 0


def memory(size: str, sample: Path, minutes: int, home: str) -> str:
    """Run the command on a recording that has half a minute of speech in every ten."""
    with wave.open(str(sample)) as short, wave.open(file := f"{home}/long.wav", "wb") as long:
        long.setparams(short.getparams())
        block = short.readframes(30 * RATE).ljust(2 * 600 * RATE, b"\0")
        for _ in range(minutes // 10):
            long.writeframes(block)
    command = ["-m", "recipe_engine", "source", "add", file, "--transcriber", f"local:{size}"]
    environment = os.environ | {"RECIPE_HOME": home, "RECIPE_DATABASE_URL": ""}
    began, peak = time.perf_counter(), 0
    with psutil.Popen(
        [sys.executable, *command], env=environment, stdout=DEVNULL, stderr=DEVNULL
    ) as process:
        while process.poll() is None:
            with suppress(psutil.Error):
                peak = max(peak, sum(p.memory_info().rss for p in (process, *process.children())))
            time.sleep(0.2)
        assert process.wait() == 0
    return f"{size}, {minutes} minutes: {peak / 2**20:,.0f} MB, {time.perf_counter() - began:.0f} s"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--sizes", nargs="+", default=["small"])
    parser.add_argument("--bare", action="store_true", help="Run faster-whisper by itself too.")
    parser.add_argument("--minutes", nargs="+", type=int, default=[], help="Measure memory too.")
    options = parser.parse_args()
    print(
        "| Model | Recording | Length | Words | Wrong | Time | Bare: wrong | Speed against bare |"
    )
    with TemporaryDirectory() as home, Engine(Settings(home=Path(home))) as engine:
        for size in options.sizes:
            whisper(size)
            for name, samples in without_speech().items():
                (file := Path(home, f"{name}.wav")).write_bytes(wav_of(samples))
                print(f"{size}, {name}: {invented(engine, size, file)} words", flush=True)
            for file in sorted(options.folder.glob("*.wav")):
                print(row(engine, size, file, with_bare=options.bare), flush=True)
            for minutes in options.minutes:
                print(memory(size, options.folder / "english.wav", minutes, home), flush=True)


if __name__ == "__main__":
    main()
