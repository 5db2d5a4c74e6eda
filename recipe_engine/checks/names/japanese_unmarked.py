"""Japanese names with no title or kind after them: proper nouns, and slips of the sources'."""

import re
from collections.abc import Iterator

from recipe_engine.checks.lexicon.scripts import KANJI, KATAKANA
from recipe_engine.checks.names.japanese_people import person_in
from recipe_engine.checks.names.japanese_shapes import (
    KATAKANA_WORD,
    is_place,
    is_word,
    looks_like_name,
)
from recipe_engine.checks.names.japanese_sources import JapaneseSources
from recipe_engine.checks.names.japanese_tagger import Word, words_of
from recipe_engine.checks.names.japanese_words import COUNTERS, SHORT_NAMES
from recipe_engine.checks.names.name import NOT_FOUND, Found, NameMatch, moved

_SAME_SCRIPT = re.compile(
    rf"(?P<katakana>[{KATAKANA}]{{2,}}(?:[・=][{KATAKANA}]+)*)|(?:(?!{KATAKANA_WORD.pattern})\w)+"
)
# The dictionary has a place called 十人.
_COUNT = re.compile(f"[〇一二三四五六七八九十百千万]+[{COUNTERS}]")
# Hardly anything but a place is spelt as 杉ノ俣 and 柊ヶ丘 are, apart from a count: 三ヶ月.
_JOINED_PLACE = re.compile(f"[{KANJI}]{{1,2}}[ノヶケ](?![月所国年条])[{KANJI}]{{1,2}}")
_LONGEST_NAME = 7


def unmarked_in(text: str, sources: JapaneseSources, *, is_cued: bool) -> Iterator[Found]:
    """`is_cued` says that the text stands where a name is likely, as after 社長の."""
    for part in _SAME_SCRIPT.finditer(text):
        if len(part[0]) > 1 and not is_word(part[0]):
            read = _in_katakana if part["katakana"] else _in_kanji
            yield from moved(read(part[0], sources, is_cued), part.start())


def _in_kanji(text: str, sources: JapaneseSources, is_cued: bool) -> Iterator[Found]:
    if _COUNT.fullmatch(text):
        return
    if _JOINED_PLACE.fullmatch(text) and not sources.has(text) and not is_place(text):
        match = sources.like_body(text, "")
        if match.verdict == "near_miss":
            yield (0, len(text)), match
            return
    if person := _person(text, sources, is_cued):
        yield person
        return
    for word in [Word(text, 0, len(text), "proper")] if text in SHORT_NAMES else words_of(text):
        # Many a given name is an ordinary word too, and so is any single kanji.
        if word.is_proper and word.tag != "person" and len(word.text) > 1:
            is_copied = text != word.text and sources.has(text)
            at = sources.has(word.text) if is_copied else sources.body(word.text, "")
            yield (word.start, word.end), NameMatch("found", at) if at else NOT_FOUND


def _person(text: str, sources: JapaneseSources, is_cued: bool) -> Found | None:
    if len(text) > _LONGEST_NAME or not looks_like_name(text) or is_place(text):
        return None
    if not (found := person_in(text, "", sources)):
        return None
    (start, end), match = found
    tags = [word.tag for word in words_of(text[start:end])]
    if end - start > 1 and (tags == ["surname"] or (len(tags) > 1 and tags[-1] == "person")):
        return found
    if match.verdict == "found":
        return found if match.at and sources.is_titled(match.at) else None
    # Too many words look like a name, so it has to be close to a person of the sources.
    is_close = match.verdict == "near_miss" and match.at and sources.is_titled(match.at)
    if end - start > 3:
        return found if is_close or (is_cued and match.at and "place" not in tags) else None
    return found if is_close and (is_cued or end - start == 3) else None


def _in_katakana(text: str, sources: JapaneseSources, is_cued: bool) -> Iterator[Found]:
    parts = list(KATAKANA_WORD.finditer(text))
    names = [part for part in parts if not is_word(part[0]) and not is_place(part[0])]
    if len(parts) > 1 and names and (at := sources.person(text)):
        yield (0, len(text)), NameMatch("found", at)
    elif len(parts) > 1 and _is_one_name(parts, names, sources):
        yield (0, len(text)), sources.like_person(text)
    else:
        for part in parts:
            if match := _katakana_word(part[0], sources, is_cued):
                yield part.span(), match


def _is_one_name(
    parts: list[re.Match[str]], names: list[re.Match[str]], sources: JapaneseSources
) -> bool:
    """・ also joins a list of words, and a country to its city."""
    if any(is_place(part[0]) for part in parts):
        return False
    return names == parts or (len(parts) == 2 and any(not sources.has(each[0]) for each in names))


def _katakana_word(text: str, sources: JapaneseSources, is_cued: bool) -> NameMatch | None:
    """A word that the dictionary lacks may as well be a term, so it needs a cue."""
    if is_word(text):
        return None
    is_proper = any(word.is_proper and len(word.text) > 1 for word in words_of(text))
    if at := sources.body(text, "") or (not is_proper and sources.has(text)):
        return NameMatch("found", at) if is_proper else None
    if not is_place(text) and (at := sources.like_katakana(text)):
        return NameMatch("near_miss", at)
    is_unknown = any(word.tag == "unknown" for word in words_of(text))
    return NOT_FOUND if is_proper or (is_unknown and is_cued) else None
