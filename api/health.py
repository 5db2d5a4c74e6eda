"""Routes about the server itself."""

from fastapi import APIRouter
from fastapi.responses import RedirectResponse

from recipe_engine.api.services import Using

router = APIRouter(tags=["Server"])


@router.get("/healthz")
def health(services: Using) -> dict[str, str]:
    """200 if the database answers. No model is called."""
    services.store.ping()
    return {"status": "ok"}


@router.get("/", include_in_schema=False)
async def home() -> RedirectResponse:
    return RedirectResponse("/docs")
