"""This route checks a text."""

from fastapi import APIRouter, Request

from recipe_engine.api.leaving import while_the_client_waits
from recipe_engine.api.schemas import CheckRequest
from recipe_engine.api.services import Services, Using
from recipe_engine.common.threads import stoppable
from recipe_engine.runs.checking import ANY_TEXT
from recipe_engine.runs.rechecking import TextCheck, new_check
from recipe_engine.runs.records import CheckResult
from recipe_engine.runs.request import new_request

router = APIRouter(prefix="/v1/checks", tags=["Checks"])


@router.post("")
async def check_text(body: CheckRequest, services: Using, request: Request) -> CheckResult:
    """Check any text: by default its claims, quotes, numbers and names.

    No text is stored, and none is sent anywhere unless the judge is a provider's model.
    """
    services.check_models(body.judge)

    async def check() -> CheckResult:
        return await services.runs.check(await stoppable(text_check, body, services))

    return await while_the_client_waits(request, check())


def text_check(body: CheckRequest, services: Services) -> TextCheck:
    if body.run_id is not None:
        return services.runs.check_of(body.run_id, body.draft, body.notes, body.judge)
    recipe = ANY_TEXT if body.recipe is None else services.library.get(body.recipe)
    request = new_request(
        recipe, body.inputs, services.sources(body.sources), None, only_to_check=True
    )
    return new_check(request, body.draft, body.notes, body.judge)
