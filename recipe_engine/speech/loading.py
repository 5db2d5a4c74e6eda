"""Gets Whisper onto this machine, and loads each size once."""

import logging
from functools import cache
from pathlib import Path
from threading import Lock
from typing import Any

import numpy as np
from faster_whisper import WhisperModel
from faster_whisper.audio import pad_or_trim

from recipe_engine.common.errors import RecipeEngineError
from recipe_engine.common.hub import downloaded, made_once
from recipe_engine.speech.tracks import Samples

# The figures in docs/accuracy.md hold for these weights.
_REVISIONS = {
    "tiny": "169d4a4341b33bc18d8881c4b69c2e104e1cc0af",
    "base": "e37978b90ca9030d5170a5c07aadb050351a65bb",
    "small": "973afd24965f72e36ca33b3055d56a652f456b4d",
}

_log = logging.getLogger(__name__)
_lock = Lock()


class Whisper(WhisperModel):  # type: ignore[misc]
    """Encoding is half of the work, so that done to find the language serves for the words too."""

    _encoded: tuple[Any, Any] = (None, None)

    def encode(self, features: Any) -> Any:
        earlier, output = self._encoded
        if not np.array_equal(earlier, features):
            output = super().encode(features)
            self._encoded = features, output
        return output

    def languages(self, samples: Samples) -> dict[str, float]:
        """Give the probability of each language, for up to 30 seconds."""
        encoded = self.encode(pad_or_trim(self.feature_extractor(samples)[:, :-1]))
        return {token[2:-2]: share for token, share in self.model.detect_language(encoded)[0]}


def whisper(size: str) -> Whisper:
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
def _loaded(size: str) -> Whisper:
    from recipe_engine.speech.convert import FILES, VERSION, convert

    repository, revision = f"openai/whisper-{size}", _REVISIONS[size]

    def make(target: Path) -> None:
        files = [downloaded(repository, file, revision) for file in FILES]
        convert(files[0].parent, target)

    folder = made_once(repository, f"{revision[:12]}-{VERSION}", make)
    return Whisper(str(folder), device="cpu", compute_type="int8")
