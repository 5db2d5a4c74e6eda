"""Count tokens without a tokenizer: every model has its own, and most need a download."""

_WORD_BYTES = bytes(ord("w" if byte < 128 and chr(byte).isalnum() else " ") for byte in range(256))
# In UTF-8, kana and kanji start with E3 to E9. Counting those is ten times as quick as a regex.
_OTHER_BYTES = bytes(byte for byte in range(256) if not 0xE3 <= byte <= 0xE9)


def estimate_tokens(text: str) -> int:
    """Count a token for every four ASCII characters, and one for each other character."""
    ascii_characters = len(text.encode("ascii", "ignore"))
    return -(-ascii_characters // 4) + len(text) - ascii_characters


def fewest_tokens(text: str) -> int:
    """Return a count that even a very thrifty tokenizer reaches."""
    words = f" {text}".encode(errors="ignore").translate(_WORD_BYTES).count(b" w")
    return int(0.9 * words + 0.4 * japanese_characters(text))


def japanese_characters(text: str) -> int:
    return len(text.encode(errors="ignore").translate(None, _OTHER_BYTES))
