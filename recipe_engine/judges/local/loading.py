"""Gets the entailment models onto this machine, and loads each once."""

import logging
from pathlib import Path
from threading import Lock
from time import monotonic
from typing import NamedTuple

from recipe_engine.common.errors import RecipeEngineError
from recipe_engine.common.hub import downloaded, made_once
from recipe_engine.judges.local.convert import VERSION, convert
from recipe_engine.judges.local.model import EntailmentModel

# A machine with no network must not wait for it at every edit.
_RETRY_SECONDS = 60

_log = logging.getLogger(__name__)


class Checkpoint(NamedTuple):
    repository: str
    # The thresholds in calibration.py hold for these weights only.
    revision: str


ENGLISH = Checkpoint(
    "MoritzLaurer/DeBERTa-v3-large-mnli-fever-anli-ling-wanli",
    "b3546ea6b0346eb6f8d5d68b13c7dc6d0376b3d7",
)
MULTILINGUAL = Checkpoint(
    "MoritzLaurer/mDeBERTa-v3-base-xnli-multilingual-nli-2mil7",
    "b5113eb38ab63efdd7f280f8c144ea8b13f978ce",
)


class Models:
    def __init__(self) -> None:
        self._loaded: dict[Checkpoint, EntailmentModel] = {}
        self._retry_at: dict[Checkpoint, float] = {}
        self._locks = {checkpoint: Lock() for checkpoint in (ENGLISH, MULTILINGUAL)}

    def get(self, checkpoint: Checkpoint) -> EntailmentModel:
        with self._locks[checkpoint]:
            if checkpoint not in self._loaded and monotonic() >= self._retry_at.get(checkpoint, 0):
                try:
                    self._loaded[checkpoint] = EntailmentModel(*files_of(checkpoint))
                except Exception as error:  # The hub, the disk and the runtime each have their own.
                    _log.warning("Could not load %s: %s", checkpoint.repository, error)
                    self._retry_at[checkpoint] = monotonic() + _RETRY_SECONDS
        if checkpoint not in self._loaded:
            raise RecipeEngineError(
                "judge_unavailable",
                f"The local judge could not get its model, {checkpoint.repository}. It needs "
                "to reach Hugging Face once, and 1.5 GB of disk. The engine's log has the cause.",
            )
        return self._loaded[checkpoint]


def files_of(checkpoint: Checkpoint) -> tuple[Path, Path]:
    """Give a model's graph and its tokenizer."""
    repository, revision = checkpoint

    def make(target: Path) -> None:
        downloaded(repository, "config.json", revision)
        convert(downloaded(repository, "model.safetensors", revision).parent, target)

    graph = made_once(repository, f"{revision[:12]}-{VERSION}.onnx", make)
    return graph, downloaded(repository, "tokenizer.json", revision)
