"""Read RTF, with striprtf's tables of its words.

striprtf's own reading, like the other converters that were tried, takes hidden or deleted text for
live, or drops headers and footnotes.
"""

import re
from dataclasses import dataclass, field, replace

from striprtf.striprtf import charset_map, destinations, specialchars

from recipe_engine.common.text import mended
from recipe_engine.sources import limits, refusals
from recipe_engine.sources.appearance import Appearance
from recipe_engine.sources.extract import Extract
from recipe_engine.sources.plain import text_of
from recipe_engine.sources.rtf_colours import Paint, RtfColours
from recipe_engine.sources.symbol_fonts import in_unicode
from recipe_engine.sources.tables import row_text
from recipe_engine.sources.word_text import FURIGANA_FIELD

_TOKEN = re.compile(
    r"\\([a-zA-Z]+)(-?\d{1,10})? ?|((?:\\'[0-9a-fA-F]{2}|\\[\\{}]|[^\\{}]+)++)|\\(.)|([{}])", re.S
)
_ESCAPE = re.compile(r"\\'(..)|\\(.)")
_FONT = re.compile(r"\\f(\d+)\b([^;]{0,999});")
_SYMBOL_FIELD = re.compile(r'\s*SYMBOL\s+(\d{1,5})\s+\\f\s*"([^"]*)"')
_APART = re.compile("(header|footer)[lrf]?|footnote|shptxt|dptxbxtext")
_ENTERED = ("shp", "shpgrp", "shpinst", "object", "result", "pntext", "ud")
_SWITCHES = {"v": "is_hidden", "strike": "is_struck", "striked": "is_struck", "super": "is_raised"}
_MARK = re.compile(r"[\d,()]{1,8}")
_CELL = "\x1f"


@dataclass
class _Group:
    pieces: list[str] | None  # Where its text goes, if anywhere.
    appearance: Appearance = field(default_factory=Appearance)
    encoding: str | None = None
    fallback_length: int = 1  # Of the stand-in that follows a Unicode character.
    is_deleted: bool = False
    is_lifted: bool = False
    paint: Paint = field(default_factory=lambda: Paint({}))
    is_instruction: bool = False


def read(data: bytes, extract: Extract) -> None:
    for text in _Rtf(data.decode("latin-1"), extract).stories():
        for paragraph in mended(text).split("\r"):
            lines = paragraph.split("\n")
            extract.add("\n".join(row_text(n.split(_CELL)) if _CELL in n else n for n in lines))


