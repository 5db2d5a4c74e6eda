"""The name in the sources that an unknown one is most like."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cached_property
from itertools import islice

from rapidfuzz import fuzz, process
from rapidfuzz.distance import OSA

from recipe_engine.checks.document.corpus import BETWEEN_SOURCES
from recipe_engine.checks.document.mapped import Range
from recipe_engine.checks.names.english_sources import (
    LINKS,
    WORD,
    EnglishSources,
    Spelling,
    initials_of,
)
from recipe_engine.checks.names.english_words import is_ordinary
from recipe_engine.checks.names.index import CAPITAL, LETTER
from recipe_engine.checks.names.name import NOT_FOUND, NameMatch

# Out of 100: alike enough to be a slip, and alike enough to be worth showing.
_SLIP, _RELATED = 80, 50
_PLACES_TRIED = 3
_SHORTEST_SLIP = 5
_CAPITALISED = re.compile(rf"{CAPITAL}(?:(?<=[OD])['’])?{LETTER}+(?:-\n[a-z]+)?")
_WITHIN_SENTENCE = re.compile(r"(?:\w|,|\b(?:Mrs?|Ms|Dr)\.)\s$")


def _without_accents(text: str) -> str:
    if text.isascii():
        return text.lower()
    return re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", text.lower()))


class EnglishLikeness:
    def __init__(self, sources: EnglishSources) -> None:
        self._sources = sources
        self._index = sources.index
        self._nearest: dict[Spelling, NameMatch] = {}

    def match(self, name: Spelling) -> NameMatch:
        if at := self._sources.held(name):
            return NameMatch("found", at)
        if name not in self._nearest:
            self._nearest[name] = self._like(name) if self._index.may_search() else NOT_FOUND
        return self._nearest[name]

    def is_slip(self, word: str) -> bool:
        """Say whether a word is so close to a source's name that it is hardly an ordinary one."""
        verdict, at = self.match((word,))
        if verdict != "near_miss" or not at or len(word) < _SHORTEST_SLIP:
            return False
        ours, theirs = _without_accents(word), self._index.written(at).replace("-\n", "")
        plain = _without_accents(theirs)
        is_close = ours[0] == plain[0] and OSA.distance(ours, plain) <= 1
        is_inflected = ours.rstrip("sdr") == plain.rstrip("sdr")
        if not is_close or is_inflected or is_ordinary(plain):
            return False
        return any(map(self._shows_a_name, self._index.find(theirs)))

    def _shows_a_name(self, at: Range) -> bool:
        """Say whether a source's word has a capital that its place does not explain."""
        if not (self._index.written(at)[0].isupper() and self._sources.is_cased(at)):
            return False
        is_within = bool(_WITHIN_SENTENCE.search(self._index.before(at, 6)))
        return is_within or any(self._sources.neighbours(at, way) for way in (-1, 1))

    def _like(self, name: Spelling) -> NameMatch:
        if len(name) == 1:
            at = self._respelt(name[0])
            return NameMatch("near_miss", at) if at else NOT_FOUND
        text = _without_accents(" ".join(name))
        scores = {
            at: fuzz.ratio(text, _without_accents(self._index.written(at).replace("-\n", "")))
            for at in self._sharing_a_word(name)
        }
        nearest = max(scores, key=scores.__getitem__, default=None)
        if nearest and scores[nearest] >= _RELATED:
            return NameMatch("near_miss" if scores[nearest] >= _SLIP else "not_found", nearest)
        # A body that the sources give only by its initials.
        is_body = any(is_ordinary(word.lower()) for word in name[1:] if len(word) > 3)
        for acronym in sorted(initials_of(name)) if is_body else ():
            for at in self._index.find(acronym):
                if len(acronym) > 2 and self._index.written(at) == acronym:
                    return NameMatch("found", at)
        return NOT_FOUND

    def _sharing_a_word(self, name: Spelling) -> Iterator[Range]:
        main = [word for word in name if word.lower() not in LINKS]
        for place, word in enumerate(main):
            places = list(islice(self._index.find(word), _PLACES_TRIED))
            for at in places or filter(None, [self._respelt(word)]):
                before = self._sources.neighbours(at, -1)[:place]
                after = self._sources.neighbours(at, 1)[: len(main) - place - 1]
                if before or after or not is_ordinary(word.lower()):
                    yield [at, *before][-1][0], [at, *after][-1][1]

    def _respelt(self, word: str) -> Range | None:
        """The place of a name that is a letter or two away."""
        slips = 2 if len(word) > 6 else 1 if len(word) > 3 else 0
        spellings, plain = self._vocabulary
        near = process.extract(
            _without_accents(word), plain, scorer=OSA.distance, score_cutoff=slips
        )
        places = (at for *_, number in near for at in self._index.find(spellings[number]))
        return next(filter(self._is_name, places), None)

    def _is_name(self, at: Range) -> bool:
        theirs = self._index.written(at)
        if not is_ordinary(theirs.lower()):
            return self._sources.is_name(at)
        return theirs.istitle() and bool(_WITHIN_SENTENCE.search(self._index.before(at, 6)))

    @cached_property
    def _vocabulary(self) -> tuple[list[str], list[str]]:
        """The words that could be names: all of them, in captions with no capitals."""
        found: list[str] = []
        for text in self._index.text.split(BETWEEN_SOURCES):
            is_cased = len(_CAPITALISED.findall(text, 0, 2000)) > len(text[:2000]) / 300
            found += (_CAPITALISED if is_cased else WORD).findall(text)
        spellings = list(dict.fromkeys(found))
        return spellings, _without_accents(" ".join(spellings).replace("-\n", "")).split()
