"""Tell which of a page's words a person sees, and which are cropped, covered or struck out."""

import ctypes
from bisect import bisect
from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from itertools import pairwise
from typing import Any

import numpy as np
import pypdfium2
import pypdfium2.raw as pdfium
from numpy.typing import NDArray

from recipe_engine.sources.layout.boxes import Box, Rectangle, by_angle, turned, upright
from recipe_engine.sources.pdf_words import Ink, Word
from recipe_engine.sources.reader_main import allow

_SMALLEST_SIZE = 1.5
_THICKEST_RULE = 4
_SAME_GREY = 8
_MOST_PIXELS_ACROSS = 1200
_SECONDS_TO_RENDER = 1


class PageView:
    def __init__(self, page: pypdfium2.PdfPage) -> None:
        self._page = page
        self.area: Rectangle = page.get_bbox()
        self.rules = list(_struck_by_annotations(page))
        self._rules_by_angle: dict[int, list[Rectangle]] = {}
        self.has_drawings = pdfium.FPDFPage_GetAnnotCount(page) > 0
        self.pictures: list[Rectangle] = []
        self.picture_share = 0.0
        self.has_text_on_top = self._may_be_masked = False
        self._survey(page, pdfium.FPDFPage_CountObjects, pdfium.FPDFPage_GetObject, None)

    def holds(self, box: Box) -> bool:
        left, bottom, right, top = box.on_page()
        x, y = (left + right) / 2, (bottom + top) / 2
        return self.area[0] <= x <= self.area[2] and self.area[1] <= y <= self.area[3]

    def is_hidden(self, box: Box, ink: Ink) -> bool | None:
        """Give None for punctuation, which has too little ink to tell."""
        if ink.is_invisible or not self.holds(box) or box.size < _SMALLEST_SIZE:
            return True
        if not (self.has_drawings or self._may_be_masked):
            return (ink.grey or 0) > 255 - _SAME_GREY
        if box.end - box.start < 1 or not any(map(str.isalnum, box.text)):
            return None
        pixels = self._pixels_at(box.on_page())
        darkest, lightest = int(pixels.min()), int(pixels.max())
        if ink.can_be_rendered and lightest - darkest < _SAME_GREY:
            return True
        # A rule of a table may pass through text that has the colour of the paper.
        is_plain = ink.grey is not None and (len(box.text) > 1 or not 0 < ink.grey < 200)
        return is_plain and bool(np.mean(abs(pixels - np.float32(ink.grey)) < _SAME_GREY) > 0.9)

    def is_crossed(self, box: Box) -> bool:
        return bool(self.rules) and any(True for _ in self._crossing(box))

    def struck(self, boxes: list[Box]) -> set[int]:
        """Give the `id` of each that is struck out. A chart's or a table's line runs on further."""
        crossed: dict[Rectangle, list[Box]] = defaultdict(list)
        for box in boxes if self.rules else ():
            for rule in self._crossing(box):
                if rule[0] <= (box.start + box.end) / 2 <= rule[2]:
                    crossed[rule].append(box)
        return {
            id(box)
            for (start, _, end, _), under in crossed.items()
            if start > min(box.start - 1.2 * box.size for box in under)
            and end < max(box.end + 1.2 * box.size for box in under)
            and end - start < 2 * sum(box.end - box.start + box.size / 2 for box in under)
            for box in under
        }

    def mark_cells(self, boxes: list[Box]) -> None:
        """Mark each word that an upright line parts from the one before."""
        for group in by_angle(boxes) if self.rules else ():
            rules = upright(self.rules, group[0].angle)
            for last, box in pairwise(group):
                if box.start - last.end > 0.1 * box.size:
                    first, end = (bisect(rules, (x - 1,)) for x in (last.end, box.start))
                    box.follows_rule = any(r[1] <= box.base <= r[3] for r in rules[first:end])

    def _crossing(self, box: Box) -> Iterator[Rectangle]:
        if box.angle not in self._rules_by_angle:
            rules = (turned(rule, box.angle) for rule in self.rules)
            level = (r for r in rules if r[3] - r[1] <= min(_THICKEST_RULE, r[2] - r[0]))
            self._rules_by_angle[box.angle] = sorted(level, key=_height)
        rules_here = self._rules_by_angle[box.angle]
        first, last = (
            bisect(rules_here, box.base + n * box.size, key=_height) for n in (0.14, 0.56)
        )
        return (r for r in rules_here[first:last] if r[0] < box.end and box.start < r[2])

    def _survey(
        self, parent: Any, count: Any, get: Any, matrix: pypdfium2.PdfMatrix | None
    ) -> None:
        """Note the thin lines and the pictures of a page, or of a form that is drawn on it."""
        bounds = [ctypes.c_float() for _ in range(4)]
        page_area = (self.area[2] - self.area[0]) * (self.area[3] - self.area[1]) or 1
        for index in range(count(parent)):
            drawn = get(parent, index)
            if (kind := pdfium.FPDFPageObj_GetType(drawn)) == pdfium.FPDF_PAGEOBJ_TEXT:
                self.has_text_on_top = True
                self._may_be_masked = self._may_be_masked or _may_be_masked(drawn)
                continue
            self.has_drawings = True
            if kind == pdfium.FPDF_PAGEOBJ_FORM:
                pdfium.FPDFPageObj_GetMatrix(drawn, raw := pdfium.FS_MATRIX())
                inner = pypdfium2.PdfMatrix.from_raw(raw).multiply(matrix or pypdfium2.PdfMatrix())
                self._survey(
                    drawn, pdfium.FPDFFormObj_CountObjects, pdfium.FPDFFormObj_GetObject, inner
                )
            elif pdfium.FPDFPageObj_GetBounds(drawn, *bounds):
                own = [each.value for each in bounds]
                left, bottom, right, top = matrix.on_rect(*own) if matrix else own
                if kind == pdfium.FPDF_PAGEOBJ_IMAGE:
                    share = (right - left) * (top - bottom) / page_area
                    self.pictures.append((left, bottom, right, top))
                    self.picture_share += share
                    self.has_text_on_top = self.has_text_on_top and share < 0.5
                elif min(right - left, top - bottom) <= _THICKEST_RULE:
                    self.rules.append((left, bottom, right, top))

    @cached_property
    def _picture(self) -> tuple[NDArray[np.uint8], float]:
        allow(_SECONDS_TO_RENDER)
        scale = min(1.5, _MOST_PIXELS_ACROSS / max(self._page.get_size()))
        unturned = -self._page.get_rotation() % 360
        bitmap = self._page.render(scale, unturned, grayscale=True, draw_annots=True)
        return bitmap.to_numpy().reshape(bitmap.height, -1).copy(), scale

    def _pixels_at(self, place: Rectangle) -> NDArray[np.uint8]:
        pixels, scale = self._picture
        left, right = (int((x - self.area[0]) * scale) for x in place[::2])
        bottom, top = (int((self.area[3] - y) * scale) for y in place[1::2])
        top, left = min(max(top, 0), len(pixels) - 1), min(max(left, 0), pixels.shape[1] - 1)
        return pixels[top : max(bottom, top) + 1, left : max(right, left) + 1]


