"""Finds the words that a judge has quoted, whatever it did to spaces, width, case or marks."""

import re

from recipe_engine.checks.document.mapped import Mapped, Range, letters, normalised, unchanged
from recipe_engine.common.tokens import japanese_characters

# A few words are in any text, and so prove nothing. A kana or kanji counts as two letters.
_FEWEST_LETTERS = 12
_MOST_TRIES = 100
_ELLIPSIS = re.compile(r"\.{3,}")
_FIGURE = re.compile(r"\d+(?:\.\d+)*")
_IN_A_WORD = re.compile(r"[A-Za-z]{2}|\d\d|\d\.\d")


def find_quote(quote: str, searched: Mapped, asked: str) -> Range | None:
    """Give a quote's place in the text whose `letters` are `searched`.

    It may be short only if what was `asked` is too. If it has gaps, every part must be there.
    """
    quote = normalised(unchanged(quote)).text
    fewest = min(_FEWEST_LETTERS, max(1, _size(asked)))
    for parts in ([quote], sorted(_ELLIPSIS.split(quote), key=_size, reverse=True)):
        places = [_place(part, searched) for part in parts if _size(part)]
        if _size(parts[0]) >= fewest and all(places):
            return places[0]
    return None


def _size(text: str) -> int:
    return sum(map(str.isalnum, text)) + japanese_characters(text)


def _place(quote: str, searched: Mapped) -> Range | None:
    wanted, text, position = letters(quote).text, searched.original, -1
    for _ in range(_MOST_TRIES):
        if (position := searched.text.find(wanted, position + 1)) < 0:
            break
        start, end = searched.origin(position, position + len(wanted))
        # Without their marks, 3.47 and 34.7 are alike, and "able" is in "unable".
        is_whole = not (_splits_a_word(text, start) or _splits_a_word(text, end))
        found = text[start:end]
        if is_whole and _figures(found) == _figures(quote) and "\f" not in found:
            return start, end
    return None


def _figures(text: str) -> list[str]:
    return _FIGURE.findall(re.sub(r"(?<=\d),(?=\d{3})", "", text))


def _splits_a_word(text: str, edge: int) -> bool:
    matches = (_IN_A_WORD.match(text, start) for start in range(max(0, edge - 2), edge))
    return any(match and match.end() > edge for match in matches)
