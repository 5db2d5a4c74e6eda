"""The errors that users see. Each has a stable code and a message that says what to do.

A code is for the caller's program. The engine's own code tells errors apart by their types.
"""

from typing import Any


class RecipeEngineError(Exception):
    """A request that the engine refuses. `code` is stable; `message` is for people."""

    def __init__(self, code: str, message: str, **details: Any) -> None:
        super().__init__(code, message)
        self.code = code
        self.message = message
        self.details = details

    def __str__(self) -> str:
        return self.message

    def __reduce__(self) -> tuple[Any, ...]:
        # A subclass may take other arguments, so unpickling must not call its __init__.
        return Exception.__new__, (type(self), *self.args), vars(self)

    def to_json(self) -> dict[str, Any]:
        from recipe_engine.common.messages import values_in  # `recipe --help` needs no Pydantic.

        said = {"code": self.code, "message": self.message, "values": values_in(self.message)}
        return {"error": said | self.details}


class AuthenticationError(RecipeEngineError):
    """The caller has no valid key."""


class ForbiddenError(RecipeEngineError):
    """The caller may not do this."""


class NotFoundError(RecipeEngineError):
    """The request names something that does not exist."""


class ConflictError(RecipeEngineError):
    """The request does not fit the present state of what it names."""


class TooLargeError(RecipeEngineError):
    """The input is past a stated limit."""


class UnsupportedFileError(RecipeEngineError):
    """The file is of a kind that cannot be read."""


class InvalidInputError(RecipeEngineError):
    """The inputs do not fit the recipe."""


class InvalidSourcesError(RecipeEngineError):
    """The sources do not fit the recipe's slots."""


class RateLimitError(RecipeEngineError):
    """The workspace has used its runs for this minute. `details` has `retry_after`."""


class DatabaseError(RecipeEngineError):
    """The database cannot be used. The same request may work later."""


class FatalError(RecipeEngineError):
    """Every later call to a model would fail in the same way, or its reply could not be kept."""
