"""Routes for sources."""

from anyio import to_thread
from fastapi import APIRouter, Response, UploadFile

from recipe_engine.api.services import Using
from recipe_engine.source import Source
from recipe_engine.sources import read_bytes

router = APIRouter(prefix="/v1/sources", tags=["Sources"])


@router.post("", status_code=201, response_model=Source)
async def add_source(file: UploadFile, services: Using) -> Response:
    """Read a file and store its text. The same content always has the same id."""

    def read_and_store() -> Response:
        # Some clients send the whole path.
        name = (file.filename or "").replace("\\", "/").rpartition("/")[2]
        source = read_bytes(file.file.read(), name or "Uploaded file")
        services.store.add_source(source)
        return _as_json(source, 201)

    return await to_thread.run_sync(read_and_store, limiter=services.readers)


@router.get("/{source_id}", response_model=Source)
def get_source(source_id: str, services: Using) -> Response:
    return _as_json(services.store.source(source_id), 200)


def _as_json(source: Source, status: int) -> Response:
    """Done here, in a thread: FastAPI would do it on the event loop."""
    return Response(source.model_dump_json(), status, media_type="application/json")
