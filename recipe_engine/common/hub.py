"""Gets a model's files from Hugging Face. Once they are here, the network is not touched."""

import os
import sys
from collections.abc import Callable
from pathlib import Path

from filelock import FileLock

# It reads this as it is imported.
os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
import huggingface_hub
from huggingface_hub.errors import LocalEntryNotFoundError


def downloaded(repository: str, file: str, revision: str | None = None) -> Path:
    download = huggingface_hub.hf_hub_download
    try:
        return Path(download(repository, file, revision=revision, local_files_only=True))
    except LocalEntryNotFoundError:
        return Path(download(repository, file, revision=revision))


def download_into(folder: Path, repository: str, patterns: list[str]) -> None:
    """Download files apart from Hugging Face's shared cache, so that they may be deleted."""
    huggingface_hub.snapshot_download(repository, allow_patterns=patterns, local_dir=folder)


def made_once(
    repository: str, file: str, make: Callable[[Path], None], download_gb: float | None = None
) -> Path:
    """Give a file that `make` derives from a repository. Only one process makes it."""
    publisher, name = repository.split("/")
    target = huggingface_hub.cached_assets_path("recipe-engine", publisher, name) / file
    if not target.exists():
        with FileLock(target.with_suffix(".lock")):
            if not target.exists():
                what = f"{name} ({download_gb} GB)" if download_gb else name
                print(f"Downloading {what} from Hugging Face. This happens once.", file=sys.stderr)
                make(partial := target.with_suffix(".partial"))
                partial.replace(target)
    return target
