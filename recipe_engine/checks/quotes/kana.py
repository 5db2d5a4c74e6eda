"""One Japanese word in two scripts: 何も and なにも, ケガ and けが."""

import re
from collections.abc import Iterator

from recipe_engine.checks.lexicon.scripts import HIRAGANA, KANJI, KATAKANA

_KANJI = re.compile(f"[{KANJI}]{{1,4}}[{HIRAGANA}]{{0,3}}")
_KANA = re.compile(f"[{HIRAGANA}{KATAKANA}]+")
_AS_KATAKANA = {code: code + ord("ァ") - ord("ぁ") for code in range(ord("ぁ"), ord("ん") + 1)}
# Inside a word, a reading may be voiced: the 供 of 子ども.
_VOICED = str.maketrans(
    "カキクケコサシスセソタチツテトハヒフヘホ", "ガギグゲゴザジズゼゾダヂヅデドバビブベボ"
)


def same_openings(one: str, other: str) -> Iterator[tuple[int, int]]:
    """The lengths in each of a word that opens both. Kanji that only sound alike are two words."""
    ours, theirs = _KANA.match(one), _KANA.match(other)
    if ours and theirs:
        if one[0].translate(_AS_KATAKANA) == other[0].translate(_AS_KATAKANA):
            yield 1, 1
    elif theirs:
        yield from _read_as(one, theirs[0])
    elif ours:
        yield from ((kana, kanji) for kanji, kana in _read_as(other, ours[0]))


def _read_as(text: str, kana: str) -> Iterator[tuple[int, int]]:
    if not (written := _KANJI.match(text)):
        return
    # Sudachi is slow to import, and most quotes have no need of it.
    from recipe_engine.checks.names.japanese_tagger import readings_of

    kana = kana.translate(_AS_KATAKANA)
    for size in range(1, written.end() + 1):
        for reading in filter(None, readings_of(text[:size])):
            if kana.startswith((reading, reading[0].translate(_VOICED) + reading[1:])):
                yield size, len(reading)
