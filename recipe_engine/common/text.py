"""These helpers repair text and suggest what a misspelt word meant."""

import difflib
from collections.abc import Iterable, Sequence


def is_whole(text: str) -> bool:
    """Say whether `text` is free of lone surrogates, which can be neither stored nor sent."""
    try:
        text.encode()
    except UnicodeEncodeError:
        return False
    return True


def mended(text: str) -> str:
    """Join the surrogate pairs in `text`, and put U+FFFD for a surrogate that stands alone."""
    if text.isascii():
        return text
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def listed(texts: Sequence[str]) -> Sequence[str]:
    """Take one string for a list of one, and not for a list of its letters."""
    return [texts] if isinstance(texts, str) else texts


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def closest(word: str, known: Iterable[str]) -> str | None:
    matches = difflib.get_close_matches(word[:100].lower(), list(known), n=1, cutoff=0.7)
    return matches[0] if matches else None


def suggest(word: str, known: Iterable[str], otherwise: str = "Remove it.") -> str:
    """Word a hint for someone who typed `word` in place of one of `known`."""
    names = list(known)
    if match := closest(word, names):
        return f"Did you mean '{match}'?"
    return f"Use one of: {', '.join(names)}." if names else otherwise
