"""Read a web page's article, without the site around it.

trafilatura finds the article, but drops tables, dates and short lines from it without a word. So
it only says where the article lies, and the text comes from the page itself.
"""

import re
import warnings
from itertools import groupby, pairwise

from lxml import html

from recipe_engine.sources import limits
from recipe_engine.sources.extract import Extract
from recipe_engine.sources.html_lines import Line, parse, visible_lines
from recipe_engine.sources.plain import text_of

# trafilatura's downloader, which is never used here, announces on import that it lacks SOCKS.
warnings.filterwarnings("ignore", message="SOCKS support in urllib3")

_BOILERPLATE_ROLES = {"navigation", "search", "contentinfo", "dialog"}
_BOILERPLATE_NAME = re.compile(
    r"(?i)(site|page|global|g|l)?[-_]?(nav|navi|navigation|menu|footer|breadcrumbs?|sidebar)"
    r"|cookie[-_]?(banner|notice|consent)"
)
_HEADINGS = {"h2", "h3", "h4", "h5", "h6"}
_LEADS_IN = re.compile(r"\S.{19}[:：]$|(以下|次|下記)の(とおり|通り)")
_NOT_LETTERS = re.compile(r"[\W_]+")

_KEY_LETTERS = 20  # Enough for a line's start to tell it from other lines.
_FEW_CHARACTERS = 500  # So little around an article is cheaper to keep than to risk losing.
_MOST_SEARCHED_LINES = 3000  # A longer page is a document, and trafilatura is slow on it.


def read(data: bytes, extract: Extract) -> None:
    root = parse(text_of(data, extract.encoding), extract)
    title = " ".join(root.findtext("head/title", "").split())
    whole = visible_lines(root)
    limits.CHARACTERS.check(_size(whole))
    _drop_boilerplate(root)
    unmarked = visible_lines(root)
    lines = _without_menus(unmarked) or whole
    if _size(lines) > _FEW_CHARACTERS and len(lines) <= _MOST_SEARCHED_LINES:
        lines = _article(root, lines, _menu_headings(unmarked, lines))
    if not lines:
        extract.warn("If scripts fill the page in, print it to PDF from a browser and use that.")
        return
    # A title is mostly the headline and the site's name.
    if not any(line.block.tag == "h1" or line.text == title for line in lines):
        extract.add(title)
    for line in lines:
        extract.add(line.text)
    kept = {line.text for line in lines}
    if left_out := [line for line in whole if line.text not in kept]:
        sample = max(left_out, key=lambda line: (not line.is_link, len(line.text))).text[:60]
        extract.warn(
            f"{_size(left_out):,} characters were left out as menus or as not part of the article, "
            f'such as "{sample}". To use them, paste the text.'
        )


def _drop_boilerplate(root: html.HtmlElement) -> None:
    """Remove what the page itself marks as navigation or as its footer."""
    half = len(root.text_content()) / 2
    for element in root.xpath("body//*"):
        # An unclosed tag can swallow the article.
        if _is_boilerplate(element) and not (
            len(element.text_content()) > max(half, _FEW_CHARACTERS)
            and any(True for _ in element.iter("h1", "article", "main"))
        ):
            element.drop_tree()


def _is_boilerplate(element: html.HtmlElement) -> bool:
    if element.tag in ("nav", "noscript") or element.get("role") in _BOILERPLATE_ROLES:
        return True
    if element.tag == "button":
        return element.get("aria-expanded") is None  # Otherwise it heads a folded section.
    names = f"{element.get('id', '')} {element.get('class', '')}".split()
    if element.tag != "footer" and not any(map(_BOILERPLATE_NAME.fullmatch, names)):
        return False
    # An article's footer gives a contact, its sidebar facts, and a quotation's footer the speaker.
    return not any(True for _ in element.iterancestors("article", "main", "blockquote", "table"))


def _without_menus(lines: list[Line]) -> list[Line]:
    """Drop lines that are only a link, where they form a list that no sentence leads into."""
    kept: list[Line] = []
    for is_link, group in groupby(lines, key=lambda line: line.is_link):
        run = list(group)
        is_menu = is_link and (len(run) > 1 or run[0].block.tag == "li")
        if is_menu and not (kept and _LEADS_IN.search(kept[-1].text)):
            run = [line for line in run if line.block.tag == "h1"]
        kept += run
    return kept


def _menu_headings(lines: list[Line], kept: list[Line]) -> set[Line]:
    """Find the headings of the menus that were dropped from `lines`."""
    dropped = set(lines).difference(kept)
    return {
        line for line, below in pairwise(lines) if line.block.tag in _HEADINGS and below in dropped
    }


def _article(root: html.HtmlElement, lines: list[Line], menu_headings: set[Line]) -> list[Line]:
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
    before, after = lines[:start], lines[end:]
    if _size(before + after) > _FEW_CHARACTERS:
        return lines[start:end]
    return lines[:end] + [line for line in after if line not in menu_headings]


def _key(text: str) -> str:
    return _NOT_LETTERS.sub("", text[:200])[:_KEY_LETTERS]


def _size(lines: list[Line]) -> int:
    return sum(len(line.text) for line in lines)
