"""The person, if any, in what stands before a title."""

import re

from recipe_engine.checks.document.mapped import Range
from recipe_engine.checks.lexicon.scripts import KATAKANA
from recipe_engine.checks.names import japanese_words as words
from recipe_engine.checks.names.japanese_shapes import (
    after_ordinary_words,
    is_word,
    looks_like_name,
    starts_with_surname,
)
from recipe_engine.checks.names.japanese_sources import JapaneseSources
from recipe_engine.checks.names.japanese_tagger import words_of
from recipe_engine.checks.names.name import Found, NameMatch

_TRADES = "屋員者士師主家手官生客人婦民"
_RANKS = "前元現新副准両同各"
_KATAKANA_NAME = re.compile(f"[{KATAKANA}・=]{{3,}}")


def person_in(stem: str, title: str, sources: JapaneseSources) -> Found | None:
    if not stem:
        return None
    start, end = _without_ordinary_words(stem)
    name = stem[start:end]
    if not _is_name(name, title):
        return None
    may_be_place = title in words.TITLES_OF_PLACES
    if at := sources.person(name) or (sources.body(name, title[0]) if may_be_place else None):
        return (start, end), NameMatch("found", at)
    for cut in range(2, len(name) - 1):
        head, tail = name[:cut], name[cut:]
        if _is_department(tail, title, sources) and (at := sources.opens_word(head)):
            return (start, start + cut), NameMatch("found", at)
        if sources.leads_up(head, tail) and (at := sources.opens_word(tail)):
            return (start + cut, end), NameMatch("found", at)
    return (start, end), sources.like_person(name)


def _is_name(text: str, title: str) -> bool:
    """The title tells the 森 of 森さん from a wood. 魚屋さん is a trade, and 土屋さん a person."""
    if any(word.is_proper for word in words_of(text + title) if word.end <= len(text)):
        return True
    return text[-1] not in _TRADES and looks_like_name(text)


def _is_department(text: str, title: str, sources: JapaneseSources) -> bool:
    if title not in words.HEADS or looks_like_name(text[:2]):
        return False
    return bool(sources.has(text + title[0]) or sources.opens_word(text))


def _without_ordinary_words(stem: str) -> Range:
    """As in 同日早瀬前 and 柳沢財政."""
    start, end = after_ordinary_words(stem), len(stem)
    rest = stem[start + 1 :]
    if stem[start] in "同故元前現" and (starts_with_surname(rest) or _KATAKANA_NAME.match(rest)):
        start += 1
    for word in reversed(words_of(stem)):
        if word.start <= start or not (
            is_word(word.text) if word.text[1:] else word.text in _RANKS
        ):
            break
        end = word.start
    return start, end
