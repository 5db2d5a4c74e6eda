"""Read again, more slowly, the pages that PDFium gets wrong.

PDFium scrambles vertical lines, and drops text in a Japanese font that is neither embedded nor
installed on the machine. pdfminer needs no fonts, and gives characters in the order in which they
were drawn, which in such documents is the order of reading.
"""

import io
import logging
import math
from collections.abc import Iterator
from itertools import islice
from typing import Any, NamedTuple

from pdfminer.pdfdevice import PDFTextDevice
from pdfminer.pdfdocument import PDFDocument
from pdfminer.pdffont import PDFFont, PDFUnicodeNotDefined
from pdfminer.pdfinterp import PDFPageInterpreter, PDFResourceManager
from pdfminer.pdfpage import PDFPage
from pdfminer.pdfparser import PDFParser
from pdfminer.pdftypes import dict_value, list_value, resolve1, stream_value
from pdfminer.utils import Matrix

from recipe_engine.sources.extract import Extract, name_numbers
from recipe_engine.sources.reader_main import allow

# Without a handler, its remarks on harmless flaws are printed to standard error.
logging.getLogger("pdfminer").addHandler(logging.NullHandler())

_SECONDS_PER_PAGE = 0.5
_UNKNOWN = "\ufffd"


def read_again(data: bytes, vertical: set[int], count: int, extract: Extract) -> dict[int, str]:
    """Return new text, by page index, for the `vertical` pages and those whose fonts need it."""
    texts = {}
    wanted = set(vertical)
    fonts = PDFResourceManager()
    try:
        document = PDFDocument(PDFParser(io.BytesIO(data)))
        for index, page in enumerate(islice(PDFPage.create_pages(document), count)):
            if index in vertical or any(map(_troubles_pdfium, _fonts(page.resources, set()))):
                wanted.add(index)
                allow(_SECONDS_PER_PAGE)
                device = _DrawingOrder(fonts)
                PDFPageInterpreter(fonts, device).process_page(page)
                text = "".join(device.pieces)
                if text.count(_UNKNOWN) < len(text) / 4:
                    texts[index] = text
    except Exception:
        # pdfminer is the stricter of the two. Where it gives up, PDFium's reading stands.
        logging.getLogger(__name__).debug("pdfminer could not read the file", exc_info=True)
    if unsure := [index + 1 for index in sorted(wanted - texts.keys())]:
        extract.warn(f"Text on {name_numbers('page', unsure)} may be missing or out of order.")
    return texts


def _fonts(resources: object, seen: set[int]) -> Iterator[dict[str, Any]]:
    """Yield the fonts of a page and of the forms drawn on it."""
    listed = dict_value(resources)
    if id(listed) in seen:
        return
    seen.add(id(listed))
    yield from map(dict_value, dict_value(listed.get("Font", {})).values())
    for form in dict_value(listed.get("XObject", {})).values():
        if inner := stream_value(form).get("Resources"):
            yield from _fonts(inner, seen)


def _troubles_pdfium(font: dict[str, Any]) -> bool:
    if "DescendantFonts" not in font:
        return False
    if str(getattr(resolve1(font.get("Encoding")), "name", "")).endswith("V"):
        return True
    descriptor = dict_value(list_value(font["DescendantFonts"])[0]).get("FontDescriptor", {})
    return not any(key.startswith("FontFile") for key in dict_value(descriptor))


class _Glyph(NamedTuple):
    text: str
    matrix: Matrix
    size: float
    width: float


class _DrawingOrder(PDFTextDevice):
    """Collects a page's characters, with a space or a line end wherever the pen jumps."""

    def __init__(self, fonts: PDFResourceManager) -> None:
        super().__init__(fonts)
        self.pieces: list[str] = []
        self._last: _Glyph | None = None

    def render_char(
        self,
        matrix: Matrix,
        font: PDFFont,
        fontsize: float,
        scaling: float,
        rise: float,
        cid: int,
        *_: object,
        **__: object,
    ) -> float:
        try:
            text = font.to_unichr(cid)
        except PDFUnicodeNotDefined:
            text = _UNKNOWN
        glyph = _Glyph(text, matrix, abs(fontsize), font.char_width(cid) * fontsize * scaling)
        gap = "" if self._last is None else _gap(self._last, glyph)
        if gap is not None:
            self.pieces.append(gap + text)
            self._last = glyph
        return glyph.width


def _gap(last: _Glyph, glyph: _Glyph) -> str | None:
    """Return what stands between two glyphs, or None if the second only makes the first bolder."""
    a, b, _, _, x, y = last.matrix
    dx, dy = glyph.matrix[4] - x, glyph.matrix[5] - y
    # Measured in the last glyph's own size and direction, so that turned text needs no more care.
    unit = math.hypot(a, b) ** 2 * last.size or 1
    right, down = (dx * a + dy * b) / unit, (dx * b - dy * a) / unit
    if glyph.text == last.text and math.hypot(right, down) < 0.1:
        return None
    is_japanese = max(last.text, glyph.text) >= "\u2e80"
    if abs(down) < 0.5 and right > -0.5:
        space = right - abs(last.width) / (last.size or 1)
        return " " if space > (0.9 if is_japanese else 0.15) else ""
    if is_japanese and abs(right) < 0.9 and down > 0:
        return " " if down > 1.9 else ""
    return "\n"
