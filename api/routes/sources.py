from anyio import BrokenWorkerProcess, to_process, to_thread
from fastapi import APIRouter, Request, Response, UploadFile

from recipe_engine.api.services import Using
from recipe_engine.common.errors import RecipeEngineError
from recipe_engine.sources.queries import add_upload, open_source
from recipe_engine.sources.reading import read_bytes
from recipe_engine.sources.source import Source
from recipe_engine.stories.records import SourceList

router = APIRouter(prefix="/v1/sources", tags=["Sources"])

_SMALL_FILE_BYTES = 2**16


@router.post("", status_code=201, response_model=Source)
async def add_source(file: UploadFile, request: Request, services: Using) -> Response:
    """Read a file and store its text. The same content always has the same id."""

    # Some clients send the whole path.
    name = (file.filename or "").replace("\\", "/").rpartition("/")[2] or "Uploaded file"
    async with request.app.state.readers:
        source = await _read(await file.read(), name)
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


async def _read(data: bytes, name: str) -> Source:
    # A thread is not enough for a big file: one regex over it holds the GIL for seconds.
    if len(data) <= _SMALL_FILE_BYTES:
        return await to_thread.run_sync(read_bytes, data, name)
    try:
        return await to_process.run_sync(read_bytes, data, name)
    except BrokenWorkerProcess:
        message = f"{name} stopped its reader, perhaps for lack of memory. Split it."
        raise RecipeEngineError("source_unreadable", message) from None


def _as_json(source: Source, status: int) -> Response:
    """Make the JSON in the calling thread, as FastAPI would do it on the event loop."""
    return Response(source.model_dump_json(), status, media_type="application/json")
