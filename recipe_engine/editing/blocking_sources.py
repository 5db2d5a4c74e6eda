"""Gives `Engine.sources` its methods, which block."""

import asyncio
import os
from collections.abc import Awaitable, Callable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from pydantic import ValidationError

from recipe_engine.common.errors import RecipeEngineError
from recipe_engine.editing.correcting import correct_source
from recipe_engine.recordings.service import OnProgress, RecordingService, Upload
from recipe_engine.runs.service import RunService
from recipe_engine.sources.queries import add_upload, open_source
from recipe_engine.sources.reading import file_is_recording, printable, read_file
from recipe_engine.sources.source import Source
from recipe_engine.sources.transcripts import Correction

if TYPE_CHECKING:
    from recipe_engine.editing.blocking_runs import BlockingRunService

Result = TypeVar("Result")


class StoredSources:
    """See docs/sources.md."""

    def __init__(self, runs: "BlockingRunService") -> None:
        self._runs = runs

    def add(
        self,
        path: str | os.PathLike[str],
        *,
        encoding: str | None = None,
        language: str | None = None,
        transcriber: str | None = None,
        on_progress: OnProgress | None = None,
    ) -> Source:
        """Read or transcribe a file, and store it. A transcription that was stopped goes on."""
        if not file_is_recording(file := Path(path)):
            source = read_file(file, encoding)
            return self._do(lambda runs: runs.store.write(add_upload, source))
        upload = Upload(file, printable(file.name), language, transcriber)

        async def transcribe(runs: RunService) -> Source:
            work = RecordingService(runs).transcribe(upload, on_progress or (lambda _: None))
            runs.runtime.track(task := asyncio.create_task(work))  # Closing the engine stops it.
            return await task

        return self._do(transcribe)

    def get(self, source_id: str) -> Source:
        with self._runs.service.store.scope() as scope:
            return open_source(scope, source_id)

    def correct(
        self,
        source_id: str,
        base_revision: int,
        *,
        passages: Sequence[Mapping[str, Any]] = (),
        speakers: Mapping[str, str] | None = None,
    ) -> Source:
        """Correct or confirm what a machine heard or read. Its stories are checked again."""
        try:
            changes = [Correction.model_validate(each) for each in passages]
        except ValidationError:
            message = "Give each passage its index, and any of text, speaker and confirmed."
            raise RecipeEngineError("invalid_request", message) from None
        return self._do(
            lambda runs: correct_source(runs, source_id, base_revision, changes, speakers or {})
        )

    def audio(self, source_id: str, start: float, end: float) -> bytes:
        """Give those seconds of a recording as a WAV file."""
        return RecordingService(self._runs.service).clip(source_id, start, end)

    def _do(self, work: Callable[[RunService], Awaitable[Result]]) -> Result:
        future = self._runs.submit(work)
        try:
            return future.result()
        finally:
            future.cancel()  # After Ctrl-C.
