"""Tell which text in a Word document has the colour of its ground."""

from recipe_engine.sources.appearance import (
    BLACK,
    LOGO_HEIGHT,
    WHITE,
    Colour,
    look_alike,
    parsed_colour,
)
from recipe_engine.sources.package import Element, attribute, find, local_name
from recipe_engine.sources.word_styles import Settings, WordStyles, shading

_FLOATING = ("{*}anchor", "{*}pict")
_POINT = 12_700
_LINE = 10 * _POINT  # No block is lower.
_ANYWHERE = 10**12


class WordView:
    """The pages are not laid out, so a shape may lie behind any block that its size can reach."""

    def __init__(self, styles: WordStyles, document: Element, margins: list[Element]) -> None:
        self._styles = styles
        background = find(document, "background")
        is_plain = background is None or (
            len(background) == 0 and parsed_colour(attribute(background, "color")) == WHITE
        )
        shapes = [(part, shape) for part in margins for shape in _shapes_behind(part)]
        is_covered = any(_height(shape) > LOGO_HEIGHT * _POINT for _, shape in shapes)
        self._paper = WHITE if is_plain and not is_covered else None
        self._reached = {part for part, _ in shapes}
        blocks = document.findall("{*}body/*")
        for at, block in enumerate(blocks):
            if reach := max(map(_reach, _shapes_behind(block)), default=0):
                self._reached.update(blocks[max(at - reach, 0) : at + reach + 1])
                if reach >= len(blocks):
                    break

    def is_invisible(self, run: Element, settings: Settings) -> bool:
        ink = parsed_colour(settings.get("color"))
        return ink is not None and look_alike(ink, self._ground(run, settings))

    def _ground(self, run: Element, settings: Settings) -> Colour | None:
        if (highlight := settings.get("highlight", "none")) != "none":
            return {"white": WHITE, "black": BLACK}.get(highlight)
        if fill := settings.get("shd") or self._styles.of_paragraph(run).get("shd"):
            return parsed_colour(fill)
        for each in run.iterancestors():
            match local_name(each):
                case "txbxContent":
                    return None
                case "tc" if fill := shading(find(each, "tcPr/shd")):
                    return parsed_colour(fill)
                case "tbl" if self._styles.shades_table(each):
                    return None
            if each in self._reached:
                return None
        return self._paper


def _shapes_behind(parent: Element) -> list[Element]:
    """Text flows around any other shape."""
    return [
        each
        for each in parent.iter(*_FLOATING)
        if find(each, "wrapNone") is not None
        or each.get("behindDoc") in ("1", "true")
        or any("absolute" in shape.get("style", "") and not _is_watermark(shape) for shape in each)
    ]


def _is_watermark(shape: Element) -> bool:
    return find(shape, "textpath") is not None


def _height(shape: Element) -> int:
    return int(attribute(find(shape, "extent"), "cy") or _ANYWHERE)


def _reach(shape: Element) -> int:
    offset = shape.findtext("{*}positionV/{*}posOffset") or _ANYWHERE
    return (abs(int(offset)) + _height(shape)) // _LINE + 1
