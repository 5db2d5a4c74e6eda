"""The headings, list items and paragraphs of a draft, in Markdown and in Japanese practice."""

import re
from collections.abc import Iterator
from functools import cache
from typing import TYPE_CHECKING, Literal

from recipe_engine.checks.arguments import CountRange
from recipe_engine.checks.case import Verdict
from recipe_engine.checks.document.draft import Draft

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

Block = Literal["heading", "list item", "paragraph"]

_WRAPPED = re.compile(r"\s*```(?:markdown|md)\s", re.IGNORECASE)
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


def counted(draft: Draft, block: Block, wanted: CountRange) -> Verdict:
    count = sum(each == block for each in blocks(draft))
    least, most = (wanted.min, wanted.max) if wanted.exactly is None else (wanted.exactly,) * 2
    has = f"The draft has {count:,} {block}{'' if count == 1 else 's'}"
    message = f"{has}; it should have {_described(least, most)}."
    if least is not None and count < least:
        return Verdict("failed", "too_few", message)
    if most is not None and count > most:
        return Verdict("failed", "too_many", message)
    return Verdict("passed", "within_limit", f"{has}.")


def blocks(draft: Draft) -> Iterator[Block]:
    text = draft.unfenced if _WRAPPED.match(draft.raw) else draft.raw.removeprefix("\ufeff")
    lines = re.split(r"\r\n?|\n", text)
    open_items = 0
    for token in _parser().parse(text):
        if token.type == "heading_open":
            yield "heading"
        elif token.tag == "li":
            open_items += token.nesting
            if token.nesting > 0:
                yield "list item"
        elif token.type == "paragraph_open" and token.map:
            run = [line.lstrip(">") for line in lines[slice(*token.map)]]
            yield from _blocks_of_lines(run[1:] if open_items else run, in_item=open_items > 0)


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt  # Slow to import, and few recipes need it.

    return MarkdownIt("commonmark", {"html": False}).enable("table").disable("inline")


def _blocks_of_lines(lines: list[str], in_item: bool) -> Iterator[Block]:
    """What an editor sees in lines that to Markdown are one paragraph."""
    goes_on = in_item
    for line in lines:
        text = line.strip()
        if _MARKED_ITEM.match(text):
            yield "list item"
            in_item, goes_on = True, False
        elif in_item and line.startswith((" ", "\t", "　　")):
            continue
        elif _NO_TEXT.fullmatch(text):
            goes_on = False
        elif _BOLD.fullmatch(text) or _MARKED_HEADING.fullmatch(text):
            yield "heading"
            in_item = goes_on = False
        else:
            if line.startswith("　") or not goes_on:
                yield "paragraph"
            in_item, goes_on = False, not _ENDS_PARAGRAPH.search(text[-8:])


def _described(least: int | None, most: int | None) -> str:
    if least is None or most is None:
        return f"at most {most}" if least is None else f"at least {least}"
    return str(least) if least == most else f"{least} to {most}"
