"""Find the settings of a Word paragraph or run, made on it directly or through a style."""

from recipe_engine.sources.package import Element, attribute, find

_LONGEST_STYLE_CHAIN = 20


class WordStyles:
    def __init__(self, styles: Element) -> None:
        self._styles = {attribute(style, "styleId"): style for style in styles.iterfind("{*}style")}
        self._inherited: dict[tuple[str, str], Element | None] = {}

    def setting(self, element: Element, path: str) -> str | None:
        """Return the value at a path such as "rPr/vanish". A switch with no value is "1"."""
        found = self._find(element, path)
        return None if found is None else attribute(found, "val") or "1"

    def font(self, run: Element) -> str | None:
        fonts = self._find(run, "rPr/rFonts")
        return attribute(fonts, "ascii") or attribute(fonts, "hAnsi")

    def _find(self, element: Element, path: str) -> Element | None:
        properties, _, rest = path.partition("/")
        if (own := next(element.iterchildren(f"{{*}}{properties}"), None)) is not None:
            if (direct := find(own, rest)) is not None:
                return direct
            if (inherited := self._in_style_of(own, path)) is not None:
                return inherited
        # What neither a run nor its style sets comes from the style of its paragraph.
        paragraph = next(element.iterancestors("{*}p"), None) if properties == "rPr" else None
        if paragraph is None or (own := next(paragraph.iterchildren("{*}pPr"), None)) is None:
            return None
        return self._in_style_of(own, path)

    def _in_style_of(self, properties: Element, path: str) -> Element | None:
        style = attribute(next(properties.iterchildren("{*}pStyle", "{*}rStyle"), None), "val")
        if style is None:
            return None
        if (style, path) not in self._inherited:
            self._inherited[style, path] = self._in_chain(style, path)
        return self._inherited[style, path]

    def _in_chain(self, name: str | None, path: str) -> Element | None:
        for _ in range(_LONGEST_STYLE_CHAIN):  # Styles can be based on each other in a circle.
            if name is None or name not in self._styles:
                break
            if (found := find(self._styles[name], path)) is not None:
                return found
            name = attribute(find(self._styles[name], "basedOn"), "val")
        return None
