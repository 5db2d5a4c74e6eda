"""Starts and stops the embedded model's process."""

import asyncio
import json
import secrets
import sys
from importlib.util import find_spec

from recipe_engine.common.errors import FatalError, RecipeEngineError
from recipe_engine.providers.embedded.catalog import EmbeddedModel
from recipe_engine.providers.provider import Provider

_EXTRA_MODULES = ("xllamacpp", "gguf", "huggingface_hub")


def require_the_extra() -> None:
    if not all(map(find_spec, _EXTRA_MODULES)):
        raise RecipeEngineError(
            "no_model",
            "The embedded model is not installed. In a copy of Recipe Engine, run "
            '`pip install ".[embedded]"`; or use a provider, with OPENAI_API_KEY or '
            "OPENAI_BASE_URL, and RECIPE_MODEL.",
        )


class EmbeddedServer:
    """Runs a model in its own process, to keep its memory and any crash in native code apart."""

    def __init__(self, model: EmbeddedModel, context_tokens: int, slots: int) -> None:
        self._model = model
        # The key keeps other users of this machine, and web pages, off the port.
        self._key = secrets.token_urlsafe()
        self._settings = {
            "location": model.location,
            "context_tokens": context_tokens,
            "slots": slots,
            "key": self._key,
        }
        self._process: asyncio.subprocess.Process | None = None
        self._provider: Provider | None = None
        self._starting = asyncio.Lock()

    async def provider(self) -> Provider:
        """Give the server's address once it is up. It starts at first use, and again if it died."""
        async with self._starting:
            if not (self._provider and self._process and self._process.returncode is None):
                try:
                    self._provider = await self._start()
                except BaseException:
                    await self.stop()
                    raise
            return self._provider

    async def _start(self) -> Provider:
        self._process = process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-P", "-m", f"{__package__}.serve"),
            stdin=asyncio.subprocess.PIPE,
            stdout=asyncio.subprocess.PIPE,
            start_new_session=True,  # Ctrl-C is for the parent to handle.
        )
        assert process.stdin
        assert process.stdout
        process.stdin.write(json.dumps(self._settings).encode() + b"\n")
        answer = json.loads(await process.stdout.readline() or "{}")
        if "url" not in answer:
            cause = answer.get("error", "its process ended").rstrip(".")
            raise FatalError(
                "model_unavailable",
                f"{self._model.name} could not be started: {cause}. Check the name, the memory "
                "and disk that are free, and for a first download, the network.",
            )
        return Provider(f"{answer['url']}/v1", "embedded", self._key)

    async def stop(self) -> None:
        process, self._process, self._provider = self._process, None, None
        if process:
            if process.returncode is None:
                process.kill()
            await process.communicate()
