"""Give a stretch of text as a person sees it. Every kind of file with formatting shares this."""

from typing import NamedTuple

from recipe_engine.sources.extract import Extract
from recipe_engine.sources.symbol_fonts import in_unicode

HIDDEN = "Hidden text was left out. Unhide it to have it read."
STRUCK = "Struck-out text was left out. To use it, paste it."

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


def superscript(text: str) -> str:
    """Keep raised digits raised, so that 10² or a note's mark does not become another number."""
    return text.translate(_RAISED)
