"""Read a PDF as a passage for each page."""

import re
import zlib
from contextlib import suppress
from typing import NamedTuple

import pypdfium2
import pypdfium2.raw as pdfium

from recipe_engine.sources import limits, refusals
from recipe_engine.sources.extract import Extract, name_numbers
from recipe_engine.sources.pdf_cleanup import clean_pages, looks_vertical, page_text

# A scan can carry a little real text, such as a stamp or the scanning app's name.
_STAMP_CHARACTERS = 100
_SAMPLED_CHARACTERS = 40

_DEFLATED_STREAM = re.compile(rb"stream\r?\n(?=[hHx])")
_NEVER_UNPACKED = re.compile(rb"/Subtype\s*/Image|/EmbeddedFile")
_CHUNK_BYTES = 4096


class _Page(NamedTuple):
    text: str
    is_picture: bool
    is_garbled: bool
    has_comments: bool


def read(data: bytes, extract: Extract) -> None:
    _count_unpacked(data, extract.budget)
    pages = _read_pages(data, extract)
    texts = [page.text for page in pages]
    vertical = {index for index, text in enumerate(texts) if looks_vertical(text)}
    # Japanese needs a composite font, whose name for its type only an object stream can hide.
    if vertical or b"/Type0" in data or b"/ObjStm" in data:
        from recipe_engine.sources.pdf_japanese import read_again

        for index, text in read_again(data, vertical, len(texts), extract).items():
            texts[index] = text
    for number, text in enumerate(clean_pages(texts), 1):
        extract.add(text, page=number)
    if not extract.passages:
        raise refusals.no_text_layer()
    _warn(pages, extract)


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


def _warn(pages: list[_Page], extract: Extract) -> None:
    with_text = {passage.page for passage in extract.passages}
    numbered = list(enumerate(pages, 1))
    troubles = {
        "No text was found on {}. A scanned page needs OCR.": [
            number for number, _ in numbered if number not in with_text
        ],
        "There is a large picture and little text on {}. A scanned page needs OCR.": [
            number for number, page in numbered if page.is_picture and number in with_text
        ],
        "The text of {} may be garbled, as its fonts do not name their characters. "
        "Check it, and run OCR if so.": [number for number, page in numbered if page.is_garbled],
    }
    for warning, numbers in troubles.items():
        if numbers:
            extract.warn(warning.format(name_numbers("page", numbers)))
    if commented := [number for number, page in numbered if page.has_comments]:
        extract.warn_comments(f"on {name_numbers('page', commented)}")


def _read_pages(data: bytes, extract: Extract) -> list[_Page]:
    """PDFium must never be entered by two threads. A worker process reads one file at a time."""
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
        pages = []
        characters = 0
        for index in range(len(document)):
            pages.append(_read_page(document, index))
            characters += len(pages[-1].text)
            limits.CHARACTERS.check(characters)
        return pages


def _read_page(document: pypdfium2.PdfDocument, index: int) -> _Page:
    page = document[index]
    annotations = _annotation_kinds(page)
    # Filled-in fields and text typed over a page lie outside its text until it is flattened.
    if annotations & {pdfium.FPDF_ANNOT_WIDGET, pdfium.FPDF_ANNOT_FREETEXT}:
        pdfium.FPDFPage_Flatten(page, pdfium.FLAT_NORMALDISPLAY)
        page.close()
        page = document[index]
    try:
        layer = page.get_textpage()
        text = page_text(layer)
        is_picture = len(text) < _STAMP_CHARACTERS and _is_mostly_picture(page)
        return _Page(text, is_picture, _is_garbled(layer), pdfium.FPDF_ANNOT_TEXT in annotations)
    finally:
        page.close()


def _annotation_kinds(page: pypdfium2.PdfPage) -> set[int]:
    kinds = set()
    for index in range(pdfium.FPDFPage_GetAnnotCount(page)):
        annotation = pdfium.FPDFPage_GetAnnot(page, index)
        kinds.add(pdfium.FPDFAnnot_GetSubtype(annotation))
        pdfium.FPDFPage_CloseAnnot(annotation)
    return kinds


def _is_mostly_picture(page: pypdfium2.PdfPage) -> bool:
    covered = 0.0
    for picture in page.get_objects(filter=[pdfium.FPDF_PAGEOBJ_IMAGE]):
        left, bottom, right, top = picture.get_bounds()
        covered += (right - left) * (top - bottom)
    return bool(covered > page.get_width() * page.get_height() / 2)


def _is_garbled(layer: pypdfium2.PdfTextPage) -> bool:
    count = layer.count_chars()
    sample = range(0, count, count // _SAMPLED_CHARACTERS + 1)
    unnamed = sum(pdfium.FPDFText_HasUnicodeMapError(layer, index) == 1 for index in sample)
    return unnamed > len(sample) / 4
