"""A verdict for each quote of a draft."""

import re
from collections.abc import Iterator
from itertools import pairwise

from recipe_engine.checks import budget
from recipe_engine.checks.case import Case, Verdict
from recipe_engine.checks.document.languages import Languages
from recipe_engine.checks.document.mapped import letters
from recipe_engine.checks.quotes.alignment import Phrase
from recipe_engine.checks.quotes.answers import AnswerJudge
from recipe_engine.checks.quotes.attribution import Names, attributed
from recipe_engine.checks.quotes.differences import change_between
from recipe_engine.checks.quotes.interviews import answers_in
from recipe_engine.checks.quotes.matching import Matcher
from recipe_engine.checks.quotes.nearest import MARK, nearest
from recipe_engine.checks.quotes.omissions import Reader, Reading
from recipe_engine.checks.quotes.quotations import Quotation, in_draft, is_split
from recipe_engine.checks.quotes.sense import Frame
from recipe_engine.checks.quotes.speakers import Speakers
from recipe_engine.checks.quotes.speech import Use, use_of
from recipe_engine.checks.quotes.verdicts import (
    LONGEST_SHOWN,
    TRANSLATED,
    faulty,
    passed,
    shown,
    wrong_speaker,
)

# How like a passage a quote must be to count as a changed copy of it.
_ALIKE = 0.7


class QuoteJudge:
    def __init__(self, case: Case) -> None:
        self._draft, self._corpus = case.draft, case.corpus
        self._quotations = in_draft(case.draft)
        self._matcher = Matcher(case.corpus)
        self._reader = Reader(self._matcher)
        self._speakers = Speakers(case.corpus)
        self._languages = Languages(case.corpus)

    def verdicts(self) -> Iterator[Verdict]:
        yield from self._of_quotations()
        if answers := answers_in(self._draft):
            yield from AnswerJudge(self._draft, self._matcher, self._speakers).verdicts(answers)

    def _of_quotations(self) -> Iterator[Verdict]:
        earlier: Verdict | None = None
        for index, quotation in enumerate(self._quotations):
            budget.check()
            if not re.search(r"[^\W_]", quotation.words):
                earlier = None
                continue
            is_second_half = bool(earlier) and is_split(self._quotations[index - 1], quotation)
            use = Use.SPEECH if is_second_half else use_of(quotation)
            verdict = None if use is Use.TERM else self._verdict(index, use)
            if verdict and earlier and is_second_half:
                # Words that pass alone may not follow from the first half.
                verdict = self._joined(index, earlier, verdict)._replace(suggestion=None)
            if earlier := verdict:
                yield earlier._replace(at=self._draft.prose.origin(quotation.start, quotation.end))

    def _verdict(self, index: int, use: Use) -> Verdict | None:
        """The best of its readings: words may be said twice, and by two people."""
        quotation = self._quotations[index]
        names = attributed(self._quotations, index) if use is Use.SPEECH else ()
        misattributed = cut = None
        for reading in self._reader.readings(quotation.words, self._frame(index)):
            if reading.fault:
                cut = cut or reading
                continue
            people = self._speakers.instead_of(names, reading[:2]) if names else None
            if not people or self._is_copied(quotation, reading):
                return self._passed(quotation, reading)
            misattributed = misattributed or wrong_speaker(*people, reading[:2])
        if misattributed:
            return misattributed
        if cut:
            return faulty(self._corpus, cut) if use is Use.SPEECH else None
        return self._missing(quotation, use, names)

    def _frame(self, index: int) -> Frame:
        """Gather the rest of a quote's sentence, and the quotes beside it in its paragraph."""
        quotation = self._quotations[index]
        near = f"{quotation.before[-60:]} {quotation.after[:20]}"
        whole = f"{quotation.before} {quotation.after}"
        for first, second in pairwise(self._quotations[max(0, index - 1) : index + 2]):
            other = first if second is quotation else second
            if second.link is not None and "\n" not in second.link:
                whole += f" {other.words}"
            if other is first and is_split(first, second):
                near += f" {first.before} {first.words}"
        return Frame(near, whole)

    def _is_copied(self, quotation: Quotation, reading: Reading) -> bool:
        """With the words around it, so that whoever they name, the source names too."""
        before, after = (letters(each).text for each in (quotation.before, quotation.after))
        text = self._corpus.letters
        start, end = text.position(reading.start), text.position(reading.end)
        is_copied = text.text.endswith(before, 0, start) and text.text.startswith(after, end)
        return is_copied and bool(before or after)

    def _passed(self, quotation: Quotation, reading: Reading) -> Verdict:
        ending = quotation.words[-1]
        adds_a_mark = (
            ending in "?!" and ending not in self._corpus.text[reading.end : reading.end + 3]
        )
        return passed(self._corpus, reading[:2], is_exact=reading.exact and not adds_a_mark)

    def _missing(self, quotation: Quotation, use: Use, names: Names) -> Verdict | None:
        phrase = Phrase(quotation.words)
        if use is Use.UNSURE and len(phrase.words) < 4:
            return None
        near = nearest(self._matcher, phrase)
        if near and near.likeness >= _ALIKE:
            said = self._corpus.text[near.start : near.end]
            change = change_between(phrase.text, said)
            if use is Use.UNSURE and not change:
                return None
            theirs = shown(self._corpus, near.start, near.end)
            message = f"The quote changes {change or 'the wording'}. The source has “{theirs}”."
            suggestion = theirs + quotation.words.rpartition(phrase.text)[2]
            is_whole = len(said) <= LONGEST_SHOWN and "\n\n" not in said
            if not (is_whole and self._would_pass(suggestion, names)):
                return Verdict("failed", "not_found", message, evidence=near[1:])
            return Verdict("failed", "not_found", message, None, near[1:], suggestion)
        if use is Use.UNSURE:
            return None
        if not self._languages.in_sources(quotation.words):
            return TRANSLATED
        message = "No source has these words. Quote word for word, or remove the quotation marks."
        return Verdict("failed", "not_found", message, evidence=near[1:] if near else None)

    def _would_pass(self, words: str, names: Names) -> bool:
        """In place of the quote's words, and between its marks."""
        return not MARK.search(words) and any(
            not reading.fault and not (names and self._speakers.instead_of(names, reading[:2]))
            for reading in self._reader.readings(words, Frame())
        )

    def _joined(self, index: int, first: Verdict, second: Verdict) -> Verdict:
        """The halves of one sentence must be one sentence in the source."""
        if (first.status, second.status) != ("passed", "passed"):
            return second
        earlier, later = self._quotations[index - 1 : index + 1]
        frame = Frame(earlier.before, f"{earlier.before} {later.after}")
        cut = None
        for reading in self._reader.readings(f"{earlier.words} ... {later.words}", frame):
            if not reading.fault:
                return second
            cut = cut or reading
        if cut:
            return faulty(self._corpus, cut._replace(fault=f"With its first half: {cut.fault}"))
        message = "In the source, these words do not follow the first half of the quote."
        return Verdict("failed", "not_found", message, evidence=second.evidence)
