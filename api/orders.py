"""From a request's body to the engine's order."""

from recipe_engine.api.schemas import PromptRequest, SourceReference
from recipe_engine.api.services import Services
from recipe_engine.common.errors import RecipeEngineError
from recipe_engine.library.schema import Recipe
from recipe_engine.providers.choice import is_embedded_file
from recipe_engine.runs.request import RunRequest, check_source_count, new_request
from recipe_engine.sources.reading import read_text
from recipe_engine.sources.source import Source


def order_from(body: PromptRequest, recipe: Recipe, services: Services) -> RunRequest:
    """Blocks, as it reads stored sources."""
    check_model(body.model, services)
    return new_request(recipe, body.inputs, sources_from(body.sources, services), body.model)


def sources_from(
    references: list[SourceReference], services: Services
) -> list[tuple[str | None, Source]]:
    check_source_count(len(references))
    return [(each.slot, _source(each, services)) for each in references]


def check_model(name: str | None, services: Services) -> None:
    """A caller must not make the server open its files, or download and load new ones."""
    name = (name or "").strip()
    if name != services.settings.model and is_embedded_file(name, services.settings):
        message = "A request cannot name a model file. Set RECIPE_MODEL on the server."
        raise RecipeEngineError("invalid_request", message)


def _source(reference: SourceReference, services: Services) -> Source:
    if reference.id is None:
        return read_text(reference.text or "", reference.name or "Pasted text")
    stored = services.source(reference.id)
    return stored.model_copy(update={"name": reference.name or stored.name})
