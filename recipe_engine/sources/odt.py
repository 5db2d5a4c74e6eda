"""Read OpenDocument text, by way of HTML.

The converters that were tried take hidden text for live, and lose styles and text boxes.
"""

from typing import NamedTuple

from lxml import etree, html

from recipe_engine.sources import refusals
from recipe_engine.sources.appearance import Appearance, Colour, look_alike, parsed_colour
from recipe_engine.sources.extract import Extract, tidy
from recipe_engine.sources.html_lines import visible_lines
from recipe_engine.sources.odt_colours import ground_of, is_logo, paper_of, settings_in
from recipe_engine.sources.package import Element, Package, attribute, find, local_name

_TAGS = {
    **{"p": "p", "h": "p", "line-break": "br", "list": "ul", "list-item": "li"},
    **{"table": "table", "table-row": "tr", "table-cell": "td", "covered-table-cell": "td"},
}
_LEFT_OUT = {
    "tracked-changes",
    "annotation",
    "ruby-text",
    "note-citation",
    "title",
    "desc",
    "forms",
}
_LONGEST_STYLE_CHAIN = 20
_MOST_REPEATS = 64


class _Look(NamedTuple):
    appearance: Appearance
    ink: Colour | None
    ground: Colour | None


def read(data: bytes, extract: Extract) -> None:
    package = Package(data, extract.budget)
    if package.has("META-INF/manifest.xml") and b"encryption-data" in package.unpack(
        "META-INF/manifest.xml"
    ):
        raise refusals.password_protected()
    shared = package.parse("styles.xml") if package.has("styles.xml") else etree.Element("styles")
    content = package.parse("content.xml")
    paper = paper_of(shared)
    # The names of automatic styles hold only within their own part.
    for root, part in ((shared, "master-styles"), (content, "body")):
        if (element := find(root, part)) is not None:
            converter = _Converter(extract, shared, root)
            shapes = converter.shapes_behind(element)
            for line in visible_lines(converter.page(element, None if shapes else paper)):
                extract.add(line.text)
            paper = paper if all(map(is_logo, shapes)) else None
    if not extract.passages and package.has("Pictures/"):
        raise refusals.no_text_layer()


class _Converter:
    def __init__(self, extract: Extract, *roots: Element) -> None:
        self._extract = extract
        found = (style for root in roots for style in root.iter("{*}style", "{*}list-style"))
        self._styles = {attribute(style, "name"): style for style in found}
        self._settings_of: dict[str | None, dict[str, str]] = {}
        self._page = html.Element("body")
        self._notes: list[tuple[Element, _Look]] = []

    def shapes_behind(self, element: Element) -> list[Element]:
        """Text flows around any other shape."""
        return [
            each
            for each in element.iter()
            if attribute(each, "anchor-type") not in (None, "as-char")
            and self._settings(each).get("wrap", "run-through") == "run-through"
        ]

    def page(self, element: Element, paper: Colour | None) -> html.HtmlElement:
        self._convert(element, self._page, _Look(Appearance(), None, paper))
        for note, look in self._notes:
            self._convert(note, self._page, look)
        return self._page

    def _convert(self, element: Element, parent: Element, inherited: _Look) -> None:
        name, look = local_name(element), self._look(element, inherited)
        appearance = look.appearance
        if look_alike(look.ink, look.ground):
            appearance = appearance._replace(is_hidden=True)
        is_numbered = name == "list" and self._is_numbered(element)
        node = etree.SubElement(parent, "ol" if is_numbered else _TAGS.get(name, "span"))
        text = " " if name in ("s", "tab") else element.text or ""
        node.text = tidy(appearance.shown(text, self._extract))
        if start := attribute(element, "start-value"):
            node.set("value", start)
        for child in element:
            match local_name(child):
                case "note-body" | "text-box":  # Within a sentence, they would break it.
                    level = look.appearance._replace(is_raised=False)
                    self._notes.append((child, look._replace(appearance=level)))
                case "annotation":
                    self._extract.warn_comments("in the document")
                case "object" | "object-ole":
                    self._extract.warn(
                        "An embedded file in the document was not read. "
                        "Add it as a source of its own."
                    )
                case other if other not in _LEFT_OUT:
                    repeats = int(attribute(child, "number-columns-repeated") or 1)
                    for _ in range(min(repeats, _MOST_REPEATS)):
                        self._convert(child, node, look)
            if child.tail:
                etree.SubElement(node, "span").text = tidy(
                    appearance.shown(child.tail, self._extract)
                )

    def _is_numbered(self, items: Element) -> bool:
        style = self._styles.get(attribute(items, "style-name"))
        return style is not None and len(style) > 0 and local_name(style[0]).endswith("number")

    def _settings(self, element: Element) -> dict[str, str]:
        own = name = attribute(element, "style-name")
        if own not in self._settings_of:
            settings: dict[str, str] = {}
            for _ in range(_LONGEST_STYLE_CHAIN):
                if name is None or name not in self._styles:
                    break
                # The text's own properties come last in a style, and win.
                for each in reversed(self._styles[name]):
                    settings = settings_in(each) | settings
                name = attribute(self._styles[name], "parent-style-name")
            self._settings_of[own] = settings
        return self._settings_of[own]

    def _look(self, element: Element, inherited: _Look) -> _Look:
        settings, above = self._settings(element), inherited.appearance
        strike, position = settings.get("text-line-through-style"), settings.get("text-position")
        is_hidden = "none" in (settings.get("display"), attribute(element, "display"))
        font = settings.get("font-name") or settings.get("font-family")
        appearance = Appearance(
            above.is_hidden or is_hidden or attribute(element, "is-hidden") == "true",
            strike != "none" if strike else above.is_struck,
            not position.startswith(("0", "-", "sub")) if position else above.is_raised,
            font or above.font,
        )
        ink = parsed_colour(settings["color"]) if "color" in settings else inherited.ink
        is_automatic = settings.get("use-window-font-color") == "true"
        ground = ground_of(element, settings, inherited.ground)
        return _Look(appearance, None if is_automatic else ink, ground)
