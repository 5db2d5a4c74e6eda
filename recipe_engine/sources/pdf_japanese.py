"""Read again, more slowly, the pages that PDFium gets wrong.

PDFium scrambles vertical lines, and drops text in a Japanese font that is neither embedded nor
installed on the machine. pdfminer needs no fonts, and gives characters in the order in which they
were drawn, which in such documents is the order of reading.
"""

import io
import logging
import math
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from itertools import islice, pairwise, starmap
from typing import Any

from pdfminer.pdfdevice import PDFTextDevice
from pdfminer.pdfdocument import PDFDocument
from pdfminer.pdffont import PDFFont, PDFUnicodeNotDefined
from pdfminer.pdfinterp import PDFGraphicState, PDFPageInterpreter, PDFResourceManager, PDFTextState
from pdfminer.pdfpage import PDFPage
from pdfminer.pdfparser import PDFParser
from pdfminer.pdftypes import dict_value, list_value, resolve1, stream_value
from pdfminer.utils import Matrix

from recipe_engine.sources.layout.boxes import DOWN, Box, along, angle_of, is_japanese
from recipe_engine.sources.pdf_words import Ink, Word, grey_of
from recipe_engine.sources.reader_main import allow

# Without a handler, its remarks on harmless flaws are printed to standard error.
logging.getLogger("pdfminer").addHandler(logging.NullHandler())

_SECONDS_PER_PAGE = 1
_MIDDLE = 0.38  # Of a Japanese character, above its baseline.
_UNKNOWN = "\ufffd"


class SecondReader:
    """pdfminer is the stricter of the two. Where it gives up, PDFium's reading stands."""

    def __init__(self, data: bytes, count: int) -> None:
        self._data, self._count = data, count
        self._fonts = PDFResourceManager()
        # Japanese needs a composite font, whose name for its type only an object stream can hide.
        self._may_be_japanese = b"/Type0" in data or b"/ObjStm" in data

    def is_needed(self, index: int) -> bool:
        with suppress(Exception):
            return self._may_be_japanese and any(
                map(_troubles_pdfium, _fonts(self._pages[index].resources, set()))
            )
        return False

    def words(self, index: int) -> list[Word] | None:
        allow(_SECONDS_PER_PAGE)
        try:
            page, device = self._pages[index], _Glyphs(self._fonts)
            # Not `process_page`, which would move and turn the page, unlike PDFium.
            interpreter = PDFPageInterpreter(self._fonts, device)
            interpreter.render_contents(page.resources, page.contents)
        except Exception:
            logging.getLogger(__name__).debug("pdfminer could not read a page", exc_info=True)
            return None
        unknown = sum(box.text == _UNKNOWN for box, _ in device.words)
        if unknown > len(device.words) / 4:
            return None
        _turn_vertical_lines([box for box, _ in device.words])
        return device.words

    @cached_property
    def _pages(self) -> list[PDFPage]:
        with suppress(Exception):
            document = PDFDocument(PDFParser(io.BytesIO(self._data)))
            return list(islice(PDFPage.create_pages(document), self._count))
        return []


def looks_vertical(words: list[Word]) -> bool:
    """Spot Japanese characters that were placed one under another."""
    stacked = (
        abs(upper.start - lower.start) < 0.2 * upper.size
        and 0.7 < (upper.base - lower.base) / upper.size < 1.3
        and bool(is_japanese(upper.text))
        for (upper, _), (lower, _) in pairwise(words)
    )
    return b"\1" * 3 in bytes(stacked)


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


class _Glyphs(PDFTextDevice):
    def __init__(self, fonts: PDFResourceManager) -> None:
        super().__init__(fonts)
        self.words: list[Word] = []
        self._follows_space = self._is_invisible = False

    def render_string(self, textstate: PDFTextState, *arguments: Any) -> None:
        self._is_invisible = textstate.render in (3, 7)
        super().render_string(textstate, *arguments)

    def render_char(
        self,
        matrix: Matrix,
        font: PDFFont,
        fontsize: float,
        scaling: float,
        rise: float,
        cid: int,
        ncs: object,
        graphicstate: PDFGraphicState,
    ) -> float:
        try:
            text = font.to_unichr(cid)
        except PDFUnicodeNotDefined:
            text = _UNKNOWN
        advance: float = font.char_width(cid) * fontsize * scaling
        if text.strip(" \t\r\n\xa0"):
            a, b, c, d, x, y = matrix
            size = abs(fontsize) * math.hypot(c, d) or 0.01
            angle = (angle_of(a * fontsize, b * fontsize) + DOWN * font.is_vertical()) % 360
            start, base = along(x + c * rise, y + d * rise, angle)
            base -= _MIDDLE * size * font.is_vertical()
            end = start + abs(advance) * math.hypot(a, b)
            box = Box(text, start, end, base, size, angle, 0, self._follows_space)
            self.words.append((box, Ink(_grey(graphicstate.ncolor), self._is_invisible, False)))
        self._follows_space = text == " "
        return advance


def _grey(colour: Any) -> float | None:
    match colour:
        case int() | float() if colour in (0, 1):
            return 255 * colour
        case (red, green, blue):
            return 255 * grey_of(red, green, blue)
        case (0, 0, 0, black):
            return 255 * (1 - float(black))
    return None


def _turn_vertical_lines(glyphs: list[Box]) -> None:
    """Find upright characters that are placed one under another, and mark them as a line."""

    def step(first: Box, second: Box) -> tuple[float, float]:
        (x, y, *_), (other_x, other_y, *_) = first.on_page(), second.on_page()
        size = max(first.size, second.size)
        return abs(other_x - x) / size, (y - other_y) / size

    steps = [(9.0, 9.0), *starmap(step, pairwise(glyphs)), (9.0, 9.0)]
    is_vertical = False
    for glyph, ((across, down), (next_across, next_down)) in zip(
        glyphs, pairwise(steps), strict=False
    ):
        goes_on = is_vertical and across < 0.9 and -0.3 < down < 2.2
        widest = 2.2 if "ぁ" <= glyph.text <= "ヿ" else 1.3  # Furigana are spread out.
        starts = next_across < 0.2 and 0.7 < next_down < widest and is_japanese(glyph.text)
        ends_a_row = abs(down) < 0.3 and across < 1.5
        is_vertical = glyph.angle == DOWN or goes_on or bool(starts and not ends_a_row)
        if is_vertical and not glyph.angle:
            middle, top = (glyph.start + glyph.end) / 2, glyph.base + 0.88 * glyph.size
            glyph.start, glyph.end = -top, glyph.size - top
            glyph.base, glyph.angle = middle - _MIDDLE * glyph.size, DOWN
