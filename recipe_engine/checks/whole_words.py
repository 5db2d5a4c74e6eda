"""Tells whether a stretch of Japanese is whole words, as no spaces show where they end."""

import re
from functools import lru_cache
from typing import NamedTuple

from recipe_engine.checks.document.mapped import Range
from recipe_engine.checks.lexicon import word_list
from recipe_engine.checks.lexicon.scripts import HIRAGANA, JAPANESE, KANJI, KATAKANA

# How much text on each side settles where a word ends.
_CONTEXT = 20
_BETWEEN_LETTERS = re.compile(f"(?<=[{JAPANESE}])[{JAPANESE}]")
_ONE_KANJI = re.compile(f"[{KANJI}]")
_ONE_KATAKANA = re.compile(f"[{KATAKANA}]")
_ALL_HIRAGANA = re.compile(f"[{HIRAGANA}]+")
_AS_KATAKANA = {code: code + ord("ァ") - ord("ぁ") for code in range(ord("ぁ"), ord("ゖ") + 1)}
_INFLECTING = ("動詞", "形容詞", "助動詞")


class _Morpheme(NamedTuple):
    text: str
    start: int
    end: int
    inflects: bool
    is_known: bool
    reading: str
    # False if the dictionary has it and the one before it as one word, as with 波 in 衝撃波.
    opens_a_word: bool


def is_whole_words(text: str, at: Range) -> bool:
    """A part of a compound counts (コロナ in 新型コロナウイルス), and so does a verb's stem."""
    start, end = at
    if _ONE_KATAKANA.fullmatch(text, start, end):  # ヴ or ヶ is asked about as a letter.
        return True
    is_one_kanji = bool(_ONE_KANJI.fullmatch(text, start, end))
    return _may_start(text, start, is_one_kanji) and _may_end(text, end, is_one_kanji)


def is_read_otherwise(text: str, at: Range, kana: str) -> bool:
    """Say whether `kana` spells a kanji, but not as it is read here: 3時 is not 3とき."""
    if not (_ONE_KANJI.fullmatch(text, *at) and _ALL_HIRAGANA.fullmatch(kana)):
        return False
    reading = kana.translate(_AS_KATAKANA)
    _, here, _ = _around(text, at[0])
    if here.inflects:  # 等しい is not などしい.
        return not here.reading.startswith(reading)
    return here.reading != reading and reading in _readings(here.text)


def _may_start(text: str, position: int, is_one_kanji: bool) -> bool:
    if not _BETWEEN_LETTERS.match(text, position):
        return True
    before, here, offset = _around(text, position)
    if offset:
        return _is_unlisted_compound(here, here.text[:offset])
    negates = before.text in word_list("ja", "phrases.negating_prefixes")
    return here.opens_a_word or not (is_one_kanji or negates)


def _may_end(text: str, position: int, is_one_kanji: bool) -> bool:
    if not _BETWEEN_LETTERS.match(text, position):
        return True
    _, here, offset = _around(text, position)
    if offset:
        rest = here.text[offset:]
        is_stem = here.inflects and _ALL_HIRAGANA.fullmatch(rest)
        return bool(is_stem) or _is_unlisted_compound(here, rest)
    if here.opens_a_word or here.text in word_list("ja", "phrases.light_suffixes"):
        return True
    return not (is_one_kanji or _ONE_KANJI.fullmatch(here.text))


def _is_unlisted_compound(morpheme: _Morpheme, rest: str) -> bool:
    """Sudachi takes a run of katakana that it does not know for one word."""
    return not morpheme.is_known and len(rest) > 2 and bool(_readings(rest))


def _around(text: str, position: int) -> tuple[_Morpheme, _Morpheme, int]:
    """Give the morpheme before, the one that holds this position, and how far into it that is."""
    first = max(position - _CONTEXT, 0)
    found, inside = _morphemes(text[first : position + _CONTEXT]), position - first
    index = next(n for n, each in enumerate(found) if each.end > inside)
    return found[max(index - 1, 0)], found[index], inside - found[index].start


@lru_cache(maxsize=4096)
def _morphemes(text: str) -> tuple[_Morpheme, ...]:
    # Slow to import, and only a hit in Japanese needs it.
    from sudachipy import SplitMode

    from recipe_engine.checks.sudachi import sudachi

    text = text.encode(errors="replace").decode()
    with sudachi() as (_, tokenizer):
        word_starts = {each.begin() for each in tokenizer.tokenize(text, SplitMode.C)}
        return tuple(
            _Morpheme(
                text[each.begin() : each.end()],
                each.begin(),
                each.end(),
                inflects=each.part_of_speech()[0] in _INFLECTING,
                is_known=not each.is_oov(),
                reading=each.reading_form(),
                opens_a_word=each.begin() in word_starts,
            )
            for each in tokenizer.tokenize(text, SplitMode.A)
        )


def _readings(word: str) -> set[str]:
    from recipe_engine.checks.sudachi import sudachi

    with sudachi() as (dictionary, _):
        return {each.reading_form() for each in dictionary.lookup(word)}
