"""Token counts without a tokenizer: every model has its own, and most need a download."""

import re

_WORD = re.compile(r"[A-Za-z0-9]+")
_JAPANESE = re.compile(r"[\u3041-\u30ff\u4e00-\u9fff]+")


def estimate_tokens(text: str) -> int:
    """A token for every four ASCII characters, and one for each other character."""
    ascii_characters = len(text.encode("ascii", "ignore"))
    return -(-ascii_characters // 4) + len(text) - ascii_characters


def fewest_tokens(text: str) -> int:
    """A count that even a very thrifty tokenizer reaches."""
    return int(0.9 * len(_WORD.findall(text)) + 0.4 * japanese_characters(text))


def japanese_characters(text: str) -> int:
    return 0 if text.isascii() else sum(map(len, _JAPANESE.findall(text)))
