"""These routes save recipes and show their history."""

import asyncio
import re
from contextlib import suppress
from typing import Annotated

from fastapi import APIRouter, Header, Response
from pydantic import BaseModel

from recipe_engine.api.schemas import RollbackRequest, SaveRequest, Saving
from recipe_engine.api.services import Services, Using
from recipe_engine.common.errors import ConflictError, RecipeEngineError
from recipe_engine.common.yaml.problems import InvalidRecipeError, Mistake
from recipe_engine.common.yaml.tree import parse_yaml
from recipe_engine.library.files import SUFFIXES
from recipe_engine.library.library import Library, no_version
from recipe_engine.library.listing import ListedRecipe, Origin
from recipe_engine.library.portable import portable_yaml
from recipe_engine.library.repository import EditBase, SaveList, add_save, set_retired
from recipe_engine.library.schema import Recipe
from recipe_engine.providers.embedded.catalog import names_a_file
from recipe_engine.sources.reading import read_file

router = APIRouter()

IfMatch = Annotated[str | None, Header(description="As `base_version`, or the recipe's ETag.")]


class RecipeText(BaseModel):
    id: str
    version: str
    origin: Origin
    number: int | None
    yaml: str


@router.put(
    "/{recipe_id}", responses={201: {"model": ListedRecipe, "description": "Its first save."}}
)
async def save_recipe(
    recipe_id: str, body: SaveRequest, services: Using, response: Response, if_match: IfMatch = None
) -> ListedRecipe:
    """Save a recipe, as an author. Nothing is stored on `invalid_recipe` or `version_conflict`."""
    services.caller.require("author")
    _check_id(recipe_id)
    recipe = await asyncio.to_thread(services.library.parse, body.yaml, recipe_id)
    _check_models(recipe, body.yaml)
    base = await asyncio.to_thread(_base, recipe_id, body, if_match, services)
    saved = await services.store.write(add_save, recipe, body.yaml, services.caller, base)
    response.status_code = 201 if saved.number == 1 else 200
    return tagged(saved, response)


@router.post("/{recipe_id}/rollback")
async def roll_back_recipe(
    recipe_id: str,
    body: RollbackRequest,
    services: Using,
    response: Response,
    if_match: IfMatch = None,
) -> ListedRecipe:
    """Save an earlier version anew, as an author, with its includes as they were then."""
    services.caller.require("author")
    old = await asyncio.to_thread(services.library.listed, recipe_id, body.version)
    if old.origin != "saved":
        raise no_version(recipe_id, body.version)
    base = await asyncio.to_thread(_base, recipe_id, body, if_match, services)
    yaml = await asyncio.to_thread(services.runs.saved_recipes.yaml_of, old)
    saved = await services.store.write(
        add_save, old.plain(), yaml, services.caller, base, old.number
    )
    return tagged(saved, response)


@router.delete("/{recipe_id}", status_code=204)
async def retire_recipe(recipe_id: str, services: Using) -> None:
    """Take a saved recipe out of use, as an author. A file of the same id is in use again."""
    await _set_retired(recipe_id, services, retired=True)


@router.post("/{recipe_id}/restore")
async def restore_recipe(recipe_id: str, services: Using, response: Response) -> ListedRecipe:
    """Bring a retired recipe back, as an author."""
    return tagged(await _set_retired(recipe_id, services, retired=False), response)


@router.get("/{recipe_id}/versions")
def list_recipe_versions(
    recipe_id: str, services: Using, limit: int = 50, cursor: str | None = None
) -> SaveList:
    """List every save, newest first. A recipe that is only a file has none."""
    history = services.runs.saved_recipes.history(recipe_id, limit, cursor)
    if not history.data:
        services.library.listed(recipe_id)
    return history


@router.get("/{recipe_id}/yaml")
def get_recipe_yaml(
    recipe_id: str, services: Using, response: Response, version: str | None = None
) -> RecipeText:
    """Give YAML that can be saved under any id, with the text of a file's examples written in."""
    library = services.library
    recipe = tagged(library.listed(recipe_id, version), response)
    if recipe.origin == "saved":
        text = services.runs.saved_recipes.yaml_of(recipe)
    else:
        path = library.path_of(recipe_id)
        text = portable_yaml(path, library.folders, lambda file: read_file(file).text)
    return RecipeText.model_validate({**dict(recipe), "yaml": text})


def tagged(recipe: ListedRecipe, response: Response) -> ListedRecipe:
    response.headers["ETag"] = f'"{recipe.number or recipe.version}"'
    return recipe


async def _set_retired(recipe_id: str, services: Services, *, retired: bool) -> ListedRecipe:
    services.caller.require("author")
    if recipe := await services.store.write(set_retired, recipe_id, services.caller, retired):
        return recipe
    await asyncio.to_thread(services.library.listed, recipe_id)
    message = "This recipe is a file. Only one that was saved here can be retired or brought back."
    raise ConflictError("not_saved", message)


def _check_id(recipe_id: str) -> None:
    # The command line would take an id that ends like a file's name for a path.
    if not re.fullmatch(r"[^\W_][\w.-]{0,79}", recipe_id) or recipe_id.lower().endswith(SUFFIXES):
        raise RecipeEngineError(
            "invalid_request",
            "That cannot be a recipe's id. Use up to 80 letters, digits, -, _ and ., "
            "with a letter or digit first and no .yaml at the end.",
        )


def _check_models(recipe: Recipe, text: str) -> None:
    """Refuse a file's name even if a provider knows it, as a process with none would open it."""
    if names_a_file((recipe.model.name or "").strip()):
        cure = "Leave the name out, and set RECIPE_MODEL on the server."
        mistake = Mistake("A saved recipe cannot name a model file.", cure, ("model", "name"))
        raise InvalidRecipeError([parse_yaml(text, f"{recipe.id}.yaml").locate(mistake)])


def _base(
    recipe_id: str, body: Saving, if_match: str | None, services: Services
) -> EditBase | None:
    if body.base_version is not None:
        versions = [body.base_version]
    elif if_match is not None:
        # A proxy that compresses an answer marks its ETag as weak.
        versions = [tag.strip().removeprefix("W/").strip('"') for tag in if_match.split(",")]
    else:
        return None
    file_version = None
    with suppress(RecipeEngineError):
        file_version = Library(services.settings.path).get(recipe_id).version
    return EditBase(frozenset(versions), file_version)
