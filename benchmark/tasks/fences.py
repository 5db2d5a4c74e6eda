"""Finds the Markdown code fences in a reply."""

import re
from typing import NamedTuple

# An opening may follow words on its line, and a closing may follow code.
_BLOCK = re.compile(
    r"(?P<mark>`{3,9}|~{3,9})(?:[ \t]*(?P<language>[\w+#-]+)?[ \t\r]*\n|(?:sql|python) )?"
    r"(?P<code>.*?)(?:(?P=mark)[`~]*[ \t\r.]*$|\Z)",
    re.DOTALL | re.MULTILINE,
)


class FencedBlock(NamedTuple):
    """Holds a block's code, which is the text of the reply from `start` to `end`."""

    language: str
    code: str
    start: int
    end: int


def fenced_blocks(reply: str) -> list[FencedBlock]:
    """Finds the blocks of code. One that is never closed, as in a cut reply, runs to the end."""
    return [
        FencedBlock((found["language"] or "").lower(), found["code"], *found.span("code"))
        for found in _BLOCK.finditer(reply)
        if found["code"].strip()
    ]


def split_at_fences(text: str) -> list[str]:
    """Splits code and prose alike: in a span cut from a reply, an opening looks like a closing."""
    parts = re.split(r"(?:`{3,9}|~{3,9})[ \t]*[\w+#-]*[ \t\r]*(?:\n|\Z)", text)
    return [part for part in parts if part.strip()]
