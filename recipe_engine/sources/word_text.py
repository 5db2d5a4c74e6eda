"""Read one part of a Word document as it stands with every tracked change accepted."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from recipe_engine.sources.appearance import Appearance
from recipe_engine.sources.drawings import Drawings
from recipe_engine.sources.extract import Extract
from recipe_engine.sources.list_numbers import WordLists
from recipe_engine.sources.package import Element, attribute, find, local_name, value_at
from recipe_engine.sources.symbol_fonts import in_unicode
from recipe_engine.sources.tables import table_text
from recipe_engine.sources.word_styles import Settings, WordStyles
from recipe_engine.sources.word_view import WordView

_LEFT_OUT = {"del", "moveFrom", "rt", "pPr", "rPr", "sdtPr", "sectPr"}
_CHARACTERS = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_MARK = re.compile(r"[\d,–*※注()（） -]{1,8}")
_CHOSEN = "FORMDROPDOWN"
_ON = ("1", "true", "on")
# Older files hold furigana as a field with no result: EQ … \o\ad(\s\up 9(reading),base)
FURIGANA_FIELD = re.compile(r"\s*EQ\b.*\\s\\(?:up|do) ?\d+\([^()]*\)[,;](.*)\)\s*")


@dataclass
class WordContext:
    """Holds what the parts of one document have in common."""

    extract: Extract
    styles: WordStyles
    lists: WordLists
    view: WordView
    # Each note that the text refers to, by its kind and id, with the number that it is given.
    notes: dict[tuple[str, str | None], int] = field(default_factory=dict)


@dataclass
class _Paragraph:
    pieces: list[str] = field(default_factory=list)
    notes: list[tuple[str, str | None]] = field(default_factory=list)
    boxes: list[str] = field(default_factory=list)
    height: float = 0  # How far the last run was moved up.


class WordText:
    def __init__(self, context: WordContext, drawings: Drawings) -> None:
        self._context = context
        self._drawings = drawings
        # The instruction so far of each open field, or None once its result has begun.
        self._fields: list[str | None] = []

    def blocks(self, parent: Element) -> Iterator[str]:
        """Yield the paragraphs, tables and text boxes under `parent`."""
        for child in parent:
            name = local_name(child)
            if name == "p":
                yield from filter(str.strip, self._paragraph(child))
            elif name == "tbl":
                rows = (row for row in _members(child, "tr") if find(row, "trPr/del") is None)
                yield table_text(map(self._cells, rows))
            elif name == "altChunk":
                yield from self._drawings.inserted(child)
            elif name not in _LEFT_OUT:
                yield from self.blocks(child)

    def _cells(self, row: Element) -> Iterator[str]:
        yield from _blanks(value_at(row, "trPr/gridBefore"))
        for cell in _members(row, "tc"):
            yield "\n".join(self.blocks(cell))
            yield from _blanks(value_at(cell, "tcPr/gridSpan"))[1:]

    def _paragraph(self, element: Element) -> list[str]:
        paragraph = _Paragraph()
        self._gather(element, paragraph)
        # A field that is never closed must not hide the rest of the document.
        self._fields = [None] * len(self._fields)
        words = "".join(paragraph.pieces)
        # Marks go last: inside a sentence they would break a quotation taken from it.
        notes = self._context.notes
        marks = (f"[^{notes.setdefault(key, len(notes) + 1)}]" for key in paragraph.notes)
        text = " ".join([words, *marks])
        numbering = self._context.styles.numbering(element)
        if (list_id := numbering.get("numId")) and not _removed(element):
            depth = int(numbering.get("ilvl", 0))
            label = self._context.lists.next_label(list_id, depth)
            text = label + text if text.strip() else ""
        return [text, *paragraph.boxes]

    def _gather(self, parent: Element, paragraph: _Paragraph, font: str | None = None) -> None:
        for child in parent:
            match name := local_name(child):
                case "t":
                    if not any(self._fields):
                        paragraph.pieces.append(in_unicode(child.text or "", font))
                case "r":
                    self._run(child, paragraph)
                case "sym":
                    paragraph.pieces.append(_symbol(child))
                case "fldChar" | "instrText":
                    paragraph.pieces.append(self._field(child))
                case "footnoteReference" | "endnoteReference":
                    paragraph.notes.append((name.removesuffix("Reference"), attribute(child, "id")))
                case "txbxContent":
                    paragraph.boxes.extend(self.blocks(child))
                case "chart" | "relIds" | "OLEObject" | "txBody":
                    paragraph.boxes.extend(self._drawings.blocks(child))
                case "textpath":  # WordArt and watermarks.
                    paragraph.boxes.append(child.get("string", ""))
                case "den" | "sup":  # In an equation, 1/2 must not read as 12.
                    paragraph.pieces.append("/" if name == "den" else "^" * (len(child) > 0))
                    self._gather(child, paragraph, font)
                case _ if name in _CHARACTERS:
                    paragraph.pieces.append(_CHARACTERS[name])
                case _ if name not in _LEFT_OUT:
                    self._gather(child, paragraph, font)

    def _run(self, run: Element, paragraph: _Paragraph) -> None:
        start, marks, boxes = len(paragraph.pieces), len(paragraph.notes), len(paragraph.boxes)
        settings = self._context.styles.of_run(run)
        self._gather(run, paragraph, settings.get("rFonts"))
        text = "".join(paragraph.pieces[start:])
        # Whole lines are moved up too, to sit level with a picture.
        height = _points(settings.get("position"))
        is_lifted = bool(start and height - paragraph.height >= 1.5 and _MARK.fullmatch(text))
        if text and not is_lifted:
            paragraph.height = height
        appearance = Appearance(
            is_hidden=settings.get("vanish") in _ON or self._is_invisible(run, settings),
            is_struck=settings.get("strike") in _ON or settings.get("dstrike") in _ON,
            is_raised=is_lifted or settings.get("vertAlign") == "superscript",
        )
        paragraph.pieces[start:] = [appearance.shown(text, self._context.extract)]
        if appearance.is_hidden or appearance.is_struck:
            del paragraph.notes[marks:]
        if settings.get("vanish") in _ON:
            appearance.shown("".join(paragraph.boxes[boxes:]), self._context.extract)
            del paragraph.boxes[boxes:]

    def _is_invisible(self, run: Element, settings: Settings) -> bool:
        is_tiny = _points(settings.get("sz") or "20") <= 1
        return is_tiny or self._context.view.is_invisible(run, settings)

    def _field(self, mark: Element) -> str:
        """Follow a field's marks, and return any text that only its instruction holds."""
        step = attribute(mark, "fldCharType")
        if step == "begin":
            self._fields.append("")
            if (box := find(mark, "ffData/checkBox")) is not None:
                return _check_box(box)
            if (choices := find(mark, "ffData/ddList")) is not None:
                self._fields[-1] = _CHOSEN
                return _chosen(choices)
        elif self._fields:
            instruction = self._fields.pop()
            if step == "end":
                furigana = FURIGANA_FIELD.fullmatch((instruction or "")[:1000])
                return furigana[1] if furigana else ""
            # Some writers repeat a drop-down's choice as its result.
            is_chosen = (instruction or "").startswith(_CHOSEN)
            has_result = (step == "separate" and not is_chosen) or instruction is None
            self._fields.append(None if has_result else f"{instruction}{mark.text or ''}")
        return ""


