"""Read the shapes, tables, charts and SmartArt that Word, PowerPoint and Excel share."""

import re
from collections import Counter
from collections.abc import Iterator

from recipe_engine.common.errors import TooLargeError
from recipe_engine.sources import limits
from recipe_engine.sources.appearance import HIDDEN, Appearance
from recipe_engine.sources.cell_formats import show_number
from recipe_engine.sources.extract import Extract
from recipe_engine.sources.kinds import read_into
from recipe_engine.sources.list_numbers import spell
from recipe_engine.sources.package import Element, Package, attribute, find, local_name
from recipe_engine.sources.refusals import Refusal
from recipe_engine.sources.symbol_fonts import in_unicode
from recipe_engine.sources.tables import table_text

_PRIVATE_USE = re.compile("[\uf000-\uf0ff]+")
_AUTO_NUMBERS = {
    "alphaLc": "lowerLetter",
    "alphaUc": "upperLetter",
    "romanLc": "lowerRoman",
    "romanUc": "upperRoman",
    "circleNum": "decimalEnclosedCircle",
}


class Drawings:
    """Reads the drawings of one part. `where` names that part in warnings."""

    def __init__(self, package: Package, part: str, extract: Extract, where: str) -> None:
        self._package = package
        self._part = part
        self._extract = extract
        self._where = where

    def blocks(self, element: Element) -> Iterator[str]:
        """Yield the text of each shape under `element`, in the order of the file."""
        match local_name(element):
            case "txBody":
                yield self._text(element)
            case "tbl":
                rows = element.iterfind("{*}tr")
                yield table_text(map(self._text, row.iterfind("{*}tc")) for row in rows)
            case "chart":
                yield self._chart(self._package.parse(self._package.follow(self._part, element)))
            case "relIds":
                smart_art = self._package.parse(self._package.follow(self._part, element, "dm"))
                yield self._text(smart_art)
            case "oleObj" | "OLEObject":
                self.warn_unread("An embedded file")
            case _ if attribute(find(element, "*/cNvPr"), "hidden") in ("1", "true"):
                self.leave_out(element)
            case _:
                for child in element:
                    yield from self.blocks(child)

    def leave_out(self, shape: Element) -> None:
        if any((each.text or "").strip() for each in shape.iter("{*}t")):
            self._extract.warn(HIDDEN)

    def inserted(self, chunk: Element) -> Iterator[str]:
        """Yield the text of a file that Word shows as a part of the document."""
        part = self._package.follow(self._part, chunk)
        inner = Extract(budget=self._extract.budget, depth=self._extract.depth + 1)
        limits.NESTING.check(inner.depth)
        try:
            read_into(inner, self._package.unpack(part), part)
        except Refusal as refusal:
            if refusal.kind is TooLargeError:
                raise
            self.warn_unread("An embedded file")
        yield from (passage.text for passage in inner.passages)
        for warning in inner.warnings:
            self._extract.warn(warning)

    def _text(self, body: Element) -> str:
        lines = []
        counts: Counter[int] = Counter()
        for paragraph in body.iter("{*}p"):
            pieces = paragraph.iter("{*}t", "{*}br")
            text = "".join(_run_text(piece, self._extract) for piece in pieces)
            if text.strip():
                lines.append(_auto_number(paragraph, counts) + text)
        return "\n".join(lines)

    def _chart(self, chart: Element) -> str:
        """Write a chart's titles, then the values that it plots as a table."""
        titles = [
            self._text(title) or title.findtext(".//{*}v", "") for title in chart.iter("{*}title")
        ]
        rows: list[list[str]] = []
        heading: dict[int, str] = {}
        for series in chart.iter("{*}ser"):
            labels = _points(series, "cat") or _points(series, "xVal")
            values = _points(series, "val") or _points(series, "yVal")
            if labels != heading:
                heading = labels
                rows.append(["", *labels.values()])
            name = series.findtext("{*}tx//{*}v", "")
            if values:
                rows.append([name, *(values.get(index, "") for index in labels or values)])
        if not rows:
            self.warn_unread("A chart's data")
        return f"Chart: {' / '.join(filter(None, titles))}".strip() + f"\n{table_text(rows)}"

    def warn_unread(self, what: str) -> None:
        self._extract.warn(f"{what} in {self._where} was not read. Add it as a source of its own.")


def _points(series: Element, axis: str) -> dict[int, str]:
    data = find(series, axis)
    if data is None:
        return {}
    code = data.findtext(".//{*}formatCode")
    points: dict[int, str] = {}
    for point in data.iter("{*}pt"):
        index, text = int(point.get("idx", 0)), point.findtext("{*}v", "")
        if code is not None:
            text = show_number(text, point.get("formatCode", code))
        # Categories with several levels give one index more than once, innermost first.
        points[index] = f"{text} {points.get(index, '')}".strip()
    return dict(sorted(points.items()))


def _run_text(piece: Element, extract: Extract) -> str:
    if local_name(piece) == "br":
        return "\n"
    if (settings := piece.getprevious()) is None:
        return piece.text or ""
    is_clear = attribute(find(settings, "solidFill/*/alpha"), "val") == "0"
    has_no_fill = is_clear or find(settings, "noFill") is not None
    appearance = Appearance(
        is_hidden=has_no_fill and find(settings, "ln/solidFill") is None,
        is_struck=attribute(settings, "strike") in ("sngStrike", "dblStrike"),
        is_raised=not (attribute(settings, "baseline") or "0").startswith(("0", "-")),
    )
    return appearance.shown(_in_its_fonts(piece.text or "", settings), extract)


def _in_its_fonts(text: str, settings: Element) -> str:
    """Read a run's text. Its `sym` font sets only the private-use codes."""
    if not len(settings):
        return text
    latin, symbols = (attribute(find(settings, font), "typeface") for font in ("latin", "sym"))
    return in_unicode(_PRIVATE_USE.sub(lambda codes: in_unicode(codes[0], symbols), text), latin)


def _auto_number(paragraph: Element, counts: Counter[int]) -> str:
    level = int(attribute(find(paragraph, "pPr"), "lvl") or 0)
    numbering = find(paragraph, "pPr/buAutoNum")
    for deeper in [other for other in counts if other >= level + (numbering is not None)]:
        del counts[deeper]
    if numbering is None:
        return ""
    scheme = numbering.get("type", "")
    style = next((name for key, name in _AUTO_NUMBERS.items() if scheme.startswith(key)), "decimal")
    number = spell(int(numbering.get("startAt", 1)) + counts[level], style)
    counts[level] += 1
    if scheme.endswith("ParenBoth"):
        return f"({number}) "
    return number + (") " if scheme.endswith("ParenR") else ". " if "Period" in scheme else " ")
