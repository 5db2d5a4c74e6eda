"""Parse a draft's Markdown, safely and right for Japanese, and write it as text or HTML."""

import re
import unicodedata
from collections.abc import Iterator
from html import escape
from itertools import pairwise, takewhile

from markdown_it import MarkdownIt
from markdown_it.helpers import parseLinkLabel
from markdown_it.rules_block import StateBlock
from markdown_it.rules_block.table import escapedSplit, getLine, table
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline, autolink, emphasis, link
from markdown_it.token import Token
from markdown_it.tree import SyntaxTreeNode

_PAGE = """\
<!doctype html>
<html lang="{language}">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<style>
table {{ border-collapse: collapse; margin-block: 1em }}
th, td {{ border: 1px solid #999; padding: 0.3em 0.6em; vertical-align: top }}
</style>
</head>
<body>
{body}</body>
</html>
"""
_INDENT = "\u3000"
_WIDE_HEADING = re.compile(r"^([ >]*#{1,6})\u3000+")
# Any other address could open a file, start a program or send a Windows login to a stranger.
_LIVE_ADDRESS = re.compile("https?://|mailto:", re.IGNORECASE | re.ASCII)


def _link(state: StateInline, silent: bool) -> bool:
    """Parse a link or an <autolink>, and turn it into text unless its address may stay live."""
    start, first = state.pos, len(state.tokens)
    if not (link(state, silent) or autolink(state, silent)):
        return False
    opening = next((each for each in state.tokens[first:] if each.type == "link_open"), None)
    if opening is None or _LIVE_ADDRESS.match(str(opening.attrs["href"])):
        return True
    # The address is shown as typed: parsing has dropped its backslashes and added % codes.
    if opening.markup == "autolink":
        state.tokens[-2].content = state.src[start : state.pos]
    elif address := state.src[parseLinkLabel(state, start) + 2 : state.pos - 1].strip():
        state.tokens[-1].content = f" ({address})"
    for token in (opening, state.tokens[-1]):
        token.type, token.nesting = "text", 0
    return True


def _emphasis(state: StateInline, silent: bool) -> bool:
    """Allow **「重要」** in Japanese, which lacks the spaces that CommonMark wants beside it."""
    start, first = state.pos, len(state.delimiters)
    if not emphasis.tokenize(state, silent):
        return False
    before, after = state.src[start - 1 : start] or " ", state.src[state.pos : state.pos + 1] or " "
    is_wide = any(unicodedata.east_asian_width(each) in "WF" for each in before + after)
    for delimiter in state.delimiters[first:]:
        if before.isdigit() and after.isdigit() and state.pos == start + 1:  # As in 5*3*2.
            delimiter.open = delimiter.close = False
        elif is_wide and state.src[start] == "*":
            delimiter.open, delimiter.close = not after.isspace(), not before.isspace()
    return True


def _mend_headings(state: StateCore) -> None:
    """Take ##　見出し for a heading, as a Japanese keyboard types the space."""
    lines, in_fence = state.src.split("\n"), False
    for number, line in enumerate(lines):
        in_fence ^= line.lstrip().startswith(("```", "~~~"))
        lines[number] = line if in_fence else _WIDE_HEADING.sub(r"\1 ", line)
    state.src = "\n".join(lines)


def _keep_indents(state: StateCore) -> None:
    """Put back the full-width space that opens a Japanese paragraph, which the parser strips."""
    lines = state.src.split("\n")
    for token in state.tokens:
        if token.type == "inline" and token.map and lines[token.map[0]].startswith(_INDENT):
            token.content = _INDENT + token.content.removeprefix(_INDENT)


def _table(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """Parse a table, unless a row has more cells than the header and would lose them."""
    if not table(state, start, end, True):
        return False
    lines = takewhile(str.strip, (getLine(state, line) for line in range(start, end)))
    header, *rows = (len(escapedSplit(line.strip().strip("|"))) for line in lines)
    return max(rows) <= header and table(state, start, end, silent)


def _keep_numbers(state: StateCore) -> None:
    """Keep a list's numbers as typed: "2027. That was the year." must not become item 3."""
    typed: list[list[Token]] = []
    for token in state.tokens:
        if token.type == "ordered_list_open":
            typed.append([])
        elif token.type == "list_item_open" and token.info:
            typed[-1].append(token)
        elif token.type == "ordered_list_close":
            for before, item in pairwise(typed.pop()):
                if int(item.info) - int(before.info) not in (0, 1):
                    item.attrs["value"] = int(item.info)


# Without link definitions, which print nothing: a line such as "[山田]: はい" would vanish.
# Without indented code, as in a draft an indent opens a paragraph.
MARKDOWN = MarkdownIt("js-default", {"breaks": True})
MARKDOWN.disable(["image", "reference", "autolink", "code"])
MARKDOWN.validateLink = lambda url: True  # type: ignore[method-assign]  # `_link` decides.
MARKDOWN.inline.ruler.at("link", _link)
MARKDOWN.inline.ruler.at("emphasis", _emphasis)
MARKDOWN.block.ruler.at("table", _table, {"alt": ["paragraph"]})
MARKDOWN.core.ruler.before("block", "headings", _mend_headings)
MARKDOWN.core.ruler.after("block", "indents", _keep_indents)
MARKDOWN.core.ruler.after("block", "numbers", _keep_numbers)


def parse(text: str) -> SyntaxTreeNode:
    return SyntaxTreeNode(MARKDOWN.parse(text))


def words_of(node: SyntaxTreeNode) -> str:
    """Return the text of a block or a part of one, with each link's address after its words."""
    if node.type in ("softbreak", "hardbreak"):
        return "\n"
    if not node.children:
        return node.content if node.token else ""
    text = "".join(map(words_of, node.children))
    if node.type == "link" and node.markup != "autolink":
        return f"{text} ({node.attrs['href']})"
    return text


def rows_of(node: SyntaxTreeNode) -> list[list[SyntaxTreeNode]]:
    return [row.children for section in node.children for row in section.children]


def numbered(ordered_list: SyntaxTreeNode) -> Iterator[tuple[int, SyntaxTreeNode]]:
    number = int(ordered_list.attrs.get("start", 1))
    for item in ordered_list.children:
        yield (number := int(item.attrs.get("value", number))), item
        number += 1


def plain_text(node: SyntaxTreeNode) -> str:
    """Write the text for a system that would print Markdown's marks. Lists keep their markers."""
    match node.type:
        case "root" | "blockquote":
            return "\n\n".join(filter(None, map(plain_text, node.children)))
        case "bullet_list":
            return "\n".join(_item("- ", item) for item in node.children)
        case "ordered_list":
            return "\n".join(_item(f"{number}. ", item) for number, item in numbered(node))
        case "table":
            return "\n".join("\t".join(map(plain_text, row)) for row in rows_of(node))
    return words_of(node).rstrip("\n")


def _item(marker: str, item: SyntaxTreeNode) -> str:
    text = "\n".join(map(plain_text, item.children))
    return marker + text.replace("\n", "\n" + " " * len(marker))


def web_page(tree: SyntaxTreeNode, title: str, language: str) -> str:
    """Write a web page that stands alone, and can neither run nor load anything."""
    body = MARKDOWN.renderer.render(tree.to_tokens(), MARKDOWN.options, {})
    return _PAGE.format(language=escape(language), title=escape(title), body=body)
