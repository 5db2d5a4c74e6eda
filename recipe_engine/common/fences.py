"""Tells a text that a model wrapped whole in a code fence from one that is meant to be code."""

import re

# A tag such as `python` or `sql` says that the fence is meant.
_PROSE_TAG = (
    r"markdown|md|text|txt|plain(?:[-_]?text)?|json[5c]?|article|news|en|english|ja|jp|japanese"
)
OPENING_FENCE = re.compile(
    rf"[\s\ufeff]*+(?P<fence>`{{3,}}+|~{{3,}}+)[ \t]*+(?P<tag>{_PROSE_TAG})?[ \t\r]*+\n",
    re.IGNORECASE,
)
_FENCE = re.compile(r"^[ \t]*+(`{3,}+|~{3,}+)[ \t]*+([^`\s]*+)[ \t\r]*+$", re.MULTILINE)


def wrapped_part(text: str) -> tuple[int, int] | None:
    """Give the start and end of what is inside the fence, if one holds the whole text.

    So does a fence that is never closed, as in a reply that was cut off.
    """
    if not (opening := OPENING_FENCE.match(text)):
        return None
    fence, closed = opening["fence"], text.rstrip()
    end = len(closed.rstrip(fence[0]))
    if len(closed) - end < len(fence) or end < opening.end():
        end = len(closed)
    # Models nest fences of one length. But a bare fence may also close the first of two blocks.
    is_markdown = (opening["tag"] or "").lower() in ("markdown", "md")
    in_code = False
    for marks, tag in _FENCE.findall(text, opening.end(), end):
        if marks.startswith(fence):
            if (in_code and tag) or not (in_code or tag or is_markdown):
                return None
            in_code = not in_code
    return None if in_code else (opening.end(), max(opening.end(), len(text[:end].rstrip())))


def unwrapped(text: str) -> str:
    return text[slice(*part)] if (part := wrapped_part(text)) else text
