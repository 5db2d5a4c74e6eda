"""Keeps an engine's connections and embedded servers open."""

import asyncio
from dataclasses import replace
from typing import TYPE_CHECKING

from recipe_engine.common.errors import RecipeEngineError
from recipe_engine.common.settings import Settings
from recipe_engine.providers.call import Call, OnText, Reply
from recipe_engine.providers.choice import Choice, choose_model
from recipe_engine.providers.embedded.catalog import EmbeddedModel
from recipe_engine.providers.embedded.markers import with_markers_as_text
from recipe_engine.providers.embedded.server import EmbeddedServer, require_the_extra
from recipe_engine.providers.provider import Provider
from recipe_engine.providers.reply_checks import check_json, check_prompt_was_read

if TYPE_CHECKING:
    from recipe_engine.providers.client import Client

TIMEOUT_SECONDS = 600
EMBEDDED_TIMEOUT_SECONDS = 1800


class ModelPool:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._clients: dict[Provider, Client] = {}
        self._servers: dict[EmbeddedModel, EmbeddedServer] = {}

    async def choose(self, model: str | None) -> Choice:
        """Choose a model, with what its server tells: the context size, and a sole model's name."""
        choice = choose_model(model, self._settings)
        if isinstance(choice.served_by, EmbeddedModel):
            require_the_extra()
            return choice
        tells = choice.served_by.dialect in ("compatible", "openrouter")
        listed = await self._client(choice.served_by).models() if tells else {}
        if not choice.name and len(listed) != 1:
            offer = f" It offers: {', '.join(list(listed)[:10])}." if listed else ""
            raise RecipeEngineError(
                "no_model",
                f"No model is named for {choice.provider_name}. Set RECIPE_MODEL, or name one for "
                f"the run ('embedded' runs on this machine).{offer}",
            )
        name = choice.name or next(iter(listed))
        sizes = [size for size in (listed.get(name), choice.context_tokens) if size]
        return replace(choice, name=name, context_tokens=min(sizes, default=None))

    async def reply(self, choice: Choice, call: Call, on_text: OnText) -> Reply:
        """Make a call. A failure is part of the result, and only cancelling raises."""
        try:
            provider = await self.provider_of(choice)
        except RecipeEngineError as error:
            return Reply(error=error)
        if provider.dialect == "embedded":
            call = replace(with_markers_as_text(call), stops_a_loop=True)
        elif effort := self._settings.reasoning_effort:
            call = replace(call, sampling={"reasoning_effort": effort, **call.sampling})
        reply = await self._client(provider).reply(choice.name, call, on_text, choice.cost)
        if not reply.error and provider.dialect == "compatible":
            check_prompt_was_read(call, reply)
        if not reply.error and call.wants_json:
            await asyncio.to_thread(check_json, call, reply)
        return reply

    async def context_tokens(self, choice: Choice) -> int | None:
        """Give a model's context size, which Ollama tells only once the model has been called."""
        ollama = self._client(await self.provider_of(choice)).ollama
        told = await ollama.context_tokens(choice.name) if ollama else None
        return min(filter(None, (told, choice.context_tokens)), default=None)

    async def aclose(self) -> None:
        while self._clients:
            await self._clients.popitem()[1].aclose()
        while self._servers:
            await self._servers.popitem()[1].stop()

    async def provider_of(self, choice: Choice) -> Provider:
        """Give the address of a model, after starting it if it is an embedded one."""
        model = choice.served_by
        if isinstance(model, Provider):
            return model
        if model not in self._servers:
            context_tokens = model.context_tokens(self._settings.context_tokens)
            slots = self._settings.embedded_slots
            self._servers[model] = EmbeddedServer(model, context_tokens, slots)
        return await self._servers[model].provider()

    def _client(self, provider: Provider) -> "Client":
        if provider not in self._clients:
            from recipe_engine.providers.client import Client  # The SDK is slow to import.

            usual = EMBEDDED_TIMEOUT_SECONDS if provider.dialect == "embedded" else TIMEOUT_SECONDS
            timeout = self._settings.timeout or usual
            self._clients[provider] = Client(provider, timeout)
        return self._clients[provider]
