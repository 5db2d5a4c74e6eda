"""Tell what lies behind text in an OpenDocument file. None is an unknown colour."""

import re
from collections.abc import Mapping

from recipe_engine.sources.appearance import LOGO_HEIGHT, WHITE, Colour, parsed_colour
from recipe_engine.sources.package import Element, attribute

_POINTS = {"pt": 1, "pc": 12, "in": 72, "cm": 72 / 2.54, "mm": 72 / 25.4}
_LENGTH = re.compile(rf"(\d+(?:\.\d+)?)({'|'.join(_POINTS)})")
_PAGES = ("{*}page-layout-properties", "{*}header-footer-properties", "{*}drawing-page-properties")


def ground_of(
    element: Element, settings: Mapping[str, str], behind: Colour | None
) -> Colour | None:
    """`settings` are those of the element's style."""
    if attribute(element, "anchor-type") or "background-image" in settings:
        return None
    if (colour := settings.get("background-color", "transparent")) != "transparent":
        return parsed_colour(colour)
    if (fill := settings.get("fill", "none")) == "solid":
        return parsed_colour(settings.get("fill-color"))
    return behind if fill == "none" else None


def paper_of(shared: Element) -> Colour | None:
    grounds = {ground_of(each, settings_in(each), WHITE) for each in shared.iter(*_PAGES)}
    return WHITE if grounds <= {WHITE} else None


def settings_in(properties: Element) -> dict[str, str]:
    settings = {str(key).rpartition("}")[2]: str(value) for key, value in properties.items()}
    if any(len(each) or attribute(each, "href") for each in properties.iter("{*}background-image")):
        settings["background-image"] = ""
    return settings


def is_logo(shape: Element) -> bool:
    height = _LENGTH.fullmatch(attribute(shape, "height") or "")
    return height is not None and float(height[1]) * _POINTS[height[2]] <= LOGO_HEIGHT
