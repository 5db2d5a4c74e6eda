"""Turns bytes into text, and says when the bytes do not show which text they are."""

import codecs
import re

# Left to choose among every encoding, a detector misreads short Japanese.
_ENCODINGS = (
    *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"),
    *("cp932", "euc-jp", "iso-2022-jp", "cp1252", "gb18030", "big5", "cp949"),
)
# People and mailers write these names, and mean Windows' wider sets.
_MEANT = {
    **dict.fromkeys(("shiftjis", "sjis", "xsjis", "windows31j"), "cp932"),
    **{"iso2022jp": "iso2022_jp_ext", "iso88591": "cp1252", "gb2312": "gb18030"},
}
_SURE = 0.3
_JAPANESE_WORD = re.compile("[ぁ-ヿ一-鿿﨎-﨩]{2}")


def decode(data: bytes, encoding: str | None = None) -> str | None:
    """Return the text in `data`, or None if it is not in `encoding` or its own is in doubt."""
    if encoding:
        return _in(encoding, data)
    # Not charset-normalizer, which takes some short, valid UTF-8 for cp932: €12m, for one.
    # Not chardetng, which takes either most Windows-1252 for Shift_JIS, or the reverse.
    import chardet

    # With its first letter as it is, "BMW will" would have the signature of a picture.
    sample = data[:1].swapcase() + data[1:]
    found = chardet.detect(sample, include_encodings=_ENCODINGS, max_bytes=len(data) + 1)
    text = _in(found["encoding"], data) if found["encoding"] else None
    return None if found["confidence"] < _SURE and _has_other_reading(data, text) else text


def _has_other_reading(data: bytes, text: str | None) -> bool:
    readings = (_in(encoding, data) for encoding in ("cp932", "euc-jp"))
    return any(each and each != text and _JAPANESE_WORD.search(each) for each in readings)


def _in(encoding: str, data: bytes) -> str | None:
    meant = _MEANT.get(re.sub("[-_ ]", "", encoding.lower()), encoding)
    try:
        return data.decode(meant, "recipe_engine.windows")
    except (ValueError, LookupError):
        return None


def _windows_character(error: UnicodeError) -> tuple[str, int]:
    """Decode ①, ㈱ and 髙, which Windows sends in rows that cp932 has and ISO-2022-JP lacks."""
    if not isinstance(error, UnicodeDecodeError) or not error.encoding.startswith("iso2022_jp"):
        raise error
    row, cell = (byte - 0x21 for byte in error.object[error.start : error.start + 2])
    lead, trail = divmod(row * 94 + cell, 188)
    pair = [lead + (0x81 if lead < 0x1F else 0xC1), trail + (0x40 if trail < 0x3F else 0x41)]
    return bytes(pair).decode("cp932"), error.start + 2


codecs.register_error("recipe_engine.windows", _windows_character)
