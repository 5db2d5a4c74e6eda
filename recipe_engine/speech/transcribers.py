"""Chooses what hears a recording. This module can be imported without the `embedded` extra."""

from importlib.util import find_spec
from typing import TYPE_CHECKING, Protocol

from recipe_engine.common.errors import RecipeEngineError
from recipe_engine.common.settings import Settings
from recipe_engine.providers.failures import ModelNotFoundError
from recipe_engine.providers.pool import TIMEOUT_SECONDS
from recipe_engine.providers.provider import configured_provider
from recipe_engine.speech.passages import Segment

if TYPE_CHECKING:
    from recipe_engine.speech.tracks import Samples

SIZES = ("tiny", "base", "small")
DEFAULT_SIZE = "small"

_EXTRA_MODULES = ("av", "faster_whisper", "gguf")


class Transcriber(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def provider(self) -> str | None: ...

    @property
    def seconds_at_once(self) -> float: ...

    async def is_bilingual(self, samples: "Samples") -> bool: ...

    async def hear(self, samples: "Samples", language: str | None) -> list[Segment]:
        """Give what is said, with times from the start of `samples`."""


def is_installed() -> bool:
    return all(map(find_spec, _EXTRA_MODULES))


def require_the_extra() -> None:
    if not is_installed():
        raise RecipeEngineError(
            "extra_not_installed",
            "Recordings need the embedded extra. "
            'In a copy of Recipe Engine, run `pip install ".[embedded]"`.',
        )


def transcriber_for(name: str | None, settings: Settings) -> Transcriber:
    """Give the transcriber of a name, without loading it. Sound leaves only for a named model."""
    require_the_extra()
    name = (name or "").strip() or settings.transcriber
    place, _, size = name.lower().partition(":")
    if place == "local":
        if size and size not in SIZES:
            raise ModelNotFoundError(
                "model_not_found",
                f"There is no transcriber '{name}'. "
                f"After 'local:', name one of: {', '.join(SIZES)}.",
            )
        from recipe_engine.speech.local import LocalTranscriber

        return LocalTranscriber(size or DEFAULT_SIZE)
    if not (provider := configured_provider(settings)):
        raise RecipeEngineError(
            "no_model",
            f"The transcriber '{name}' needs a provider, and none is configured. "
            "Set OPENAI_API_KEY or OPENAI_BASE_URL, or choose the transcriber 'local'.",
        )
    from recipe_engine.speech.hosted import HostedTranscriber

    return HostedTranscriber(name, provider, settings.timeout or TIMEOUT_SECONDS)
