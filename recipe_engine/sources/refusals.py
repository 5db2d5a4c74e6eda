"""Why a file is not read. Readers raise these; `reading` puts the file's name in front."""

from collections.abc import Sequence

from recipe_engine.common.errors import RecipeEngineError, UnsupportedFileError


class Refusal(Exception):
    """`reason` goes on from the file's name, and gives the cause and the cure."""

    def __init__(
        self, code: str, reason: str, kind: type[RecipeEngineError] = RecipeEngineError
    ) -> None:
        super().__init__(code, reason)
        self.kind = kind
        self.code = code
        self.reason = reason

    def about(self, name: str) -> RecipeEngineError:
        return self.kind(self.code, f"{name} {self.reason}")


def empty(warnings: Sequence[str] = ()) -> Refusal:
    cure = " ".join(warnings) or "Check that it is the one you meant."
    return Refusal("source_empty", f"holds no text. {cure}")


def no_text_layer() -> Refusal:
    return Refusal(
        "source_no_text",
        "has no text layer: it is a scan or holds only pictures. Run OCR on it and use the result.",
    )


def password_protected() -> Refusal:
    return Refusal(
        "source_password",
        "is protected by a password. Open it, save a copy without the password, and use that.",
    )


def unsupported(what: str, cure: str) -> Refusal:
    return Refusal(
        "source_unsupported", f"is {what}, which cannot be read. {cure}", UnsupportedFileError
    )


def damaged(cause: str = "is damaged or incomplete") -> Refusal:
    return Refusal(
        "source_unreadable", f"{cause}. Download it again, or open it and save a new copy."
    )
