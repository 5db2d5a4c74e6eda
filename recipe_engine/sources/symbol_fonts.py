"""Give the characters that a symbol font shows. Set in Symbol, the letters "mg" show as "μγ"."""

import re
from functools import lru_cache

# A maker or a weight may follow the name.
_NAME = re.compile(
    r"(?:itc)?(symbol|standardsymbols|wingdings[23]?|webdings|(?:zapf)?dingbats"
    r"|monotypesorts)(?:mt|ps|l|itc|std|bt|set|regular|medium|bold|italic|oblique)*"
)
_SAME_AS = {"standardsymbols": "symbol", "zapfdingbats": "dingbats", "monotypesorts": "dingbats"}
# Few fonts have the exact forms of these boxes, ticks and arrows, and nobody types them.
_USUAL_FORMS = str.maketrans("🞎🞏🞐□❏❐❑❒🗹🗷🗵⮽⌧🗸🗶🗴🡨🡪🡩🡫🡸🡺🡹🡻", "☐☐☐☐☐☐☐☐☑☒☒☒☒✓✗✗←→↑↓←→↑↓")
# Unicode's Dingbats block is Zapf's font in order, but for the signs that it had already.
_ZAPF_ELSEWHERE = dict(zip(b"%*+Hlnstuw", "☎☛☞★●■▲▼◆◗", strict=True))
_ZAPF_ELSEWHERE |= dict(enumerate("♣♦♥♠①②③④⑤⑥⑦⑧⑨⑩", 0xA8)) | dict(enumerate("→↔↕", 0xD5))


def in_unicode(text: str, font_name: str | None) -> str:
    """Return what `text` shows in the font. Its codes may be plain, or moved up by F000."""
    table = _table(font_name or "")
    return text.translate(table) if table else text


@lru_cache(maxsize=256)
def _table(font_name: str) -> dict[int, str]:
    name = _NAME.fullmatch(re.sub(r"[^a-z0-9]", "", font_name[:100].lower()))
    if not name:
        return {}
    font = _SAME_AS.get(name[1], name[1])
    table = {}
    for code, sign in _signs(font).items():
        as_windows_text = ord(bytes([code]).decode("cp1252", "ignore") or chr(code))
        for stored in (code, code + 0xF000, as_windows_text):
            table[stored] = sign.translate(_USUAL_FORMS)
    # These are in Unicode already: nobody who stores µ or × means ∝ or a dot.
    for meant in "\xa0µ×÷" if font == "symbol" else "\xa0":
        table.pop(ord(meant), None)
    return table


def _signs(font: str) -> dict[int, str]:
    if font == "dingbats":
        signs = {code: chr(code + 0x26E0) for code in range(0x21, 0x7F)}
        signs |= {code: chr(code + 0x26C0) for code in range(0xA1, 0xFF)}
        return signs | _ZAPF_ELSEWHERE | {0x20: " "}
    from mammoth.docx.dingbats import dingbats

    return {
        code: chr(sign)
        for (name, code), sign in dingbats.items()
        if name.lower().replace(" ", "") == font
    }
