"""What a draft and its sources have in common. Each part is worked out once, when needed."""

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING

from recipe_engine.checks.document.mapped import Mapped, Range, letters
from recipe_engine.checks.document.sentences import sentences
from recipe_engine.common.lazy import cached_property

if TYPE_CHECKING:
    from recipe_engine.checks.document.figures.stated import StatedFigures
    from recipe_engine.checks.document.turns import Turns


class AnalysedText(ABC):
    """Every position is one in `text`."""

    @property
    @abstractmethod
    def text(self) -> str:
        """The words, normalised, without the marks of any format."""

    @cached_property
    def letters(self) -> Mapped:
        return letters(self.text)

    @cached_property
    def sentences(self) -> list[Range]:
        return list(sentences(self.text, self.is_in_marked_line))

    @cached_property
    def turns(self) -> "Turns":
        # Its patterns are slow to compile, and loading a recipe does not need them.
        from recipe_engine.checks.document.turns import Turns

        return Turns(self.text, self.captioned_speaker_at)

    @cached_property
    def figures(self) -> "StatedFigures":
        from recipe_engine.checks.document.figures.stated import StatedFigures

        return StatedFigures(self.text)

    def speaker_at(self, position: int) -> str | None:
        """Give the label of whoever speaks here, if this is a transcript or an interview."""
        return self.turns.speaker_at(position)

    def captioned_speaker_at(self, position: int) -> str | None:
        """Give the speaker whom the file's own format names, as that of subtitles can."""
        return None

    def is_in_marked_line(self, position: int) -> bool:
        """Say whether a mark that `text` has lost, such as a heading's, sets this line apart."""
        return False
