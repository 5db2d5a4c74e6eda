"""Read how the cells of an Excel workbook look. None is an unknown colour."""

from typing import NamedTuple

from recipe_engine.sources.appearance import (
    BLACK,
    WHITE,
    Appearance,
    Colour,
    look_alike,
    parsed_colour,
)
from recipe_engine.sources.cell_formats import BUILT_IN, FORMAT_COLOUR
from recipe_engine.sources.package import Element, find, value_at

_FIXED: dict[tuple[str, str], Colour] = {
    **dict.fromkeys([("theme", "0"), ("indexed", "1"), ("indexed", "9")], WHITE),
    **dict.fromkeys([("theme", "1"), ("indexed", "0"), ("indexed", "8")], BLACK),
}


class Font(NamedTuple):
    appearance: Appearance
    ink: Colour | None


class Style(NamedTuple):
    number_format: str
    font: Font
    ground: Colour | None

    def appearance(self, own: Font | None = None) -> Appearance:
        appearance, ink = own or self.font
        return appearance._replace(is_hidden=True) if look_alike(ink, self.ground) else appearance


NO_STYLE = Style("General", Font(Appearance(), None), WHITE)


def cell_styles(styles: Element) -> dict[str, Style]:
    """Map each cell style's index to its number format, its font and its fill."""
    codes = BUILT_IN | {
        int(entry.get("numFmtId", 0)): entry.get("formatCode", "")
        for entry in styles.iterfind("{*}numFmts/{*}numFmt")
    }
    fonts = dict(enumerate(styles.iterfind("{*}fonts/{*}font")))
    fills = dict(enumerate(styles.iterfind("{*}fills/{*}fill")))
    found = {}
    for index, style in enumerate(styles.iterfind("{*}cellXfs/{*}xf")):
        code = codes.get(int(style.get("numFmtId", 0)), "General")
        font = font_of(fonts.get(int(style.get("fontId", 0)))) or NO_STYLE.font
        ground = _ground(fills.get(int(style.get("fillId", 0))))
        found[str(index)] = Style(code, font, None if FORMAT_COLOUR.search(code) else ground)
    return found


def font_of(font: Element | None) -> Font | None:
    if font is None:
        return None
    strike = find(font, "strike")
    appearance = Appearance(
        is_struck=strike is not None and strike.get("val") not in ("0", "false"),
        is_raised=value_at(font, "vertAlign") == "superscript",
        font=value_at(font, "name") or value_at(font, "rFont"),
    )
    return Font(appearance, _colour(find(font, "color")))


def _colour(element: Element | None) -> Colour | None:
    if element is None:
        return None
    fixed = (_FIXED.get((key, element.get(key, ""))) for key in ("theme", "indexed"))
    colour = next(filter(None, fixed), None) or parsed_colour(element.get("rgb", "")[-6:])
    tint = float(element.get("tint", 0))
    # White that is made lighter is still white.
    return colour if tint == 0 or (tint > 0 and colour == WHITE) else None


def _ground(fill: Element | None) -> Colour | None:
    if fill is None:
        return WHITE
    if (pattern := find(fill, "patternFill")) is None:
        return None
    kind = pattern.get("patternType", "none")
    if kind == "solid":
        return _colour(find(pattern, "fgColor"))
    return WHITE if kind == "none" else None
