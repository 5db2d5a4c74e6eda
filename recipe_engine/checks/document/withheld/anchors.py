"""Finds the few places where a source might withhold something. It runs on every request."""

from collections import defaultdict
from functools import cache

import numpy as np
from numpy.typing import NDArray

from recipe_engine.checks.document.mapped import codes_of
from recipe_engine.checks.lexicon import Language, topic


def anchors_in(text: str) -> dict[str, list[int]]:
    """Give the places of the anchors of each kind of cue."""
    found: dict[str, list[int]] = defaultdict(list)
    # To search for each English anchor in turn would take longer than the checks themselves.
    plain = text.encode("ascii", "replace").lower().replace(b"\n", b" ")
    for place in np.flatnonzero(_wanted().take(_hashes(plain))).tolist():
        for anchor, kinds in _by_ending().get(plain[place : place + 4], ()):
            for kind in kinds if plain.endswith(anchor, 0, place + 4) else ():
                found[kind].append(place)
    if not text.isascii() and codes_of(text).max() >= ord("ぁ"):
        for word, kinds in _kinds("ja").items():
            place = -1
            while (place := text.find(word, place + 1)) >= 0:
                for kind in kinds:
                    found[kind].append(place)
    return found


def _hashes(text: bytes) -> NDArray[np.uint32]:
    """Give 16 bits for the four bytes at each place."""
    fours: NDArray[np.uint32] = np.ndarray(max(0, len(text) - 3), "<u4", text, strides=1)
    return (fours * np.uint32(0x9E3779B1)) >> np.uint32(16)


@cache
def _kinds(language: Language) -> dict[str, list[str]]:
    kinds = defaultdict(list)
    for kind, anchors in topic(language, "withheld")["anchors"].items():
        for anchor in anchors.split():
            kinds[anchor.replace("_", " ")].append(kind)
    return kinds


@cache
def _by_ending() -> dict[bytes, list[tuple[bytes, list[str]]]]:
    endings = defaultdict(list)
    for anchor, kinds in _kinds("en").items():
        plain = anchor.encode("ascii", "replace")
        endings[plain[-4:]].append((plain, kinds))
    return endings


@cache
def _wanted() -> NDArray[np.bool_]:
    table = np.zeros(1 << 16, dtype=bool)
    table[np.concatenate([_hashes(each) for each in _by_ending()])] = True
    return table
