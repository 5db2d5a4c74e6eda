"""These types carry the mistakes in a recipe file, each with its place and its cure."""

from collections.abc import Iterable
from typing import NamedTuple

from recipe_engine.common.errors import RecipeEngineError
from recipe_engine.common.messages import WithValues

KeyPath = tuple[str | int, ...]


class Mistake(NamedTuple):
    """Says what is wrong with one value, before its place in a file is known."""

    message: str
    cure: str
    below: KeyPath = ()
    template_line: int = 1
    word: str = ""  # A word of the tag at fault, to find it in text whose lines were joined.


class MistakesError(ValueError):
    """Lets one validator report several mistakes."""

    def __init__(self, *mistakes: Mistake) -> None:
        super().__init__(" ".join(f"{mistake.message} {mistake.cure}" for mistake in mistakes))
        self.mistakes = mistakes


def raise_any(mistakes: Iterable[Mistake]) -> None:
    if found := tuple(dict.fromkeys(mistakes)):
        raise MistakesError(*found)


class Problem(WithValues):
    """A mistake at a line of a recipe file."""

    file: str
    line: int
    cure: str

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: {self.message} {self.cure}"


class InvalidRecipeError(RecipeEngineError):
    """Refuses a recipe, with every problem that was found in it."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = sorted(dict.fromkeys(problems), key=lambda each: (each.file, each.line))
        super().__init__(
            "invalid_recipe",
            "\n".join(map(str, self.problems)),
            problems=[problem.model_dump() for problem in self.problems],
        )
