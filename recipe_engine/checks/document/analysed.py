"""What a draft and its sources have in common. Each part is worked out once, when needed."""

from abc import ABC, abstractmethod
from functools import cached_property

from recipe_engine.checks.document.mapped import Range
from recipe_engine.checks.document.sentences import sentences


class AnalysedText(ABC):
    """Every position is one in `text`."""

    @property
    @abstractmethod
    def text(self) -> str:
        """The words, normalised, without the marks of any format."""

    @cached_property
    def sentences(self) -> list[Range]:
        return list(sentences(self.text, self.is_in_marked_line))

    def is_in_marked_line(self, position: int) -> bool:
        """Say whether a mark that `text` has lost, such as a heading's, sets this line apart."""
        return False
