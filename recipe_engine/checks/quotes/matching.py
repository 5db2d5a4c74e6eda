"""Find an unbroken run of a quote's words in the sources, word for word or tidied."""

import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import islice
from operator import attrgetter
from typing import NamedTuple

from recipe_engine.checks.document.corpus import Corpus
from recipe_engine.checks.document.figures.numerals import numerals
from recipe_engine.checks.document.mapped import Range, letters, unchanged
from recipe_engine.checks.document.turns import furniture
from recipe_engine.checks.quotes.fillers import fillers, stutters
from recipe_engine.checks.quotes.index import Index
from recipe_engine.checks.quotes.kana import same_openings
from recipe_engine.checks.quotes.languages import is_japanese
from recipe_engine.checks.quotes.words import LETTER, Word, are_same, spelt_as_one, words_of

_CORE = re.compile(r"(?:(?<!\S)[-−▲.](?=[$£€¥]?\d)|[$£€¥]|[^\W_])(?:.*[^\W_])?%?", re.DOTALL)
_SAME_MARKS = str.maketrans('“”‘’"「」『』〝〟–―−,', "'''''''''''———、", "*_")
_IN_A_WORD = re.compile(
    rf"(?<={LETTER})(?:{LETTER}|-\n[a-z]|['’]t\b)|(?<={LETTER}-\n)[a-z]|(?<=[\s(][-−▲])\d"
)
_SPACE_IN_JAPANESE = re.compile(r" (?:(?=[^ -~])|(?<=[^ -~] ))")
_PUNCTUATION = re.compile(r"[,.;:!?、。](?<!\d.(?=\d))")
_MARGIN = 40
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
    def __init__(self, text: str) -> None:
        core = _CORE.search(text)
        self.text = core[0] if core else ""
        self.letters = "".join(filter(str.isalnum, self.text.lower()))

    @cached_property
    def words(self) -> list[Word]:
        return words_of(self.text)


