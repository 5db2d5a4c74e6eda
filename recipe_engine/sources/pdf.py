"""Read a PDF as a passage for each page."""

import re
import zlib
from collections import defaultdict
from contextlib import closing, suppress
from dataclasses import replace

import pypdfium2
import pypdfium2.raw as pdfium

from recipe_engine.sources import limits, ocr, refusals
from recipe_engine.sources.extract import Extract, name_numbers
from recipe_engine.sources.layout.boxes import DOWN, Box, is_japanese
from recipe_engine.sources.layout.columns import lines_of, plain_lines
from recipe_engine.sources.layout.margins import Page, line_numbers
from recipe_engine.sources.layout.phrases import phrases_of
from recipe_engine.sources.pdf_cleanup import BLANK, page_texts
from recipe_engine.sources.pdf_japanese import SecondReader, looks_vertical
from recipe_engine.sources.pdf_view import PageView, visible_words
from recipe_engine.sources.pdf_words import PageWords, Word
from recipe_engine.sources.pictures_unread import UNREAD, has_large_pictures

# A scan can carry a little real text, such as a stamp or the scanning app's name.
_STAMP_CHARACTERS = 100
_OCR_SCALE = 300 / 72

_DEFLATED_STREAM = re.compile(rb"stream\r?\n(?=[hHx])")
_NEVER_UNPACKED = re.compile(rb"/Subtype\s*/Image|/EmbeddedFile")
_CHUNK_BYTES = 4096

_NEEDS_OCR = "The text of {} is a picture or is garbled, and OCR is not installed. " + ocr.CURE
_TOO_MANY_SCANS = "The pictures on {} were not read, as they are too many. Split the file."
_UNSURE = "Text on {} may be missing or out of order."
_HIDDEN = "Text on {} that is hidden, covered or cropped was left out."
_STRUCK = "Struck-out text on {} was left out."
_NUMBERED = "The line numbers on {} were left out."
_COMMENTED = "Comments on {} were left out. To use them, paste their text."


def read(data: bytes, extract: Extract) -> None:
    """PDFium must never be entered by two threads. A worker process reads one file at a time."""
    _count_unpacked(data, extract.budget)
    try:
        document = pypdfium2.PdfDocument(data)
    except pypdfium2.PdfiumError as error:
        if error.err_code in (pdfium.FPDF_ERR_PASSWORD, pdfium.FPDF_ERR_SECURITY):
            raise refusals.password_protected() from error
        raise
    with document:
        if document.count_attachments():
            extract.warn("Files attached to the PDF were not read. Save and add them.")
        extract.budget.spend(limits.PAGES, len(document))
        _Pdf(document, SecondReader(data, len(document)), extract).read()


