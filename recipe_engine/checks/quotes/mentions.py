"""What the sources show of a name: whether it is a person's, and what else they are called."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import islice

from recipe_engine.checks.document.mapped import Range, letters
from recipe_engine.checks.document.people import ROLE_JA, are_one_person, has_title, name_parts
from recipe_engine.checks.document.turns import Turns
from recipe_engine.checks.lexicon import speech as v
from recipe_engine.checks.quotes.attribution import attributed
from recipe_engine.checks.quotes.languages import is_japanese
from recipe_engine.checks.quotes.matching import Matcher
from recipe_engine.checks.quotes.quotations import in_text

_HONORIFIC_JA = re.compile(rf"{v.HONORIFICS_JA}\Z")
_TITLE = v.either(" ".join(sorted(v.TITLES)))
_ROLE_BEFORE = re.compile(rf"(?:\b(?i:{_TITLE})[.,]?\s(?:[A-Z][\w-]+\s)?|{v.ROLES_JA}[の: ・])\Z")
_ROLE_AFTER = re.compile(
    rf",\s(?:\d\d,|(?:[\w'’]+\s){{0,4}}?(?i:{_TITLE})\b)|[一-龥ァ-ー]{{0,6}}?(?:{ROLE_JA.pattern})"
)
_NAME_BEFORE = re.compile(r"(?:[A-Z][\w-]*[ ]|[A-Z]\w?\.[ ]|[一-龥ァ-ー・]|(?<=長)の)*\Z")
_NAME_AFTER = re.compile(r"(?:[ ][A-Z][\w-]*|[ ]?[一-龥ァ-ー・]|[ ]?\([^()]*\)|,[ ][a-z][\w '’]*)*")
_NEAR = 400
_MOST_MENTIONS = 12


class Mentions:
    def __init__(self, matcher: Matcher, turns: Turns) -> None:
        self._index = matcher.index
        self._text = matcher.corpus.text
        self._turns = turns
        self.of = cache(self._of)
        self.speakers_called = cache(self._speakers_called)

    def _of(self, name: str) -> list[Range]:
        """The first few places that have the last part of a name."""
        parts = name_parts(name)
        found = self._index.occurrences(letters(parts[-1]).text) if parts else ()
        whole = (each for each in found if is_japanese(name) or self._is_capital_word(*each))
        return list(islice(whole, _MOST_MENTIONS))

    def _is_capital_word(self, start: int, end: int) -> bool:
        return not self._text[start:end].islower() and not self._text[end : end + 1].isalpha()

    def other_names(self, name: str) -> Iterator[str]:
        """Each mention with the names and titles that adjoin it."""
        for start, end in self.of(name):
            before = _NAME_BEFORE.search(self._text, max(0, start - 24), start)
            after = _NAME_AFTER.match(self._text, end, end + 50)
            yield self._text[before.start() if before else start : after.end() if after else end]

    def turns_of(self, name: str) -> Iterator[str]:
        """The label of each turn that a transcript has under this name."""
        for start, _ in self.of(name):
            turn = self._turns.turn_at(start)
            if turn and start - turn.start < 60 and are_one_person(name, turn.speaker or "?"):
                yield turn.speaker

    def _speakers_called(self, name: str) -> list[str]:
        """Those of this name who speak in a transcript, or are quoted in a source."""
        if labels := list(self.turns_of(name)):
            return labels
        quoted = (each for mention in self.of(name) for each in self._quoted_near(*mention))
        return [each for each in quoted if are_one_person(name, each)]

    def _quoted_near(self, start: int, end: int) -> Iterator[str]:
        quotations = in_text(self._text[max(0, start - _NEAR) : end + _NEAR])
        for index in range(len(quotations)):
            yield from attributed(quotations, index)

    def is_person(self, name: str) -> bool:
        """By a title or a role. Capitals alone could be a company's, or a heading's."""
        if not (parts := name_parts(name)):
            return False
        if _HONORIFIC_JA.search(name) or (has_title(name) and not is_japanese(name)):
            return True
        if not self.of(name):
            # A full name, or a surname before a role, as against a place before one: 霞ヶ原市長.
            return (
                has_title(name) and len(parts[-1]) in (2, 4)
                if is_japanese(name)
                else len(parts) == 2
            )
        return any(
            _ROLE_BEFORE.search(self._text, max(0, start - 40), start)
            or _ROLE_AFTER.match(self._text, end)
            for start, end in self.of(name)
        )
