"""Put a slide's shapes in the order in which a person reads them, and not that of their making."""

import math
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from recipe_engine.sources.layout.boxes import Rectangle
from recipe_engine.sources.package import Element, Package, attribute, find, local_name

_CONTENT = ("{*}t", "{*}graphicData")
# Boxes are larger than their text, and often overlap a little.
_OVERLAP = 0.2
# The placeholder of the master that each of these kinds follows.
_ON_MASTER = {"ctrTitle": "title", "subTitle": "body", "obj": "body"}


class _Box(NamedTuple):
    start: tuple[int, int]
    size: tuple[int, int]
    shape: Element


class SlideLayouts:
    def __init__(self, package: Package, presentation: Element) -> None:
        self._package = package
        self._linked = cache(package.parse_linked)
        self._parse = cache(package.parse)
        size = find(presentation, "sldSz")
        self.size = None if size is None else _pair(size, "cx", "cy")

    def in_reading_order(self, slide: Element, part: str) -> tuple[list[Element], list[Element]]:
        """Give the shapes that are on a slide, and those that lie beside it."""
        boxes = list(self._boxes(slide.findall("{*}cSld/{*}spTree/*"), part))
        outside = [box.shape for box in boxes if self._is_outside(box)]
        return self._ordered([box for box in boxes if not self._is_outside(box)], part), outside

    def templates(self, part: str) -> list[Element]:
        """Give a slide's layout, and then its master."""
        return [self._parse(each) for each in self._template_parts(part)]

    def theme(self, part: str) -> Element:
        return self._linked([part, *self._template_parts(part)][-1], "theme")

    def inherited(self, shape: Element, part: str) -> list[Element]:
        """Give a shape, and then the placeholders that it follows in its layout and its master."""
        found = [shape]
        if (holder := find(shape, "*/nvPr/ph")) is not None:
            for page, key in zip(self.templates(part), (_index, _kind), strict=False):
                for other in page.iter("{*}sp"):
                    theirs = find(other, "nvSpPr/nvPr/ph")
                    if theirs is not None and key(theirs) == key(holder):
                        found.append(other)
        return found

    def place(self, shape: Element, part: str) -> Rectangle | None:
        """Give where a shape is on the slide. A group has measures of its own."""
        if (frame := self._frame(shape, part)) is None:
            return None
        start, size = _pair(find(frame, "off"), "x", "y"), _pair(find(frame, "ext"), "cx", "cy")
        edges: list[float] = [*start, start[0] + size[0], start[1] + size[1]]
        for group in shape.iterancestors("{*}grpSp"):
            for own in group.iterfind("{*}grpSpPr/{*}xfrm"):
                to, origin = (_pair(find(own, each), "x", "y") * 2 for each in ("off", "chOff"))
                outer, inner = (_pair(find(own, each), "cx", "cy") * 2 for each in ("ext", "chExt"))
                edges = [
                    to[n] + (edge - origin[n]) * outer[n] / inner[n] if inner[n] else edge
                    for n, edge in enumerate(edges)
                ]
        return edges[0], edges[1], edges[2], edges[3]

    def _template_parts(self, part: str) -> list[str]:
        layout = self._package.linked(part, "slideLayout")
        master = layout and self._package.linked(layout, "slideMaster")
        return [each for each in (layout, master) if each and self._package.has(each)]

    def _ordered(self, boxes: list[_Box], part: str) -> list[Element]:
        shapes = [box.shape for box in _cut(boxes)]
        for group in shapes:
            if local_name(group) == "grpSp":
                members = self._ordered(list(self._boxes(list(group), part)), part)
                group.extend(members)  # It moves them.
        return shapes

    def _boxes(self, shapes: list[Element], part: str) -> Iterator[_Box]:
        for shape in shapes:
            # A picture behind the text would leave no gap to cut at.
            if local_name(shape) == "graphicFrame" or any(True for _ in shape.iter(*_CONTENT)):
                frame = self._frame(shape, part)
                start, size = (None if frame is None else find(frame, n) for n in ("off", "ext"))
                yield _Box(_pair(start, "x", "y"), _pair(size, "cx", "cy"), shape)

    def _frame(self, shape: Element, part: str) -> Element | None:
        paths = ("{*}xfrm", "*/{*}xfrm")
        models = self.inherited(shape, part)
        return next((f for each in models for path in paths for f in each.iterfind(path)), None)

    def _is_outside(self, box: _Box) -> bool:
        axes = zip(box.start, box.size, self.size or (), strict=False)
        return any(start >= most or (start < 0 and start + size <= 0) for start, size, most in axes)


def role(shape: Element) -> str | None:
    found = attribute(find(shape, "nvSpPr/nvPr/ph"), "type")
    return "title" if found == "ctrTitle" else found


def _index(holder: Element) -> str:
    return holder.get("idx", "0")


def _kind(holder: Element) -> str:
    kind = holder.get("type", "body")
    return _ON_MASTER.get(kind, kind)


def _cut(boxes: list[_Box]) -> list[_Box]:
    """Part the boxes at the widest gap, across or down, and each side again."""
    gaps = [gap for axis in (1, 0) for gap in _gaps(boxes, axis)]
    if not gaps:
        return sorted(boxes, key=lambda box: box.start[::-1])
    widest, axis, _ = max(gaps, key=lambda gap: gap[0])
    # Equal gaps are cut together, or a long list would be cut a box at a time.
    cuts = [at for width, other, at in gaps if other == axis and width >= widest - abs(widest) / 9]
    parts: list[list[_Box]] = [[] for _ in range(len(cuts) + 1)]
    for box in boxes:
        parts[sum(box.start[axis] >= at for at in cuts)].append(box)
    return [box for each in parts for box in _cut(each)]


def _gaps(boxes: list[_Box], axis: int) -> Iterator[tuple[float, int, int]]:
    """Yield the width, the axis and the end of each gap that no box crosses."""
    end, firm_end = -math.inf, -math.inf
    for box in sorted(boxes, key=lambda box: box.start[axis]):
        start, size = box.start[axis], abs(box.size[axis])
        if start > firm_end > -math.inf:
            yield start - end, axis, start
        end = max(end, start + size)
        firm_end = max(firm_end, start + size * (1 - _OVERLAP))


def _pair(element: Element | None, first: str, second: str) -> tuple[int, int]:
    return int(attribute(element, first) or 0), int(attribute(element, second) or 0)
