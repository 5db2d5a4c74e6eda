"""What a stretch of Japanese looks like: a name, or ordinary words."""

import re
from collections.abc import Iterable
from functools import lru_cache
from itertools import groupby, pairwise
from operator import itemgetter

from recipe_engine.checks.lexicon.scripts import KANJI, KATAKANA
from recipe_engine.checks.names import japanese_words as words
from recipe_engine.checks.names.japanese_tagger import PROPER, Word, tags_of, words_of

KATAKANA_WORD = re.compile(f"[ァ-ヴ][{KATAKANA}]+")
_HIRAGANA_WORD = re.compile("[ぁ-ん]{3,}")
_MARKERS = words.FALSE_MARKERS | words.TITLES | words.KINDS
_LONE_KANJI = re.compile(f"(?![{words.AFFIXES}])[{KANJI}ヶノ]")


def any_of(choices: Iterable[str]) -> str:
    """A pattern that prefers the longest choice, and is quick to pass over other characters."""
    ordered = sorted(choices, key=lambda choice: (choice[0], -len(choice), choice))
    branches = {
        re.escape(first): "|".join(re.escape(choice[1:]) for choice in some)
        for first, some in groupby(ordered, itemgetter(0))
    }
    either = "|".join(f"{first}(?:{rests})" for first, rests in branches.items())
    return f"(?=[{''.join(branches)}])(?:{either})"


@lru_cache(maxsize=4096)
def looks_like_name(text: str) -> bool:
    """It has a word that can be a name, or kanji that make no word, as 碧洋 has."""
    found = words_of(text)
    return any(map(can_be_name, found)) or any(
        _LONE_KANJI.fullmatch(one.text) and _LONE_KANJI.fullmatch(other.text)
        for one, other in pairwise(found)
    )


def can_be_name(word: Word) -> bool:
    if word.text in _MARKERS or word.text in words.KANA_WORDS:
        return False
    if _HIRAGANA_WORD.fullmatch(word.text):
        return True
    is_short = len(word.text) < 3 or "ヶ" in word.text
    is_nature = is_short and word.tag != "action" and words.NATURE & set(word.text)
    if word.is_proper or word.tag == "unknown" or is_nature:
        return True
    return len(word.text) > 1 and not tags_of(word.text).isdisjoint(PROPER)


def is_ordinary(text: str) -> bool:
    return not looks_like_name(text)


def is_word(text: str) -> bool:
    """One ordinary word."""
    if len(text) < 2:
        return bool(text) and text in words.AFFIXES + "市町村区県都府"
    if text in words.SHORT_NAMES or (len(text) > 2 and text[-1] in "省庁"):
        return False
    return text in _MARKERS or (bool(tags := tags_of(text)) and tags.isdisjoint(PROPER))


def is_place(text: str) -> bool:
    return [word.tag for word in words_of(text)] == ["place"]


def starts_with_surname(text: str) -> bool:
    return any(word.tag == "surname" and word.end > 1 for word in words_of(text)[:1])


def after_ordinary_words(text: str) -> int:
    """Where a name could begin, in the like of 同日午後早瀬 and 長男聡."""
    start = 0
    for word, following in pairwise(words_of(text)):
        is_cut = KATAKANA_WORD.fullmatch(text[word.end - 1 : word.end + 1])
        if not is_word(word.text) or can_be_name(word) or is_cut or following.text in ("・", "="):
            break
        if len(word.text) > 1 and (
            "person" in tags_of(following.text) or following.is_proper or len(text) - word.end > 1
        ):
            start = word.end
    return start
