"""Japanese text, parted at each title and each kind of body or place.

Words have no spaces, but hiragana ends most of them. So a run of kanji and katakana is read
marker by marker: 霧ヶ瀬|交通|早瀬|社長.
"""

import re
from collections.abc import Iterator

from recipe_engine.checks.lexicon.scripts import KANJI, KATAKANA
from recipe_engine.checks.names import japanese_words as words
from recipe_engine.checks.names.index import Index
from recipe_engine.checks.names.japanese_bodies import body_in
from recipe_engine.checks.names.japanese_kana import with_names_as_kanji
from recipe_engine.checks.names.japanese_people import person_in
from recipe_engine.checks.names.japanese_shapes import (
    KATAKANA_WORD,
    any_of,
    is_word,
    starts_with_surname,
)
from recipe_engine.checks.names.japanese_sources import JapaneseSources
from recipe_engine.checks.names.japanese_tagger import words_of
from recipe_engine.checks.names.japanese_unmarked import unmarked_in
from recipe_engine.checks.names.name import Found, Name, moved

_AGE = r"\(\d{1,3}歳?\)"
_RUN = re.compile(
    rf"(?:[{KANJI}{KATAKANA}]{{1,40}}+|(?<=[{KATAKANA}])[・=](?=[{KATAKANA}])"
    rf"|(?<=[{KANJI}])が(?=丘)|\([株有]\)){{1,6}}+(?:さん|くん|ちゃん|(?<=通)り|C[EFOT]O|{_AGE})?"
)
_MARKER = re.compile(
    rf"(?P<age>{_AGE})"
    rf"|{any_of(words.TITLES | words.KINDS | words.FALSE_MARKERS | words.LEGAL_FORMS)}"
    rf"|{any_of(words.FINAL_KINDS)}(?=$|{any_of(words.AFTER_FINAL_KINDS)})"
)
_TITLE_LEADS = tuple(title + link for title in words.TITLES - words.HONORIFICS for link in "の・")
_GA = re.compile(rf"(?<=[{KANJI}])が(?=[瀬原崎関浦谷島岳池浜森])")
_LONGEST_PERSON = 5
_CONTEXT = 6


class JapaneseNames:
    def __init__(self, text: str, index: Index) -> None:
        self._sources = JapaneseSources(index)
        self._draft = _GA.sub(self._ga, text)
        self._runs: dict[tuple[str, bool], list[Found]] = {}

    def _ga(self, ga: re.Match[str]) -> str:
        """が is the particle, unless the sources have the same place: 霧が瀬 for 霧ヶ瀬."""
        at = self._sources.has(ga.string[ga.start() - 1 : ga.end() + 1])
        return "ヶ" if at and "が" not in self._sources.index.written(at) else "が"

    def __iter__(self) -> Iterator[Name]:
        for run in _RUN.finditer(with_names_as_kanji(self._draft)):
            start, text = run.start(), self._draft[run.start() : run.end()]
            if self._draft[start - 1 : start].isdigit() and not starts_with_surname(text):
                text = text.lstrip(words.COUNTERS)
                start = run.end() - len(text)
            if len(text) < 2 or is_word(text):
                continue
            is_topic = self._draft.startswith("は", run.end())
            key = text, is_topic or self._draft.endswith(_TITLE_LEADS, 0, start)
            if key not in self._runs:
                self._runs[key] = list(self._in_run(*key))
            for at, match in moved(self._runs[key], start):
                if match.verdict == "found" or not self._cuts_a_word(*at):
                    yield Name(at, match, "ja", bool(KATAKANA_WORD.search(self._draft, *at)))

    def _cuts_a_word(self, start: int, end: int) -> bool:
        """Out of its sentence, the 一振 of 一振り and the 十人 of 五十人 look like names."""
        offset = max(0, start - _CONTEXT)
        return end - start < 3 and any(
            word.start < edge - offset < word.end and not word.is_proper
            for word in words_of(self._draft[offset : end + _CONTEXT])
            for edge in (start, end)
        )

    def _in_run(self, run: str, is_cued: bool) -> Iterator[Found]:
        markers = [each for each in _MARKER.finditer(run) if not _is_false(each)]
        start, after_form = 0, False
        for marker, following in zip(markers, [*markers[1:], None], strict=False):
            stem, kind = run[start : marker.start()], "歳" if marker["age"] else marker[0]
            if kind in words.LEGAL_FORMS:
                found = body_in(stem, "", self._sources, is_firm=True)
            elif marker["age"] or kind in words.TITLES:
                found = person_in(stem, kind, self._sources)
            elif self._is_within_name(stem, marker, following):
                continue
            else:
                found = body_in(stem, kind, self._sources, is_firm=after_form)
            yield from moved([found] if found else self._unmarked(stem, False), start)
            start, after_form = marker.end(), kind in words.LEGAL_FORMS
        found = body_in(run[start:], "", self._sources, is_firm=True) if after_form else None
        yield from moved([found] if found else self._unmarked(run[start:], is_cued), start)

    def _unmarked(self, text: str, is_cued: bool) -> Iterator[Found]:
        return unmarked_in(text, self._sources, is_cued=is_cued)

    def _is_within_name(
        self, stem: str, marker: re.Match[str], following: re.Match[str] | None
    ) -> bool:
        """As 村 is in 木村太郎氏, and 交通 in 国土交通省."""
        kind, rest = marker[0], marker.string[marker.end() :]
        if stem + kind in words.SHORT_NAMES:
            return True
        if len(stem + kind) == 1:
            return not rest.startswith(("立", "営", "内"))
        if len(stem + kind) == 2 and stem:
            return bool(following) or starts_with_surname(stem + kind)
        if not stem or not following:
            return False
        if following["age"] or following[0] in words.TITLES:
            length = len(stem) + following.start() - marker.start()
            is_open = kind in ("市", "町", "村") and length <= _LONGEST_PERSON
        else:
            is_open = len(kind) > 1 and following.start() == marker.end()
        if is_open and following[0] in ("省", "庁"):
            return True
        return is_open and not self._sources.body(stem, kind)


def _is_false(marker: re.Match[str]) -> bool:
    """As the 市 of 都市 is, and the 大 of 拡大: the end of an ordinary word."""
    return marker[0] in words.FALSE_MARKERS or any(
        word.start < marker.start() and marker.end() <= word.end and is_word(word.text)
        for word in words_of(marker.string, shortest=True)
    )
