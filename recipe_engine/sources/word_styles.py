"""Find the settings of a Word paragraph or run, made on it directly or through a style."""

from collections.abc import Iterator

from recipe_engine.sources.package import Element, attribute, find, local_name, value_at

# Values by their names, such as "vanish". A switch with no value is "1", and "rFonts" is a font.
Settings = dict[str, str]

_LATIN_FONTS = ("asciiTheme", "ascii", "hAnsiTheme", "hAnsi")
_LONGEST_STYLE_CHAIN = 20
_UNSHADED = ("", "FFFFFF")


class WordStyles:
    def __init__(self, styles: Element) -> None:
        self._styles = {attribute(style, "styleId"): style for style in styles.iterfind("{*}style")}
        self._inherited: dict[tuple[str | None, str], Settings] = {}
        self._shading_styles: dict[str | None, bool] = {}

    def numbering(self, paragraph: Element) -> Settings:
        own = _child(paragraph, "pPr")
        return self._in_style_of(own, "pPr/numPr") | _settings(_child(own, "numPr"))

    def of_run(self, run: Element) -> Settings:
        """A run's own settings come before its style's, and those before its paragraph style's."""
        own, paragraph = _child(run, "rPr"), _child(next(run.iterancestors("{*}p"), None), "pPr")
        return self._in_style_of(paragraph, "rPr") | self._in_style_of(own, "rPr") | _settings(own)

    def of_paragraph(self, run: Element) -> Settings:
        own = _child(next(run.iterancestors("{*}p"), None), "pPr")
        return self._in_style_of(own, "pPr") | _settings(own)

    def shades_table(self, table: Element) -> bool:
        """Say whether a cell with no shading of its own may get some from its table or style."""
        name = value_at(table, "tblPr/tblStyle")
        if (own := find(table, "tblPr/shd")) is not None and shading(own) not in _UNSHADED:
            return True
        if name not in self._shading_styles:
            fills = (fill for style in self._chain(name) for fill in style.iter("{*}shd"))
            self._shading_styles[name] = any(shading(each) not in _UNSHADED for each in fills)
        return self._shading_styles[name]

    def _in_style_of(self, properties: Element | None, path: str) -> Settings:
        style = attribute(_child(properties, "pStyle", "rStyle"), "val")
        if (style, path) not in self._inherited:
            self._inherited[style, path] = self._in_chain(style, path)
        return self._inherited[style, path]

    def _in_chain(self, name: str | None, path: str) -> Settings:
        settings: Settings = {}
        for style in self._chain(name):
            settings = _settings(find(style, path)) | settings
        return settings

    def _chain(self, name: str | None) -> Iterator[Element]:
        for _ in range(_LONGEST_STYLE_CHAIN):  # Styles can be based on each other in a circle.
            if name is None or name not in self._styles:
                break
            yield self._styles[name]
            name = value_at(self._styles[name], "basedOn")


def shading(element: Element | None) -> str:
    """Give the code of a shading's colour, the name of its pattern, or "" if it is clear."""
    pattern, fill = attribute(element, "val") or "clear", attribute(element, "fill") or "auto"
    if pattern != "clear":
        return "" if pattern == "nil" else pattern
    return "" if fill == "auto" else fill.upper()


def _child(parent: Element | None, *names: str) -> Element | None:
    children = () if parent is None else parent
    return next((child for child in children if local_name(child) in names), None)


def _settings(properties: Element | None) -> Settings:
    settings: Settings = {}
    for child in () if properties is None else properties:
        if (name := local_name(child)) == "rFonts":
            # A setting that names only the font for Japanese leaves the Latin one as it was.
            if font := next(filter(None, (attribute(child, key) for key in _LATIN_FONTS)), None):
                settings.setdefault(name, font)
        elif name == "shd":
            settings.setdefault(name, shading(child))
        else:
            settings.setdefault(name, attribute(child, "val") or "1")
    return settings
