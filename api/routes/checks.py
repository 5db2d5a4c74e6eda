"""This route checks a text."""

from fastapi import APIRouter, Request

from recipe_engine.api.leaving import while_the_client_waits
from recipe_engine.api.schemas import CheckRequest
from recipe_engine.api.services import Services, Using
from recipe_engine.checks.finding import CheckResult
from recipe_engine.common.threads import stoppable
from recipe_engine.runs.checking import ANY_TEXT, check_draft, request_to_check

router = APIRouter(prefix="/v1/checks", tags=["Checks"])


@router.post("")
async def check_text(body: CheckRequest, services: Using, request: Request) -> CheckResult:
    """Check any text: by default its quotes, numbers and names. Nothing is called or stored."""
    return await while_the_client_waits(request, stoppable(_check, body, services))


def _check(body: CheckRequest, services: Services) -> CheckResult:
    if body.run_id is not None:
        request = services.runs.request_of(body.run_id)
    else:
        recipe = ANY_TEXT if body.recipe is None else services.library.get(body.recipe)
        request = request_to_check(recipe, body.inputs, services.sources(body.sources))
    return check_draft(request, body.draft, body.notes)
