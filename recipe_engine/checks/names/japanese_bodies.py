"""The body or place, if any, in what stands before a word such as 銀行 or 市."""

import re

from recipe_engine.checks.names import japanese_words as words
from recipe_engine.checks.names.japanese_shapes import (
    after_ordinary_words,
    is_ordinary,
    looks_like_name,
    starts_with_surname,
)
from recipe_engine.checks.names.japanese_sources import JapaneseSources
from recipe_engine.checks.names.japanese_tagger import words_of
from recipe_engine.checks.names.name import Found, NameMatch

# Names that are made of ordinary words: 日本バス協会 and 環境省, but not 関係省.
_NATIONAL = re.compile(
    r"(?:全?日本|全国).+(?:会|連盟|機構|組合)|.+(?<!関係|担当|.[同各県都府本道])[省庁]"
)
_ONE_KANJI_PLACE = re.compile("[東西南北港緑旭泉堺柏津呉][市区町]")


def body_in(stem: str, kind: str, sources: JapaneseSources, *, is_firm: bool) -> Found | None:
    """`is_firm` says that 株式会社 or the like stands beside it."""
    end = len(stem + kind)
    is_named = bool(
        (len(stem) > 1 and kind and _NATIONAL.fullmatch(stem + kind))
        or _ONE_KANJI_PLACE.fullmatch(stem + kind)
        or (is_firm and stem and kind)
        or (kind in words.FIRM_KINDS and _is_bare_noun(stem))
    )
    if not is_named and (len(stem) < 2 or (is_ordinary(stem) and not is_firm)):
        return None
    is_sure = is_named or is_firm or kind in words.SURE_KINDS
    for cut in range(max(1, len(stem) - 1)):
        head, tail = stem[:cut], stem[cut:]
        if head and not _may_part(head, tail, is_named, sources):
            continue
        if at := sources.body(tail, kind):
            return (
                ((cut, end), NameMatch("found", at)) if is_sure or looks_like_name(tail) else None
            )
    start = 0 if is_named else after_ordinary_words(stem)
    name = stem[start:]
    if not is_sure and not starts_with_surname(name) and sources.is_plain_word(name):
        return None
    return (start, end), sources.like_body(name, kind)


def _is_bare_noun(stem: str) -> bool:
    is_one_noun = len(stem) > 1 and [word.tag for word in words_of(stem)] == ["noun"]
    return is_one_noun and stem not in words.QUALIFIERS


def _may_part(head: str, tail: str, is_named: bool, sources: JapaneseSources) -> bool:
    """来年度|霧ヶ瀬市 and 旧|霧ヶ瀬町, but not 新|霧ヶ瀬駅 or 北辰|工科大学."""
    if is_ordinary(tail) and not is_named:
        return False
    if len(head) == 1:
        return head in "同旧元現前故約全"
    return is_ordinary(head) or (sources.leads_up(head, tail) and bool(sources.opens_word(tail)))
