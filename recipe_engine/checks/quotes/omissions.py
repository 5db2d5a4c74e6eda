"""Read a whole quote from the sources, across its ellipses and brackets, and say what it loses."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from recipe_engine.checks.document.mapped import Range
from recipe_engine.checks.document.people import are_one_person
from recipe_engine.checks.lexicon.scripts import is_japanese
from recipe_engine.checks.quotes import negation
from recipe_engine.checks.quotes.alignment import Match, Phrase
from recipe_engine.checks.quotes.differences import changed_by_brackets
from recipe_engine.checks.quotes.matching import Matcher
from recipe_engine.checks.quotes.sense import (
    CONDITION,
    DOUBT,
    HEDGE,
    Frame,
    has_condition,
    has_doubt,
    losses,
)

_ELLIPSIS = r"\.(?: ?\.)+|[⋯・]{3,}|⋯"
_EDIT = re.compile(
    rf"(?P<ellipsis>[\[(〔](?:{_ELLIPSIS}|[中前後]?略)[\])〕]|{_ELLIPSIS}|\n\s*\n)"
    r"|[\[(〔](?P<added>[^\[\]()〔〕]{1,120})[\])〕]"
)
_UNIT = r"(?:[A-Za-zÀ-ɏ]+|\d[\d,.]*|[一-龥々ァ-ー]+[はがもをにのでと]?)"
_LAST_WORDS = re.compile(rf"{_UNIT}(?:\s{_UNIT})?\s?\Z")
_FIRST_WORDS = re.compile(rf"\s?{_UNIT}")
_LONGEST_ELLIPSIS = 1500
_LONGEST_REPLACED = 60
_MOST_TRIES = 40
_MOST_CHAINS = 8
_MOST_PIECES = 40


class Reading(NamedTuple):
    start: int
    end: int
    exact: bool
    # Why the quote cannot stand, though its words are there.
    fault: str | None = None
    # A quote may start after "I think", but an answer is read as the whole of what was said.
    loses_hedge: bool = False
    # The fault is one of sense, and not of the rules for ellipses and brackets.
    is_turned: bool = False


class _Gap(NamedTuple):
    """What the draft has between two runs of quoted words, or beyond the outer ones."""

    text: str
    has_ellipsis: bool
    added: str


class Reader:
    def __init__(self, matcher: Matcher) -> None:
        self._matcher = matcher
        self._turns = matcher.corpus.turns
        self._text = matcher.corpus.text

    def readings(
        self, quote: str, frame: Frame, *, is_edited: bool = False, within: Range | None = None
    ) -> Iterator[Reading]:
        phrases, gaps = _pieces(quote, is_edited=is_edited)
        has_gaps = len(phrases) > 1 or any(gap.added for gap in gaps)
        whole = Phrase(quote, is_edited=is_edited) if has_gaps or not phrases else phrases[0]
        # The source may have the same dots or brackets itself.
        bare = _Gap("", has_ellipsis=False, added="")
        for match in islice(self._matcher.matches(whole, within), _MOST_TRIES):
            yield self._reading([match], [bare, bare], frame)
        if has_gaps and 0 < len(phrases) <= _MOST_PIECES:
            longest = max(range(len(phrases)), key=lambda index: len(phrases[index].letters))
            for anchor in islice(self._matcher.matches(phrases[longest], within), _MOST_CHAINS):
                if chain := self._chain(phrases, gaps, longest, anchor):
                    yield self._reading(chain, gaps, frame)._replace(exact=False)

    def _chain(
        self, phrases: list[Phrase], gaps: list[_Gap], index: int, anchor: Match
    ) -> list[Match] | None:
        """The other phrases, in order, on each side of the one that was found."""
        chain = [anchor]
        for later in range(index + 1, len(phrases)):
            if not (match := self._beside(chain[-1], phrases[later], gaps[later], forward=True)):
                return None
            chain.append(match)
        for earlier in reversed(range(index)):
            gap = gaps[earlier + 1]
            if not (match := self._beside(chain[0], phrases[earlier], gap, forward=False)):
                return None
            chain.insert(0, match)
        return chain

    def _beside(self, known: Match, phrase: Phrase, gap: _Gap, *, forward: bool) -> Match | None:
        """The nearest match that does not cut a word. Tidied ones are slow, so look near first."""
        size = 2 * len(phrase.text) + _LONGEST_REPLACED
        for reach in (size, size + _LONGEST_ELLIPSIS) if gap.has_ellipsis else (size,):
            edge = known.end if forward else known.start
            within = (edge, edge + reach) if forward else (max(0, edge - reach), edge)
            found = []
            for match in self._matcher.matches(phrase, within):
                if gap.text.strip() == gap.text or not any(map(self._cuts, match[:2])):
                    found.append(match)
                    if match.exact and edge in match[:2]:
                        break
            if found:
                return min(found) if forward else max(found)
        return None

    def _reading(self, chain: list[Match], gaps: list[_Gap], frame: Frame) -> Reading:
        start, end = chain[0].start, chain[-1].end
        if fault := next(self._faults(chain, gaps), None):
            return Reading(start, end, exact=False, fault=fault)
        added = f" {gaps[0].added} {gaps[-1].added}"
        lost = list(losses(self._text, start, end, Frame(frame.near + added, frame.whole + added)))
        if loss := next((each for each in lost if each.what != HEDGE), None):
            fault = f"It is cut so that it loses {loss.what}"
            return Reading(
                min(start, loss.start), max(end, loss.end), exact=False, fault=fault, is_turned=True
            )
        is_exact = chain[0].exact and not self._matcher.corpus.blanked_within(start, end)
        return Reading(start, end, is_exact, loses_hedge=bool(lost))

    def _faults(self, chain: list[Match], gaps: list[_Gap]) -> Iterator[str]:
        text, start, end = self._text, chain[0].start, chain[-1].end
        for match, before, after in zip(chain, gaps, gaps[1:], strict=False):
            # A bracket may stand for a part of a word: "[T]he", "want[s]".
            if (not before.text.endswith(("]", ")")) and self._cuts(match.start)) or (
                not after.text.startswith(("[", "(")) and self._cuts(match.end)
            ):
                yield "It is cut inside a word or a number"
        if (len(chain) > 1 or not chain[0].unbroken) and self._has_two_speakers(chain):
            yield "It joins the words of two speakers"
        for earlier, later, gap in zip(chain, chain[1:], gaps[1:], strict=False):
            if fault := self._fault_of_gap(gap, (earlier.end, later.start)):
                yield fault
            elif gap.has_ellipsis and (what := self._lost_between(earlier, later)):
                yield f"Its ellipsis drops {what}"
        # What a bracket at an edge stands for is not known: at most, the words next to it.
        for gap, beside, following in (
            (gaps[0], _LAST_WORDS.search(text, max(0, start - 30), start), text[start : start + 3]),
            (gaps[-1], _FIRST_WORDS.match(text, end, end + 30), ""),
        ):
            if gap.added:
                near = beside[0] if beside else ""
                if change := changed_by_brackets(gap.added, near, text, following, at_edge=True):
                    yield f"Its brackets change {change}"

    def _fault_of_gap(self, gap: _Gap, between: Range) -> str | None:
        left_out = self._text[slice(*between)]
        if "\f" in left_out:
            return "It joins words from two sources"
        if gap.has_ellipsis:
            if negation.negations(gap.added) and not negation.negations(left_out):
                return "Its brackets change a negation"
            lost = negation.drops_negation(left_out) and not negation.negations(gap.added)
            return "Its ellipsis drops a negation" if lost else None
        if len(left_out.split()) > 6 or (is_japanese(left_out) and len(left_out) > 15):
            return "It leaves words out without an ellipsis"
        following = self._text[between[1] : between[1] + 3]
        change = changed_by_brackets(gap.added, left_out, self._text, following)
        return change and f"Its brackets change {change}"

    def _lost_between(self, earlier: Match, later: Match) -> str | None:
        left_out = self._text[earlier.end : later.start]
        kept = self._text[slice(*earlier[:2])] + self._text[slice(*later[:2])]
        if len(negation.clauses(left_out)) == 1 and has_doubt(left_out) and not has_doubt(kept):
            return DOUBT
        lost = (
            loss for each in (earlier, later) for loss in losses(self._text, *each[:2], Frame())
        )
        within = (each.what for each in lost if earlier.end <= each.start < later.start)
        return CONDITION if CONDITION in within and not has_condition(kept) else None

    def _cuts(self, position: int) -> bool:
        return self._matcher.cuts_a_word(position)

    def _has_two_speakers(self, chain: list[Match]) -> bool:
        if "\n" not in self._text[chain[0].start : chain[-1].end]:
            return False
        places = [place for match in chain for place in (match.start, match.end - 1)]
        first, *others = map(self._turns.speaker_at, places)
        return any(first and other and not are_one_person(first, other) for other in others)


def _pieces(quote: str, *, is_edited: bool) -> tuple[list[Phrase], list[_Gap]]:
    """The runs of quoted words, with a gap before, between and after them."""
    phrases: list[Phrase] = []
    gaps: list[_Gap] = []
    done = gap_start = 0
    for start, end in [*(edit.span() for edit in _EDIT.finditer(quote)), (len(quote), len(quote))]:
        if (phrase := Phrase(quote[done:start], is_edited=is_edited)).letters:
            opening = quote.index(phrase.text, done)
            gaps.append(_gap(quote[gap_start:opening]))
            phrases.append(phrase)
            gap_start = opening + len(phrase.text)
        done = end
    return phrases, [*gaps, _gap(quote[gap_start:])]


def _gap(text: str) -> _Gap:
    edits = list(_EDIT.finditer(text))
    added = " ".join(edit["added"] for edit in edits if edit["added"])
    return _Gap(text, any(edit["ellipsis"] for edit in edits), added)
