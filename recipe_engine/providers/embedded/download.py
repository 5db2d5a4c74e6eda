"""Get a model's GGUF file onto this machine. Once it is here, the network is not touched."""

import shutil
from collections.abc import Iterable
from pathlib import Path

from tqdm import tqdm

from recipe_engine.common.hub import download_into, downloaded, made_once
from recipe_engine.providers.embedded.catalog import BUILT_IN, PUBLISHER, EmbeddedModel


def gguf_file(model: EmbeddedModel) -> Path:
    if model.is_built_in:
        return _converted(model.location)
    if model.location.startswith("hf:"):
        owner, repository, file = model.location.removeprefix("hf:").split("/", 2)
        return downloaded(f"{owner}/{repository}", file)
    return Path(model.location)


def _converted(name: str) -> Path:
    quantization, download_gb, _ = BUILT_IN[name]
    repository = f"{PUBLISHER}/{name}"

    def make(target: Path) -> None:
        # Slow to import.
        from recipe_engine.providers.embedded.convert import CHECKPOINT_FILES, convert

        # The checkpoint is up to three times the size of the model, and is not needed again.
        checkpoint = target.with_name("checkpoint")
        download_into(checkpoint, repository, CHECKPOINT_FILES)
        convert(checkpoint, target, quantization, _with_progress_bar)
        shutil.rmtree(checkpoint)

    return made_once(repository, f"{quantization}.gguf", make, download_gb)


def _with_progress_bar(names: list[str]) -> Iterable[str]:
    return tqdm(names, desc="Converting", mininterval=1, leave=False)
