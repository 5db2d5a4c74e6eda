"""A draft as its reader will see it: without the marks of Markdown or JSON."""

import json
import re
from bisect import bisect_right
from collections.abc import Iterator

from recipe_engine.checks import budget
from recipe_engine.checks.document.analysed import AnalysedText
from recipe_engine.checks.document.blocks import Block, blocks
from recipe_engine.checks.document.mapped import Mapped, normalised, unchanged
from recipe_engine.common.fences import wrapped_part
from recipe_engine.common.lazy import cached_property

_Edit = tuple[int, int, str]

_LINE_MARKS = re.compile(
    r"""^[ \t]*(?:
        (?:```|~~~)[\w+-]*[ \t\r]*$                          # a code fence
      | (?:[-*_=][ \t]*){3,}\r?$                             # a rule, or a heading's underline
      | \|?(?:[ \t]*:?-+:?[ \t]*\|)+[-: \t\r]*$              # under a table's first row
      | (?:>[ \t]?|(?:\#{1,6}|[-*+]|[0-9]{1,3}[.)])[ \t　]+)+  # a quotation, heading or item
    )""",
    re.MULTILINE | re.VERBOSE,
)
_INLINE_MARKS = re.compile(
    r"""(?=[\\!\[\]*_`~|])(?:
        \\(?P<escaped>[!-/:-@\[-`{-~])
      | !?\[(?=[^\[\]\n]{0,500}\]\() | \]\((?:[^()\n]|\([^()\n]{0,200}\)){0,2000}\)  # a link
      | \[\^\w{1,20}\]:?                                                             # a footnote
      | (?<![\s*])\*+ | (?<!\*)\*++(?=\S) | `+ | ~~
      | (?<![A-Za-z0-9_])_++(?=\S) | (?<![\s_])_++(?![A-Za-z0-9])
      | ^\| | \|(?=[ \t\r]*$)                                                        # a table
    )""",
    re.MULTILINE | re.VERBOSE,
)
_JSON_TOKEN = re.compile(r'"(?P<string>(?:[^"\\]++|\\.)*+)"(?P<key>\s*:)?|-?\d[\d.eE+-]*')
_JSON_ESCAPES = re.compile(r"\\u[dD][89abAB]..\\u....|\\u....|\\.")


class Draft(AnalysedText):
    """`raw` is the text as given. `plain` is without its marks, and `prose` is that normalised."""

    def __init__(self, raw: str) -> None:
        self.raw = raw

    @cached_property
    def unwrapped(self) -> Mapped:
        """The text as typed, without a byte order mark or a code fence around the whole of it."""
        size = len(self.raw)
        start, end = wrapped_part(self.raw) or (int(self.raw.startswith("\ufeff")), size)
        return Mapped(self.raw[start:end], self.raw, unchanged(self.raw).places[start:end])

    @cached_property
    def is_json(self) -> bool:
        try:
            return isinstance(json.loads(self.unwrapped.text), dict | list)
        except (ValueError, RecursionError):
            return False

    @cached_property
    def _markdown(self) -> Mapped:
        text = self.unwrapped
        return text.edited(_all_but_values(text.text)) if self.is_json else text

    @cached_property
    def plain(self) -> Mapped:
        text = self._markdown
        text = text.edited((*mark.span(), "") for mark in _LINE_MARKS.finditer(text.text))
        return text.edited(
            (*mark.span(), mark["escaped"] or "") for mark in _INLINE_MARKS.finditer(text.text)
        )

    @cached_property
    def prose(self) -> Mapped:
        return normalised(self.plain)

    @property
    def text(self) -> str:
        return self.prose.text

    @property
    def title(self) -> str:
        return self.plain.text.strip().partition("\n")[0].strip()[:200]

    @cached_property
    def blocks(self) -> list[Block]:
        """The blocks in order, each without the space around it. Each JSON value has its own."""
        found = []
        for block in blocks(self._markdown.text):
            budget.check()
            start, end = map(self.prose.position, self._markdown.origin(block.start, block.end))
            text = self.text[start:end]
            start += len(text) - len(text.lstrip()) if text.strip() else 0
            found.append(block._replace(start=start, end=start + len(text.strip())))
        return found

    def block_at(self, position: int) -> Block | None:
        index = bisect_right(self.blocks, position, key=lambda block: block.start) - 1
        return self.blocks[index] if index >= 0 and position < self.blocks[index].end else None

    def is_in_marked_line(self, position: int) -> bool:
        """A paragraph or a list item may run over several lines, so only its edges count."""
        block = self.block_at(position)
        return block is not None and (
            block.kind == "code" or position in (block.start, block.end - 1)
        )

    def opening_marks(self, position: int) -> str:
        """The marks, such as `## ` or `> `, that open the line with this position of `prose`."""
        place = self.prose.origin(position, position)[0]
        marks = _LINE_MARKS.match(self.raw, self.raw.rfind("\n", 0, place) + 1)
        return marks[0] if marks else ""


def _all_but_values(text: str) -> Iterator[_Edit]:
    """Each value becomes a paragraph. Keys are no claims, and JSON's quotes are no speech."""
    done = 0
    for token in _JSON_TOKEN.finditer(text):
        if token["key"]:
            continue
        start, end = token.span(0 if token["string"] is None else "string")
        yield done, start, "\n\n" if done else ""
        for escape in _JSON_ESCAPES.finditer(text, start, end):
            yield *escape.span(), json.loads(f'"{escape[0]}"')
        done = end
    yield done, len(text), ""
