"""Reads the engine's settings, each from an argument or else from the environment."""

import ipaddress
import os
import re
from pathlib import Path
from typing import Annotated, Any, Literal
from urllib.parse import urlsplit

import platformdirs
from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    SecretStr,
    StringConstraints,
    ValidationError,
)
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from recipe_engine.common.errors import RecipeEngineError

Dialect = Literal["openai", "openrouter", "compatible"]


def is_loopback(host: str | None) -> bool:
    try:
        return ipaddress.ip_address(host or "").is_loopback
    except ValueError:
        return host == "localhost"


def workspace_name(text: str) -> str:
    """Put a name in lower case, so that Sport and sport are not two workspaces."""
    if not re.fullmatch(r"\w[\w.-]{0,63}", text):
        raise ValueError("It should be up to 64 letters, digits, _, - and ., with no space")
    return text.lower()


def _web_address(url: str) -> str:
    parts = urlsplit(url)
    if parts.scheme not in ("http", "https") or not parts.hostname or parts.port == 0:
        raise ValueError("It should start with http:// or https:// and name a host")
    return url


def _fits_a_header(key: SecretStr) -> SecretStr:
    text = key.get_secret_value().strip()
    if not (text.isascii() and text.isprintable()):
        raise ValueError("It should hold only half-width letters, digits and signs")
    return SecretStr(text)


def _folders(value: Any) -> Any:
    return [part for part in value.split(os.pathsep) if part] if isinstance(value, str) else value


def _listed(value: Any) -> Any:
    return value.replace(",", " ").split() if isinstance(value, str) else value


def _pairs(value: Any) -> Any:
    if not isinstance(value, str):
        return value
    pairs = [each.partition("=") for each in _listed(re.sub(r"\s*([=/])\s*", r"\1", value))]
    if not all(name and price for name, _, price in pairs):
        raise ValueError("It should list pairs, such as desk=gpt-5, llama3=0.2/0.6")
    return {name: price for name, _, price in pairs}


def _origin(text: str) -> str:
    """Write an origin as a browser does: in lower case, with no usual port and no final slash."""
    parts = urlsplit(text.lower().rstrip("/"))
    if not (parts.scheme and parts.hostname) or parts.path or parts.port == 0 or "*" in text:
        raise ValueError("It should list whole origins, such as https://desk.example, with no *")
    usual_port = {"http": ":80", "https": ":443"}.get(parts.scheme, "")
    return f"{parts.scheme}://{parts.netloc.removesuffix(usual_port)}"


_Origin = Annotated[str, AfterValidator(_origin)]
_Url = Annotated[str, AfterValidator(_web_address)]
_Key = Annotated[SecretStr, AfterValidator(_fits_a_header)]
_Folder = Annotated[Path, AfterValidator(lambda path: Path(os.path.expanduser(path)).absolute())]  # noqa: PTH111


class Settings(BaseSettings):
    """Reads each field from its name in capitals, after RECIPE_ unless it is a provider's own."""

    model_config = SettingsConfigDict(
        env_prefix="RECIPE_",
        env_ignore_empty=True,
        frozen=True,
        hide_input_in_errors=True,
        str_strip_whitespace=True,
        allow_inf_nan=False,
    )

    openai_api_key: _Key | None = Field(None, validation_alias="openai_api_key")
    openai_base_url: _Url | None = Field(None, validation_alias="openai_base_url")
    openai_api_version: str | None = Field(None, validation_alias="openai_api_version")
    azure_openai_endpoint: _Url | None = Field(None, validation_alias="azure_openai_endpoint")
    azure_openai_api_key: _Key | None = Field(None, validation_alias="azure_openai_api_key")
    azure_openai_ad_token: _Key | None = Field(None, validation_alias="azure_openai_ad_token")

    model: str | None = None
    judge: str | None = None
    transcriber: str = "local"
    reasoning_effort: (
        Annotated[str, StringConstraints(to_lower=True, pattern="^[A-Za-z]+$")] | None
    ) = None
    prices: Annotated[dict[str, str], NoDecode, BeforeValidator(_pairs)] = {}
    context_tokens: int | None = Field(None, ge=1)
    timeout: float | None = Field(None, gt=0)
    dialect: Dialect | None = None
    embedded_slots: int = Field(1, ge=1, le=64)
    home: _Folder = Field(default_factory=lambda: platformdirs.user_data_path("recipe-engine"))
    workspace: Annotated[str, AfterValidator(workspace_name)] = "default"
    worker_concurrency: int = Field(8, ge=1, le=256)
    shutdown_seconds: float = Field(5, ge=0)
    upload_days: int = Field(30, ge=2, le=36_500)
    database_url: SecretStr | None = None
    path: Annotated[tuple[_Folder, ...], NoDecode, BeforeValidator(_folders)] = ()
    cors_origins: Annotated[tuple[_Origin, ...], NoDecode, BeforeValidator(_listed)] = ()
    hold_replies: Annotated[tuple[str, ...], NoDecode, BeforeValidator(_listed)] = ()

    @property
    def database_file(self) -> Path:
        """This SQLite file is the database, unless `database_url` names another."""
        return self.home / "recipe-engine.db"

    @property
    def has_database(self) -> bool:
        return self.database_url is not None or os.path.isfile(self.database_file)  # noqa: PTH113


def settings_from_environment() -> Settings:
    try:
        return Settings()
    except ValidationError as error:
        # The values are left out of the message, as one may be a key.
        faults = [
            f"{_variable(str(each['loc'][0]))} is not valid. "
            f"{each['msg'].removeprefix('Value error, ').replace('Input', 'It')}."
            for each in error.errors()
        ]
        raise RecipeEngineError("invalid_setting", "\n".join(faults)) from None


def _variable(field: str) -> str:
    return (field if "openai" in field else f"recipe_{field}").upper()
