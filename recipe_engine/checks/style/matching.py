"""Where a text departs from one rule, and what should stand there."""

import re
import string
import unicodedata
from collections.abc import Iterator

from recipe_engine.checks import bounded, budget
from recipe_engine.checks.document.draft import Draft
from recipe_engine.checks.document.mapped import Mapped, Range
from recipe_engine.checks.phrases import Searchable, folded, is_part_of
from recipe_engine.checks.style import javascript
from recipe_engine.checks.style.rules import Rule
from recipe_engine.checks.whole_words import is_read_otherwise, is_whole_words
from recipe_engine.common.lazy import cached_property

Departure = tuple[Range, str | None]

_FULL_WIDTH = ord("Ａ") - ord("A")
_ANY_SPELLING = {
    ord(character) + shift: character.lower()
    for character in string.ascii_letters + string.digits
    for shift in (0, _FULL_WIDTH)
}
_WITHIN_A_WORD = re.compile(r"(?<=[a-z0-9_])[a-z0-9_]")
_DECOMPOSED = re.compile(r".[\u0300-\u036f\u3099\u309a]{1,4}")


def composed(text: Mapped) -> Mapped:
    """A Mac may save バ as ハ and a mark. NFC throughout would also change old forms of kanji."""
    parted = _DECOMPOSED.finditer(text.text)
    return text.edited((*each.span(), unicodedata.normalize("NFC", each[0])) for each in parted)


class Text:
    """A text just as typed, for the rules that care about case and width."""

    def __init__(self, text: str, *, knows_japanese_words: bool = True) -> None:
        self._text = text
        self._knows_japanese_words = knows_japanese_words

    @cached_property
    def _any_spelling(self) -> str:
        return self._text.translate(_ANY_SPELLING)

    def departures(self, rule: Rule) -> Iterator[Departure]:
        found = self._matches(rule) if rule.kind == "pattern" else self._copies(rule)
        for at, use in found:
            budget.check()
            if not (use is not None and is_part_of(use, self._text, at)):
                yield at, use

    def _matches(self, rule: Rule) -> Iterator[Departure]:
        for match in bounded.find_all(javascript.compiled(rule.avoid), self._text):
            group = rule.unless_group
            if group is None or not match[group]:
                yield match.span(), rule.use and javascript.expanded(rule.use, match)

    def _copies(self, rule: Rule) -> Iterator[Departure]:
        text, key = self._text, rule.avoid
        if rule.kind == "spelling":
            text, key = self._any_spelling, key.translate(_ANY_SPELLING)
        end = 0
        while (start := text.find(key, end)) >= 0:
            budget.check()
            end = start + len(key)
            if self._is_meant(rule, (start, end)):
                yield (start, end), rule.use
            else:
                end = start + 1

    def _is_meant(self, rule: Rule, at: Range) -> bool:
        if rule.whole_word and any(_WITHIN_A_WORD.match(self._any_spelling, edge) for edge in at):
            return False
        return not self._knows_japanese_words or (
            is_whole_words(self._text, at) and not is_read_otherwise(self._text, at, rule.use or "")
        )


class Proof:
    """A draft under correction. Places are in its raw text."""

    def __init__(self, draft: Draft) -> None:
        self._draft = draft
        self._plain = composed(draft.plain)
        self._typed = Text(self._plain.text)

    @cached_property
    def _prose(self) -> Searchable:
        return Searchable(self._draft)

    def departures(self, rule: Rule) -> Iterator[Departure]:
        if rule.kind != "phrase":
            for at, use in self._typed.departures(rule):
                yield self._plain.origin(*at), use
            return
        for at in self._prose.find(folded(rule.avoid), instead=rule.use):
            written = unicodedata.normalize("NFKC", self._draft.raw[slice(*at)])
            # A rule about US says nothing of "us".
            if written.isupper() or not rule.avoid.isupper():
                yield at, rule.use and _cased_like(written, rule.avoid, rule.use)


def _cased_like(written: str, avoid: str, use: str) -> str:
    """The suggestion for "Prior to" is "Before", but none is "IPhone"."""
    if not (avoid[0].islower() and written[0].isupper() and use.split()[0].islower()):
        return use
    return use.upper() if written.isupper() and len(written) > 1 else use[0].upper() + use[1:]
