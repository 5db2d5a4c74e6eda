"""The text of a mail's headers and bodies, in the character sets that they declare."""

import codecs
import re
from email.header import decode_header
from email.message import Message

from recipe_engine.sources.plain import text_of

# Mailers write these names, and mean Windows' wider sets.
_MEANT = {
    "iso-2022-jp": "iso2022_jp_ext",
    "shift_jis": "cp932",
    "x-sjis": "cp932",
    "windows-31j": "cp932",
    "iso-8859-1": "cp1252",
}


def _windows_character(error: UnicodeError) -> tuple[str, int]:
    """Windows sends ①, ㈱ and 髙 in rows that ISO-2022-JP leaves empty and cp932 fills."""
    if not isinstance(error, UnicodeDecodeError) or error.encoding != "iso2022_jp_ext":
        raise error
    row, cell = (byte - 0x21 for byte in error.object[error.start : error.start + 2])
    lead, trail = divmod(row * 94 + cell, 188)
    pair = [lead + (0x81 if lead < 0x1F else 0xC1), trail + (0x40 if trail < 0x3F else 0x41)]
    return bytes(pair).decode("cp932"), error.start + 2


codecs.register_error("recipe_engine.windows", _windows_character)


def header_text(value: object) -> str:
    pieces = decode_header(re.sub(r"\r?\n", "", value) if isinstance(value, str) else value)  # type: ignore[arg-type]
    texts = (
        piece if isinstance(piece, str) else _decode(piece, charset) for piece, charset in pieces
    )
    return "".join(texts).strip()


def body_text(part: Message) -> str:
    text = _decode(payload(part), part.get_content_charset())
    if str(part.get_param("format")).lower() == "flowed":
        # A space before a line end marks where the mailer wrapped a line.
        space = "" if str(part.get_param("delsp")).lower() == "yes" else " "
        text = re.sub(r"(?<!--) \r?\n(?![>\r\n])", space, text)
    return text


def payload(part: Message) -> bytes:
    content = part.get_payload(decode=True)
    return content if isinstance(content, bytes) else b""


def _decode(data: bytes, charset: str | None) -> str:
    declared = charset or ("iso-2022-jp" if b"\x1b$B" in data else "utf-8")
    try:
        return data.decode(_MEANT.get(declared, declared), "recipe_engine.windows")
    except (ValueError, LookupError):
        return text_of(data)
