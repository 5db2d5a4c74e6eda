"""These routes show recipes and their prompts. They block, so FastAPI runs them in threads."""

from fastapi import APIRouter, Response

from recipe_engine.api.routes import saved_recipes
from recipe_engine.api.schemas import ComposeRequest, PreviewRequest, SourceReference
from recipe_engine.api.services import Using
from recipe_engine.library.listing import ListedRecipe, RecipeList
from recipe_engine.library.trial_render import sample_value
from recipe_engine.runs.planning import preview
from recipe_engine.runs.records import Prompt

router = APIRouter(prefix="/v1/recipes", tags=["Recipes"])
router.include_router(saved_recipes.router)


@router.get("")
def list_recipes(services: Using, language: str | None = None, retired: bool = False) -> RecipeList:
    """List the recipes in use or, with `retired`, all those that can be brought back."""
    if retired:
        return RecipeList(data=services.runs.saved_recipes.all(retired=True))
    return services.library.all(language)


@router.post("/preview")
def preview_recipe(body: PreviewRequest, services: Using) -> Prompt:
    """Give the prompt of unsaved YAML, or `invalid_recipe` with every problem.

    A placeholder stands for each required input left out and, with no sources, each required slot.
    """
    recipe = services.library.parse(body.yaml)
    services.check_models(recipe.model.name)
    inputs = {
        name: f"[{name}]" if spec.type in ("string", "text") else sample_value(spec)
        for name, spec in recipe.inputs.items()
        if spec.required
    } | body.inputs
    sources = body.sources or [
        SourceReference(slot=name, name=name, text="…")
        for name, slot in recipe.sources.items()
        if slot.required
    ]
    return preview(
        services.request(recipe, inputs, sources, body.model, body.judge), services.settings
    )


@router.get("/{recipe_id}")
def get_recipe(
    recipe_id: str, services: Using, response: Response, version: str | None = None
) -> ListedRecipe:
    """Give a recipe. `version` is a hash, or the number of a save."""
    return saved_recipes.tagged(services.library.listed(recipe_id, version), response)


@router.post("/{recipe_id}/compose")
def compose_prompt(recipe_id: str, services: Using, body: ComposeRequest | None = None) -> Prompt:
    """Give the prompt that a run would send. No model is called, and nothing is stored."""
    body = body or ComposeRequest()
    recipe = services.library.get(recipe_id, body.version)
    return preview(
        services.request(recipe, body.inputs, body.sources, body.model, body.judge),
        services.settings,
    )
