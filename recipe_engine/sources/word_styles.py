"""A Word paragraph's or run's settings, whether made on it directly or through its style."""

from recipe_engine.sources.package import Element, attribute, find

_LONGEST_CHAIN = 20


class WordStyles:
    def __init__(self, styles: Element) -> None:
        self._styles = {attribute(style, "styleId"): style for style in styles.iterfind("{*}style")}
        self._inherited: dict[tuple[str, str], str | None] = {}

    def setting(self, element: Element, path: str) -> str | None:
        """The value at a path such as "rPr/vanish". A switch with no value is "1"."""
        properties, _, rest = path.partition("/")
        own = next(element.iterchildren(f"{{*}}{properties}"), None)
        if own is None:
            return None
        if (direct := find(own, rest)) is not None:
            return attribute(direct, "val") or "1"
        style = attribute(next(own.iterchildren("{*}pStyle", "{*}rStyle"), None), "val")
        if style is None:
            return None
        if (style, path) not in self._inherited:
            self._inherited[style, path] = self._from_style(style, path)
        return self._inherited[style, path]

    def _from_style(self, name: str | None, path: str) -> str | None:
        for _ in range(_LONGEST_CHAIN):  # Styles can be based on each other in a circle.
            if name is None or name not in self._styles:
                break
            if (found := find(self._styles[name], path)) is not None:
                return attribute(found, "val") or "1"
            name = attribute(find(self._styles[name], "basedOn"), "val")
        return None
