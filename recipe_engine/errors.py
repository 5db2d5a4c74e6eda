"""The errors that users see. Each has a stable code and a message that says what to do."""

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
        """A subclass may take other arguments, so unpickling must not call its __init__."""
        return Exception.__new__, (type(self), *self.args), vars(self)

    def to_json(self) -> dict[str, Any]:
        return {"error": {"code": self.code, "message": self.message, **self.details}}
