"""Get a page's words from PDFium, each with its place and the way in which it is drawn."""

import ctypes
import math
import re
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

import pypdfium2
import pypdfium2.raw as pdfium

from recipe_engine.sources.layout.boxes import JAPANESE, Box, along, angle_of, turned
from recipe_engine.sources.symbol_fonts import in_unicode

_WORD = re.compile(f"[^\\s\x02{JAPANESE}]+\x02?|[^ \\t\\r\\n\\xa0]")
_UNPAINTED = (pdfium.FPDF_TEXTRENDERMODE_INVISIBLE, pdfium.FPDF_TEXTRENDERMODE_CLIP)
_SAMPLED_CHARACTERS = 40


class Ink(NamedTuple):
    """`grey` is from 0 for black to 255, or None if it is not one plain colour."""

    grey: float | None
    is_invisible: bool = False
    can_be_rendered: bool = True


Word = tuple[Box, Ink]


class _TextStyle(NamedTuple):
    size: float
    angle: int
    ink: Ink
    font: str


def grey_of(red: float, green: float, blue: float) -> float:
    return 0.3 * red + 0.59 * green + 0.11 * blue


class PageWords:
    """A page has thousands of words, so pypdfium2's wrappers are passed by."""

    def __init__(self, layer: pypdfium2.PdfTextPage) -> None:
        self._layer, self._handle = layer, layer.raw  # The handle lasts as long as the layer.
        codes = (pdfium.FPDFText_GetUnicode(self._handle, n) for n in range(layer.count_chars()))
        self.text = "".join(chr(code) if 0 < code < 0x110000 else "\ufffd" for code in codes)
        self._styles: dict[bytes, _TextStyle] = {}
        self._place, self._x, self._y = pdfium.FS_RECTF(), ctypes.c_double(), ctypes.c_double()

    def is_garbled(self) -> bool:
        sample = range(0, len(self.text), len(self.text) // _SAMPLED_CHARACTERS + 1)
        unnamed = sum(pdfium.FPDFText_HasUnicodeMapError(self._handle, n) == 1 for n in sample)
        return unnamed > len(sample) / 4

    def words(self, is_crossed: Callable[[Box], bool]) -> Iterator[Word]:
        """A word that changes its style, or that a line crosses, comes a character at a time."""
        for match in _WORD.finditer(self.text):
            first, last = match.start(), match.end() - 1
            style = self._style(first)
            box = self._box(first, last, style)
            if first == last or (self._style(last) is style and not is_crossed(box)):
                yield box, style.ink
            else:
                for index in range(first, last + 1):
                    style = self._style(index)
                    yield self._box(index, index, style), style.ink

    def _box(self, first: int, last: int, style: _TextStyle) -> Box:
        place = self._place
        pdfium.FPDFText_GetCharOrigin(self._handle, first, self._x, self._y)
        start, base = along(self._x.value, self._y.value, style.angle)
        pdfium.FPDFText_GetLooseCharBox(self._handle, last, place)
        left, _, end, _ = turned((place.left, place.bottom, place.right, place.top), style.angle)
        # PDFium writes a hyphen at a line's end as code 2.
        text = self.text[first : last + 1].replace("\2", "-")
        # LibreOffice draws Symbol in a font of its own, and names the letters that were typed.
        is_greek = style.font == "OpenSymbol" and text.isalpha()
        text = in_unicode(text, "Symbol" if is_greek else style.font)
        follows_space = first > 0 and self.text[first - 1] in " \t\xa0"
        start = min(start, left) if end < start else start
        return Box(text, start, max(start, end), base, style.size, style.angle, 0, follows_space)

    def _style(self, index: int) -> _TextStyle:
        drawn = pdfium.FPDFText_GetTextObject(self._handle, index)
        if (key := bytes(drawn)) not in self._styles:
            matrix, font = pdfium.FS_MATRIX(), ctypes.create_string_buffer(100)
            pdfium.FPDFText_GetMatrix(self._handle, index, matrix)
            pdfium.FPDFText_GetFontInfo(self._handle, index, font, len(font), None)
            size = pdfium.FPDFText_GetFontSize(self._handle, index)
            self._styles[key] = _TextStyle(
                abs(size) * math.hypot(matrix.c, matrix.d) or 0.01,
                angle_of(matrix.a * size, matrix.b * size),
                _ink(drawn),
                font.value.decode("latin-1").rpartition("+")[2],
            )
        return self._styles[key]


def _ink(drawn: Any) -> Ink:
    mode = pdfium.FPDFTextObj_GetTextRenderMode(drawn)
    red, green, blue, alpha = (ctypes.c_uint() for _ in range(4))
    has_colour = pdfium.FPDFPageObj_GetFillColor(drawn, red, green, blue, alpha)
    if not has_colour or mode != pdfium.FPDF_TEXTRENDERMODE_FILL:
        return Ink(None, is_invisible=mode in _UNPAINTED)
    return Ink(grey_of(red.value, green.value, blue.value), is_invisible=not alpha.value)