class _Pdf:
    def __init__(
        self, document: pypdfium2.PdfDocument, second: SecondReader, extract: Extract
    ) -> None:
        self._document, self._second, self._extract = document, second, extract
        self._pages_with: dict[str, list[int]] = defaultdict(list)
        self._characters = 0

    def read(self) -> None:
        pages = {number: self._page(number) for number in range(1, len(self._document) + 1)}
        scanned = self._pages_with.pop(_NEEDS_OCR, [])
        has_text = sum(bool(page.lines) for page in pages.values()) > len(scanned)
        if not ocr.is_installed():
            if scanned and not any(page.lines for page in pages.values()):
                raise ocr.not_installed()
            self._pages_with[_NEEDS_OCR] = scanned
        elif has_text and len(scanned) > ocr.PAGES.most:
            self._pages_with[_TOO_MANY_SCANS] = scanned
        else:
            pages |= self._scans(scanned)
        texts = page_texts(list(pages.values()))
        machine_read = set(self._pages_with[ocr.MACHINE_READ])
        for number, text in enumerate(texts, 1):
            self._extract.add(text, page=number, machine="read" if number in machine_read else None)
            if not pages[number].lines and number not in self._pages_with[_NEEDS_OCR]:
                self._pages_with[BLANK].append(number)
        for warning, numbers in self._pages_with.items():
            if numbers:
                self._extract.warn(warning.format(name_numbers("page", sorted(set(numbers)))))

    def _page(self, number: int) -> Page:
        with closing(self._opened(number)) as page:
            view, layer = PageView(page), PageWords(page.get_textpage())
            self._characters += len(layer.text)
            limits.CHARACTERS.check(self._characters)
            words, is_garbled = list(layer.words(view.is_crossed)), layer.is_garbled()
            if looks_vertical(words) or self._second.is_needed(number - 1):
                again = self._second.words(number - 1)
                self._note(_UNSURE, number, again is None)
                words, is_garbled = again or words, is_garbled and not again
            boxes = self._seen(view, words, number)
            length = sum(len(box.text) for box in boxes)
            is_scan = view.picture_share > 0.5 if length else view.has_drawings
            if number not in self._pages_with[ocr.MACHINE_READ][-1:]:
                if is_garbled or (is_scan and length < _STAMP_CHARACTERS):
                    self._note(_NEEDS_OCR, number)
                elif view.pictures:
                    texts = [(box.on_page(), len(box.text)) for box in boxes]
                    self._note(UNREAD, number, has_large_pictures(view.area, view.pictures, texts))
            return Page(self._lines(phrases_of(boxes), view, number), view.area)

    def _opened(self, number: int) -> pypdfium2.PdfPage:
        page = self._document[number - 1]
        annotations = _annotation_kinds(page)
        self._note(_COMMENTED, number, pdfium.FPDF_ANNOT_TEXT in annotations)
        # Filled-in fields and text typed over a page lie outside its text until it is flattened.
        if annotations & {pdfium.FPDF_ANNOT_WIDGET, pdfium.FPDF_ANNOT_FREETEXT}:
            pdfium.FPDFPage_Flatten(page, pdfium.FLAT_NORMALDISPLAY)
            page.close()
            return self._document[number - 1]
        return page

    def _seen(self, view: PageView, words: list[Word], number: int) -> list[Box]:
        unseen = sum(ink.is_invisible or not view.has_text_on_top for _, ink in words)
        if view.picture_share > 0.5 and unseen > len(words) / 2:
            # A scanner has put its own OCR behind the picture.
            self._note(ocr.MACHINE_READ, number)
            return [box for box, _ in words if view.holds(box)]
        visible = visible_words(view, words)
        struck = view.struck(visible)
        view.mark_cells(visible)
        self._note(_HIDDEN, number, len(visible) < len(words))
        self._note(_STRUCK, number, bool(struck))
        live = set(map(id, visible)) - struck
        return [box if id(box) in live else replace(box, text="") for box, _ in words]

    def _lines(self, phrases: list[Box], view: PageView, number: int) -> list[Box]:
        vertical = [box for box in phrases if box.angle == DOWN and is_japanese(box.text)]
        if len(vertical) * 2 > len(phrases) and not self._document[number - 1].get_rotation():
            return plain_lines(phrases)  # Its tiers and its spacing would pass for tables.
        numbers = set(map(id, line_numbers(phrases)))
        self._note(_NUMBERED, number, bool(numbers))
        return lines_of([box for box in phrases if id(box) not in numbers], view.rules)

    def _scans(self, numbers: list[int]) -> dict[int, Page]:
        self._extract.budget.spend(ocr.PAGES, len(numbers))
        scans = {}
        for number in numbers:
            with closing(self._opened(number)) as page:
                scale = min(_OCR_SCALE, ocr.MOST_PIXELS_ACROSS / max(page.get_size()))
                scan = ocr.read_page(page.render(scale).to_pil(), self._extract, number)
            if scan.lines:
                scans[number] = scan
                self._note(ocr.MACHINE_READ, number)
        return scans

    def _note(self, warning: str, number: int, applies: bool = True) -> None:
        if applies:
            self._pages_with[warning].append(number)


def _count_unpacked(data: bytes, budget: limits.SourceBudget) -> None:
    """Count the unpacked bytes first, as PDFium unpacks a page whole and takes no limit."""
    position = 0
    while stream := _DEFLATED_STREAM.search(data, position):
        entries = data[position : stream.start()].rpartition(b" obj")[2]
        position = stream.end()
        if _NEVER_UNPACKED.search(entries):
            continue
        inflater = zlib.decompressobj()
        with suppress(zlib.error):
            while not inflater.eof and (chunk := data[position : position + _CHUNK_BYTES]):
                budget.spend(limits.UNPACKED_BYTES, len(inflater.decompress(chunk)))
                position += len(chunk) - len(inflater.unused_data)


def _annotation_kinds(page: pypdfium2.PdfPage) -> set[int]:
    kinds = set()
    for index in range(pdfium.FPDFPage_GetAnnotCount(page)):
        annotation = pdfium.FPDFPage_GetAnnot(page, index)
        kinds.add(pdfium.FPDFAnnot_GetSubtype(annotation))
        pdfium.FPDFPage_CloseAnnot(annotation)
    return kinds
