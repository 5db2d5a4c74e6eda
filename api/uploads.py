"""Reads an uploaded file without holding up other requests."""

import shutil
from collections import defaultdict
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TypeVar

from anyio import CapacityLimiter, to_thread
from fastapi import Request, UploadFile

from recipe_engine.teams.access import Caller

Content = TypeVar("Content")

_AT_ONCE = 12
_AT_ONCE_FOR_A_KEY = 4


class Readers:
    """Keeps uploads from using up the memory, and one caller's from holding up another's."""

    def __init__(self) -> None:
        self._all = CapacityLimiter(_AT_ONCE)
        self._by_key: dict[str | None, CapacityLimiter] = defaultdict(
            lambda: CapacityLimiter(_AT_ONCE_FOR_A_KEY)
        )

    @asynccontextmanager
    async def place(self, caller: Caller) -> AsyncIterator[None]:
        if caller.key_id is None:  # With no keys, callers cannot be told apart.
            async with self._all:
                yield
        else:
            async with self._by_key[caller.key_id], self._all:
                yield


def name_of(file: UploadFile) -> str:
    # Some clients send the whole path.
    return (file.filename or "").replace("\\", "/").rpartition("/")[2] or "Uploaded file"


async def read_upload(
    read: Callable[[bytes, str, str | None], Content],
    file: UploadFile,
    request: Request,
    encoding: str | None,
) -> Content:
    async with request.app.state.readers.place(request.state.caller):
        return await to_thread.run_sync(read, await file.read(), name_of(file), encoding)


@asynccontextmanager
async def on_disk(file: UploadFile, request: Request) -> AsyncIterator[Path]:
    """Give an upload a path, for a worker process to open."""
    async with request.app.state.readers.place(request.state.caller):
        with TemporaryDirectory() as folder:
            with (path := Path(folder, "upload")).open("wb") as copy:
                await to_thread.run_sync(shutil.copyfileobj, file.file, copy)
            await file.close()
            yield path