def visible_words(view: PageView, words: list[Word]) -> list[Box]:
    visible, is_hidden = [], False
    for box, ink in words:
        verdict = view.is_hidden(box, ink)
        is_hidden = is_hidden if verdict is None else verdict
        if not is_hidden:
            visible.append(box)
    return visible


def _height(rule: Rectangle) -> float:
    return (rule[1] + rule[3]) / 2


def _may_be_masked(text: Any) -> bool:
    """Say whether text is clipped, or may be on a layer that is switched off."""
    clips = pdfium.FPDFClipPath_CountPaths(pdfium.FPDFPageObj_GetClipPath(text))
    return bool(clips > 0 or pdfium.FPDFPageObj_CountMarks(text) > 0)


def _struck_by_annotations(page: pypdfium2.PdfPage) -> Iterator[Rectangle]:
    for index in range(pdfium.FPDFPage_GetAnnotCount(page)):
        annotation = pdfium.FPDFPage_GetAnnot(page, index)
        if pdfium.FPDFAnnot_GetSubtype(annotation) == pdfium.FPDF_ANNOT_STRIKEOUT:
            for number in range(pdfium.FPDFAnnot_CountAttachmentPoints(annotation)):
                pdfium.FPDFAnnot_GetAttachmentPoints(
                    annotation, number, at := pdfium.FS_QUADPOINTSF()
                )
                xs, y = (at.x1, at.x2, at.x3, at.x4), (at.y1 + at.y2 + at.y3 + at.y4) / 4
                yield min(xs), y, max(xs), y
        pdfium.FPDFPage_CloseAnnot(annotation)
