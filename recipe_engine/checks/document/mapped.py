"""Text that was changed for comparing, and still knows where each character came from.

Sources run to megabytes, so characters are changed as arrays and not one by one.
"""

import unicodedata
from collections.abc import Callable, Iterable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from recipe_engine.checks import budget

Range = tuple[int, int]
_Codes = NDArray[np.uint32]

# Above every code point, so a table can hold them beside the characters.
_DROP, _SPECIAL = 0x110000, 0x110001
_HALF_WIDTH_VOICING = "ﾞﾟ"
_SAME_AS = {"\u2010": "-", "\u2011": "-", "\r": "\n", "\u2028": "\n", "\0": " "}


class Mapped(NamedTuple):
    text: str
    original: str
    # For each character of `text`, its place in `original`.
    places: NDArray[np.int32]

    def origin(self, start: int, end: int) -> Range:
        """The stretch of the original that `text[start:end]` came from."""
        if start >= len(self.text):
            return len(self.original), len(self.original)
        first = self.places.item(start)
        last = self.places.item(min(end, len(self.text)) - 1) + 1 if end > start else first
        while first < last < len(self.original) and _joins_the_last(self.original[last]):
            last += 1
        return first, last

    def position(self, place: int) -> int:
        """Where a place in the original has come to be in `text`."""
        return int(self.places.searchsorted(np.int32(place)))

    def edited(self, edits: Iterable[tuple[int, int, str]]) -> "Mapped":
        """With each stretch replaced. The stretches are in order, and do not overlap."""
        texts, places, done = [], [], 0
        for start, end, new in budget.checked(edits):
            texts += [self.text[done:start], new]
            places.append(self.places[done:start])
            if new:
                places.append(self.places[start : start + 1].repeat(len(new)))
                if len(new) > 1:
                    places[-1][-1] = self.places[end - 1]
            done = end
        if not texts:
            return self
        text = "".join([*texts, self.text[done:]])
        return Mapped(text, self.original, np.concatenate([*places, self.places[done:]]))


def unchanged(text: str) -> Mapped:
    return Mapped(text, text, np.arange(len(text), dtype=np.int32))


def normalised(mapped: Mapped) -> Mapped:
    """As NFKC, so that width makes no difference, and without invisible characters.

    ½, ², ① and ™ stay as they are: 1½ must not become 11⁄2.
    """
    codes = codes_of(mapped.text)
    folded = _NORMAL.of(codes)
    if np.array_equal(folded, codes):
        return mapped
    if "\r" in mapped.text:
        folded[:-1][(codes[:-1] == ord("\r")) & (codes[1:] == ord("\n"))] = _DROP
    places, kept = mapped.places, folded != _DROP
    if not kept.all():
        codes, folded, places = codes[kept], folded[kept], places[kept]
    special = np.flatnonzero(folded == _SPECIAL)
    folded[special] = codes[special]
    mapped = Mapped(_text(folded), mapped.original, places)
    return mapped.edited(_special_edits(mapped.text, special.tolist()))


def letters(text: str) -> Mapped:
    """Only the letters and digits of normalised text, in lower case."""
    folded = _LETTERS.of(codes_of(text))
    places = np.flatnonzero(folded != _DROP)
    return Mapped(_text(folded.take(places, mode="clip")), text, places.astype(np.int32))


def codes_of(text: str) -> _Codes:
    """Its code points. NumPy holds a string as just that, and is quicker than a codec."""
    return np.array([text], dtype=f"U{len(text) + 1}").view(np.uint32)[:-1]


class _Table:
    """A function of one character, worked out only for those that turn up."""

    def __init__(self, change: Callable[[str], int]) -> None:
        self._change = change
        self._known = np.zeros(0x110000, dtype=np.uint32)

    def of(self, codes: _Codes) -> _Codes:
        # No code is out of range, but to clip is twice as quick as to check.
        changed = self._known.take(codes, mode="clip")
        if changed.min(initial=1):
            return changed
        for code in set(codes[changed == 0].tolist()):
            self._known[code] = self._change(chr(code))
        return self._known.take(codes)


def _normal(character: str) -> int:
    category = unicodedata.category(character)
    if category == "Cf" or "VARIATION SELECTOR" in unicodedata.name(character, ""):
        return _DROP
    if _joins_the_last(character):
        return _SPECIAL
    if category == "No" or character in "™℠":
        return ord(character)
    usual = _SAME_AS.get(character) or unicodedata.normalize("NFKC", character)
    return ord(usual) if len(usual) == 1 else _SPECIAL


def _letter(character: str) -> int:
    return ord(character.lower()[0]) if character.isalnum() else _DROP


_NORMAL, _LETTERS = _Table(_normal), _Table(_letter)


def _joins_the_last(character: str) -> bool:
    return character in _HALF_WIDTH_VOICING or unicodedata.combining(character) > 0


def _special_edits(text: str, positions: list[int]) -> Iterable[tuple[int, int, str]]:
    """A ligature becomes several characters, and an accent joins the letter before it."""
    clusters: list[Range] = []
    for position in positions:
        if not (position and _joins_the_last(text[position])):
            clusters.append((position, position + 1))
        elif clusters and clusters[-1][1] == position:
            clusters[-1] = (clusters[-1][0], position + 1)
        else:
            clusters.append((position - 1, position + 1))
    return [(start, end, unicodedata.normalize("NFKC", text[start:end])) for start, end in clusters]


def _text(codes: _Codes) -> str:
    return str(codes.view(f"U{len(codes)}").item()) if len(codes) else ""
