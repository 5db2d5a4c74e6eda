"""Chooses what hears a recording. This module can be imported without the `embedded` extra."""

from importlib.util import find_spec
from typing import TYPE_CHECKING, NamedTuple, Protocol

from recipe_engine.common.errors import RecipeEngineError
from recipe_engine.common.settings import Settings
from recipe_engine.common.text import mended
from recipe_engine.providers.failures import ModelNotFoundError
from recipe_engine.providers.provider import configured_provider
from recipe_engine.sources.source import Passage

if TYPE_CHECKING:
    from recipe_engine.speech.audio import Audio

SIZES = ("tiny", "base", "small")
DEFAULT_SIZE = "small"

_EXTRA_MODULES = ("av", "faster_whisper", "gguf")


class Heard(NamedTuple):
    """One stretch of a recording. The next one starts at `until`."""

    until: float
    passages: list[Passage]
    language: str | None


class Transcriber(Protocol):
    name: str

    def hear(self, audio: "Audio", start: float, language: str | None) -> Heard:
        """Hear one stretch from `start`. It blocks, and keeps nothing for the next call.

        `language` is the one that the user named. With None, each stretch's own is detected.
        """


def is_installed() -> bool:
    return all(map(find_spec, _EXTRA_MODULES))


def transcriber_for(name: str | None, settings: Settings) -> Transcriber:
    """Give the transcriber of a name, without loading it. Sound leaves only for a named model."""
    if not is_installed():
        raise RecipeEngineError(
            "extra_not_installed",
            "Recordings need the embedded extra. "
            'In a copy of Recipe Engine, run `pip install ".[embedded]"`.',
        )
    name = (name or "").strip() or "local"
    place, _, size = name.lower().partition(":")
    if place == "local":
        if size and size not in SIZES:
            raise ModelNotFoundError(
                "model_not_found",
                f"There is no transcriber '{mended(name)}'. "
                f"After 'local:', name one of: {', '.join(SIZES)}.",
            )
        from recipe_engine.speech.local import LocalTranscriber

        return LocalTranscriber(size or DEFAULT_SIZE)
    if not (provider := configured_provider(settings)):
        raise RecipeEngineError(
            "no_model",
            f"The transcriber '{mended(name)}' needs a provider, and none is configured. "
            "Set OPENAI_API_KEY or OPENAI_BASE_URL, or choose the transcriber 'local'.",
        )
    from recipe_engine.speech.hosted import HostedTranscriber

    return HostedTranscriber(name, provider, settings.timeout)