class Matcher:
    def __init__(self, corpus: Corpus) -> None:
        self.corpus = corpus
        self.index = Index(corpus)
        self._stretches: dict[Range, Stretch] = {}

    def matches(self, phrase: Phrase, within: Range | None = None) -> Iterator[Match]:
        """Those that are quick to find come first. A match may cut a word; see `cuts_a_word`."""
        if not phrase.letters:
            return
        text = self.corpus.text
        lead = next((at for at, each in enumerate(phrase.text) if each.isalnum()), 0)
        seen, in_words = set(), 0
        for start, end in self.index.occurrences(phrase.letters, within):
            start, end = max(0, start - lead), end + phrase.text.endswith("%")
            # Every "not" and "know" has a "no". One of those is enough to report.
            is_cut = _IN_A_WORD.match(text, start) or _IN_A_WORD.match(text, end)
            if is_cut and not within and (in_words := in_words + 1) > 1:
                continue
            if "\f" not in text[start:end] and _is_exact(phrase.text, text[start:end]):
                seen.add(start)
                yield Match(start, end, exact=True, unbroken=True)
        for match in self._tidied(phrase, within):
            if match.start not in seen and "\f" not in text[match.start : match.end]:
                seen.add(match.start)
                yield match

    def _tidied(self, phrase: Phrase, within: Range | None) -> Iterator[Match]:
        """Reading word by word is slow, and most quotes only lose fillers and punctuation."""
        reach = len(phrase.text) + _MARGIN
        size = min(len(phrase.letters) // 2, 16)
        for start, _ in islice(self.index.occurrences(phrase.letters[:size], within), 2):
            yield from self._without_fillers(phrase, start, start + reach, within)
        for _, end in islice(self.index.occurrences(phrase.letters[-size:], within), 2):
            yield from self._without_fillers(phrase, end - reach, end, within)
        for around in [within] if within else self.likely(phrase):
            yield from self.stretch(around).matches(phrase)

    def _without_fillers(
        self, phrase: Phrase, start: int, end: int, within: Range | None
    ) -> Iterator[Match]:
        lowest, highest = within or (0, end)
        offset = max(start, lowest)
        text = self.corpus.text[offset : min(end, highest)]
        kept = unchanged(text).edited((*each, " ") for each in _apart(fillers(text)))
        found = letters(kept.text)
        if (at := found.text.find(phrase.letters)) >= 0:
            start, end = found.origin(at, at + len(phrase.letters))
            if _unpunctuated(kept.text[start:end]) == _unpunctuated(phrase.text):
                start, end = kept.origin(start, end)
                yield Match(offset + start, offset + end, _is_exact(phrase.text, text[start:end]))

    def likely(self, phrase: Phrase) -> Iterator[Range]:
        """A short phrase may share no three letters with its source: 5連敗 and 五連敗."""
        is_short = len(phrase.letters) < 16
        yield from self.index.likely(phrase.letters, most=4 if is_short else 2)
        if is_short and any(numerals(phrase.text)):
            runs = re.split(r"[\d一二三四五六七八九十百千万]+", phrase.letters)
            places = self.index.occurrences(run) if (run := max(runs, key=len)) else ()
            for _, (start, end) in zip(range(8), places, strict=False):
                yield max(0, start - _MARGIN), end + _MARGIN

    def stretch(self, around: Range) -> "Stretch":
        if around not in self._stretches:
            self._stretches[around] = Stretch(self.corpus.text, *around)
        return self._stretches[around]

    def cuts_a_word(self, position: int) -> bool:
        text = self.corpus.text
        if _IN_A_WORD.match(text, position):
            return True
        # Whatever is open to doubt has a letter or a digit on both sides, or a single sign between.
        if not re.search(r"\w[-., ]?\Z", text[max(0, position - 2) : position]):
            return False
        if not re.match(r"[-., ]?\w", text[position : position + 2]):
            return False
        lowest = max(0, position - 16)
        found = numerals(text[lowest : position + 16])
        return any(each.start < position - lowest < each.end for each in found)


class Stretch:
    """A part of the corpus as words. Places in `words` count from `offset`."""

    def __init__(self, corpus_text: str, start: int, end: int) -> None:
        self.offset = start
        self.text = corpus_text[start:end]
        self.words = words_of(self.text)

    def matches(self, phrase: Phrase) -> Iterator[Match]:
        if not phrase.words:
            return
        # Shared, so that a long quote in a text that repeats itself is not read from every start.
        tried: set[tuple[int, int]] = set()
        for first in self._starts(phrase):
            if (last := self._follow(phrase, first, tried)) is not None:
                start, end = self.words[first].start, self.words[last - 1].end
                exact = _is_exact(phrase.text, self._without_furniture(start, end))
                yield Match(self.offset + start, self.offset + end, exact)

    def _starts(self, phrase: Phrase) -> Iterator[int]:
        """The words that could be the phrase's first, in its own script and then in another."""
        key, opening = phrase.words[0].key, phrase.text[:2]
        openings = opening.lower(), opening.title(), opening.upper()
        for first, word in enumerate(self.words):
            if word.key == key or self.text.startswith(openings, word.start):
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
            done, at = state = pending.pop()
            if done == len(wanted):
                return at
            if state in tried or at >= len(words):
                continue
            tried.add(state)
            if done and at in self.skips:
                pending += [(done, later) for later in self.skips[at]]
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
        return sorted(furniture(self.text), key=lambda each: (each[0], -each[1]))

    @cached_property
    def skips(self) -> dict[int, list[int]]:
        """From a word that may be left out, to the word after what is left out."""
        starts = [word.start for word in self.words]
        skips: dict[int, list[int]] = {}
        for start, end in (*fillers(self.text), *self._furniture):
            if (first := bisect_left(starts, start)) < (later := bisect_left(starts, end)):
                skips.setdefault(first, []).append(later)
        for first, again in list(stutters(self.text, self.words, skips)):
            skips.setdefault(first, []).append(again)
        return skips

    def _without_furniture(self, start: int, end: int) -> str:
        kept = []
        for first, last in self._furniture:
            if start <= first and last <= end:
                kept.append(self.text[start:first])
                start = last
        return " ".join([*kept, self.text[start:end]])


def _spellings(text: str, words: list[Word], first: int) -> Iterator[tuple[str, int]]:
    for later, word in enumerate(words[first : first + 4], first + 1):
        if spelling := spelt_as_one(text[words[first].start : word.end]):
            yield spelling, later + (later < len(words) and words[later].start == word.start)


def _is_exact(quoted: str, said: str) -> bool:
    """The same but for a first capital, the style of marks, and the way lines are broken."""
    if quoted == said:
        return True
    if is_japanese(quoted):
        quoted, said = quoted.replace("\n", ""), said.replace("\n", "")
    if "-\n" in said or "-\n" in quoted:
        quoted, said = (re.sub(r"(?<=[^\W\d])-\s*", "", each) for each in (quoted, said))
    return _flat(quoted) == _flat(said)


def _unpunctuated(text: str) -> str:
    text = _PUNCTUATION.sub(" ", text).lower()
    # Figures that only a space keeps apart stay apart.
    return _flat(re.sub(r"(?<=[\d一二三四五六七八九十])\s+(?=[\d一二三四五六七八九十])", "/", text))


def _apart(stretches: Iterable[Range]) -> Iterator[Range]:
    done = 0
    for start, end in sorted(stretches):
        if start >= done:
            yield start, end
            done = end


def _flat(text: str) -> str:
    text = " ".join(text.replace("\n>", "\n").translate(_SAME_MARKS).split())
    return _SPACE_IN_JAPANESE.sub("", text[:1].lower() + text[1:])
