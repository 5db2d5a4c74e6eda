"""A verdict for each quote of a draft."""

import re
from collections.abc import Iterator

from recipe_engine.checks.case import Case, Verdict
from recipe_engine.checks.document.mapped import letters
from recipe_engine.checks.quotes.attribution import Names, attributed
from recipe_engine.checks.quotes.differences import change_between
from recipe_engine.checks.quotes.languages import Languages
from recipe_engine.checks.quotes.matching import Matcher, Phrase
from recipe_engine.checks.quotes.nearest import MARK, nearest
from recipe_engine.checks.quotes.negation import denies
from recipe_engine.checks.quotes.omissions import Reader, Reading
from recipe_engine.checks.quotes.quotations import Quotation, in_draft, is_split
from recipe_engine.checks.quotes.speakers import Speakers
from recipe_engine.checks.quotes.speech import Use, use_of

_EXACT = "The source has these words."
_TIDIED = "The source has these words, tidied in the draft: “{}”."
_TRANSLATED = "No source is in this quote's language. Compare it with the original yourself."
# How like a passage a quote must be to count as a changed copy of it.
_ALIKE = 0.7
_LONGEST_SHOWN = 200


class QuoteJudge:
    def __init__(self, case: Case) -> None:
        self._draft, self._corpus = case.draft, case.corpus
        self._quotations = in_draft(case.draft)
        self._matcher = Matcher(case.corpus)
        turns = case.corpus.turns
        self._reader = Reader(self._matcher, turns)
        self._speakers = Speakers(self._matcher, turns)
        self._languages = Languages(case.corpus)

    def verdicts(self) -> Iterator[Verdict]:
        earlier: Verdict | None = None
        for index, quotation in enumerate(self._quotations):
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
        is_denied = denies(f"{quotation.before[-60:]} {quotation.after[:20]}") or (
            index > 0 and is_split(self._quotations[index - 1], quotation)
        )
        misattributed = faulty = None
        for reading in self._reader.readings(quotation.words, is_denied=is_denied):
            if reading.fault:
                faulty = faulty or reading
                continue
            people = self._speakers.instead_of(names, reading[:2]) if names else None
            if not people or self._is_copied(quotation, reading):
                return self._passed(quotation, reading)
            message = "The source gives these words to {}, not to {}.".format(*people)
            wrong = Verdict("failed", "wrong_speaker", message, evidence=reading[:2])
            misattributed = misattributed or wrong
        if misattributed:
            return misattributed
        if faulty:
            return self._faulty(faulty) if use is Use.SPEECH else None
        return self._missing(quotation, use, names)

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
        if reading.exact and not adds_a_mark:
            return Verdict("passed", "exact", _EXACT, evidence=reading[:2])
        message = _TIDIED.format(self._shown(reading.start, reading.end))
        return Verdict("passed", "tidied", message, evidence=reading[:2])

    def _faulty(self, reading: Reading) -> Verdict:
        text = self._corpus.text
        rest = re.match(r"[!-~]{0,20}[A-Za-z\d]|", text[reading.end : reading.end + 21])
        lead = re.search(r"[A-Za-z\d.,]*\Z", text[max(0, reading.start - 20) : reading.start])
        start = reading.start - len(lead[0] if lead else "")
        end = reading.end + len(rest[0] if rest else "")
        message = f"{reading.fault}. The source has “{self._shown(start, end)}”."
        return Verdict("failed", "not_found", message, evidence=(start, end))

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
            shown = self._shown(near.start, near.end)
            message = f"The quote changes {change or 'the wording'}. The source has “{shown}”."
            suggestion = shown + quotation.words.rpartition(phrase.text)[2]
            is_whole = len(said) <= _LONGEST_SHOWN and "\n\n" not in said
            if not (is_whole and self._would_pass(suggestion, names)):
                return Verdict("failed", "not_found", message, evidence=near[1:])
            return Verdict("failed", "not_found", message, None, near[1:], suggestion)
        if use is Use.UNSURE:
            return None
        if not self._languages.in_sources(quotation.words):
            return Verdict("skipped", "translated", _TRANSLATED)
        message = "No source has these words. Quote word for word, or remove the quotation marks."
        return Verdict("failed", "not_found", message, evidence=near[1:] if near else None)

    def _would_pass(self, words: str, names: Names) -> bool:
        """In place of the quote's words, and between its marks."""
        return not MARK.search(words) and any(
            not reading.fault and not (names and self._speakers.instead_of(names, reading[:2]))
            for reading in self._reader.readings(words, is_denied=False)
        )

    def _joined(self, index: int, first: Verdict, second: Verdict) -> Verdict:
        """The halves of one sentence must be one sentence in the source."""
        if (first.status, second.status) != ("passed", "passed"):
            return second
        earlier, later = self._quotations[index - 1 : index + 1]
        is_denied = denies(earlier.before)
        faulty = None
        for reading in self._reader.readings(
            f"{earlier.words} ... {later.words}", is_denied=is_denied
        ):
            if not reading.fault:
                return second
            faulty = faulty or reading
        if faulty:
            return self._faulty(faulty._replace(fault=f"With its first half: {faulty.fault}"))
        message = "In the source, these words do not follow the first half of the quote."
        return Verdict("failed", "not_found", message, evidence=second.evidence)

    def _shown(self, start: int, end: int) -> str:
        written = self._corpus.as_written(start, min(end, start + _LONGEST_SHOWN))
        written = re.sub(r"(?<=[^\x00-\u2fff])\n+|(?<=[a-z])-\n(?=[a-z])", "", written)
        return " ".join(written.split()) + "…" * (end > start + _LONGEST_SHOWN)
