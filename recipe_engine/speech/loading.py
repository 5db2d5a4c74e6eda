"""Gets Whisper onto this machine, and loads each size once."""

import logging
from functools import cache
from pathlib import Path
from threading import Lock

from faster_whisper import WhisperModel

from recipe_engine.common.errors import RecipeEngineError
from recipe_engine.common.hub import downloaded, made_once

# The figures in docs/recordings.md hold for these weights.
_REVISIONS = {
    "tiny": "169d4a4341b33bc18d8881c4b69c2e104e1cc0af",
    "base": "e37978b90ca9030d5170a5c07aadb050351a65bb",
    "small": "973afd24965f72e36ca33b3055d56a652f456b4d",
}

_log = logging.getLogger(__name__)
_lock = Lock()


def whisper(size: str) -> WhisperModel:
    with _lock:
        try:
            return _loaded(size)
        except Exception as error:  # The hub, the disk and the runtime each have their own.
            _log.warning("Could not load whisper-%s: %s", size, error)
            raise RecipeEngineError(
                "transcriber_unavailable",
                f"The speech model whisper-{size} could not be loaded. It needs to reach "
                "Hugging Face once, and 1.3 GB of disk. The engine's log has the cause.",
            ) from error


@cache
def _loaded(size: str) -> WhisperModel:
    from recipe_engine.speech.convert import FILES, VERSION, convert

    repository, revision = f"openai/whisper-{size}", _REVISIONS[size]

    def make(target: Path) -> None:
        files = [downloaded(repository, file, revision) for file in FILES]
        convert(files[0].parent, target)

    folder = made_once(repository, f"{revision[:12]}-{VERSION}", make)
    return WhisperModel(str(folder), device="cpu", compute_type="int8")
