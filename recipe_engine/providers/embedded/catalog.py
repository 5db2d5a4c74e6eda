"""Finds embedded models by their names."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from recipe_engine.common.text import mended
from recipe_engine.providers.failures import ModelNotFoundError

PREFIX = "embedded:"
DEFAULT_CONTEXT_TOKENS = 8192
PUBLISHER = "HuggingFaceTB"
DEFAULT = "SmolLM3-3B"


class BuiltIn(NamedTuple):
    quantization: str
    download_gb: float
    most_tokens: int = DEFAULT_CONTEXT_TOKENS


# The small ones lose too much at four bits.
BUILT_IN = {
    DEFAULT: BuiltIn("Q5_K", 6.2, 65_536),
    "SmolLM2-1.7B-Instruct": BuiltIn("Q4_0", 3.4),
    "SmolLM2-360M-Instruct": BuiltIn("Q8_0", 0.7),
    "SmolLM2-135M-Instruct": BuiltIn("Q8_0", 0.3),
}

_HUB_FILE = re.compile(r"hf:[\w.-]+/[\w.-]+/.+\.gguf", re.IGNORECASE)


@dataclass(frozen=True)
class EmbeddedModel:
    """Locates a model by a key of BUILT_IN, hf:OWNER/REPOSITORY/FILE, or an absolute path."""

    location: str

    @property
    def name(self) -> str:
        return PREFIX + self.location

    @property
    def is_built_in(self) -> bool:
        return self.location in BUILT_IN

    def context_tokens(self, wanted: int | None) -> int:
        size = wanted or DEFAULT_CONTEXT_TOKENS
        return min(size, BUILT_IN[self.location].most_tokens) if self.is_built_in else size


def asks_for_embedded(name: str) -> bool:
    return name.lower() == "embedded" or name.lower().startswith(PREFIX)


def names_a_file(name: str) -> bool:
    return name.lower().endswith(".gguf")


def find_embedded(name: str) -> EmbeddedModel | None:
    """Find the model that `name` stands for, with or without the prefix."""
    wanted = name[len(PREFIX) :] if asks_for_embedded(name) else name
    if _HUB_FILE.fullmatch(wanted):
        return EmbeddedModel("hf:" + wanted[3:])
    if names_a_file(wanted):
        return EmbeddedModel(str(_existing_file(wanted)))
    short = _short(wanted.lower().removeprefix(f"{PUBLISHER.lower()}/") or DEFAULT)
    return next((EmbeddedModel(each) for each in BUILT_IN if _short(each) == short), None)


def _short(name: str) -> str:
    return re.sub(r"^smollm\d-|-instruct$", "", name.lower())


def _existing_file(name: str) -> Path:
    try:
        return Path(name).expanduser().resolve(strict=True)
    except (OSError, RuntimeError, ValueError):
        raise ModelNotFoundError(
            "model_not_found",
            f"There is no model file {mended(name)}. Check the path. "
            "For a file on Hugging Face, write embedded:hf:OWNER/REPOSITORY/FILE.gguf.",
        ) from None
