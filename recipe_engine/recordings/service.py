"""Takes in a recording, transcribes it a stretch at a time, and plays any part of it."""

import asyncio
import hashlib
import logging
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, NamedTuple

from recipe_engine.common.errors import DatabaseError, NotFoundError, RecipeEngineError
from recipe_engine.db.store import Scope
from recipe_engine.providers.call import Usage
from recipe_engine.recordings import queries
from recipe_engine.runs.request import printable_name
from recipe_engine.runs.service import RunService
from recipe_engine.sources import contained, limits, refusals
from recipe_engine.sources.queries import add_upload, read_source
from recipe_engine.sources.source import Recording, RecordingError, Source
from recipe_engine.speech.transcribers import require_the_extra, transcriber_for
from recipe_engine.teams.limits import admit
from recipe_engine.teams.spending import record_usage

if TYPE_CHECKING:
    from recipe_engine.speech.audio import Audio

MAX_CLIP_SECONDS = 300
# A job hears this much and then queues the rest, so that a long recording holds up no short one.
_SECONDS_A_JOB = 120
_SECONDS_TO_DECODE = 900
_WAIT_SECONDS = 2.0
_BROKE_DOWN = RecordingError(
    code="internal_error", message="The transcription broke down. The engine's log has the cause."
)
_STOPPED = RecordingError(
    code="interrupted", message="The transcription was stopped. Add the file again to go on."
)

OnProgress = Callable[[Recording], None]

_log = logging.getLogger(__name__)


class Upload(NamedTuple):
    file: Path
    name: str
    language: str | None = None
    transcriber: str | None = None


