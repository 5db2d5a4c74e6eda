"""A draft as its reader will see it: without the marks of Markdown or JSON."""

import json
import re
from collections.abc import Iterator
from functools import cached_property

from recipe_engine.checks.document.analysed import AnalysedText
from recipe_engine.checks.document.mapped import Mapped, normalised, unchanged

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
_CODE_FENCE = re.compile(r"\s*```[\w-]*\s(.*)```\s*", re.DOTALL)
_JSON_TOKEN = re.compile(r'"(?P<string>(?:[^"\\]++|\\.)*+)"(?P<key>\s*:)?|-?\d[\d.eE+-]*')
_JSON_ESCAPES = re.compile(r"\\u[dD][89abAB]..\\u....|\\u....|\\.")


class Draft(AnalysedText):
    """`raw` is the text as given. `plain` is without its marks, and `prose` is that normalised."""

    def __init__(self, raw: str) -> None:
        self.raw = raw

    @cached_property
    def unfenced(self) -> str:
        """Models like to put JSON in a code block."""
        return fenced[1] if (fenced := _CODE_FENCE.fullmatch(self.raw)) else self.raw

    @cached_property
    def is_json(self) -> bool:
        try:
            return isinstance(json.loads(self.unfenced), dict | list)
        except (ValueError, RecursionError):
            return False

    @cached_property
    def plain(self) -> Mapped:
        text = unchanged(self.raw)
        if self.is_json:
            text = text.edited(_all_but_values(self.raw))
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

    def is_in_marked_line(self, position: int) -> bool:
        return bool(self.opening_marks(position).strip("> \t"))

    def opening_marks(self, position: int) -> str:
        """The marks, such as `## ` or `> `, that open the line with this position of `prose`."""
        place = self.prose.origin(position, position)[0]
        marks = _LINE_MARKS.match(self.raw, self.raw.rfind("\n", 0, place) + 1)
        return marks[0] if marks else ""


def _all_but_values(text: str) -> Iterator[_Edit]:
    """Each value becomes a paragraph. Keys are no claims, and JSON's quotes are no speech."""
    done = 0
    for token in _JSON_TOKEN.finditer(text, len(text.partition("{")[0].partition("[")[0])):
        if token["key"]:
            continue
        start, end = token.span(0 if token["string"] is None else "string")
        yield done, start, "\n\n" if done else ""
        for escape in _JSON_ESCAPES.finditer(text, start, end):
            yield *escape.span(), json.loads(f'"{escape[0]}"')
        done = end
    yield done, len(text), ""
