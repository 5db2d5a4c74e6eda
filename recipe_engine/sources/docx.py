"""Read a Word document: headers, then the body, then notes, then footers."""

import re

from recipe_engine.sources import refusals
from recipe_engine.sources.captions import time_code
from recipe_engine.sources.drawings import Drawings
from recipe_engine.sources.extract import Extract, Place
from recipe_engine.sources.list_numbers import WordLists
from recipe_engine.sources.package import Element, Package, attribute
from recipe_engine.sources.word_styles import WordStyles
from recipe_engine.sources.word_text import WordContext, WordText
from recipe_engine.sources.word_view import WordView

# The two ways in which Teams opens a turn of a transcript.
_TURNS = [
    re.compile(r"(?P<start>\d+:\d+:\d+)\.\d+ --> [\d:.]+\n(?P<speaker>.{1,80})\n"),
    re.compile(r"\n?(?P<speaker>\S.{0,80}?) {3}(?P<start>\d+:\d\d(:\d\d)?)\n"),
]


def read(data: bytes, extract: Extract) -> None:
    document = _WordDocument(Package(data, extract.budget), extract)
    headers = document.margins("header")
    body = document.body()
    footers = document.margins("footer")
    for text in (*headers, *body, *document.notes(), *footers):
        extract.add(text, **_place(text))
    if document.has_comments():
        extract.warn_comments("in the document")
    if not any(map(str.strip, body)) and document.package.has_pictures():
        if not extract.passages:
            raise refusals.no_text_layer()
        extract.warn(f"The body holds only pictures. {refusals.SAVE_AS_PDF}")


class _WordDocument:
    def __init__(self, package: Package, extract: Extract) -> None:
        self.package = package
        self._main = package.main_part() or ""
        self._root = package.parse(self._main)
        self._margins = {kind: self._margin_parts(kind) for kind in ("header", "footer")}
        styles = WordStyles(package.parse_linked(self._main, "styles"))
        margins = [root for parts in self._margins.values() for root in parts.values()]
        self._context = WordContext(
            extract,
            styles,
            WordLists(package.parse_linked(self._main, "numbering")),
            WordView(styles, self._root, margins),
        )

    def body(self) -> list[str]:
        return self._blocks(self._main, self._root)

    def has_comments(self) -> bool:
        return next(self._root.iter("{*}commentReference"), None) is not None

    def margins(self, kind: str) -> list[str]:
        """Read each distinct header or footer once."""
        texts = ("\n".join(self._blocks(*each)) for each in self._margins[kind].items())
        return list(dict.fromkeys(texts))

    def notes(self) -> list[str]:
        """Read the footnotes and endnotes that the text read so far refers to."""
        texts = {}
        for kind in ("footnote", "endnote"):
            part = self.package.linked(self._main, f"{kind}s") or ""
            for note in self.package.parse_linked(self._main, f"{kind}s"):
                if number := self._context.notes.get((kind, attribute(note, "id"))):
                    texts[number] = "\n".join(self._blocks(part, note)).strip()
        return [f"[^{number}]: {text}" for number, text in sorted(texts.items())]

    def _margin_parts(self, kind: str) -> dict[str, Element]:
        references = self._root.iter(f"{{*}}{kind}Reference")
        parts = dict.fromkeys(self.package.follow(self._main, each) for each in references)
        return {part: self.package.parse(part) for part in parts}

    def _blocks(self, part: str, element: Element) -> list[str]:
        drawings = Drawings(self.package, part, self._context.extract, "the document")
        return list(WordText(self._context, drawings).blocks(element))


def _place(text: str) -> Place:
    for pattern in _TURNS:
        if turn := pattern.match(text):
            return {"time_code": time_code(turn["start"]), "speaker": turn["speaker"].strip()}
    return {}