class _Rtf:
    def __init__(self, content: str, extract: Extract) -> None:
        self._content, self._extract = content, extract
        self._stories: list[list[str]] = [[]]
        self._groups = [_Group(self._stories[0])]
        self._fonts = dict(reversed(_FONT.findall(content.partition("\\fonttbl")[2][:200_000])))
        self._encoding, self._default_font = "cp1252", ""
        self._colours = RtfColours(content)
        self._to_skip = 0
        self._is_in_table = self._is_optional = self._has_symbol = False

    def stories(self) -> list[str]:
        """Give the body, and then each header, note and text box."""
        self._extract.budget.spend(limits.TAGS, self._content.count("\\"))
        position = self._content.index("{")
        while token := _TOKEN.search(self._content, position):
            position = token.end()
            word, number, text, sign, brace = token.groups()
            if word == "bin":
                position += max(int(number or 0), 0)
            elif word:
                self._word(word, number)
            elif text:
                self._text(text)
            elif sign:
                self._is_optional = sign == "*"
                self._write("\r" if sign in "\r\n" else specialchars.get(sign, ""))
            elif brace == "{":
                self._groups.append(replace(self._groups[-1], is_instruction=False))
                self._to_skip = 0
            elif self._close():
                return list(dict.fromkeys(map("".join, self._stories)))
        raise refusals.damaged()

    def _close(self) -> bool:
        group, self._to_skip = self._groups.pop(), 0
        if group.is_instruction:
            instruction = "".join(group.pieces or ())[:1000]
            if furigana := FURIGANA_FIELD.fullmatch(instruction):
                self._write(furigana[1])
            elif symbol := _SYMBOL_FIELD.match(instruction):
                self._write(in_unicode(chr(int(symbol[1])), symbol[2]))
                self._has_symbol = True
        return len(self._groups) == 1

    def _word(self, word: str, number: str | None) -> None:
        group, is_optional, self._is_optional = self._groups[-1], self._is_optional, False
        if word == "annotation":
            self._extract.warn_comments("in the document")
        if word == "ansicpg":
            self._encoding = f"cp{number}" if number != "0" else self._encoding
        if group.pieces is None or word in _ENTERED:
            return
        if _APART.fullmatch(word):
            self._stories.append([])
            group.pieces, group.paint = self._stories[-1], self._colours.of_story(word, group.paint)
        elif word == "fldinst":
            group.pieces, group.is_instruction = [], True
        elif is_optional or word in destinations or (word == "fldrslt" and self._has_symbol):
            group.pieces = None
        else:
            self._format(word, number, group)
            group.paint = self._colours.after(word, number or "0", group.paint)
        if word in ("field", "fldrslt"):
            self._has_symbol = False

    def _format(self, word: str, number: str | None, group: _Group) -> None:
        match word:
            case "u":
                self._write(chr(int(number or 0) % 0x10000))
                self._to_skip = group.fallback_length
            case "uc":
                group.fallback_length = int(number or 0)
            case "deff" | "f":
                self._default_font = (number or "") if word == "deff" else self._default_font
                self._set_font(number or "")
            case "plain":
                group.appearance, group.is_deleted, group.is_lifted = Appearance(), False, False
                self._set_font(self._default_font)
            case "deleted":
                group.is_deleted = number != "0"
            case "up":
                group.is_lifted = int(number or 6) >= 3
            case "nosupersub":
                group.appearance = group.appearance._replace(is_raised=False)
            case "pard" | "intbl":
                self._is_in_table = word == "intbl"
            case "par" | "line" if self._is_in_table:
                self._write(" ")
            case "cell" | "row" | "par" | "sect" | "page" if group.pieces is not None:
                group.pieces.append({"cell": _CELL, "row": "\n"}.get(word, "\r"))
            case _ if word in _SWITCHES:
                group.appearance = group.appearance._replace(**{_SWITCHES[word]: number != "0"})  # type: ignore[arg-type]
            case _ if word in specialchars:
                self._write(" " if word == "nestcell" else specialchars[word])

    def _set_font(self, number: str) -> None:
        entry, group = self._fonts.get(number, ""), self._groups[-1]
        name = re.sub(r"\{[^{}]*\}|\\\w+", "", entry).strip()
        charset = re.search(r"\\fcharset(\d+)", entry)
        group.appearance = group.appearance._replace(font=name)
        group.encoding = charset and {2: "l1", **charset_map}.get(int(charset[1]))

    def _text(self, escaped: str) -> None:
        group = self._groups[-1]
        if group.pieces is not None:
            unwrapped = escaped.replace("\r", "").replace("\n", "")
            raw = _ESCAPE.sub(lambda found: found[2] or chr(int(found[1], 16)), unwrapped)
            kept, self._to_skip = raw[self._to_skip :], max(self._to_skip - len(raw), 0)
            encoding = self._extract.encoding or group.encoding or self._encoding
            self._write(text_of(kept.encode("latin-1"), encoding))

    def _write(self, text: str) -> None:
        group = self._groups[-1]
        if group.pieces is not None and not group.is_deleted:
            is_invisible = self._colours.is_invisible(group.paint, is_in_table=self._is_in_table)
            appearance = Appearance(is_hidden=True) if is_invisible else group.appearance
            if group.is_lifted and _MARK.fullmatch(text):
                appearance = appearance._replace(is_raised=True)
            group.pieces.append(appearance.shown(text, self._extract))
