"""Read Word 97-2003 documents through office-oxide."""

import io
import re
import struct
from collections.abc import Iterator
from typing import Any

import office_oxide
import olefile

from recipe_engine.sources import refusals
from recipe_engine.sources.appearance import HIDDEN, Appearance
from recipe_engine.sources.extract import Extract
from recipe_engine.sources.source import Machine
from recipe_engine.sources.symbol_fonts import in_unicode
from recipe_engine.sources.tables import table_text

_UNSURE = (
    "This old Word file has symbols, furigana or struck-out styles, which may be misread. "
    "Save it as DOCX."
)
_MAY_HIDE = "This old Word file has white text, which may be invisible. Save it as DOCX."
# The codes of these settings in [MS-DOC], and where the file's header points to two tables.
_HIDDEN, _STRUCK = re.compile(b"\x3c\x08[\x01\x81]"), re.compile(b"\x37\x08[\x01\x81]")
_WHITE = re.compile(rb"\x42\x2a\x08|\x70\x68[\xf8-\xff]{3}\x00")
_FONT_SETTINGS = (b"\x4f\x4a", b"\x09\x6a")
_STYLES_AT, _FONTS_AT = 0xA2, 0x112


def read(data: bytes, extract: Extract) -> None:
    try:
        with office_oxide.Document.from_bytes(data, "doc") as document:
            sections = document.to_ir()["sections"]
    except office_oxide.OfficeOxideError as error:
        if "encrypt" in str(error).lower():
            raise refusals.password_protected() from error
        raise
    margins = [part for each in sections for key, part in each.items() if key != "elements"]
    body = [each.get("elements") for each in sections]
    # Its figures are then never shown as verified until a person confirms them.
    doubts = list(_doubts(data, extract))
    machine: Machine | None = "read" if doubts else None
    for text in (*dict.fromkeys(_blocks(margins, extract)), *_blocks(body, extract)):
        extract.add(text, machine=machine)
    for doubt in doubts:
        extract.warn(doubt)


def _doubts(data: bytes, extract: Extract) -> Iterator[str]:
    """Look for the formatting that the library passes over without a word."""
    with olefile.OleFileIO(io.BytesIO(data)) as container:
        main = container.openstream("WordDocument").read()
        tables = container.openstream("1Table" if main[11] & 2 else "0Table").read()
    styles, fonts = (
        tables[start : start + length]
        for start, length in (struct.unpack_from("<II", main, at) for at in (_STYLES_AT, _FONTS_AT))
    )
    if _HIDDEN.search(main):
        extract.warn(HIDDEN)
    signs = [b"\\s\\up", "\\s\\up".encode("utf-16-le")]
    position, number = 4, 0
    while position < len(fonts) and number < 2**16:
        end = position + 1 + fonts[position]
        name = fonts[position + 40 : end].decode("utf-16-le", "ignore").partition("\0")[0]
        if in_unicode("m", name) != "m":
            signs += [setting + struct.pack("<H", number) for setting in _FONT_SETTINGS]
        position, number = end, number + 1
    if _WHITE.search(main) or _WHITE.search(styles):
        yield _MAY_HIDE
    if _STRUCK.search(styles) or any(sign in main for sign in signs):
        yield _UNSURE


def _blocks(node: Any, extract: Extract) -> Iterator[str]:
    match node:
        case {"marker": "comment"}:
            extract.warn_comments("in the document")
        case {"type": "paragraph" | "heading"}:
            yield "".join(_run(each, extract) for each in node.get("content", ()))
        case {"type": "table", "rows": rows}:
            yield table_text(_cells(row, extract) for row in rows)
        case dict() | list():
            for child in node.values() if isinstance(node, dict) else node:
                yield from _blocks(child, extract)


def _cells(row: dict[str, Any], extract: Extract) -> Iterator[str]:
    for cell in row["cells"]:
        yield "\n".join(_blocks(cell, extract))
        yield from [""] * min(cell.get("col_span", 1) - 1, 63)


def _run(run: dict[str, Any], extract: Extract) -> str:
    if run["type"] == "line_break":
        return "\n"
    appearance = Appearance(
        is_struck=run.get("strikethrough", False),
        is_raised=run.get("vertical_align") == "superscript",
        font=run.get("font_name"),
    )
    return appearance.shown(run.get("text", ""), extract)
