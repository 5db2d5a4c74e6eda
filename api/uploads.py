"""Reads an uploaded file without holding up other requests."""

from collections.abc import Callable
from typing import TypeVar

from anyio import to_thread
from fastapi import Request, UploadFile

Content = TypeVar("Content")


def name_of(file: UploadFile) -> str:
    # Some clients send the whole path.
    return (file.filename or "").replace("\\", "/").rpartition("/")[2] or "Uploaded file"


async def read_upload(
    read: Callable[[bytes, str], Content], file: UploadFile, request: Request
) -> Content:
    async with request.app.state.readers:
        return await to_thread.run_sync(read, await file.read(), name_of(file))
