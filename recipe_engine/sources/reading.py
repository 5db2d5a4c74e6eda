"""Make a source from bytes with a name, from a path, or from pasted text."""

import os
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TypeVar

from recipe_engine.common.errors import NotFoundError, RecipeEngineError
from recipe_engine.sources import contained, limits, refusals
from recipe_engine.sources.extract import Extract
from recipe_engine.sources.kinds import is_quick, read_into, refuse_unsupported
from recipe_engine.sources.signatures import HEAD_BYTES, is_recording
from recipe_engine.sources.source import Passage, Source

Content = TypeVar("Content")


def read_bytes(data: bytes, name: str, encoding: str | None = None) -> Source:
    """Read a file's content. Its name's extension only tells one kind of text from another.

    `encoding`, such as "shift_jis", is for text whose bytes do not show how it is encoded.
    """
    return read_with(partial(_source, encoding=encoding), data, name)


def read_file(path: str | os.PathLike[str], encoding: str | None = None) -> Source:
    """Read the file at `path`. The source takes the file's name, without its folder."""
    return read_bytes(file_content(Path(path)), Path(path).name, encoding)


def read_with(reader: Callable[[bytes, str], Content], data: bytes, name: str) -> Content:
    """Call a reader within the limits on size, time and memory. Every file is read through here."""
    name = printable(name)
    with refusals.about(name):
        _check_size(len(data), data, name)
        if is_quick(data, name):
            return reader(data, name)
        seconds = limits.READING_SECONDS + len(data) * limits.SECONDS_PER_BYTE
        return contained.run(reader, data, name, seconds=seconds)


def _source(data: bytes, name: str, encoding: str | None) -> Source:
    extract = Extract(encoding=encoding)
    kind = read_into(extract, data, name)
    return Source(
        name=name, kind=kind, passages=tuple(extract.passages), warnings=tuple(extract.warnings)
    )


def _check_size(size: int, head: bytes, name: str) -> None:
    if size > limits.MAX_FILE_BYTES:
        refuse_unsupported(head, name)  # A smaller part of it would be refused too.
        raise limits.FILE_BYTES.refusal()


def file_is_recording(file: Path) -> bool:
    """A file that cannot be opened is none, and reading it says why."""
    with suppress(OSError, ValueError):
        if file.is_file():  # Looking into a pipe would use up its first bytes.
            with file.open("rb") as stream:
                return is_recording(stream.read(HEAD_BYTES), file.name)
    return False


def file_content(file: Path) -> bytes:
    shown = printable(str(file))
    try:
        with refusals.about(shown):
            if file.is_dir():
                raise refusals.unsupported("a folder", "Name the files in it.")
            with file.open("rb") as stream:
                _check_size(file.stat().st_size, stream.peek(), file.name)
                # A pipe has no size to check beforehand.
                return stream.read(limits.MAX_FILE_BYTES + 1)
    except (FileNotFoundError, NotADirectoryError, ValueError):
        message = f"{shown} does not exist. Check the name and the folder."
        raise NotFoundError("source_not_found", message) from None
    except OSError as error:
        message = f"{shown} cannot be opened: {error.strerror}. Check that you may read it."
        raise RecipeEngineError("source_unreadable", message) from None


def read_text(text: str, name: str = "Pasted text") -> Source:
    """Take pasted text as it is."""
    name = printable(name)
    with refusals.about(name):
        limits.CHARACTERS.check(len(text))
        if not text or text.isspace():
            raise refusals.empty()
    try:
        text.encode("utf-16")  # The quickest way to find a lone surrogate.
    except UnicodeEncodeError as error:
        raise RecipeEngineError(
            "source_unreadable",
            f"{name} has half of a character (a lone surrogate) at position {error.start + 1}. "
            "Copy and paste it again.",
        ) from None
    return Source(name=name, kind="text", passages=(Passage(text=text),))


def printable(name: str) -> str:
    """Replace the surrogates of a file name in another encoding, which JSON cannot hold."""
    return name.encode(errors="replace").decode()
