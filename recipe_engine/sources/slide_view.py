"""Tell what a person sees on a slide: which text has the colour of its ground, and its pictures."""

from collections.abc import Iterator

from recipe_engine.sources.appearance import Colour, look_alike
from recipe_engine.sources.layout.boxes import Rectangle
from recipe_engine.sources.package import Element, attribute, find, local_name
from recipe_engine.sources.pictures_unread import has_large_pictures, shared_area
from recipe_engine.sources.slide_colours import SlideColours, fill_in, first
from recipe_engine.sources.slide_order import SlideLayouts

_SHAPES = ("{*}sp", "{*}pic", "{*}graphicFrame", "{*}contentPart")
# Each of these can show text that has the colour of its ground.
_SHOWS_TEXT = ("highlight", "ln/solidFill", "ln/gradFill", "effectLst/*", "hlinkClick")
_MASTER_STYLES = {
    **dict.fromkeys(("title", "ctrTitle"), "titleStyle"),
    **dict.fromkeys(("body", "subTitle", "obj"), "bodyStyle"),
}


class SlideView:
    def __init__(self, layouts: SlideLayouts, slide: Element, part: str) -> None:
        self._layouts, self._part = layouts, part
        self._shapes = list(slide.iter(*_SHAPES))
        self._templates = layouts.templates(part)
        self._colours = SlideColours([slide, *self._templates], layouts.theme(part))
        # A template's placeholders are not drawn.
        self._decorations = [
            shape
            for page in self._templates
            for shape in page.iter(*_SHAPES)
            if find(shape, "*/nvPr/ph") is None
        ]

    def invisible_texts(self) -> Iterator[Element]:
        """Text counts as visible wherever a picture or another shape could lie behind it."""
        background = self._colours.background()
        painted = [self._place(each) for each in self._decorations if self._is_painted(each)]
        for shape in self._shapes:
            place = self._place(shape)
            is_clear = not any(not (place and each) or shared_area(place, each) for each in painted)
            behind = background if is_clear else None
            for body in shape.iter("{*}txBody"):
                if ground := self._ground(shape, body, behind):
                    inks = self._inks(shape, body)
                    yield from (text for text, ink in inks if look_alike(ink, ground))
            if self._is_painted(shape):
                painted.append(place)

    def has_large_pictures(self) -> bool:
        pictures, texts = [], []
        for shape in self._shapes:
            if place := self._layouts.place(shape, self._part):
                texts.append((place, sum(len(each.text or "") for each in shape.iter("{*}t"))))
                if local_name(shape) == "pic" or find(shape, "spPr/blipFill") is not None:
                    pictures.append(place)
        return has_large_pictures((0, 0, *(self._layouts.size or (0, 0))), pictures, texts)

    def _place(self, shape: Element) -> Rectangle | None:
        """Give None for a shape that could be anywhere, as one that is turned could."""
        frames = (find(each, "*/xfrm") for each in (shape, *shape.iterancestors("{*}grpSp")))
        turns = (attribute(each, name) for each in frames for name in ("rot", "flipH", "flipV"))
        is_upright = set(turns) <= {None, "0", "false"}
        return self._layouts.place(shape, self._part) if is_upright else None

    def _fill(self, shape: Element) -> Element | None:
        """Give a shape's fill, or None if it lets what is behind it show."""
        models = self._layouts.inherited(shape, self._part)
        fill = fill_in(*(find(each, "spPr") for each in models))
        if fill is None:
            styled = first(*(find(each, "style/fillRef") for each in models))
            return None if attribute(styled, "idx") == "0" else styled
        return None if local_name(fill) == "noFill" else fill

    def _is_painted(self, shape: Element) -> bool:
        return local_name(shape) != "sp" or self._fill(shape) is not None

    def _ground(self, shape: Element, body: Element, behind: Colour | None) -> Colour | None:
        if (cell := next(body.iterancestors("{*}tc"), None)) is None:
            fill = self._fill(shape)
        elif (fill := fill_in(find(cell, "tcPr"))) is None or local_name(fill) == "noFill":
            table = next(cell.iterancestors("{*}tbl"))
            # A table's style can colour a cell that has no fill of its own.
            return behind if find(table, "tblPr/*") is None else None
        return behind if fill is None else self._plain(fill)

    def _inks(self, shape: Element, body: Element) -> Iterator[tuple[Element, Colour | None]]:
        models = self._layouts.inherited(shape, self._part)
        if any(find(each, "spPr/effectLst/*") is not None for each in models):
            return
        styled = find(shape, "style/fontRef")
        for paragraph in body.iterfind("{*}p"):
            level = int(attribute(find(paragraph, "pPr"), "lvl") or 0) + 1
            defaults = [find(each, f"txBody/lstStyle/lvl{level}pPr/defRPr") for each in models]
            defaults += self._master_styles(shape, level)
            for text in paragraph.iterfind("*/{*}t"):
                own = next(text.itersiblings("{*}rPr", preceding=True), None)
                settings = [each for each in (own, *defaults) if each is not None]
                if any(find(each, path) is not None for each in settings for path in _SHOWS_TEXT):
                    continue
                # A shape's style wins over what the shape inherits.
                fill = fill_in(own, defaults[0]) if styled is not None else fill_in(*settings)
                yield text, self._colours.of(styled) if fill is None else self._plain(fill)

    def _master_styles(self, shape: Element, level: int) -> list[Element | None]:
        holder = find(shape, "nvSpPr/nvPr/ph")
        if holder is None or not (style := _MASTER_STYLES.get(holder.get("type", "body"))):
            return []
        return [find(each, f"txStyles/{style}/lvl{level}pPr/defRPr") for each in self._templates]

    def _plain(self, fill: Element) -> Colour | None:
        return self._colours.of(fill) if local_name(fill) == "solidFill" else None
