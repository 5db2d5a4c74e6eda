"""Downloads the paper's published instructions, and the databases that they query."""

import hashlib
import re
import sqlite3
from collections.abc import Callable, Sequence
from contextlib import closing
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from zipfile import ZipFile

import httpx2
from pydantic import BaseModel

from recipe_engine.benchmark.dataset import DatasetError, read_rows
from recipe_engine.common.errors import FatalError, RecipeEngineError

INSTRUCTIONS = "sharded_instructions_600.json"
TRANSLATIONS = "sharded_translation.json"
SPIDER = "spider_data.zip"
SPIDER_SHA256 = "00636695dabed6b5f4b8328a16b13e069a2f16591d5efcce57660669c85b121b"
MOST_BYTES = 300_000_000

AUTHORS_URL = (
    "https://raw.githubusercontent.com/microsoft/lost_in_conversation/"
    "c865793fe34a929d316119b0451d01bd9183bcfd/data"
)
# Yale's own link is to Google Drive, which refuses downloads past a quota. This is a third
# party's mirror, so it is held to the checksum of Yale's archive.
SPIDER_MIRROR_URL = (
    "https://huggingface.co/datasets/HAL-9001/spider-databases/resolve/"
    "4a01bbac6520cd35b216db9e1724e5e1ada60aa4"
)
_SPIDER_HOME = "https://yale-lily.github.io/spider"
_SILENT_SECONDS = 60

OnFile = Callable[[str, int | None], None]


class FetchSummary(BaseModel):
    """Lists the files that are now in place, whether this call fetched them or not."""

    files: tuple[Path, ...]
    warnings: tuple[str, ...] = ()


def fetch(folder: Path, on_file: OnFile) -> FetchSummary:
    """Downloads what `folder` lacks, and reports each file's name and known size."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        # Beside its destination, so that a whole file can be moved into place in one step.
        with TemporaryDirectory(prefix=".partial-", dir=folder) as scratch:
            return _fetch(folder, partial(_download, Path(scratch), on_file))
    except OSError as error:
        message = f"{folder} cannot be used: {error.strerror}. Name another folder."
        raise FatalError("cannot_write", message) from None


def _fetch(folder: Path, download: Callable[[str, str], Path]) -> FetchSummary:
    files = [folder / INSTRUCTIONS, folder / TRANSLATIONS]
    rows = [row for file in files for row in _fetch_rows(file, download)]
    names = sorted({row["db_id"] for row in rows if isinstance(row.get("db_id"), str)})
    databases = [
        folder / "spider" / name / f"{name}.sqlite" for name in names if re.fullmatch(r"\w+", name)
    ]
    warnings = []
    if missing := [file for file in databases if not _is_database(file)]:
        try:
            _unpack(download(SPIDER_MIRROR_URL, SPIDER), missing)
        except RecipeEngineError as error:  # The other tasks can run without them.
            warnings.append(
                f"The database task cannot run yet. {error} Or get Spider from {_SPIDER_HOME}, "
                f"and copy the folders inside its `database` folder into {folder / 'spider'}."
            )
    files += filter(_is_database, databases)
    return FetchSummary(files=tuple(files), warnings=tuple(warnings))


def _fetch_rows(file: Path, download: Callable[[str, str], Path]) -> list[dict[str, Any]]:
    if rows := _instructions_in(file):
        return rows
    fetched = download(AUTHORS_URL, file.name)
    if not (rows := _instructions_in(fetched)):
        raise _failed(
            f"What came as {file.name} is not a list of instructions. "
            "A proxy or a sign-in page may have answered: check the network, and try again."
        )
    fetched.replace(file)
    return rows


def _download(scratch: Path, on_file: OnFile, home: str, name: str) -> Path:
    url = f"{home}/{name}"
    try:
        with (
            httpx2.stream("GET", url, follow_redirects=True, timeout=_SILENT_SECONDS) as response,
            (scratch / name).open("wb") as file,
        ):
            if response.status_code != 200:
                raise _failed(f"{url} answered {response.status_code}. Try again later.")
            length = response.headers.get("content-length", "")
            total = int(length) if length.isdecimal() else None
            on_file(name, total)
            for chunk in response.iter_bytes():
                if file.tell() + len(chunk) > MOST_BYTES:
                    raise _failed(f"{url} is far larger than the published file.")
                file.write(chunk)
    except (httpx2.HTTPError, httpx2.InvalidURL) as error:
        cause = str(error).rstrip(".") or type(error).__name__
        raise _failed(
            f"{url} could not be downloaded: {cause}. Check the network, and HTTPS_PROXY if "
            "you use a proxy. The starter set needs no download."
        ) from None
    return scratch / name


def _instructions_in(file: Path) -> list[dict[str, Any]]:
    try:
        rows = read_rows(file)
    except DatasetError:
        return []
    return rows if all({"task_id", "task", "shards"} <= row.keys() for row in rows) else []


def _unpack(archive: Path, databases: Sequence[Path]) -> None:
    with archive.open("rb") as stream:
        if hashlib.file_digest(stream, "sha256").hexdigest() != SPIDER_SHA256:
            raise _failed(f"What came as {SPIDER} has the wrong checksum. Try again later.")
    absent = []
    with ZipFile(archive) as package:
        for file in databases:
            member = f"spider_data/database/{file.stem}/{file.name}"
            if member in package.namelist():
                file.parent.mkdir(parents=True, exist_ok=True)
                Path(package.extract(member, archive.parent)).replace(file)
            else:
                absent.append(file.stem)
    if absent:
        raise _failed(f"{SPIDER} lacks {', '.join(absent)}. Remove the rows that query it.")


def _is_database(file: Path) -> bool:
    try:
        address = f"{file.resolve().as_uri()}?mode=ro&immutable=1"
        with closing(sqlite3.connect(address, uri=True)) as database:
            return database.execute("SELECT 1 FROM sqlite_master").fetchone() is not None
    except sqlite3.Error:
        return False


def _failed(message: str) -> RecipeEngineError:
    return RecipeEngineError("fetch_failed", message)
