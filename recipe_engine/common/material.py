"""Sets other people's text apart in a prompt, so that it is not taken for an instruction."""

import hashlib
from collections.abc import Sequence

# Not XML tags: a small model takes those for the form of the answer, and writes them back.
_FENCE = '"""'


def fence_for(texts: Sequence[str]) -> str:
    """Choose a fence that no text holds, so that no text need be escaped."""
    if not any(_FENCE in text for text in texts):
        return _FENCE
    return _FENCE + hashlib.sha256("\0".join(texts).encode()).hexdigest()[:16]


def fenced(heading: str, text: str, fence: str) -> str:
    return f"{heading}\n{fence}\n{text}\n{fence}"
