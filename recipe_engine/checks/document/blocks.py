"""Splits a text into blocks, by the rules of Markdown and by Japanese practice."""

import re
from collections.abc import Iterator
from functools import cache
from typing import TYPE_CHECKING, Literal, NamedTuple

from recipe_engine.checks import budget

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

BlockKind = Literal["heading", "list item", "table row", "code", "paragraph"]

_LINE_END = re.compile(r"\r\n?|\n")
_BOLD = re.compile(r"(\*\*|__)(?:(?!\1).)+\1[*_]?[:：]?")
_MARKED_HEADING = re.compile(r"(?:[■□◆◇▼]|【[^】]+】|#{1,6}　).*(?<!。)")
_MARKED_ITEM = re.compile(
    r"""[・･•●○◦](?![・･•●○]) | [①-⒛❶-❿㉑-㉟] | [-*]\u3000
      | [0-9]{1,2}[.．](?![0-9]|[ \t]) | [０-９]{1,2}[.．](?![０-９])
      | \d{1,2}） | [(（]\d{1,2}[)）]""",
    re.VERBOSE,
)
_ENDS_PARAGRAPH = re.compile(r"[。！？」』][）*]*$")
_NO_TEXT = re.compile(r"!\[[^]]*\]\([^)]*\)|\[\^\w+\]:.*|[\W_]*")
_KINDS: dict[str, BlockKind] = {
    "heading_open": "heading",
    "tr_open": "table row",
    "fence": "code",
}


class Block(NamedTuple):
    """Blocks do not overlap: a list item ends where an item nested in it starts."""

    kind: BlockKind
    start: int
    end: int
    # True for the first row of a table, which names its columns.
    is_header: bool = False


def blocks(markdown: str) -> Iterator[Block]:
    """Give the blocks in order. Each is of whole lines, with their marks."""
    starts = [0, *(end.end() for end in _LINE_END.finditer(markdown)), len(markdown)]
    for block in _by_line_number(markdown):
        yield block._replace(start=starts[block.start], end=starts[block.end])


def _by_line_number(markdown: str) -> list[Block]:
    lines = _LINE_END.split(markdown)
    found: list[Block] = []
    open_items = 0
    in_header = False
    for token in _parser().parse(markdown):
        budget.check()
        open_items += token.nesting if token.tag == "li" else 0
        in_header = token.nesting > 0 if token.tag == "thead" else in_header
        if not token.map:
            continue
        first, end = token.map
        if token.tag == "li":
            found.append(Block("list item", first, first))
        elif token.type in _KINDS:
            found.append(Block(_KINDS[token.type], first, end, in_header))
        elif token.type == "paragraph_open":
            run = [line.lstrip(">") for line in lines[first:end]]
            for number, kind in _kinds_of_lines(run, in_item=open_items > 0):
                if kind:
                    found.append(Block(kind, first + number, first + number + 1))
                else:
                    found[-1] = found[-1]._replace(end=first + number + 1)
    return found


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt  # Slow to import, and most checks do without it.

    def keep_to_budget(*_: object) -> bool:
        budget.check()
        return False

    parser = MarkdownIt("commonmark", {"html": False}).enable("table").disable(["inline", "code"])
    # As an alternative, it is also tried at each line of a paragraph, a quotation or a table.
    alternative_to = ["paragraph", "reference", "blockquote"]
    parser.block.ruler.before("table", "budget", keep_to_budget, {"alt": alternative_to})
    return parser


def _kinds_of_lines(lines: list[str], in_item: bool) -> Iterator[tuple[int, BlockKind | None]]:
    """What an editor sees in one paragraph of Markdown. With no kind, the last block goes on."""
    goes_on = in_item
    for number, line in enumerate(lines):
        budget.check()
        text = line.strip()
        if in_item and not number:
            yield number, None
        elif _MARKED_ITEM.match(text):
            yield number, "list item"
            in_item, goes_on = True, False
        elif in_item and line.startswith((" ", "\t", "　　")):
            yield number, None
        elif _NO_TEXT.fullmatch(text):
            goes_on = False
        elif _BOLD.fullmatch(text) or _MARKED_HEADING.fullmatch(text):
            yield number, "heading"
            in_item = goes_on = False
        else:
            yield number, "paragraph" if line.startswith("　") or not goes_on else None
            in_item, goes_on = False, not _ENDS_PARAGRAPH.search(text[-8:])
