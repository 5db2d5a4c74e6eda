"""Readers raise these refusals to say why a file is not read."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from recipe_engine.common.errors import RecipeEngineError, UnsupportedFileError

SAVE_AS_PDF = "To have pictures read, save the file as PDF."


class Refusal(Exception):
    """Stops a file being read. `reason` goes on from its name, with the cause and the cure."""

    def __init__(
        self, code: str, reason: str, kind: type[RecipeEngineError] = RecipeEngineError
    ) -> None:
        super().__init__(code, reason)
        self.kind = kind
        self.code = code
        self.reason = reason


@contextmanager
def about(name: str) -> Iterator[None]:
    """Turn a refusal into the engine's error, with the file's name in front."""
    try:
        yield
    except Refusal as refusal:
        raise refusal.kind(refusal.code, f"{name} {refusal.reason}") from refusal


@contextmanager
def while_parsing() -> Iterator[None]:
    """Refuse the file as damaged if a parser fails, with whichever undocumented exception."""
    try:
        yield
    except (Refusal, ImportError, MemoryError):
        raise
    except Exception as error:
        raise damaged() from error


def empty(warnings: Sequence[str] = ()) -> Refusal:
    cure = " ".join(warnings) or "Check that it is the one you meant."
    return Refusal("source_empty", f"holds no text. {cure}")


def no_text_layer() -> Refusal:
    return Refusal("source_no_text", f"holds only pictures. {SAVE_AS_PDF}")


def password_protected() -> Refusal:
    return Refusal(
        "source_password",
        "is protected by a password. Open it, save a copy without the password, and use that.",
    )


def unsupported(what: str, cure: str) -> Refusal:
    return Refusal(
        "source_unsupported", f"is {what}, which cannot be read. {cure}", UnsupportedFileError
    )


def recording() -> Refusal:
    return Refusal(
        "source_unsupported",
        "is a recording, which is transcribed and not read. Add it as a source by itself.",
        UnsupportedFileError,
    )


def stopped_its_reader() -> Refusal:
    return Refusal(
        "source_unreadable",
        "stopped its reader. It is damaged, or needs more memory than there is. "
        "Save a simpler copy, or keep only the part that you need.",
    )


def no_reader() -> Refusal:
    return Refusal(
        "source_unreadable",
        "was not read, as the process that reads files could not be started. "
        "Check that this machine has free memory, and try again.",
    )


def damaged(cause: str = "is damaged or incomplete") -> Refusal:
    return Refusal(
        "source_unreadable", f"{cause}. Download it again, or open it and save a new copy."
    )
