"""Give a stretch of text as a person sees it. Every kind of file with formatting shares this."""

from typing import NamedTuple

from recipe_engine.sources.extract import Extract
from recipe_engine.sources.symbol_fonts import in_unicode

HIDDEN = "Hidden text was left out. Unhide it to have it read."
STRUCK = "Struck-out text was left out. To use it, paste it."

Colour = tuple[int, int, int]
WHITE: Colour = (255, 255, 255)
BLACK: Colour = (0, 0, 0)
# In points. A shape in a header or footer that is no higher does not reach behind the body.
LOGO_HEIGHT = 113

_SAME_SHADE = 8
_RAISED = str.maketrans("0123456789０１２３４５６７８９+-()", "⁰¹²³⁴⁵⁶⁷⁸⁹⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁽⁾")


class Appearance(NamedTuple):
    is_hidden: bool = False
    is_struck: bool = False
    is_raised: bool = False
    font: str | None = None

    def shown(self, text: str, extract: Extract) -> str:
        """Leave out what is hidden or struck out, and say so. It must never be evidence."""
        if self.is_hidden or self.is_struck:
            if text.strip():
                extract.warn(HIDDEN if self.is_hidden else STRUCK)
            return ""
        if self.font:
            text = in_unicode(text, self.font)
        return superscript(text) if self.is_raised else text


def look_alike(ink: Colour | None, ground: Colour | None) -> bool:
    """Say whether text of one colour is invisible on the other. None is an unknown colour."""
    if not (ink and ground):
        return False
    return all(abs(one - other) < _SAME_SHADE for one, other in zip(ink, ground, strict=True))


def parsed_colour(code: str | None) -> Colour | None:
    try:
        red, green, blue = bytes.fromhex((code or "").removeprefix("#"))
    except ValueError:
        return None
    return red, green, blue


def superscript(text: str) -> str:
    """Keep raised digits raised, so that 10² or a note's mark does not become another number."""
    return text.translate(_RAISED)