class RecordingService:
    """The transcript is saved after each stretch, so that the work goes on from there."""

    def __init__(self, runs: RunService) -> None:
        self._runtime = runs.runtime
        self._store = runs.store

    async def queue(self, upload: Upload) -> Source:
        """Store a recording, for a worker to transcribe."""
        await self._runtime.open_jobs()
        return await self._add(upload, self._enqueue)

    async def transcribe(self, upload: Upload, on_progress: OnProgress) -> Source:
        """Store a recording, and transcribe it in this process."""
        source_id = (await self._add(upload, lambda *_: None)).id
        try:
            while (now := await self._store.read(queries.read_recording, source_id)).is_unfinished:
                on_progress(now)
                if not await self._hear(source_id, 0):
                    await asyncio.sleep(_WAIT_SECONDS)
        except asyncio.CancelledError:
            await self._store.write(_stop, source_id)
            raise
        on_progress(now)
        if now.error:
            message = f"{upload.name} was not transcribed. {now.error.message}"
            raise RecipeEngineError(now.error.code, message)
        return await self._store.read(read_source, source_id)

    async def execute(self, source_id: str) -> None:
        """Do a queued job. It may be cut off and run again."""
        with suppress(NotFoundError):  # It was deleted, which is how a transcription is stopped.
            had_it = await self._hear(source_id, _SECONDS_A_JOB)
            if (await self._store.read(queries.read_recording, source_id)).is_unfinished:
                await self._store.write(self._enqueue, source_id, 0 if had_it else _WAIT_SECONDS)

    def clip(self, source_id: str, start: float, end: float) -> bytes:
        """Give those seconds as a WAV file. This blocks."""
        with self._store.scope() as scope:
            recording = queries.read_recording(scope, source_id)
        if not 0 <= start < min(end, recording.seconds) or end - start > MAX_CLIP_SECONDS:
            message = (
                f"Give a start within the recording's {recording.seconds:,.0f} seconds, "
                f"and an end at most {MAX_CLIP_SECONDS} seconds later."
            )
            raise RecipeEngineError("invalid_request", message)
        require_the_extra()
        return self._audio(source_id, recording).wav(start, min(end, recording.seconds))

    async def _add(self, upload: Upload, start: Callable[[Scope, str], None]) -> Source:
        """The same file, heard in the same way, is the same source. One that failed goes on."""
        if upload.language not in (None, "en", "ja"):
            raise RecipeEngineError(
                "invalid_request", "Give the language as en or ja, or leave it out."
            )
        transcriber = transcriber_for(printable_name(upload.transcriber), self._runtime.settings)
        new = Recording(
            seconds=0,
            transcriber=transcriber.name,
            provider=transcriber.provider,
            language=upload.language,
        )
        source_id = await asyncio.to_thread(_id_of, upload, new)

        def add(scope: Scope, decoded: tuple[float, list[str]] | None, parts: Path) -> Source:
            if decoded:
                recording = new.model_copy(update={"seconds": decoded[0]})
                queries.add_recording(scope, source_id, upload.name, recording, parts, decoded[1])
            stored = read_source(scope, source_id, lock=True)
            assert stored.recording
            if stored.recording.status != "done":
                if new.provider:
                    admit(scope, new.transcriber)
                    record_usage(scope, new.transcriber, Usage(), datetime.now(UTC))
                if stored.recording.error:
                    queries.set_status(scope, source_id, "queued")
                start(scope, source_id)
            add_upload(scope, stored.model_copy(update={"name": upload.name}))
            return read_source(scope, source_id)

        with TemporaryDirectory() as folder:
            decoded = None
            if not await self._store.read(queries.has_source, source_id):
                decoded = await asyncio.to_thread(_decode, upload, Path(folder))
            return await self._store.write(add, decoded, Path(folder))

    def _enqueue(self, scope: Scope, source_id: str, delay: float = 0) -> None:
        self._runtime.jobs.enqueue(scope, "recording", source_id, delay)

    async def _hear(self, source_id: str, seconds: float) -> bool:
        """Hear about that many more seconds, or say that another process has the recording."""
        await self._runtime.heartbeat.announce()
        if not await self._store.write(queries.claim, source_id):
            return False
        try:
            await self._hear_stretches(source_id, seconds)
        except DatabaseError:
            raise
        except RecipeEngineError as error:
            failure = RecordingError(code=error.code, message=error.message)
            await self._store.write(queries.set_status, source_id, "failed", failure)
        except Exception:
            _log.exception("The transcription of %s broke down.", source_id)
            await self._store.write(queries.set_status, source_id, "failed", _BROKE_DOWN)
        finally:
            await self._store.write(queries.release, source_id)
        return True

    async def _hear_stretches(self, source_id: str, seconds: float) -> None:
        now = await self._store.read(queries.read_recording, source_id)
        if not now.is_unfinished:
            return
        transcriber = transcriber_for(now.transcriber, self._runtime.settings)
        if (provider := transcriber.provider) != now.provider:
            message = (
                f"The recording was accepted for {now.provider}, but its worker uses {provider}. "
                "Give the server and its workers the same settings."
            )
            raise RecipeEngineError("invalid_setting", message)
        if now.status == "queued":
            await self._store.write(queries.set_status, source_id, "running")
        from recipe_engine.speech.hearing import hear_next  # It needs the `embedded` extra.

        audio, last = self._audio(source_id, now), now.heard_seconds + seconds
        while now.is_unfinished and (start := now.heard_seconds) <= last:
            passages, until = await hear_next(transcriber, audio, start, now.language)
            now = await self._store.write(queries.add_heard, source_id, start, until, passages)

    def _audio(self, source_id: str, recording: Recording) -> "Audio":
        from recipe_engine.speech.audio import Audio  # It needs the `embedded` extra.

        def part(number: int) -> bytes:
            with self._store.scope() as scope:
                return queries.read_part(scope, source_id, number)

        return Audio(recording.seconds, part)


def _id_of(upload: Upload, recording: Recording) -> str:
    with refusals.about(upload.name), upload.file.open("rb") as stream:
        limits.check_recording_size(upload.file.stat().st_size)
        digest = hashlib.file_digest(stream, "sha256")
    digest.update(f"\0{recording.transcriber}\0{recording.provider}\0{recording.language}".encode())
    return "src_" + digest.hexdigest()[:32]


def _decode(upload: Upload, folder: Path) -> tuple[float, list[str]]:
    from recipe_engine.speech.audio import write_parts

    with refusals.about(upload.name):
        return contained.run(
            write_parts, upload.file.absolute(), folder, seconds=_SECONDS_TO_DECODE
        )


def _stop(scope: Scope, source_id: str) -> None:
    """Say that nobody is transcribing it any more, unless another process is."""
    if queries.claim(scope, source_id):
        queries.set_status(scope, source_id, "failed", _STOPPED)
        queries.release(scope, source_id)
