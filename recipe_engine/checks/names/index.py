"""Where a name stands in the sources, whatever its case, spacing and line breaks."""

import re
from collections.abc import Iterator
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from recipe_engine.checks.document.corpus import Corpus
from recipe_engine.checks.document.mapped import Range, codes_of

# The scripts with capitals, and spaces between words: Latin, Greek and Cyrillic.
ALPHABETS = ((0x41, 0x5A), (0x61, 0x7A), (0xC0, 0x24F), (0x388, 0x52F), (0x1E00, 0x1EFF))
_CHARACTERS = (chr(code) for low, high in ALPHABETS for code in range(low, high + 1))
# For patterns.
LETTER = "[A-Za-zÀ-ÖØ-öø-ɏΈ-ϵЀ-ҁҊ-ԯḀ-ỿ]"
CAPITAL = f"[{''.join(filter(str.isupper, _CHARACTERS))}]"

_NOT_LETTERS = re.compile(r"[\W_]+")
# A place is written 霞ヶ関, 霞ケ関 or 霞が関 by house style.
_SAME_AS_SMALL_KE = "ケがヵ"
_FEW = 24
# Enough to find any way in which the sources write a name, and keeps the work bounded.
_MOST_PLACES = 60
_MOST_SEARCHES = 400


def key_of(text: str) -> str:
    """As `Corpus.letters` has it: str.lower alone treats these two letters otherwise."""
    return _with_small_ke(_NOT_LETTERS.sub("", text).replace("İ", "i").replace("Σ", "σ").lower())


def _with_small_ke(text: str) -> str:
    for each in _SAME_AS_SMALL_KE:
        text = text.replace(each, "ヶ")
    return text


class Index:
    """The places where a word may begin, sorted by their first two letters."""

    def __init__(self, corpus: Corpus) -> None:
        self.corpus = corpus
        self.text = corpus.text
        self._found: dict[str, tuple[int, list[int]]] = {}
        self._searches = 0

    def find(self, text: str) -> Iterator[Range]:
        """In an alphabet, only whole words match."""
        if text not in self._found:
            key = key_of(text)
            self._found[text] = len(key), self._starts(key) if key else []
        length, starts = self._found[text]
        for start in starts:
            places = self.corpus.letters.places
            at = places.item(start), places.item(start + length - 1) + 1
            if "\f" not in self.written(at):
                yield at

    def first(self, text: str) -> Range | None:
        return next(self.find(text), None)

    def written(self, at: Range) -> str:
        return self.text[at[0] : at[1]]

    def before(self, at: Range, length: int) -> str:
        return self.text[max(0, at[0] - length) : at[0]]

    def after(self, at: Range, length: int) -> str:
        return self.text[at[1] : at[1] + length]

    def may_search(self) -> bool:
        """Looking for a like name is slow, so a draft of nothing but unknown ones runs out."""
        self._searches += 1
        return self._searches <= _MOST_SEARCHES

    def _starts(self, key: str) -> list[int]:
        lowest = (ord(key[0]) & 0xFFFF) << 47 | (ord(key[1:2] or "\0") & 0xFFFF) << 31
        highest = lowest + (1 << 31 if len(key) > 1 else 1 << 47) - 1
        low, high = self._table.searchsorted(lowest), self._table.searchsorted(highest)
        if low == high:
            return []
        starts = self._table[low:high] & 0x7FFFFFFF
        for offset in range(len(key) - 1, 1, -1):
            if len(starts) <= _FEW:
                break
            starts = starts[self._codes.take(starts + offset, mode="clip") == ord(key[offset])]
        if len(starts) > _FEW:
            starts = starts[~self._within_word.take(starts + len(key), mode="clip")]
        return [
            start
            for start in starts[:_MOST_PLACES].tolist()
            if self._letters.startswith(key, start) and not self._within_word[start + len(key)]
        ]

    @cached_property
    def _letters(self) -> str:
        return _with_small_ke(self.corpus.letters.text)

    @cached_property
    def _codes(self) -> NDArray[np.uint32]:
        return codes_of(f"{self._letters}\0")

    @cached_property
    def _within_word(self) -> NDArray[np.bool_]:
        """For each letter, whether it goes on from the one before it."""
        is_alphabetic = np.zeros(ALPHABETS[-1][1] + 2, dtype=np.bool_)
        for low, high in ALPHABETS:
            is_alphabetic[low : high + 1] = True
        alphabetic = is_alphabetic.take(self._codes[:-1], mode="clip")
        within = np.zeros(len(self._codes), dtype=np.bool_)
        within[1:-1] = alphabetic[1:] & alphabetic[:-1] & (np.diff(self.corpus.letters.places) == 1)
        return within

    @cached_property
    def _table(self) -> NDArray[np.int64]:
        starts = np.flatnonzero(~self._within_word[:-1])
        first, second = (self._codes[starts + each].astype(np.int64) & 0xFFFF for each in (0, 1))
        return np.sort(first << 47 | second << 31 | starts)
