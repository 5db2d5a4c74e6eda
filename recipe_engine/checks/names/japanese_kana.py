"""Names in hiragana, which would otherwise end a run: 日下辺ふみさん and こだま給食システム."""

import re

from recipe_engine.checks.lexicon.scripts import KANJI, KATAKANA
from recipe_engine.checks.names import japanese_words as words
from recipe_engine.checks.names.japanese_shapes import any_of, can_be_name
from recipe_engine.checks.names.japanese_tagger import tags_of, words_of

_STRETCH = re.compile("[ぁ-ん]{2,}")
_MARKED = re.compile(
    rf"さん|くん|ちゃん|\(\d|[{KANJI}{KATAKANA}]{{0,4}}?{any_of(words.TITLES | words.KINDS)}"
)
_HONORIFIC = re.compile("..(?:さん|くん|ちゃん)")
# Those of farms and fisheries put the kind before the name: JAおきなわ.
_COOPERATIVES = ("JA", "JF")
_CONTEXT = 8


def with_names_as_kanji(text: str) -> str:
    """Of the same length, so that a run found in it has its place in the text."""
    return _STRETCH.sub(_masked, text)


def _masked(stretch: re.Match[str]) -> str:
    text, (start, end), kana = stretch.string, stretch.span(), stretch[0]
    is_marked = _MARKED.match(text, end) or _HONORIFIC.search(kana)
    lead = text[max(0, start - 2) : start]
    if len(kana) > 40 or not (is_marked or lead in _COOPERATIVES or "surname" in tags_of(lead)):
        return kana
    offset = max(0, start - _CONTEXT)
    found = words_of(text[offset : end + _CONTEXT])
    for before, word in zip((None, *found), found, strict=False):
        first, last = offset + word.start - start, offset + word.end - start
        if not (first >= 0 and last <= len(kana) and _STRETCH.fullmatch(word.text)):
            continue
        is_given = word.tag == "person" and (
            (before and before.tag == "surname") or _MARKED.match(text, start + last)
        )
        is_noun = (
            word.tag not in ("other", "affix", "action") and last == len(kana) and last - first > 2
        )
        is_cooperative = lead in _COOPERATIVES and first == 0 and word.tag == "place"
        if is_given or is_cooperative or (is_marked and is_noun and can_be_name(word)):
            kana = kana[:first] + "々" * (last - first) + kana[last:]
    return kana
