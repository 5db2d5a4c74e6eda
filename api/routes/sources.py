from anyio import to_thread
from fastapi import APIRouter, Request, Response, UploadFile

from recipe_engine.api.services import Using
from recipe_engine.api.uploads import read_upload
from recipe_engine.sources.queries import add_upload, open_source
from recipe_engine.sources.reading import read_bytes
from recipe_engine.sources.source import Source
from recipe_engine.stories.records import SourceList

router = APIRouter(prefix="/v1/sources", tags=["Sources"])


@router.post("", status_code=201, response_model=Source)
async def add_source(
    file: UploadFile, request: Request, services: Using, store: bool = True
) -> Response:
    """Read a file and, unless told not to, store its text. The same content has the same id."""
    source = await read_upload(read_bytes, file, request)
    if store:
        await services.store.write(add_upload, source)
    return await to_thread.run_sync(_as_json, source, 201)


@router.get("")
async def list_sources(services: Using, limit: int = 50, cursor: str | None = None) -> SourceList:
    """List what is stored, newest first, each with the stories that have used it."""
    return await services.runs.list_sources(limit, cursor)


@router.get("/{source_id}", response_model=Source)
def get_source(source_id: str, services: Using) -> Response:
    with services.store.scope() as scope:
        return _as_json(open_source(scope, source_id), 200)


@router.delete("/{source_id}", status_code=204)
async def delete_source(source_id: str, services: Using, with_stories: bool = False) -> None:
    """Remove its text for good. Its stories lose their findings, or with `with_stories` go too."""
    await services.runs.delete_source(source_id, with_stories)


def _as_json(source: Source, status: int) -> Response:
    """Make the JSON in the calling thread, as FastAPI would do it on the event loop."""
    return Response(source.model_dump_json(), status, media_type="application/json")
