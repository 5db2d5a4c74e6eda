"""These routes give a draft as a file. They block, so FastAPI runs them in threads."""

from typing import Annotated, Any
from urllib.parse import quote

from fastapi import APIRouter, Header, Query, Response

from recipe_engine.api.middleware.language import preferred_language
from recipe_engine.api.schemas import ExportRequest, FormatName
from recipe_engine.api.services import Using
from recipe_engine.editing.files import fact_sheet_file, story_file
from recipe_engine.export.file import MEDIA_TYPES, File, export, whole_draft
from recipe_engine.library.repository import read_version
from recipe_engine.runs.queries import read_run
from recipe_engine.runs.request import MAX_DRAFT_CHARACTERS, check_text

router = APIRouter(prefix="/v1", tags=["Export"])

_GIVES_A_FILE: dict[str, Any] = {
    "response_class": Response,
    "responses": {
        200: {"description": "The file.", "content": {kind: {} for kind in MEDIA_TYPES.values()}}
    },
}


@router.get("/runs/{run_id}/export", **_GIVES_A_FILE)
def export_run(
    run_id: str, services: Using, format: Annotated[FormatName, Query()] = "md"
) -> Response:
    """Export the draft of a run that succeeded, named after its first line."""
    with services.store.scope() as scope:
        run = read_run(scope, run_id)
        language = read_version(scope, run.recipe_id, run.recipe_version).language
    return download(export(whole_draft(run), format, language=language))


@router.get("/stories/{story_id}/export", **_GIVES_A_FILE)
def export_story(
    story_id: str,
    services: Using,
    format: Annotated[FormatName, Query()] = "md",
    version: int | None = None,
) -> Response:
    """Export a story's current text, with the editors' changes."""
    with services.store.scope() as scope:
        return download(story_file(scope, story_id, format, version))


@router.get("/stories/{story_id}/fact-sheet", **_GIVES_A_FILE)
def export_fact_sheet(
    story_id: str,
    services: Using,
    format: Annotated[FormatName, Query()] = "docx",
    accept_language: Annotated[str | None, Header()] = None,
) -> Response:
    """List each claim of the current text, with its source, its verdict and who accepted it."""
    with services.store.scope() as scope:
        return download(
            fact_sheet_file(scope, story_id, format, preferred_language(accept_language))
        )


@router.post("/exports", **_GIVES_A_FILE)
def export_text(body: ExportRequest) -> Response:
    """Export any Markdown, such as an edited draft. Nothing is stored."""
    check_text("draft", body.draft, MAX_DRAFT_CHARACTERS, may_be_empty=True)
    return download(export(body.draft, body.format, body.name, body.language))


def download(file: File) -> Response:
    """Send a file under its name and, as RFC 6266 has it, one in ASCII for old clients."""
    simple = file.name if file.name.isascii() else f"draft.{file.name.rpartition('.')[2]}"
    names = f"filename=\"{simple}\"; filename*=UTF-8''{quote(file.name, safe='')}"
    headers = {"Content-Disposition": f"attachment; {names}", "Content-Security-Policy": "sandbox"}
    return Response(file.content, media_type=file.media_type, headers=headers)
