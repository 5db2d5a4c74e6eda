"""Reads a phrase against a part of the sources word by word, allowing for what may be tidied."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from operator import attrgetter
from typing import NamedTuple

from recipe_engine.checks import budget
from recipe_engine.checks.document.corpus import Corpus
from recipe_engine.checks.document.mapped import Range
from recipe_engine.checks.document.margins import margins
from recipe_engine.checks.document.turns import furniture
from recipe_engine.checks.lexicon.scripts import is_japanese
from recipe_engine.checks.quotes.fillers import fillers, minor_words
from recipe_engine.checks.quotes.kana import same_openings
from recipe_engine.checks.quotes.plain_form import ELIDED, polite_endings
from recipe_engine.checks.quotes.restarts import corrections, stutters
from recipe_engine.checks.quotes.words import SLIP, SpokenToken, are_same, spelt_as_one, words_of
from recipe_engine.common.lazy import cached_property

_CORE = re.compile(r"(?:(?<!\S)[-−▲.](?=[$£€¥]?\d)|[$£€¥]|[^\W_])(?:.*[^\W_])?%?", re.DOTALL)
_SAME_MARKS = str.maketrans('“”‘’"「」『』〝〟–―−,', "'''''''''''———、", "*_")
_SPACE_IN_JAPANESE = re.compile(r" (?:(?=[^ -~])|(?<=[^ -~] ))")
_STEPS_PER_WORD = 6
# The most characters of a word that is spelt in kana here and in kanji there.
_WORD = 8
_START = attrgetter("start")


class Match(NamedTuple):
    start: int
    end: int
    exact: bool
    # With not even a label or a time stamp left out.
    unbroken: bool = False


class Phrase:
    """An unbroken run of quoted words. One that `is_edited` may also lose minor words."""

    def __init__(self, text: str, *, is_edited: bool = False) -> None:
        self.is_edited = is_edited
        core = _CORE.search(text)
        self.text = core[0] if core else ""
        self.letters = "".join(filter(str.isalnum, self.text.lower()))

    @cached_property
    def words(self) -> list[SpokenToken]:
        return words_of(self.text)


class Excerpt:
    """A part of the corpus as words. Places in `words` count from `offset`."""

    def __init__(self, corpus: Corpus, around: Range) -> None:
        self._corpus = corpus
        self.offset = around[0]
        self.text = corpus.text[slice(*around)]
        self._slips = {
            SpokenToken(SLIP, each.start - self.offset, each.end - self.offset): each.detail
            for each in corpus.blanked_within(*around)
            if each.reason == "corrected" and each.detail and each.start >= self.offset
        }
        for _, start, end in self._slips:
            # A blank would be read as part of the pause beside it.
            self.text = f"{self.text[:start]}{'_' * len(self.text[start:end])}{self.text[end:]}"
        self.words = sorted([*words_of(self.text), *self._slips], key=_START)

    def matches(self, phrase: Phrase) -> Iterator[Match]:
        if not phrase.words:
            return
        # Shared, so that a long quote in a text that repeats itself is not read from every start.
        tried: set[tuple[int, int]] = set()
        for first in self._starts(phrase):
            if (last := self._follow(phrase, first, tried)) is not None:
                start, end = self.words[first].start, self.words[last - 1].end
                exact = is_exact(phrase.text, self._without_furniture(start, end))
                yield Match(self.offset + start, self.offset + end, exact)

    def _starts(self, phrase: Phrase) -> Iterator[int]:
        """The words that could be the phrase's first, in its own script and then in another."""
        key, opening = phrase.words[0].key, phrase.text[:2]
        openings = opening.lower(), opening.title(), opening.upper()
        for first, word in enumerate(self.words):
            if word.key in (key, SLIP) or self.text.startswith(openings, word.start):
                yield first
        if is_japanese(opening):
            # To look up every word is slow, so only those just before the phrase's next letters.
            pairs = {phrase.text[at : at + 2] for at in range(1, min(_WORD, len(phrase.text) - 1))}
            places = {self.text.find(pair) for pair in pairs} - {-1}
            ends = {bisect_left(self.words, place, key=_START) for place in places}
            yield from sorted({at for end in ends for at in range(max(0, end - _WORD), end)})

    def _follow(self, phrase: Phrase, first: int, tried: set[tuple[int, int]]) -> int | None:
        """Where the phrase ends, if it can be read from this word on."""
        wanted, words = phrase.words, self.words
        pending = [(0, first)]
        while pending and len(tried) < _STEPS_PER_WORD * len(words):
            budget.check()
            done, at = state = pending.pop()
            if done == len(wanted):
                return at
            if state in tried or at >= len(words):
                continue
            tried.add(state)
            if done:
                pending += [(done, later) for later in self._skips.get(at, ())]
                if phrase.is_edited and at in self._minor_words:
                    pending.append((done, self._minor_words[at]))
                if wanted[done].key == "い" and ELIDED.match(phrase.text, wanted[done].start):
                    pending.append((done + 1, at))
            for keys, later in self._stand_ins.get(at, ()):
                if keys == [word.key for word in wanted[done : done + len(keys)]]:
                    pending.append((done + len(keys), later))
            if are_same(wanted[done].key, words[at].key):
                pending.append((done + 1, at + 1))
            else:
                pending += self._respelt(phrase, done, at)
                pending += self._in_another_script(phrase, done, at)
        return None

    def _in_another_script(self, phrase: Phrase, done: int, at: int) -> Iterator[tuple[int, int]]:
        ours, theirs = phrase.words[done].start, self.words[at].start
        if phrase.text[ours].isascii():
            return
        texts = phrase.text[ours : ours + _WORD], self.text[theirs : theirs + _WORD]
        for our_size, their_size in same_openings(*texts):
            our_next = bisect_left(phrase.words, ours + our_size, key=_START)
            their_next = bisect_left(self.words, theirs + their_size, key=_START)
            # いち is not the whole of 一万.
            ends = phrase.words[our_next - 1].end, self.words[their_next - 1].end
            if ends == (ours + our_size, theirs + their_size):
                yield our_next, their_next

    def _respelt(self, phrase: Phrase, done: int, at: int) -> Iterator[tuple[int, int]]:
        """The same letters, divided into words in another way."""
        # The first half of "don't" has the same place as the second.
        done -= bool(done and phrase.words[done - 1].start == phrase.words[done].start)
        at -= bool(at and self.words[at - 1].start == self.words[at].start)
        if phrase.text[phrase.words[done].start].lower() != self.text[self.words[at].start].lower():
            return
        ours = dict(_spellings(phrase.text, phrase.words, done))
        for spelling, later in _spellings(self.text, self.words, at):
            if spelling in ours:
                yield ours[spelling], later

    @cached_property
    def _furniture(self) -> list[Range]:
        lines = margins(self._corpus, self.offset, self.offset + len(self.text))
        found = [*furniture(self.text), *((a - self.offset, b - self.offset) for a, b in lines)]
        return sorted(found, key=lambda each: (each[0], -each[1]))

    @cached_property
    def _skips(self) -> dict[int, list[int]]:
        """From a word that may be left out, to the word after what is left out."""
        skips: dict[int, list[int]] = {}
        elided = map(re.Match.span, ELIDED.finditer(self.text))
        for first, later in map(self._numbered, (*fillers(self.text), *self._furniture, *elided)):
            if first < later:
                skips.setdefault(first, []).append(later)
        for find in (stutters, corrections):
            for first, again in list(find(self.text, self.words, skips)):
                skips.setdefault(first, []).append(again)
        return skips

    @cached_property
    def _minor_words(self) -> dict[int, int]:
        return dict(map(self._numbered, minor_words(self.text)))

    @cached_property
    def _stand_ins(self) -> dict[int, list[tuple[list[str], int]]]:
        """From a word, to the words that a quote may have there and the word that then follows."""
        found: dict[int, list[tuple[list[str], int]]] = {}
        for start, end, forms in polite_endings(self.text):
            first, later = self._numbered((start, end))
            found.setdefault(first, []).extend((list(form), later) for form in forms)
        for slip, right in self._slips.items():
            first, later = self._numbered(slip[1:])
            found.setdefault(first, []).append(([word.key for word in words_of(right)], later))
        return found

    def _numbered(self, stretch: Range) -> Range:
        start, end = stretch
        return bisect_left(self.words, start, key=_START), bisect_left(self.words, end, key=_START)

    def _without_furniture(self, start: int, end: int) -> str:
        kept = []
        for first, last in self._furniture:
            if start <= first and last <= end:
                kept.append(self.text[start:first])
                start = last
        return " ".join([*kept, self.text[start:end]])


def _spellings(text: str, words: list[SpokenToken], first: int) -> Iterator[tuple[str, int]]:
    for later, word in enumerate(words[first : first + 4], first + 1):
        if spelling := spelt_as_one(text[words[first].start : word.end]):
            yield spelling, later + (later < len(words) and words[later].start == word.start)


def is_exact(quoted: str, said: str) -> bool:
    """The same but for a first capital, the style of marks, and the way lines are broken."""
    if quoted == said:
        return True
    if is_japanese(quoted):
        quoted, said = quoted.replace("\n", ""), said.replace("\n", "")
    if "-\n" in said or "-\n" in quoted:
        quoted, said = (re.sub(r"(?<=[^\W\d])-\s*", "", each) for each in (quoted, said))
    return flat(quoted) == flat(said)


def flat(text: str) -> str:
    text = " ".join(text.replace("\n>", "\n").translate(_SAME_MARKS).split())
    return _SPACE_IN_JAPANESE.sub("", text[:1].lower() + text[1:])
