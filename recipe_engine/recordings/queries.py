"""Stores a recording's sound, and its transcript as it grows."""

from collections.abc import Sequence
from datetime import UTC, datetime
from pathlib import Path

from recipe_engine.common.errors import NotFoundError
from recipe_engine.db.store import Scope, named
from recipe_engine.db.tables import recording_parts, sources
from recipe_engine.sources.queries import no_source, read_source, save_passages
from recipe_engine.sources.source import Passage, Recording, RecordingError, RecordingStatus
from recipe_engine.sources.transcripts import labelled, unlabelled

_MACHINE_HEARD = "A machine wrote this transcript. Listen to each quote before you print it."
_NO_SPEECH = RecordingError(
    code="source_empty", message="No speech was heard. Check that it is the one you meant."
)


def has_source(scope: Scope, source_id: str) -> bool:
    return scope.first(scope.select(sources, sources.c.id).filter_by(id=source_id)) is not None


def add_recording(
    scope: Scope, source_id: str, name: str, new: Recording, parts: Path, warnings: list[str]
) -> None:
    now = datetime.now(UTC)
    row = {
        **{"id": source_id, "name": name, "kind": "recording", "recording": new.stored()},
        **{"passages": [], "warnings": [_MACHINE_HEARD, *warnings]},
        **{"uploaded": True, "created_at": now, "used_at": now},
    }
    if scope.insert_if_new(sources, row):
        for file in parts.iterdir():
            part = {"source_id": source_id, "number": int(file.name), "sound": file.read_bytes()}
            scope.insert(recording_parts, part)


def read_recording(scope: Scope, source_id: str) -> Recording:
    query = scope.select(sources, sources.c.recording).where(named(sources.c.id, source_id))
    if not (row := scope.first(query)):
        raise no_source(source_id)
    if not row["recording"]:
        raise NotFoundError("recording_not_found", "This source is not a recording.")
    return Recording.model_validate(row["recording"])


def read_part(scope: Scope, source_id: str, number: int) -> bytes:
    query = scope.select(recording_parts).filter_by(source_id=source_id, number=number)
    if not (row := scope.first(query)):
        raise no_source(source_id)
    return bytes(row["sound"])


def set_status(
    scope: Scope, source_id: str, status: RecordingStatus, error: RecordingError | None = None
) -> None:
    """Change the status of a transcript, unless it is done."""
    recording = read_source(scope, source_id, lock=True).recording
    if recording and recording.status != "done":
        changed = recording.model_copy(update={"status": status, "error": error})
        scope.update(sources, {"recording": changed.stored()}, sources.c.id == source_id)


def claim(scope: Scope, source_id: str) -> bool:
    """Take a recording for this process, unless another that is alive has it."""
    is_free = (sources.c.process_id == scope.process_id) | ~scope.is_alive(sources.c.process_id)
    mine = {"process_id": scope.process_id}
    return bool(scope.update(sources, mine, sources.c.id == source_id, is_free))


def release(scope: Scope, source_id: str) -> None:
    is_mine = sources.c.process_id == scope.process_id
    scope.update(sources, {"process_id": None}, sources.c.id == source_id, is_mine)


def add_heard(
    scope: Scope, source_id: str, start: float, until: float, passages: Sequence[Passage]
) -> Recording:
    """Add a stretch to the transcript. One that has been added already is not added again."""
    source = read_source(scope, source_id, lock=True)
    assert source.recording
    if source.recording.heard_seconds != start:
        return source.recording
    whole = tuple(labelled([*unlabelled(source.passages), *passages]))
    state: dict[str, object] = {"heard_seconds": until, "status": "running", "error": None}
    if until >= source.recording.seconds:
        state |= {"heard_seconds": source.recording.seconds, "status": "done"}
        if not whole:
            state |= {"heard_seconds": 0, "status": "failed", "error": _NO_SPEECH}
    recording = source.recording.model_copy(update=state)
    save_passages(scope, source.with_passages(whole, recording=recording))
    return recording