def _members(parent: Element, name: str) -> Iterator[Element]:
    """Yield a table's rows or a row's cells, also those wrapped in a content control."""
    for child in parent:
        if local_name(child) == name:
            yield child
        elif local_name(child) not in _LEFT_OUT:
            yield from _members(child, name)


def _symbol(element: Element) -> str:
    code = int(attribute(element, "char") or "20", 16)
    return in_unicode(chr(code), attribute(element, "font"))


def _check_box(box: Element) -> str:
    checked = find(box, "checked")
    state = value_at(box, "default") if checked is None else attribute(checked, "val") or "1"
    return "☒" if state in _ON else "☐"


def _chosen(choices: Element) -> str:
    entries = [attribute(entry, "val") or "" for entry in choices.iterfind("{*}listEntry")]
    index = int(value_at(choices, "result") or value_at(choices, "default") or 0)
    return entries[index] if index < len(entries) else ""


def _points(measure: str | None) -> float:
    """Read a size, which is in half points unless it names its unit."""
    number = re.match(r"-?\d+(\.\d+)?", measure or "")
    return float(number[0]) / (2 if number[0] == measure else 1) if number else 0


def _blanks(count: str | None) -> list[str]:
    return [""] * min(int(count or 0), 63)  # Word's most columns.


def _removed(paragraph: Element) -> bool:
    return any(find(paragraph, f"pPr/rPr/{change}") is not None for change in ("del", "moveFrom"))
