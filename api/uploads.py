"""Reads an uploaded file without holding up other requests."""

from collections.abc import Callable
from typing import TypeVar

from anyio import BrokenWorkerProcess, to_process, to_thread
from fastapi import Request, UploadFile

from recipe_engine.common.errors import RecipeEngineError

Content = TypeVar("Content")

_SMALL_FILE_BYTES = 2**16


def name_of(file: UploadFile) -> str:
    # Some clients send the whole path.
    return (file.filename or "").replace("\\", "/").rpartition("/")[2] or "Uploaded file"


async def read_upload(
    read: Callable[[bytes, str], Content], file: UploadFile, request: Request
) -> Content:
    async with request.app.state.readers:
        data, name = await file.read(), name_of(file)
        # A thread is not enough for a big file: one regex over it holds the GIL for seconds.
        if len(data) <= _SMALL_FILE_BYTES:
            return await to_thread.run_sync(read, data, name)
        try:
            return await to_process.run_sync(read, data, name)
        except BrokenWorkerProcess:
            message = f"{name} stopped its reader, perhaps for lack of memory. Split it."
            raise RecipeEngineError("source_unreadable", message) from None
