"""Whether the sources have a Japanese name, or one like it."""

import re
from collections.abc import Iterator
from functools import cached_property

from rapidfuzz import process
from rapidfuzz.distance import OSA

from recipe_engine.checks.document.mapped import Range
from recipe_engine.checks.lexicon.scripts import KANJI, KATAKANA
from recipe_engine.checks.names import japanese_words as words
from recipe_engine.checks.names.index import Index, key_of
from recipe_engine.checks.names.japanese_shapes import (
    KATAKANA_WORD,
    any_of,
    is_ordinary,
    is_place,
    is_word,
    looks_like_name,
)
from recipe_engine.checks.names.name import NOT_FOUND, NameMatch

_PART = f"[{KANJI}{KATAKANA}]"
_BEYOND_WORD = re.compile(f"[^{KANJI}{KATAKANA}].*", re.DOTALL)
_ENDS_IN_KANJI = re.compile(f"[{KANJI}ヶ] ?$")
_LOST_KANJI = re.compile(f"(?<![{KANJI}0-9])[{KANJI}]$")
_LOST_KANA = re.compile(f"[{KATAKANA}](?![{KATAKANA}])")
_TITLED = re.compile(rf"(?P<name>\s?{_PART}{{0,6}}?)(?:{any_of(words.TITLES)}|[(:])")
_AFTER_TITLE = re.compile(rf"{any_of(words.TITLES)}[の :・]$")
_KATAKANA_MEETS_KANJI = re.compile(f"[{KANJI}][{KATAKANA}]|[{KATAKANA}][{KANJI}]")
_MARKED = re.compile(f"[・=」』]|{any_of(words.TITLES | words.KINDS)}")
_WHOLE = re.compile(f"{_PART}(?:[ \n・=が]?{_PART})*")
_DISTRICTS = ("市", "町", "村", "区", "県")
# Kinds that a writer adds to a name that the sources give bare.
_ADDED_KINDS = ("", "社", "地区", "グループ")


