"""Resolve the colours of a slide. None stands for any that is not known to be one plain colour."""

from collections.abc import Sequence
from colorsys import hls_to_rgb, rgb_to_hls

from recipe_engine.sources.appearance import WHITE, Colour, parsed_colour
from recipe_engine.sources.package import Element, attribute, find, local_name

FILLS = ("{*}noFill", "{*}solidFill", "{*}gradFill", "{*}blipFill", "{*}pattFill", "{*}grpFill")
_NAMED = {"white": "FFFFFF", "black": "000000"}
# By this number, a background asks for the first of its theme's fills.
_FIRST_BACKGROUND = "1001"
_WHOLE = 100_000


class SlideColours:
    def __init__(self, pages: Sequence[Element], theme: Element) -> None:
        """`pages` are the slide, its layout and its master."""
        self._pages, self._theme = pages, theme
        paths = ("clrMapOvr/overrideClrMapping", "clrMap")
        self._names = first(*(find(page, path) for page in pages for path in paths))

    def background(self) -> Colour | None:
        given = first(*(find(page, "cSld/bg/*") for page in self._pages))
        if given is None:
            return WHITE if self._of_theme("bg1") in (WHITE, None) else None
        if local_name(given) == "bgPr":
            return self.of(find(given, "solidFill"))
        style = find(self._theme, "themeElements/fmtScheme/bgFillStyleLst/*")
        if style is None or local_name(style) != "solidFill" or find(style, "*/*") is not None:
            return None
        return self.of(given) if given.get("idx") == _FIRST_BACKGROUND else None

    def of(self, fill: Element | None) -> Colour | None:
        colour = None if fill is None else find(fill, "*")
        if colour is None or (found := self._unchanged(colour)) is None:
            return None
        hue, lightness, saturation = rgb_to_hls(*(each / 255 for each in found))
        for change in colour:
            match local_name(change), change.get("val", ""):
                case "lumMod", amount if amount.isdecimal():
                    lightness *= int(amount) / _WHOLE
                case "lumOff", amount if amount.isdecimal():
                    lightness += int(amount) / _WHOLE
                case _, amount if amount != str(_WHOLE):
                    return None
        red, green, blue = hls_to_rgb(hue, min(lightness, 1), saturation)
        return round(red * 255), round(green * 255), round(blue * 255)

    def _unchanged(self, colour: Element) -> Colour | None:
        value = colour.get("val", "")
        match local_name(colour):
            case "schemeClr":
                return self._of_theme(value)
            case "srgbClr" | "sysClr" | "prstClr":
                return parsed_colour(colour.get("lastClr") or _NAMED.get(value, value))
        return None

    def _of_theme(self, name: str) -> Colour | None:
        name = attribute(self._names, name) or name
        colours = self._theme.iterfind("{*}themeElements/{*}clrScheme/*/*")
        for each in colours:
            if (slot := each.getparent()) is not None and local_name(slot) == name:
                return parsed_colour(each.get("lastClr") or each.get("val", ""))
        return None


def first(*elements: Element | None) -> Element | None:
    return next((each for each in elements if each is not None), None)


def fill_in(*settings: Element | None) -> Element | None:
    """Give the fill of the first of these settings that has one."""
    return first(*(fill for s in settings if s is not None for fill in s.iterchildren(*FILLS)))
