"""These routes find, edit, review and delete stories. See docs/runs.md."""

from fastapi import APIRouter

from recipe_engine.api.request_key import Key
from recipe_engine.api.schemas import (
    AcceptanceRequest,
    EditRequest,
    SignOffRequest,
    StoryRequest,
    VersionRequest,
)
from recipe_engine.api.services import Using
from recipe_engine.common.threads import stoppable
from recipe_engine.editing.service import Edit, own_text_request
from recipe_engine.library.schema import Recipe
from recipe_engine.runs.request import RunRequest
from recipe_engine.stories import queries, review
from recipe_engine.stories.records import Story, StoryList, VersionList

router = APIRouter(prefix="/v1/stories", tags=["Stories"])


@router.get("")
async def list_stories(
    services: Using,
    q: str = "",
    recipe: str | None = None,
    signed_off: bool | None = None,
    limit: int = 50,
    cursor: str | None = None,
) -> StoryList:
    """List the stories, or those that have every word of `q` in their text or sources' names."""
    only = queries.StoryFilter(recipe, signed_off)
    return await services.store.read(queries.read_stories, q, limit, cursor, only)


@router.post("", status_code=201)
async def create_story(body: StoryRequest, services: Using, key: Key) -> Story:
    """Store and check a text of your own. No model writes anything."""
    services.check_models(body.judge)

    def build() -> RunRequest:
        recipe = None if body.recipe is None else services.library.get(body.recipe)
        sources = services.sources(body.sources)
        return own_text_request(body.text, recipe, body.inputs, sources, body.facts)

    edit = Edit(body.text, services.signature(body), body.judge)
    return await services.stories.create(edit, build, key)


@router.get("/{story_id}")
async def get_story(story_id: str, services: Using, version: int | None = None) -> Story:
    return await services.stories.get(story_id, version)


@router.put("/{story_id}/text")
async def edit_story(story_id: str, body: EditRequest, services: Using) -> Story:
    """Save and check a text. If someone saved first, `version_conflict` has the newer text."""
    services.check_models(body.judge)
    changes = await stoppable(services.changes, body)
    edit = Edit(body.text, services.signature(body), body.judge, changes, body.replace)
    return await services.stories.edit(story_id, body.base_version, edit)


@router.get("/{story_id}/versions")
async def list_story_versions(
    story_id: str, services: Using, limit: int = 50, cursor: str | None = None
) -> VersionList:
    return await services.store.read(queries.read_versions, story_id, limit, cursor)


@router.post("/{story_id}/versions", status_code=201)
async def add_story_version(story_id: str, body: VersionRequest, services: Using) -> Story:
    """Keep a text among the versions, unchecked. The story's current text stays as it is."""
    return await services.stories.set_aside(story_id, body.text, services.signature(body))


@router.get("/{story_id}/recipe")
async def get_story_recipe(story_id: str, services: Using) -> Recipe:
    """Give the recipe as the story has it, even if it has been changed or retired since."""
    return await services.stories.recipe_of(story_id)


@router.put("/{story_id}/acceptances/{finding_id}")
async def accept_finding(
    story_id: str, finding_id: str, body: AcceptanceRequest, services: Using
) -> Story:
    """Answer for a finding that did not pass. This lasts until its sentence changes."""
    by = services.signature(body)
    return await services.store.write(review.accept, story_id, finding_id, by, body.reason)


@router.delete("/{story_id}/acceptances/{finding_id}")
async def withdraw_acceptance(story_id: str, finding_id: str, services: Using) -> Story:
    return await services.store.write(review.withdraw_acceptance, story_id, finding_id)


@router.put("/{story_id}/sign-off")
async def sign_off_story(story_id: str, body: SignOffRequest, services: Using) -> Story:
    """Sign off a version that has no open failure. Any later version undoes this."""
    by = services.signature(body)
    return await services.store.write(review.sign_off, story_id, body.version, by)


@router.delete("/{story_id}/sign-off")
async def withdraw_sign_off(story_id: str, services: Using) -> Story:
    return await services.store.write(review.withdraw_sign_off, story_id)


@router.delete("/{story_id}", status_code=204)
async def delete_story(story_id: str, services: Using) -> None:
    """Remove it for good, with its runs and any text that was pasted only for it."""
    await services.stories.delete(story_id)
