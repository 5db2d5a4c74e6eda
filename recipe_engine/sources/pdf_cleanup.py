"""Undoes what typesetting did to a PDF's words, so that a quotation can be found in them."""

import re
import unicodedata

from recipe_engine.common.text import mended
from recipe_engine.sources.layout.margins import Page, without_running_lines

BLANK = "No text was found on {}."

_BREAK = "\ufffe"  # Stands for a hyphen and the line end after it.
_HYPHEN = re.compile(r"(?<=[^\W\d_])[-\xad]\n(?=\w)(?!.* \| )")
_BROKEN_WORD = re.compile(rf"\b(\w*){_BREAK}(?=(\w*))")
_WORD = re.compile(r"\w+")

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


def page_texts(pages: list[Page]) -> list[str]:
    kept = without_running_lines(pages)
    return clean_pages(["\n".join(line.text for line in lines) for lines in kept])


def clean_pages(pages: list[str]) -> list[str]:
    pages = [_SHAPE.sub(lambda shape: _LETTERS[ord(shape[0])], page) for page in pages]
    pages = [_HYPHEN.sub(_BREAK, mended(page)) for page in pages]
    return _mend_words(pages) if any(_BREAK in page for page in pages) else pages


def _mend_words(pages: list[str]) -> list[str]:
    """Decide for each hyphen at a line's end whether it broke "budget" or joined "long-term".

    The document's other words are the dictionary. If none of them shows that this document
    breaks words at all, every hyphen stays.
    """
    words: set[str] = set()
    for page in pages:
        pieces = page.lower().replace(_BREAK, "_").split()
        words.update(_WORD.findall(" ".join(set(pieces))))
    broken = {word.replace("_", "") for word in words if "_" in word.strip("_")}
    breaks_words = not broken.isdisjoint(words)

    def mend(match: re.Match[str]) -> str:
        head, tail = match[1], match[2]
        if (head + tail).lower() in words:
            return head
        is_compound = not tail.islower() or {head.lower(), tail} <= words
        return head if breaks_words and not is_compound else f"{head}-"

    return [_BROKEN_WORD.sub(mend, page) if _BREAK in page else page for page in pages]
