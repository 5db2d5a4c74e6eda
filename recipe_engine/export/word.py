"""Write a Word file whose headings, lists and tables are Word's own."""

import io
import re
from datetime import UTC, datetime
from typing import Any

import docx
from docx.enum.text import WD_ALIGN_PARAGRAPH
from docx.opc.constants import RELATIONSHIP_TYPE
from docx.oxml import OxmlElement
from docx.oxml.ns import qn
from docx.shared import Mm, RGBColor
from docx.text.paragraph import Paragraph
from markdown_it.tree import SyntaxTreeNode

from recipe_engine.export.markdown import numbered, rows_of, words_of

_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
_ALIGNMENTS = {
    "text-align:center": WD_ALIGN_PARAGRAPH.CENTER,
    "text-align:right": WD_ALIGN_PARAGRAPH.RIGHT,
}
_A4 = Mm(210), Mm(297)
# The template's lists have three levels, a style for each.
_LEVELS = ("", "2", "3")


def word_file(tree: SyntaxTreeNode, title: str, language: str) -> bytes:
    writer = _WordWriter(title, language)
    writer.blocks(tree)
    return writer.finished()


class _WordWriter:
    # Styles go by id, and blocks before a last paragraph, or python-docx searches for each.

    def __init__(self, title: str, language: str) -> None:
        self._document: Any = docx.Document()
        facts = self._document.core_properties
        facts.title, facts.author, facts.comments = _NOT_IN_XML.sub("", title), "", ""
        facts.created = facts.modified = datetime.now(UTC)
        page = self._document.sections[0]
        page.page_width, page.page_height = _A4
        # Without it, Word may draw kanji in a Chinese font.
        for tag in self._document.styles.element.iter(qn("w:lang")):
            tag.set(qn("w:eastAsia"), "ja-JP")
            if not language.startswith("ja"):
                tag.set(qn("w:val"), language)
        for tag in self._document.settings.element.iter(qn("w:themeFontLang")):
            tag.set(qn("w:eastAsia"), "ja-JP")
        self._end: Paragraph = self._document.add_paragraph()

    def finished(self) -> bytes:
        last = self._end._p.getprevious()
        if last is not None and last.tag == qn("w:p"):  # Word needs a paragraph after a table.
            self._document.element.body.remove(self._end._p)
        self._document.save(file := io.BytesIO())
        return file.getvalue()

    def blocks(self, parent: SyntaxTreeNode, style: str | None = None, depth: int = 0) -> None:
        for node in parent.children:
            self._block(node, style, depth)

    def _block(self, node: SyntaxTreeNode, style: str | None, depth: int) -> None:
        match node.type:
            case "heading":
                self._inline(self._paragraph(f"Heading{node.tag[1]}"), node)
            case "blockquote":
                self.blocks(node, "Quote", depth)
            case "bullet_list" | "ordered_list":
                self._list(node, depth)
            case "table":
                self._table(node)
            case "fence":
                self._paragraph("MacroText").add_run(_NOT_IN_XML.sub("", node.content.rstrip()))
            case _:
                self._inline(self._paragraph(style), node)

    def _paragraph(self, style: str | None) -> Paragraph:
        paragraph = self._end.insert_paragraph_before()
        if style:
            paragraph._p.style = style
        return paragraph

    def _list(self, node: SyntaxTreeNode, depth: int) -> None:
        level = _LEVELS[min(depth, len(_LEVELS) - 1)]
        is_ordered = node.type == "ordered_list"
        style = f"List{'Number' if is_ordered else 'Bullet'}{level}"
        counter = None
        for number, item in numbered(node):
            if is_ordered and (counter is None or "value" in item.attrs):
                counter = self._new_counter(style, number)
            paragraph, rest = self._paragraph(style), item.children
            if counter is not None:
                properties: Any = paragraph._p.get_or_add_pPr()
                numbering = properties.get_or_add_numPr()
                numbering.get_or_add_ilvl().val, numbering.get_or_add_numId().val = 0, counter
            if rest and rest[0].type == "paragraph":
                self._inline(paragraph, rest[0])
                rest = rest[1:]
            for child in rest:
                self._block(child, f"ListContinue{level}", depth + 1)

    def _new_counter(self, style: str, start: int) -> int:
        """Start a list's numbers afresh, or it would count on from the list before."""
        numbering = self._document.part.numbering_part.element
        of_style = self._document.styles.element.get_by_id(style).pPr.numPr.numId.val
        counter = numbering.add_num(numbering.num_having_numId(of_style).abstractNumId.val)
        counter.add_lvlOverride(0).add_startOverride(start)
        return int(counter.numId)

    def _table(self, node: SyntaxTreeNode) -> None:
        rows = rows_of(node)
        if (before := self._end._p.getprevious()) is not None and before.tag == qn("w:tbl"):
            self._paragraph(None)  # Or Word would join the two tables.
        table = self._document.add_table(len(rows), len(rows[0]), "Table Grid")
        self._end._p.addprevious(table._tbl)
        for row, nodes in zip(table.rows, rows, strict=True):
            for cell, content in zip(row.cells, nodes, strict=True):
                self._inline(cell.paragraphs[0], content)
                cell.paragraphs[0].alignment = _ALIGNMENTS.get(str(content.attrs.get("style")))

    def _inline(
        self, paragraph: Paragraph, node: SyntaxTreeNode, within: tuple[SyntaxTreeNode, ...] = ()
    ) -> None:
        for child in node.children:
            self._inline(paragraph, child, (*within, node))
        if node.children or not (text := _NOT_IN_XML.sub("", words_of(node))):
            return
        run = paragraph.add_run(text)
        for outer in within:
            match outer.type:
                case "strong" | "th":
                    run.bold = True
                case "em":
                    run.italic = True
                case "s":
                    run.font.strike = True
                case "link":
                    address = str(outer.attrs["href"])
                    target = paragraph.part.relate_to(address, RELATIONSHIP_TYPE.HYPERLINK, True)
                    link = OxmlElement("w:hyperlink", {qn("r:id"): target})
                    run.underline, run.font.color.rgb = True, RGBColor(0x05, 0x63, 0xC1)
                    run._r.addprevious(link)
                    link.append(run._r)
