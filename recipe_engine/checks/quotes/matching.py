"""Find an unbroken run of a quote's words in the sources, word for word or tidied."""

import re
from collections.abc import Iterable, Iterator
from itertools import islice

from recipe_engine.checks import budget
from recipe_engine.checks.document.corpus import Corpus
from recipe_engine.checks.document.figures.numerals import numerals
from recipe_engine.checks.document.mapped import Range, letters, unchanged
from recipe_engine.checks.document.margins import margins
from recipe_engine.checks.lexicon.scripts import HIRAGANA, KANJI, is_japanese
from recipe_engine.checks.quotes.alignment import Excerpt, Match, Phrase, flat, is_exact
from recipe_engine.checks.quotes.fillers import fillers
from recipe_engine.checks.quotes.words import LETTER

_IN_A_WORD = re.compile(
    rf"(?<={LETTER})(?:{LETTER}|-\n[a-z]|['’]t\b)|(?<={LETTER}-\n)[a-z]|(?<=[\s(][-−▲])\d"
)
_PUNCTUATION = re.compile(r"[,.;:!?、。](?<!\d.(?=\d))")
_MARGIN = 40
# The most that a page's footer and the next one's header put into a quote.
_PAGE_BREAK = 300
# What a tidied quote may write in another way: a numeral, or the ending of a verb.
_CHANGEABLE = re.compile(
    rf"[\d一二三四五六七八九十百千万]+|(?:(?<=..)|(?<=[{KANJI}]))[{HIRAGANA}]{{1,4}}\Z"
)


class Matcher:
    def __init__(self, corpus: Corpus) -> None:
        self.corpus = corpus
        self.index = corpus.index
        self._excerpts: dict[Range, Excerpt] = {}

    def matches(self, phrase: Phrase, within: Range | None = None) -> Iterator[Match]:
        """Those that are quick to find come first. A match may cut a word; see `cuts_a_word`."""
        if not phrase.letters:
            return
        text = self.corpus.text
        lead = next((at for at, each in enumerate(phrase.text) if each.isalnum()), 0)
        seen, in_words = set(), 0
        for start, end in self.index.occurrences(phrase.letters, within):
            budget.check()
            start, end = max(0, start - lead), end + phrase.text.endswith("%")
            # Every "not" and "know" has a "no". One of those is enough to report.
            is_cut = _IN_A_WORD.match(text, start) or _IN_A_WORD.match(text, end)
            if is_cut and not within and (in_words := in_words + 1) > 1:
                continue
            if "\f" not in text[start:end] and is_exact(phrase.text, text[start:end]):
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
            yield from self.excerpt(around).matches(phrase)
            wider = max(0, around[0] - _PAGE_BREAK), around[1] + _PAGE_BREAK
            if not within and any(margins(self.corpus, *wider)):
                yield from self.excerpt(wider).matches(phrase)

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
                yield Match(offset + start, offset + end, is_exact(phrase.text, text[start:end]))

    def likely(self, phrase: Phrase) -> Iterator[Range]:
        """A short phrase may share no three letters with its source: 5連敗 and 五連敗."""
        is_short = len(phrase.letters) < 16
        yield from self.index.likely(phrase.letters, most=4 if is_short else 2)
        if is_short and (is_japanese(phrase.text) or any(numerals(phrase.text))):
            runs = _CHANGEABLE.split(phrase.letters)
            places = self.index.occurrences(run) if (run := max(runs, key=len)) else ()
            for _, (start, end) in zip(range(8), places, strict=False):
                yield max(0, start - _MARGIN), end + _MARGIN

    def excerpt(self, around: Range) -> Excerpt:
        if around not in self._excerpts:
            budget.check()
            self._excerpts[around] = Excerpt(self.corpus, around)
        return self._excerpts[around]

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


def _unpunctuated(text: str) -> str:
    text = _PUNCTUATION.sub(" ", text).lower()
    # Figures that only a space keeps apart stay apart.
    return flat(re.sub(r"(?<=[\d一二三四五六七八九十])\s+(?=[\d一二三四五六七八九十])", "/", text))


def _apart(stretches: Iterable[Range]) -> Iterator[Range]:
    done = 0
    for start, end in sorted(stretches):
        if start >= done:
            yield start, end
            done = end
