from typing import Annotated, Literal

from anyio import to_thread
from fastapi import APIRouter, Form, Query, Request, Response, UploadFile
from pydantic import BaseModel, ConfigDict, Field

from recipe_engine.api.services import Using
from recipe_engine.api.uploads import name_of, on_disk, read_upload
from recipe_engine.editing.correcting import correct_source
from recipe_engine.recordings.service import RecordingService, Upload
from recipe_engine.sources.queries import add_upload, open_source
from recipe_engine.sources.reading import printable, read_bytes
from recipe_engine.sources.signatures import HEAD_BYTES, is_recording
from recipe_engine.sources.source import Source
from recipe_engine.sources.transcripts import Correction
from recipe_engine.stories.records import SourceList

router = APIRouter(prefix="/v1/sources", tags=["Sources"])

_Seconds = Annotated[float, Query(ge=0, allow_inf_nan=False)]


class CorrectionRequest(BaseModel):
    model_config = ConfigDict(extra="forbid")

    base_revision: int = Field(description="The `revision` that you have read.")
    passages: list[Correction] = Field(default_factory=list)
    speakers: dict[str, str] = Field(default_factory=dict, description="New names, by old ones.")


@router.post(
    "",
    status_code=201,
    response_model=Source,
    responses={202: {"model": Source, "description": "A recording, still to be transcribed."}},
)
async def add_source(
    file: UploadFile,
    request: Request,
    services: Using,
    store: bool = True,
    encoding: Annotated[str | None, Form(max_length=40, description="Of a text file.")] = None,
    language: Annotated[Literal["en", "ja"] | None, Form(description="Of a recording.")] = None,
    transcriber: Annotated[str | None, Form(max_length=200)] = None,
) -> Response:
    """Read a file and, unless told not to, store its text. The same content has the same id."""
    head = await file.read(HEAD_BYTES)
    await file.seek(0)
    if store and is_recording(head, name := printable(name_of(file))):
        async with on_disk(file, request) as path:
            upload = Upload(path, name, language, transcriber)
            source = await RecordingService(services.runs).queue(upload)
    else:
        source = await read_upload(read_bytes, file, request, encoding)
        source = await services.store.write(add_upload, source) if store else source
    is_unfinished = source.recording and source.recording.is_unfinished
    return await to_thread.run_sync(_as_json, source, 202 if is_unfinished else 201)


@router.get("")
async def list_sources(services: Using, limit: int = 50, cursor: str | None = None) -> SourceList:
    """List what is stored, newest first, each with the stories that have used it."""
    return await services.runs.list_sources(limit, cursor)


@router.get("/{source_id}", response_model=Source)
def get_source(source_id: str, services: Using) -> Response:
    with services.store.scope() as scope:
        return _as_json(open_source(scope, source_id), 200)


@router.patch("/{source_id}", response_model=Source)
async def correct_source_text(source_id: str, body: CorrectionRequest, services: Using) -> Response:
    """Correct or confirm what a machine heard or read. Its stories are checked again."""
    source = await correct_source(
        services.runs, source_id, body.base_revision, body.passages, body.speakers
    )
    return await to_thread.run_sync(_as_json, source, 200)


@router.get(
    "/{source_id}/audio", response_class=Response, responses={200: {"content": {"audio/wav": {}}}}
)
def get_audio(source_id: str, start: _Seconds, end: _Seconds, services: Using) -> Response:
    """Give up to five minutes of a recording."""
    sound = RecordingService(services.runs).clip(source_id, start, end)
    return Response(sound, media_type="audio/wav", headers={"Cache-Control": "no-store"})


@router.delete("/{source_id}", status_code=204)
async def delete_source(source_id: str, services: Using, with_stories: bool = False) -> None:
    """Remove its text for good. Its stories lose their findings, or with `with_stories` go too."""
    await services.runs.delete_source(source_id, with_stories)


def _as_json(source: Source, status: int) -> Response:
    """Make the JSON in the calling thread, as FastAPI would do it on the event loop."""
    return Response(source.model_dump_json(), status, media_type="application/json")
