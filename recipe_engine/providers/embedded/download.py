"""Get a model's GGUF file onto this machine. Once it is here, the network is not touched."""

from collections.abc import Iterable
from pathlib import Path

from tqdm import tqdm

from recipe_engine.common.hub import downloaded, made_once
from recipe_engine.providers.embedded.catalog import PUBLISHER, QUANTIZATIONS, EmbeddedModel


def gguf_file(model: EmbeddedModel) -> Path:
    if model.is_built_in:
        return _converted(model.location)
    if model.location.startswith("hf:"):
        owner, repository, file = model.location.removeprefix("hf:").split("/", 2)
        return downloaded(f"{owner}/{repository}", file)
    return Path(model.location)


def _converted(name: str) -> Path:
    quantization = QUANTIZATIONS[name]

    def make(target: Path) -> None:
        # Slow to import.
        from recipe_engine.providers.embedded.convert import CHECKPOINT_FILES, convert

        files = [downloaded(f"{PUBLISHER}/{name}", file) for file in CHECKPOINT_FILES]
        convert(files[0].parent, target, quantization, _with_progress_bar)

    return made_once(f"{PUBLISHER}/{name}", f"{quantization}.gguf", make)


def _with_progress_bar(names: list[str]) -> Iterable[str]:
    return tqdm(names, desc="Converting", mininterval=1, leave=False)
