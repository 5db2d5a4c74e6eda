"""Apply the styles that change what a page says. Only those within the file are known."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import lru_cache
from typing import Any, NamedTuple

import cssselect2
import tinycss2
from lxml import html
from tinycss2.color4 import parse_color

from recipe_engine.sources.appearance import Appearance
from recipe_engine.sources.extract import Extract

UNSEEN = {"title", "script", "style", "template", "rt", "rp", "svg", "select", "iframe"}
UNSEEN |= {"noembed", "noframes"}

_BROWSERS_OWN = """
    [hidden]:not([hidden=until-found]), dialog:not([open]) { display: none }
    del, s, strike { text-decoration: line-through }
    sup { vertical-align: super }
"""
_ATTRIBUTES = {
    **{"face": "font-family", "color": "color", "text": "color"},
    **{"bgcolor": "background", "background": "background-image"},
}
_SAME_AS = {"text-decoration-line": "text-decoration", "background-color": "background"}
_PROPERTIES = {
    *("display", "visibility", "opacity", "text-decoration", "vertical-align", "font-size"),
    *("position", "top", "bottom", "left", "text-indent", "overflow", "height", "max-height"),
    *("clip", "animation", "animation-name", *_ATTRIBUTES.values()),
}
_NOTHING = re.compile(r"0*\.?0+([a-z]*|%)")
_FAR_AWAY = re.compile(r"-\d{4,}px|-\d{3,}r?em")
_UPWARDS = re.compile(r"super|0*\.?0*[1-9][\d.]*[a-z%]+")
_MARK = re.compile(r"[\d,*※注()（）\[\] -]{1,8}")
_WHITE = "#fff"

_Style = dict[str, str]
_Declarations = tuple[tuple[str, str, bool], ...]  # A name, a value, and whether it is important.


class _Inherited(NamedTuple):
    """Holds what an element passes on. A child can undo all of it but `appearance`."""

    appearance: Appearance
    style: _Style


def apply_styles(root: html.HtmlElement, extract: Extract) -> None:
    sheets = [each.text or "" for each in root.iter("style") if _is_for_screen(each.get("media"))]
    browsers, authors = _matcher([_BROWSERS_OWN]), _matcher(sheets)
    # A style sheet in another file may put anything behind the text.
    has_more = any("stylesheet" in each.get("rel", "").lower() for each in root.iter("link"))
    page = _Inherited(Appearance(), {} if has_more else {"background": _WHITE})
    pending = [(cssselect2.ElementWrapper.from_html_root(root), page)]
    while pending:
        wrapper, parent = pending.pop()
        element = wrapper.etree_element
        if element.tag in UNSEEN:
            continue
        matched = [rule[-1] for each in (browsers, authors) for rule in each.match(wrapper)]
        own = _inherited(element, _cascade(element, matched), parent)
        appearance = own.appearance._replace(is_hidden=True) if _is_unseen(own) else own.appearance
        if appearance != Appearance():
            element.text = element.text and appearance.shown(element.text, extract)
            for child in element:
                child.tail = child.tail and appearance.shown(child.tail, extract)
        pending += [(child, own) for child in wrapper.iter_children()]


def _inherited(element: html.HtmlElement, style: _Style, parent: _Inherited) -> _Inherited:
    if not style:
        return parent
    above, font = parent.appearance, style.get("font-family")
    appearance = Appearance(
        # Many a site hides its whole page until a script has run.
        is_hidden=above.is_hidden or (element.tag not in ("html", "body") and _is_removed(style)),
        is_struck=above.is_struck or "line-through" in style.get("text-decoration", ""),
        is_raised=above.is_raised or _is_raised(element, style),
        font=font.partition(",")[0] if font else above.font,
    )
    names = ["font-size", "color", "background"] + ["visibility"] * (element.tag != "body")
    passed_on = {
        name: style[name]
        for name in names
        if style.get(name, "inherit") != "inherit"
        and (name, style[name]) not in (("background", "transparent"), ("background", "none"))
    }
    if "background-image" in style or style.get("position") in ("absolute", "fixed"):
        passed_on["background"] = ""  # What lies behind it is not known.
    return _Inherited(appearance, parent.style | passed_on)


def _is_removed(style: _Style) -> bool:
    def is_nothing(*names: str) -> bool:
        return any(_NOTHING.fullmatch(style.get(name, "")) for name in names)

    is_placed = style.get("position") in ("absolute", "fixed", "relative")
    moves = ("text-indent", "left", "top") if is_placed else ("text-indent",)
    return (
        style.get("display") == "none"
        or (is_nothing("opacity") and not style.keys() & {"animation", "animation-name"})
        or (is_nothing("height", "max-height") and style.get("overflow") == "hidden")
        or (is_placed and bool(re.fullmatch(r"rect\(([01](px)?[, ]*){4}\)", style.get("clip", ""))))
        or any(_FAR_AWAY.fullmatch(style.get(name, "")) for name in moves)
    )


def _is_unseen(own: _Inherited) -> bool:
    style = own.style
    return (
        style.get("visibility") in ("hidden", "collapse")
        or bool(_NOTHING.fullmatch(style.get("font-size", "")))
        or _is_same_colour(style.get("color", ""), style.get("background", ""))
    )


@lru_cache(maxsize=1024)
def _is_same_colour(text: str, background: str) -> bool:
    ink, paper = parse_color(text), parse_color(background)
    return hasattr(ink, "alpha") and hasattr(paper, "alpha") and (ink.alpha == 0 or ink == paper)


def _is_raised(element: html.HtmlElement, style: _Style) -> bool:
    align = style.get("vertical-align", "")
    if align == "super" or element.tag == "sup":  # Sites restyle it, and raise it in other ways.
        return element.tag not in ("td", "th")
    is_moved = style.get("position") == "relative" and (
        style.get("top", "").startswith("-") or _UPWARDS.fullmatch(style.get("bottom", ""))
    )
    is_small_at_top = align in ("top", "text-top") and "font-size" in style
    is_lifted = is_moved or is_small_at_top or _UPWARDS.fullmatch(align)
    # These also line up whole boxes, so it must be a short mark that touches the text before it.
    if not is_lifted or element.tag not in ("span", "a", "small", "font"):
        return False
    parent, previous = element.getparent(), element.getprevious()
    before = parent.text if previous is None else previous.tail or previous.text
    return bool((before or " ")[-1].strip() and _MARK.fullmatch(element.text_content()))


def _cascade(element: html.HtmlElement, matched: list[_Declarations]) -> _Style:
    given = [
        (_ATTRIBUTES[key], value, False) for key, value in element.items() if key in _ATTRIBUTES
    ]
    given += [each for rule in (*matched, _inline(element.get("style", ""))) for each in rule]
    return {name: value for name, value, _ in sorted(given, key=lambda each: each[2])}


@lru_cache(maxsize=1024)
def _inline(style: str) -> _Declarations:
    return _declarations(style)


def _declarations(content: object) -> _Declarations:
    return tuple(
        (name, tinycss2.serialize(each.value).strip().lower(), each.important)
        for each in tinycss2.parse_blocks_contents(content)
        if each.type == "declaration"
        and (name := _SAME_AS.get(each.lower_name, each.lower_name)) in _PROPERTIES
    )


def _matcher(sheets: list[str]) -> cssselect2.Matcher:
    matcher = cssselect2.Matcher()
    for rule in _rules(each for sheet in sheets for each in tinycss2.parse_stylesheet(sheet)):
        if declarations := _declarations(rule.content):
            with suppress(cssselect2.SelectorError):  # A browser passes over these too.
                for selector in cssselect2.compile_selector_list(rule.prelude):
                    if not selector.pseudo_element:
                        matcher.add_selector(selector, declarations)
    return matcher


def _rules(nodes: Iterable[Any]) -> Iterator[Any]:
    for node in nodes:
        if node.type == "qualified-rule":
            yield node
        elif node.type == "at-rule" and node.content:
            name, condition = node.lower_at_keyword, tinycss2.serialize(node.prelude)
            if name in ("layer", "supports") or (name == "media" and _is_for_screen(condition)):
                yield from _rules(tinycss2.parse_rule_list(node.content))


def _is_for_screen(media: str | None) -> bool:
    """Say whether a media query holds in a wide window."""
    wide = r"(only|screen|all|and|\s|\(\s*min-width[^()]*\))*"
    return any(re.fullmatch(wide, query) for query in (media or "").lower().split(","))
