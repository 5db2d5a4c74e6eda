"""This route checks a text. It blocks, so FastAPI runs it in a thread."""

from fastapi import APIRouter

from recipe_engine.api.schemas import CheckRequest
from recipe_engine.api.services import Using
from recipe_engine.checks.finding import CheckResult
from recipe_engine.runs.checking import ANY_TEXT, check_draft, request_to_check

router = APIRouter(prefix="/v1/checks", tags=["Checks"])


@router.post("")
def check_text(body: CheckRequest, services: Using) -> CheckResult:
    """Check any text: by default its quotes, numbers and names. Nothing is called or stored."""
    if body.run_id is not None:
        request = services.runs.request_of(body.run_id)
    else:
        recipe = ANY_TEXT if body.recipe is None else services.library.get(body.recipe)
        request = request_to_check(recipe, body.inputs, services.sources(body.sources))
    return check_draft(request, body.draft, body.notes)
