"""Works out from the settings where calls go."""

from dataclasses import dataclass, field
from typing import Literal
from urllib.parse import urlsplit

from pydantic import SecretStr

from recipe_engine.common.errors import RecipeEngineError
from recipe_engine.common.settings import Dialect, Settings, is_loopback

_OPENAI = "https://api.openai.com/v1"
_DIALECTS: dict[str, Dialect] = {"openai.com": "openai", "openrouter.ai": "openrouter"}


@dataclass(frozen=True)
class Provider:
    url: str = field(repr=False)
    dialect: Dialect | Literal["azure", "embedded"]
    key: str = field(default="", repr=False)
    azure_token: str = field(default="", repr=False)
    azure_version: str | None = None

    @property
    def name(self) -> str:
        """Give a name that is safe to show and store, as the address may hold a password."""
        return urlsplit(self.url).netloc.rpartition("@")[2]

    @property
    def on_this_machine(self) -> bool:
        return is_loopback(urlsplit(self.url).hostname)

    def redact(self, text: str) -> str:
        """Hide keys, which some servers repeat in errors. A short one is a dummy, maybe a word."""
        for secret in (self.key, self.azure_token, urlsplit(self.url).password or ""):
            if len(secret) >= 8:
                text = text.replace(secret, "[key]")
        return text


def configured_provider(settings: Settings) -> Provider | None:
    """Give the provider that the settings name, or None. Half of its settings is an error."""
    key = _revealed(settings.openai_api_key)
    if settings.azure_openai_endpoint:
        return _azure(settings, settings.azure_openai_endpoint)
    if settings.openai_base_url or key:
        url = settings.openai_base_url or _OPENAI
        domain = ".".join((urlsplit(url).hostname or "").split(".")[-2:])
        return Provider(url, settings.dialect or _DIALECTS.get(domain, "compatible"), key)
    if settings.azure_openai_api_key or settings.azure_openai_ad_token:
        raise _invalid("A key for Azure is set, but no address. Set AZURE_OPENAI_ENDPOINT.")
    return None


def _azure(settings: Settings, endpoint: str) -> Provider:
    if settings.openai_base_url:
        raise _invalid(
            "Both AZURE_OPENAI_ENDPOINT and OPENAI_BASE_URL are set, so it is unclear where "
            "your sources should go. Unset one."
        )
    key = _revealed(settings.azure_openai_api_key)
    token = _revealed(settings.azure_openai_ad_token)
    if not (key or token):
        raise _invalid("Azure needs a key. Set AZURE_OPENAI_API_KEY or AZURE_OPENAI_AD_TOKEN.")
    root = endpoint.rstrip("/").removesuffix("/v1").removesuffix("/openai")
    if settings.openai_api_version:
        return Provider(root, "azure", key, token, settings.openai_api_version)
    return Provider(f"{root}/openai/v1", "azure", token or key)


def _revealed(secret: SecretStr | None) -> str:
    return secret.get_secret_value() if secret else ""


def _invalid(message: str) -> RecipeEngineError:
    return RecipeEngineError("invalid_setting", message)
