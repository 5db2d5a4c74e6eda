"""Small raised type on a PDF page, which PDFium runs into the text around it."""

import re
from typing import NamedTuple

import pypdfium2
import pypdfium2.raw as pdfium

from recipe_engine.sources.extract import superscript

_NUMBER = re.compile(r"[0-9][0-9.,]{0,30}[0-9]")
_KANA_LINE = re.compile(r"(?:\A|\r\n)([ぁ-ヿ][ぁ-ヿ ]{0,30})\r\n(?=[々一-鿿])")


class _Box(NamedTuple):
    left: float
    bottom: float
    height: float


def page_text(layer: pypdfium2.PdfTextPage) -> str:
    """The page's text without furigana, and with 450¹ kept apart from 4501."""
    text: str = layer.get_text_range()
    # A page of figures asks for a thousand boxes, so pypdfium2's wrappers are passed by.
    handle, found = layer.raw, pdfium.FS_RECTF()

    def box(index: int) -> _Box | None:
        character = pdfium.FPDFText_GetCharIndexFromTextIndex(handle, index)
        # After a character outside the BMP, PDFium and Python may count differently.
        if pdfium.FPDFText_GetUnicode(handle, character) != ord(text[index]):
            return None
        pdfium.FPDFText_GetLooseCharBox(handle, character, found)
        return _Box(found.left, found.bottom, found.top - found.bottom)

    def raise_end(number: re.Match[str]) -> str:
        first, split = box(number.start()), number.end()
        while split > number.start() and _is_raised(box(split - 1), first):
            split -= 1
        return text[number.start() : split] + superscript(text[split : number.end()])

    def drop_reading(line: re.Match[str]) -> str:
        reading, base = box(line.start(1)), box(line.end())
        if not (reading and base and _is_over(reading, base)):
            return line[0]
        before = box(line.start() - 1) if line.start() else None
        same_line = before and abs(before.bottom - base.bottom) < base.height / 2
        return "" if same_line or not line.start() else "\r\n"

    # The first pass keeps every character's index, which the second relies on.
    return _KANA_LINE.sub(drop_reading, _NUMBER.sub(raise_end, text))


def _is_raised(small: _Box | None, base: _Box | None) -> bool:
    if small is None or base is None:
        return False
    return small.height < 0.85 * base.height and small.bottom > base.bottom + 0.2 * base.height


def _is_over(reading: _Box, base: _Box) -> bool:
    return (
        reading.height < 0.62 * base.height
        and 0.5 < (reading.bottom - base.bottom) / base.height < 1.2
        and abs(reading.left - base.left) < base.height
    )