class JapaneseSources:
    def __init__(self, index: Index) -> None:
        self.index = index

    def has(self, text: str) -> Range | None:
        return self.index.first(text)

    def person(self, name: str) -> Range | None:
        return next((at for at in self._whole(name) if not self._lacks_first_kanji(at)), None)

    def _whole(self, name: str) -> Iterator[Range]:
        """マルティネ is not borne out by マルティネス, nor 京都 by 東京都."""
        for at in self.index.find(name):
            lacks_last = KATAKANA_WORD.search(name[-2:]) and _LOST_KANA.match(
                self.index.after(at, 2)
            )
            if not lacks_last and self.index.before(at, 1) + name[0] != "東京":
                yield at

    def _lacks_first_kanji(self, at: Range) -> bool:
        """As 瀬川 does, of 高瀬川."""
        lost = _LOST_KANJI.search(self.index.before(at, 2))
        return bool(lost and not is_word(lost[0]) and lost[0] not in "妻夫父母兄姉弟妹娘孫")

    def is_titled(self, at: Range) -> bool:
        before, after = self.index.before(at, 8), self.index.after(at, 12)
        return bool(_TITLED.match(after) or _AFTER_TITLE.search(before))

    def opens_word(self, text: str) -> Range | None:
        """Where the text stands with no kanji, or only an ordinary word, in front of it."""
        for at in self.index.find(text):
            before = self.index.before(at, 3)
            if not _ENDS_IN_KANJI.search(before) or is_word(before[-1]) or is_word(before[-2:]):
                return at
        return None

    def leads_up(self, head: str, tail: str) -> bool:
        """Whether `head` is a word of its own, run together with a name."""
        if is_place(head.rstrip("・")):
            return True
        if not _WHOLE.fullmatch(head) or not _WHOLE.fullmatch(tail):
            return False
        is_apart = _KATAKANA_MEETS_KANJI.match(head[-1] + tail) or len(head + tail) > 5
        return not looks_like_name(head) or bool(is_apart and len(head) > 2 and self.has(head))

    def body(self, stem: str, kind: str) -> Range | None:
        """A body or a place: in full, in a usual short form, or with ordinary words left out."""
        kinds = next((same for same in words.SAME_KINDS if kind in same), [kind])
        for name in (stem + each for each in (kind, *kinds)):
            for each in (name, *next((same for same in words.SAME_NAMES if name in same), ())):
                if at := next(self._whole(each), None):
                    return at
        rests = {self._rest_of_word(at): at for at in self._whole(stem)}
        for rest, at in rests.items():
            for filler, found, _ in (rest.partition(each) for each in kinds if each):
                if found and is_ordinary(filler):
                    return at[0], at[1] + len(filler + found)
        if kind in _ADDED_KINDS or (kind == "県" and is_place(stem)):
            return next(iter(rests.values()), None)
        # A city, where the sources do not say that it is a town.
        is_open = kind in _DISTRICTS and not any(rest.startswith(_DISTRICTS) for rest in rests)
        return rests.get("") if is_open else None

    def is_plain_word(self, text: str) -> bool:
        """Whether the sources use it on its own, and never as the start of a name."""
        rests = [self._rest_of_word(at) for at in self.index.find(text)]
        return "" in rests and not any(map(_MARKED.search, rests)) and not is_place(text)

    def _rest_of_word(self, at: Range) -> str:
        return _BEYOND_WORD.sub("", self.index.after(at, 16))

    def like_person(self, name: str) -> NameMatch:
        for at in filter(self._lacks_first_kanji, self.index.find(name)):
            if self.is_titled(at):
                return NameMatch("near_miss", (at[0] - 1, at[1]))
        for at in self._near(name):
            theirs = self.index.written(at)
            is_person = (len(name) > 3 or self.is_titled(at)) and not is_ordinary(theirs)
            if is_person and self.opens_word(theirs):
                return NameMatch("near_miss", at)
        if respelt := self.like_katakana(name):
            return NameMatch("near_miss", respelt)
        # Someone of the same surname.
        for at in self.index.find(name[:2]) if len(name) > 2 else ():
            if titled := _TITLED.match(self.index.after(at, 12)):
                return NameMatch("not_found", (at[0], at[1] + titled.end("name")))
        return NOT_FOUND

    def like_body(self, stem: str, kind: str) -> NameMatch:
        for at in self._near(stem + kind):
            theirs = self.index.written(at)
            if not theirs.endswith(kind):
                if is_word(theirs[-len(kind) :]) and looks_like_name(stem):
                    return NameMatch("near_miss", at)
            elif not is_ordinary(theirs) and (len(stem) > 2 or self.opens_word(theirs)):
                return NameMatch("near_miss", at)
        if looks_like_name(stem) and (same := self.has(stem)):
            their_kind = self._rest_of_word(same)[: len(kind)]
            return NameMatch("not_found", (same[0], same[1] + len(their_kind)))
        return NOT_FOUND

    def like_katakana(self, word: str) -> Range | None:
        """Loanwords are often a slip apart too, so theirs must be marked as a name, or long."""
        if len(word) < 4 or not KATAKANA_WORD.fullmatch(word):
            return None
        slips = 2 if len(word) > 4 else 1
        near = process.extract(word, self._katakana, scorer=OSA.distance, score_cutoff=slips)
        for theirs, distance, _ in near:
            is_variant = word.replace("ー", "") == theirs.replace("ー", "")
            is_long = len(theirs) > 5 and word[-2:] == theirs[-2:] and not is_variant
            for at in self.index.find(theirs):
                is_dotted = self.index.before(at, 1) in ("・", "=")
                if distance > 1:
                    is_name = is_dotted and self.is_titled(at) and word[0] == theirs[0]
                else:
                    is_name = is_long or is_dotted or bool(_MARKED.match(self.index.after(at, 8)))
                if is_name:
                    return at
        return None

    @cached_property
    def _katakana(self) -> list[str]:
        return sorted(set(KATAKANA_WORD.findall(self.index.text)))

    def _near(self, name: str) -> Iterator[Range]:
        """Stretches that differ by one character, so they begin or end as the name does."""
        if len(name) < 2 or not self.index.may_search():
            return
        key, half = key_of(name), len(name) // 2
        heads, tails = list(self.index.find(name[:half])), list(self.index.find(name[half:]))
        for more in (0, 1, -1) if len(name) > 3 else (0, 1) if len(name) == 3 else (0,):
            stretches = [(start, start + len(name) + more) for start, _ in heads]
            stretches += [(max(0, end - len(name) - more), end) for _, end in tails]
            for theirs, at in {self.index.written(at): at for at in stretches[::-1]}.items():
                is_near = OSA.distance(name, theirs) <= 2 and _WHOLE.fullmatch(theirs)
                if is_near and OSA.distance(key, key_of(theirs)) == 1:
                    yield at
