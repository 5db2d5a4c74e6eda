"""Turn HTML into the lines of text that a browser would show."""

import re
from typing import NamedTuple

from lxml import etree, html
from lxml.html.defs import block_tags

from recipe_engine.sources import limits, refusals
from recipe_engine.sources.extract import Extract, tidy
from recipe_engine.sources.html_styles import UNSEEN, apply_styles
from recipe_engine.sources.tables import row_text

_BLOCKS = {*block_tags, "article", "aside", "body", "br", "button", "details"}
_BLOCKS |= {"figcaption", "figure", "footer", "header", "main", "nav", "section", "summary"}
_BLOCKS -= {"del", "ins", "noscript"}
_SPACES = re.compile(r"[ \t\n\xa0]+")
_LONGEST_DATA_ROW = 2000


class Line(NamedTuple):
    text: str
    block: html.HtmlElement
    is_link: bool


def html_text(markup: str, extract: Extract) -> str:
    return "\n".join(line.text for line in visible_lines(parse(markup, extract)))


def parse(markup: str, extract: Extract) -> html.HtmlElement:
    """Give a page's tree, with its text as the page's styles show it."""
    extract.budget.spend(limits.HTML_TAGS, markup.count("<"))
    # Browsers show what follows the closing tags; libxml2 drops it.
    markup = re.sub(r"(?i)</(body|html)\s*>", "", tidy(markup))
    parser = html.HTMLParser(
        encoding="utf-8", huge_tree=True, remove_comments=True, remove_pis=True
    )
    root = html.document_fromstring(f"{markup}<br>".encode(), parser)
    if parser.error_log.filter_from_fatals():
        raise refusals.damaged("has HTML that is nested too deeply to read")
    apply_styles(root, extract)
    return root


def visible_lines(root: html.HtmlElement) -> list[Line]:
    collector = _LineCollector(root)
    walk = etree.iterwalk(root, events=("start", "end"))
    for event, element in walk:
        if event == "end":
            collector.close(element)
        elif element.tag in UNSEEN:
            walk.skip_subtree()
        else:
            collector.open(element)
    collector.end_line()
    return collector.lines


class _LineCollector:
    def __init__(self, root: html.HtmlElement) -> None:
        self.lines: list[Line] = []
        self._blocks = [root]
        self._pieces: list[str] = []
        self._marker = ""
        self._has_plain_words = False
        self._depths = {"a": 0, "pre": 0}
        self._item_numbers: list[int | None] = []
        self._row: _HtmlRow | None = None
        self._rows_spanned: dict[int, int] = {}

    def open(self, element: html.HtmlElement) -> None:
        tag = str(element.tag)
        if tag in _BLOCKS:
            self.end_line()
            self._blocks.append(element)
        if tag in self._depths and _affects_text(element):
            self._depths[tag] += 1
        if tag in ("ol", "ul"):
            self._item_numbers.append(_number(element, "start", 1) if tag == "ol" else None)
        elif tag == "li":
            self._marker = self._next_marker(element)
        elif tag == "table":
            self._rows_spanned = {}
        elif tag == "tr" and self._row is None and _is_data_row(element):
            self._row = _HtmlRow(element, self._rows_spanned)
        elif tag in ("td", "th") and self._row:
            self._row.open_cell(element)
        self._write(element.text)

    def close(self, element: html.HtmlElement) -> None:
        tag = str(element.tag)
        if tag in _BLOCKS:
            self.end_line()
            self._blocks.pop()
        if tag in self._depths and _affects_text(element):
            self._depths[tag] -= 1
        if tag in ("ol", "ul"):
            self._item_numbers.pop()
        elif tag == "li":
            self._marker = ""
        elif self._row and element is self._row.element:
            if text := row_text(self._row.cells):
                self.lines.append(Line(text, element, is_link=False))
            self._row = None
        self._write(element.tail)

    def end_line(self) -> None:
        text = "".join(self._pieces)
        text = text.strip("\n") if self._depths["pre"] else _SPACES.sub(" ", text).strip()
        if text.strip():
            text, self._marker = self._marker + text, ""
            if self._row:
                self._row.write(text)
            else:
                self.lines.append(Line(text, self._blocks[-1], not self._has_plain_words))
        self._pieces = []
        self._has_plain_words = False

    def _write(self, text: str | None) -> None:
        if text:
            self._pieces.append(text)
            self._has_plain_words |= not self._depths["a"] and any(map(str.isalnum, text))

    def _next_marker(self, item: html.HtmlElement) -> str:
        if not self._item_numbers or self._item_numbers[-1] is None:
            return "- "
        number = _number(item, "value", self._item_numbers[-1])
        self._item_numbers[-1] = number + 1
        return f"{number}. "


class _HtmlRow:
    """Collects a table's row, with an empty cell wherever a merged cell covers a column."""

    def __init__(self, element: html.HtmlElement, rows_spanned: dict[int, int]) -> None:
        self.element = element
        self.cells: list[str] = []
        self._covered = set(rows_spanned)
        self._rows_spanned = rows_spanned
        self._next_column = 0
        for column in self._covered:
            rows_spanned[column] -= 1
            if not rows_spanned[column]:
                del rows_spanned[column]

    def open_cell(self, cell: html.HtmlElement) -> None:
        while self._next_column in self._covered:
            self._next_column += 1
        start = self._next_column
        self.cells += [""] * (start + 1 - len(self.cells))
        self._next_column += min(_number(cell, "colspan", 1), 50) or 1
        if (below := _number(cell, "rowspan", 1) - 1) > 0 and start < 100:
            self._rows_spanned.update(dict.fromkeys(range(start, self._next_column), below))

    def write(self, text: str) -> None:
        self.cells[-1:] = ["\n".join([*self.cells[-1:], text])]


def _affects_text(element: html.HtmlElement) -> bool:
    # An anchor, an address or a telephone number is content, though it is written as a link.
    return element.tag != "a" or not element.get("href", "tel:").startswith(("mailto:", "tel:"))


def _is_data_row(row: html.HtmlElement) -> bool:
    """Tell a row of data from one that lays out the page, as in mails and old sites."""
    lays_out = next(row.iter("table", "h1", "h2"), None) is not None
    return not lays_out and len(row.text_content()) < _LONGEST_DATA_ROW


def _number(element: html.HtmlElement, name: str, default: int) -> int:
    value = element.get(name, "").strip()
    return int(value) if value.isdecimal() and len(value) < 7 else default
