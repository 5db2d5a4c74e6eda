"""Works out which model a name stands for, and what is known of it without a call."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from recipe_engine.common.errors import RecipeEngineError
from recipe_engine.common.settings import Settings
from recipe_engine.common.text import mended
from recipe_engine.common.tokens import japanese_characters
from recipe_engine.providers.call import Message, Usage
from recipe_engine.providers.embedded.catalog import (
    BUILT_IN,
    EmbeddedModel,
    asks_for_embedded,
    find_embedded,
    names_a_file,
)
from recipe_engine.providers.failures import ModelNotFoundError
from recipe_engine.providers.provider import Provider, configured_provider

_ENGLISH_ONLY = ("smollm-", "smollm2", "tinyllama", "phi-2")
# A name or a single word is no reason to warn.
_JAPANESE_TO_MATTER = 10


@dataclass(frozen=True)
class Choice:
    """Names a model and its server. An empty `name` is filled from the provider's model list."""

    name: str
    served_by: Provider | EmbeddedModel
    context_tokens: int | None
    is_fallback: bool = False
    prices: Mapping[str, str] = field(default_factory=dict, compare=False)

    @property
    def provider_name(self) -> str:
        return self.served_by.name if isinstance(self.served_by, Provider) else "embedded"

    def cost(self, usage: Usage, cache_writes: int = 0) -> float | None:
        """Give the cost in US dollars, or None if it is unknown."""
        if not isinstance(self.served_by, Provider):
            return 0.0
        from recipe_engine.providers.prices import cost_in_usd  # The price list is slow to import.

        if not self.name:
            return None
        if usage.cost_usd is not None and self.served_by.dialect == "openrouter":
            return usage.cost_usd  # Others that tell a cost may not mean dollars.
        named = self.prices.get(self.name)
        return cost_in_usd(self.served_by, self.name, usage, cache_writes, named)

    def price(self, input_tokens: int, output_tokens: int) -> float | None:
        return self.cost(Usage(input_tokens=input_tokens, output_tokens=output_tokens))

    def warnings_about(self, messages: Sequence[Message]) -> list[str]:
        warnings = []
        if self.is_fallback:
            warnings.append(
                f"No provider is configured, so the model is {self.name}, on this machine. "
                "It is small: check every fact."
            )
        if any(family in self.name.lower() for family in _ENGLISH_ONLY) and (
            sum(japanese_characters(each.content) for each in messages) >= _JAPANESE_TO_MATTER
        ):
            warnings.append(
                f"The prompt holds Japanese, but {self.name} knows only English. "
                "Name a model that knows Japanese."
            )
        return warnings

    def size_fault(self, estimated_tokens: int) -> RecipeEngineError | None:
        if self.context_tokens is None or estimated_tokens < self.context_tokens:
            return None
        return RecipeEngineError(
            "prompt_too_long",
            f"The prompt is too long: about {estimated_tokens} tokens, and "
            f"{self.name or 'the model'} takes {self.context_tokens}. "
            "Use fewer sources or a larger model.",
            estimated_tokens=estimated_tokens,
            context_tokens=self.context_tokens,
        )


def choose_model(name: str | None, settings: Settings) -> Choice:
    """Choose a model: the embedded one only by name, or when no provider is configured."""
    name = name or settings.model or ""
    if not asks_for_embedded(name) and (provider := configured_provider(settings)):
        return Choice(name, provider, settings.context_tokens, prices=settings.prices)
    if embedded := find_embedded(name):
        context_tokens = embedded.context_tokens(settings.context_tokens)
        return Choice(embedded.name, embedded, context_tokens, is_fallback=not name)
    if asks_for_embedded(name):
        raise ModelNotFoundError(
            "model_not_found",
            f"There is no model '{mended(name)}'. After 'embedded:', name a GGUF file or one of: "
            f"{', '.join(BUILT_IN)}.",
        )
    raise RecipeEngineError(
        "no_model",
        f"The model '{mended(name)}' needs a provider, and none is configured. "
        "Set OPENAI_API_KEY or OPENAI_BASE_URL, or choose the model 'embedded'.",
    )


def is_embedded_file(name: str, settings: Settings) -> bool:
    """Say whether a name opens a file here, as a provider may also call its model x.gguf."""
    return names_a_file(name) and (asks_for_embedded(name) or not configured_provider(settings))
