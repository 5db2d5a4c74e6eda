"""The route that checks a text. It blocks, so FastAPI runs it in a thread."""

from fastapi import APIRouter

from recipe_engine.api.orders import sources_from
from recipe_engine.api.schemas import CheckRequest
from recipe_engine.api.services import Using
from recipe_engine.checks.finding import CheckResult
from recipe_engine.runs.checking import ANY_TEXT, check_draft, request_to_check
from recipe_engine.runs.stored import request_of

router = APIRouter(prefix="/v1/checks", tags=["Checks"])


@router.post("")
def check_text(body: CheckRequest, services: Using) -> CheckResult:
    """Check any text: by default its quotes, numbers and names. Nothing is called or stored."""
    if body.run_id is not None:
        order = request_of(services.store.run(body.run_id), services.store)
    else:
        recipe = ANY_TEXT if body.recipe is None else services.library.get(body.recipe)
        order = request_to_check(recipe, body.inputs, sources_from(body.sources, services))
    return check_draft(order, body.draft, body.notes)
