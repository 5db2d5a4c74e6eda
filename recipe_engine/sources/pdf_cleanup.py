"""Undoes what typesetting did to a PDF's words, so that a quotation can be found in them."""

import re
import unicodedata
from typing import NamedTuple

import pypdfium2
import pypdfium2.raw as pdfium

from recipe_engine.sources.extract import superscript

LINE_END_HYPHEN = "\ufffe"  # PDFium puts this in place of the hyphen and the line end.

_BROKEN_WORD = re.compile(rf"\b(\w*){LINE_END_HYPHEN}(?=(\w*))")
_WORD = re.compile(r"\w+")
_COLUMN_OF_CHARACTERS = re.compile(r"(?:\n[\u3000-\u9fff\uff00-\uffef]{1,3}\r){8}")

# Ligatures, punctuation turned for vertical lines, and the radicals that many PDF writers give
# in place of the kanji that look the same.
_SHAPES = [*range(0xFB00, 0xFB07), *range(0xFE10, 0xFE19), *range(0xFE35, 0xFE45)]
_LETTERS = {
    **{
        code: unicodedata.normalize("NFKC", chr(code))
        for code in [*_SHAPES, *range(0x2F00, 0x2FD6)]
    },
    **dict(
        zip(
            map(ord, "⺟⺠⻁⻄⻑⻘⻝⻤⻨⻩⻫⻭⻯⻲⼾︵︶"),
            "母民虎西長青食鬼麦黄斉歯竜亀戸（）",
            strict=True,
        )
    ),
}
_SHAPE = re.compile(f"[{''.join(map(chr, _LETTERS))}]")

_NUMBER = re.compile(r"[0-9][0-9.,]{0,30}[0-9]")
_KANA_LINE = re.compile(r"(?:\A|\r\n)([ぁ-ヿ][ぁ-ヿ ]{0,30})\r\n(?=[々一-鿿])")


def looks_vertical(text: str) -> bool:
    """Spot vertical text, each character of which PDFium takes for a line of its own."""
    return _COLUMN_OF_CHARACTERS.search(text) is not None


def clean_pages(pages: list[str]) -> list[str]:
    pages = [_SHAPE.sub(lambda shape: _LETTERS[ord(shape[0])], page) for page in pages]
    pages = ["\n".join(map(str.rstrip, page.split("\n"))) for page in pages]
    return _mend_words(pages) if any(LINE_END_HYPHEN in page for page in pages) else pages


def _mend_words(pages: list[str]) -> list[str]:
    """Decide for each hyphen at a line's end whether it broke "budget" or joined "long-term".

    The document's other words are the dictionary. If none of them shows that this document
    breaks words at all, every hyphen stays.
    """
    words: set[str] = set()
    for page in pages:
        pieces = page.lower().replace(LINE_END_HYPHEN, "_").split()
        words.update(_WORD.findall(" ".join(set(pieces))))
    broken = {word.replace("_", "") for word in words if "_" in word.strip("_")}
    breaks_words = not broken.isdisjoint(words)

    def mend(match: re.Match[str]) -> str:
        head, tail = match[1], match[2]
        if (head + tail).lower() in words:
            return head
        is_compound = not tail.islower() or {head.lower(), tail} <= words
        return head if breaks_words and not is_compound else f"{head}-"

    return [_BROKEN_WORD.sub(mend, page) if LINE_END_HYPHEN in page else page for page in pages]


class _Box(NamedTuple):
    left: float
    bottom: float
    height: float


def page_text(layer: pypdfium2.PdfTextPage) -> str:
    """Return the page's text without furigana, and with 450¹ kept apart from 4501."""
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
