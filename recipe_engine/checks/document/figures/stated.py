"""The figures that a text states."""

import re
from collections.abc import Callable, Iterator

from recipe_engine.checks.document.figures import separators
from recipe_engine.checks.document.figures.figure import Figure
from recipe_engine.checks.document.figures.reader import FigureReader

_ADDRESS = re.compile(r"(?:://|www\.|@|\.(?:com|org|net|gov|jp|uk)/)[!-~]+")


class StatedFigures(FigureReader):
    """The digits of a web or mail address are no figures."""

    def __init__(self, text: str) -> None:
        text = _ADDRESS.sub(lambda address: "_" * len(address[0]), text)
        usual, other = separators.readings(text)
        super().__init__(usual)
        self._other = FigureReader(other) if other != usual else None

    def settled(self, is_right: Callable[[Figure], bool]) -> Iterator[Figure]:
        """Read each 6・8 as one number, unless that is wrong and a part of it is right."""
        other, done = self._other, 0
        for figure in self:
            if figure.start < done:
                continue
            whole = next(other.between(figure.start, figure.end), None) if other else None
            if other and whole and not whole.moments:
                is_same = self.text.startswith(other.text[whole.start : whole.end], whole.start)
                parts = self.between(whole.start, whole.end)
                if not is_same and (is_right(whole) or not any(map(is_right, parts))):
                    figure, done = whole, whole.end
            yield figure
