"""Web pages: the article, without the site around it.

trafilatura finds the article, but drops tables, dates and short lines from it without a word. So
it only says where the article lies, and the text comes from the page itself.
"""

import re
import warnings

from lxml import html

from recipe_engine.sources import limits
from recipe_engine.sources.extract import Extract
from recipe_engine.sources.html_lines import Line, parse, visible_lines
from recipe_engine.sources.plain import decode

# trafilatura's downloader, which is never used here, announces on import that it lacks SOCKS.
warnings.filterwarnings("ignore", message="SOCKS support in urllib3")

_FURNITURE_ROLES = {"navigation", "search", "contentinfo", "dialog"}
_FURNITURE_NAME = re.compile(
    r"(?i)(site|page|global|g|l)?[-_]?(nav|navi|navigation|menu|footer|breadcrumbs?|sidebar)"
    r"|cookie[-_]?(banner|notice|consent)"
)
_NOT_LETTERS = re.compile(r"[\W_]+")

_KEY_LETTERS = 20  # Enough for a line's start to tell it from other lines.
_FEW_CHARACTERS = 500  # So little around an article is cheaper to keep than to risk losing.
_MOST_SEARCHED_LINES = 3000  # A longer page is a document, and trafilatura is slow on it.


def read(data: bytes, extract: Extract) -> None:
    root = parse(decode(data))
    title = " ".join(root.findtext("head/title", "").split())
    whole = visible_lines(root)
    limits.CHARACTERS.check(_size(whole))
    _drop_furniture(root)
    lines = _without_menus(visible_lines(root)) or whole
    if _size(lines) > _FEW_CHARACTERS and len(lines) <= _MOST_SEARCHED_LINES:
        lines = _article(root, lines, extract)
    if not lines:
        extract.warn("If scripts fill the page in, print it to PDF from a browser and use that.")
        return
    # A title is mostly the headline and the site's name.
    if not any(line.block.tag == "h1" or line.text == title for line in lines):
        extract.add(title)
    for line in lines:
        extract.add(line.text)


def _drop_furniture(root: html.HtmlElement) -> None:
    """Remove what the page itself marks as navigation or as its footer."""
    half = len(root.text_content()) / 2
    for element in root.xpath("body//*"):
        names = f"{element.get('id', '')} {element.get('class', '')}".split()
        is_marked = (
            element.tag in ("nav", "footer", "noscript", "button")
            or element.get("role") in _FURNITURE_ROLES
            or any(map(_FURNITURE_NAME.fullmatch, names))
        )
        if not is_marked:
            continue
        # An article's footer gives a contact, and a quotation's gives the speaker.
        is_credit = (element.tag == "footer" or "footer" in names) and any(
            True for _ in element.iterancestors("article", "main", "blockquote", "table")
        )
        is_heading = element.tag == "button" and element.get("aria-expanded") is not None
        # An unclosed tag can swallow the article.
        holds_article = len(element.text_content()) > max(half, _FEW_CHARACTERS) and any(
            True for _ in element.iter("h1", "article", "main")
        )
        if not (is_credit or is_heading or holds_article):
            element.drop_tree()


def _without_menus(lines: list[Line]) -> list[Line]:
    """Drop lines that are only a link, where they form a list."""

    def is_menu(index: int) -> bool:
        line = lines[index]
        in_a_row = sum(other.is_link for other in lines[max(index - 1, 0) : index + 2]) > 1
        return line.is_link and line.block.tag != "h1" and (line.block.tag == "li" or in_a_row)

    return [line for index, line in enumerate(lines) if not is_menu(index)]


def _article(root: html.HtmlElement, lines: list[Line], extract: Extract) -> list[Line]:
    import trafilatura

    found = trafilatura.extract(root, include_comments=False, fast=True) or ""
    keys = {key for key in map(_key, found.splitlines()) if len(key) == _KEY_LETTERS}
    anchors = [index for index, line in enumerate(lines) if _key(line.text) in keys]
    if not anchors:
        return lines
    # Widen from what was found: back to the headline, and out to the element that holds it.
    longest = lines[max(anchors, key=lambda index: len(lines[index].text))].block
    holder = next(longest.iterancestors("article", "main"), longest.getparent())
    held = set(longest.iter() if holder is None else holder.iter())
    inside = anchors + [index for index, line in enumerate(lines) if line.block in held]
    headlines = [index for index in range(anchors[0]) if lines[index].block.tag == "h1"]
    start, end = min(inside + headlines[-1:]), max(inside) + 1
    around = lines[:start] + lines[end:]
    if _size(around) <= _FEW_CHARACTERS:
        return lines
    sample = max((line.text for line in around), key=len)[:60]
    extract.warn(
        f"Only the page's article was kept. {_size(around):,} characters around it were left out, "
        f'such as "{sample}". To use them, paste the text.'
    )
    return lines[start:end]


def _key(text: str) -> str:
    return _NOT_LETTERS.sub("", text[:200])[:_KEY_LETTERS]


def _size(lines: list[Line]) -> int:
    return sum(len(line.text) for line in lines)
