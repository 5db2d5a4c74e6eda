"""Whether the sources have a name that is written in an alphabet."""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import islice

import numpy as np
from numpy.typing import NDArray

from recipe_engine.checks.document.mapped import Range
from recipe_engine.checks.names import english_words as words
from recipe_engine.checks.names.english_words import is_ordinary
from recipe_engine.checks.names.index import LETTER, Index

# A name's words, with the small ones that link them.
Spelling = tuple[str, ...]

WORD = re.compile(rf"(?:[OD]['’])?{LETTER}+(?:-\n[a-z]+)?")
LINKS = words.PARTICLES | {"of", "for", "the", "and", "s"}

_BETWEEN_NAMES = words.TITLES | {"and", "s"}
_WITHIN_NAME = re.compile(r"""[ \t]*\n?[ \t]*|[-'’]| & |\. ?| ["“(]|["”)] """)
_CAPITALISED_RUN = re.compile(
    r"[A-Z]\w{0,30}+(?:[ \n-](?:(?:of|for|and|on|&)\s(?:the\s)?)?[A-Z]\w*+)+"
)
_CASED = re.compile(r"[A-Z][a-z]")
_ENDINGS_OF_PEOPLES = ("n", "an", "ian", "ese", "i")
_IN_ADDRESS = re.compile(r"@|\.[a-z]")
_REACH = 60


def initials_of(name: Sequence[str]) -> set[str]:
    """With and without the small words, as in DOJ and FBI."""
    main = [word for word in name if word.lower() not in words.MINOR]
    return {"".join(word[0] for word in each).upper() for each in (name, main)}


class EnglishSources:
    def __init__(self, index: Index) -> None:
        self.index = index
        self._held: dict[Spelling, Range | None] = {}
        self._neighbours: dict[tuple[Range, int], list[Range]] = {}

    def held(self, name: Spelling) -> Range | None:
        """Where the sources have it: as it is, in a longer form or in a usual other one."""
        if name not in self._held:
            places = self._of_word(name[0]) if len(name) == 1 else self._of_words(name)
            self._held[name] = next(places, None) or next(self._of_same_names(name), None)
        return self._held[name]

    def has_in_lower_case(self, word: str) -> bool:
        """Among capitals, that is: captions have names in lower case too."""
        return not all(map(self.is_name, islice(self.index.find(word), 8)))

    def has_with_capitals(self, name: Spelling) -> bool:
        written = map(self.index.written, self.index.find(" ".join(name)))
        return any(each[0].isupper() and each.split()[-1][0].isupper() for each in written)

    def is_only_part(self, name: Spelling, direction: int) -> bool:
        """Whether a name always goes on in the sources, before it (-1) or after it (1)."""
        return all(self.neighbours(at, direction) for at in self.index.find(" ".join(name)))

    def is_cased(self, at: Range) -> bool:
        return bool(_CASED.search(self.index.text, max(0, at[0] - _REACH), at[1] + _REACH))

    def neighbours(self, at: Range, direction: int) -> list[Range]:
        """The words of the same name that go on from a place, nearest first."""
        if (at, direction) not in self._neighbours:
            self._neighbours[at, direction] = list(self._going_on(at, direction))
        return self._neighbours[at, direction]

    def _going_on(self, at: Range, direction: int) -> Iterator[Range]:
        text, is_cased = self.index.text, self.is_cased(at)
        reach = (at[1], at[1] + _REACH) if direction > 0 else (max(0, at[0] - _REACH), at[0])
        for word in list(WORD.finditer(text, *reach))[::direction][:5]:
            former, latter = sorted((at, word.span()))
            gap, key, at = text[former[1] : latter[0]], word[0].lower(), word.span()
            ends_sentence = "." in gap and former[1] - former[0] > 2
            if ends_sentence or key in _BETWEEN_NAMES or not _WITHIN_NAME.fullmatch(gap):
                return
            if key in LINKS:
                continue
            if (key in words.FUNCTION and len(key) > 1) or (is_cased and word[0].islower()):
                return
            yield at

    def _of_word(self, word: str) -> Iterator[Range]:
        yield from filter(self.is_name, self.index.find(word))
        if (acronym := word.replace(".", "").removesuffix("s")).isupper():
            yield from self._spelt_out(acronym) if acronym.isalpha() else ()
            return
        for ending in _ENDINGS_OF_PEOPLES:
            if (people := word.lower().removesuffix("e") + ending) in words.PEOPLES:
                yield from self.index.find(people)

    def is_name(self, at: Range) -> bool:
        """Mr Brown is not borne out by a brown dog, but may be by brown@example.com."""
        is_plain = self.index.written(at).islower() and self.is_cased(at)
        return not is_plain or bool(_IN_ADDRESS.match(self.index.text, at[1]))

    def _of_same_names(self, name: Spelling) -> Iterator[Range]:
        for same in words.SAME_NAMES:
            for each in same if " ".join(name) in same else ():
                yield from filter(self.is_name, self.index.find(each))

    def _of_words(self, name: Spelling) -> Iterator[Range]:
        yield from self.index.find(" ".join(name))
        keys = [word.lower().rstrip(".") for word in name]
        for place, key in enumerate(keys):
            for form in (each for forms in words.SAME_WORDS if key in forms for each in forms):
                yield from self.index.find(" ".join((*keys[:place], form, *keys[place + 1 :])))
        if main := [key for key in keys if key not in LINKS]:
            # As in "Okonkwo, Margaret" and "the health department".
            yield from self.index.find(" ".join((main[-1], *main[:-1]))) if main[1:] else ()
            particles = words.PARTICLES.intersection(keys)
            for at in self._in_longer_names(main):
                if particles <= set(WORD.findall(self.index.written(at).lower())):
                    yield at

    def _in_longer_names(self, keys: list[str]) -> Iterator[Range]:
        """With words left out, cut to their initials or in another order."""
        rarest = max(keys, key=lambda key: (not is_ordinary(key), len(key)))
        if not all(len(key) == 1 or self.index.first(key) for key in keys):
            return
        for at in filter(self.is_name, self.index.find(rarest)):
            reach = None if self.is_cased(at) else 2
            parts: dict[str, Range] = {}
            for part in (*self.neighbours(at, -1)[:reach], *self.neighbours(at, 1)[:reach], at):
                key = self.index.written(part).lower().replace("-\n", "")
                parts |= {key: part, key[0]: part}
            if all(key in parts for key in keys):
                places = sorted(parts[key] for key in keys)
                yield places[0][0], places[-1][1]

    def _spelt_out(self, acronym: str) -> Iterator[Range]:
        """The names that have these initials."""
        initials, places = self._initials
        for letters in dict.fromkeys((acronym, acronym[0] + re.sub("[OF](?=.)", "", acronym[1:]))):
            for match in islice(re.finditer(letters, initials), _REACH):
                first, last = places.item(match.start()), places.item(match.end() - 1)
                word = WORD.match(self.index.text, last)
                name = word and _CAPITALISED_RUN.fullmatch(self.index.text, first, word.end())
                if name and acronym in initials_of(WORD.findall(name[0])):
                    yield name.span()

    @cached_property
    def _initials(self) -> tuple[str, NDArray[np.intp]]:
        """The capitals that open words, and their places."""
        codes = np.frombuffer(self.index.text.encode("ascii", "replace"), dtype=np.uint8)
        is_capital = (codes >= ord("A")) & (codes <= ord("Z"))
        places = np.flatnonzero(is_capital & ~np.append(False, is_capital[:-1]))
        return codes[places].tobytes().decode(), places
