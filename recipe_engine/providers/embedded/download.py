"""Get a model's GGUF file onto this machine. Once it is here, the network is not touched."""

import sys
from collections.abc import Iterable
from pathlib import Path

import huggingface_hub
from filelock import FileLock
from huggingface_hub.errors import LocalEntryNotFoundError
from tqdm import tqdm

from recipe_engine.providers.embedded.catalog import PUBLISHER, QUANTIZATIONS, EmbeddedModel


def gguf_file(model: EmbeddedModel) -> Path:
    if model.is_built_in:
        return _converted(model.location)
    if model.location.startswith("hf:"):
        owner, repository, file = model.location.removeprefix("hf:").split("/", 2)
        return _downloaded(f"{owner}/{repository}", file)
    return Path(model.location)


def _downloaded(repository: str, file: str) -> Path:
    try:
        return Path(huggingface_hub.hf_hub_download(repository, file, local_files_only=True))
    except LocalEntryNotFoundError:
        return Path(huggingface_hub.hf_hub_download(repository, file))


def _converted(name: str) -> Path:
    quantization = QUANTIZATIONS[name]
    folder = huggingface_hub.cached_assets_path("recipe-engine", PUBLISHER, name)
    target = folder / f"{quantization}.gguf"
    if not target.exists():
        with FileLock(target.with_suffix(".lock")):
            if not target.exists():
                _download_and_convert(name, quantization, target)
    return target


def _download_and_convert(name: str, quantization: str, target: Path) -> None:
    from recipe_engine.providers.embedded.convert import (
        CHECKPOINT_FILES,
        convert,
    )  # Slow to import.

    print(f"Downloading {name} from Hugging Face. This happens once.", file=sys.stderr)
    files = [_downloaded(f"{PUBLISHER}/{name}", file) for file in CHECKPOINT_FILES]
    partial = target.with_suffix(".partial")
    convert(files[0].parent, partial, quantization, _with_progress_bar)
    partial.replace(target)


def _with_progress_bar(names: list[str]) -> Iterable[str]:
    return tqdm(names, desc="Converting", mininterval=1, leave=False)
