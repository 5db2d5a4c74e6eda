"""Tell which text in an RTF file has the colour of its ground."""

import re
from typing import NamedTuple

from recipe_engine.sources.appearance import LOGO_HEIGHT, WHITE, Colour, look_alike

_COLOUR = re.compile(r"\\red(\d{1,3})\s*\\green(\d{1,3})\s*\\blue(\d{1,3})")
_SHAPE = re.compile(r"\\shpinst([^{}]{0,999})")
_SETTING = re.compile(r"\\(\w+?)(-?\d{1,10})\b")
_TWIPS_IN_A_POINT = 20
_SHADINGS = {"cb": "text", "chcbpat": "text", "highlight": "highlight", "cbpat": "paragraph"}
_PATTERNS = {"chshdng": "text", "shading": "paragraph"}


class Paint(NamedTuple):
    """Holds a group's colours. `grounds` is by what is shaded, and None is an unknown colour."""

    grounds: dict[str, Colour | None]
    ink: Colour | None = None

    def without(self, *parts: str) -> "Paint":
        kept = {part: colour for part, colour in self.grounds.items() if part not in parts}
        return self._replace(grounds=kept)

    def on(self, part: str, colour: Colour | None) -> "Paint":
        return self._replace(grounds=self.grounds | {part: colour})


class RtfColours:
    def __init__(self, content: str) -> None:
        table = content.partition("\\colortbl")[2].partition("}")[0].split(";")
        self._colours = {
            str(number): (int(found[1]), int(found[2]), int(found[3]))
            for number, each in enumerate(table)
            if (found := _COLOUR.search(each))
        }
        shapes = (dict(_SETTING.findall(each)) for each in _SHAPE.findall(content))
        # Text flows around any other shape.
        behind = [each for each in shapes if each.get("shpwr") == "3"]
        self._has_shapes = bool(behind)
        is_covered = "\\background" in content or not all(map(_is_logo, behind))
        self._paper = None if is_covered else WHITE
        self._is_row_shaded = False

    def of_story(self, word: str, paint: Paint) -> Paint:
        """Give the colours with which a header, a note or a text box starts."""
        is_margin = word.startswith(("header", "footer"))
        is_unknown = self._has_shapes if is_margin else word != "footnote"
        return Paint({"story": None} if is_unknown else {}, paint.ink)

    def after(self, word: str, number: str, paint: Paint) -> Paint:
        colour = self._colours.get(number)
        match word:
            case "cf":
                return paint._replace(ink=colour)
            case "plain":
                return paint.without("text", "highlight")._replace(ink=None)
            case "pard":
                return paint.without("paragraph")
            case "trowd":
                self._is_row_shaded = False
            case "clcbpat" | "trcbpat":
                self._is_row_shaded |= colour not in (None, WHITE)
            case "clshdng":
                self._is_row_shaded |= number != "0"
            case _ if part := _SHADINGS.get(word):
                return paint.on(part, colour) if colour else paint.without(part)
            case _ if word in _PATTERNS and number != "0":
                return paint.on(_PATTERNS[word], None)
        return paint

    def is_invisible(self, paint: Paint, *, is_in_table: bool) -> bool:
        for part in ("highlight", "text", "paragraph", "story"):
            if part in paint.grounds:
                return look_alike(paint.ink, paint.grounds[part])
        return not (is_in_table and self._is_row_shaded) and look_alike(paint.ink, self._paper)


def _is_logo(shape: dict[str, str]) -> bool:
    height = int(shape.get("shpbottom", 0)) - int(shape.get("shptop", 0))
    return shape.get("shpfhdr") == "1" and height <= LOGO_HEIGHT * _TWIPS_IN_A_POINT
