"""Read OpenDocument text, by way of HTML.

The converters that were tried take hidden text for live, and lose styles and text boxes.
"""

from lxml import etree, html

from recipe_engine.sources import refusals
from recipe_engine.sources.appearance import Appearance
from recipe_engine.sources.extract import Extract, tidy
from recipe_engine.sources.html_lines import visible_lines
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


def read(data: bytes, extract: Extract) -> None:
    package = Package(data, extract.budget)
    if package.has("META-INF/manifest.xml") and b"encryption-data" in package.unpack(
        "META-INF/manifest.xml"
    ):
        raise refusals.password_protected()
    shared = package.parse("styles.xml") if package.has("styles.xml") else etree.Element("styles")
    content = package.parse("content.xml")
    # The names of automatic styles hold only within their own part.
    for root, part in ((shared, "master-styles"), (content, "body")):
        if (element := find(root, part)) is not None:
            for line in visible_lines(_Converter(extract, shared, root).page(element)):
                extract.add(line.text)
    if not extract.passages and package.has("Pictures/"):
        raise refusals.no_text_layer()


class _Converter:
    def __init__(self, extract: Extract, *roots: Element) -> None:
        self._extract = extract
        found = (style for root in roots for style in root.iter("{*}style", "{*}list-style"))
        self._styles = {attribute(style, "name"): style for style in found}
        fills = (attribute(each, "background-color") for root in roots for each in root.iter())
        has_fills = any(fill not in (None, "transparent", "#ffffff") for fill in fills)
        shapes = (each for root in roots for each in root.iter("{*}image", "{*}custom-shape"))
        self._has_backdrop = has_fills or any(True for _ in shapes)
        self._page = html.Element("body")
        self._notes: list[tuple[Element, Appearance]] = []

    def page(self, element: Element) -> html.HtmlElement:
        self._convert(element, self._page, Appearance())
        for note, appearance in self._notes:
            self._convert(note, self._page, appearance)
        return self._page

    def _convert(self, element: Element, parent: Element, inherited: Appearance) -> None:
        name, appearance = local_name(element), self._appearance(element, inherited)
        is_numbered = name == "list" and self._is_numbered(element)
        node = etree.SubElement(parent, "ol" if is_numbered else _TAGS.get(name, "span"))
        text = " " if name in ("s", "tab") else element.text or ""
        node.text = tidy(appearance.shown(text, self._extract))
        if start := attribute(element, "start-value"):
            node.set("value", start)
        for child in element:
            match local_name(child):
                case "note-body" | "text-box":  # Within a sentence, they would break it.
                    self._notes.append((child, appearance._replace(is_raised=False)))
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
                        self._convert(child, node, appearance)
            if child.tail:
                etree.SubElement(node, "span").text = tidy(
                    appearance.shown(child.tail, self._extract)
                )

    def _is_numbered(self, items: Element) -> bool:
        style = self._styles.get(attribute(items, "style-name"))
        return style is not None and len(style) > 0 and local_name(style[0]).endswith("number")

    def _appearance(self, element: Element, inherited: Appearance) -> Appearance:
        settings: dict[str, str] = {}
        name = attribute(element, "style-name")
        for _ in range(_LONGEST_STYLE_CHAIN):
            if name is None or name not in self._styles:
                break
            for own in self._styles[name].iterfind("{*}text-properties"):
                settings = {str(k).rpartition("}")[2]: str(v) for k, v in own.items()} | settings
            name = attribute(self._styles[name], "parent-style-name")
        strike, position = settings.get("text-line-through-style"), settings.get("text-position")
        is_hidden = "none" in (settings.get("display"), attribute(element, "display"))
        is_hidden |= settings.get("color", "").lower() == "#ffffff" and not self._has_backdrop
        font = settings.get("font-name") or settings.get("font-family")
        return Appearance(
            inherited.is_hidden or is_hidden or attribute(element, "is-hidden") == "true",
            strike != "none" if strike else inherited.is_struck,
            not position.startswith(("0", "-", "sub")) if position else inherited.is_raised,
            font or inherited.font,
        )
