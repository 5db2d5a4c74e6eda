"""Why a file is not read. Readers raise these; `reading` puts the file's name in front."""

from recipe_engine.errors import RecipeEngineError


class Refusal(Exception):
    """`reason` goes on from the file's name, and gives the cause and the cure."""

    def __init__(self, code: str, reason: str) -> None:
        super().__init__(code, reason)
        self.code = code
        self.reason = reason

    def about(self, name: str) -> RecipeEngineError:
        return RecipeEngineError(self.code, f"{name} {self.reason}")


def too_large(limit: str) -> Refusal:
    return Refusal(
        "source_too_large",
        f"is past the limit of {limit}. Split it, or keep only the part that you need.",
    )


def empty() -> Refusal:
    return Refusal("source_empty", "holds no text. Check that it is the one you meant.")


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
    return Refusal("source_unsupported", f"is {what}, which cannot be read. {cure}")


def damaged(cause: str = "is damaged or incomplete") -> Refusal:
    return Refusal(
        "source_unreadable", f"{cause}. Download it again, or open it and save a new copy."
    )
