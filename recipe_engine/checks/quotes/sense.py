"""What a quote loses by being cut from its sentence: a denial, a condition or a doubt."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from recipe_engine.checks.document.sentences import sentences
from recipe_engine.checks.lexicon.scripts import HIRAGANA, is_japanese
from recipe_engine.checks.lexicon.speech import either, english, japanese
from recipe_engine.checks.quotes.negation import (
    DENIES_WHAT_FOLLOWS,
    NOT,
    NOT_JA,
    clauses,
    negations,
    without_idioms,
)


class LostWords(NamedTuple):
    what: str
    # The source's words that the quote leaves outside.
    start: int
    end: int


class Frame(NamedTuple):
    """The draft's words around a quote. A negation counts only if it is `near`."""

    near: str = ""
    whole: str = ""


def _pattern(text: str) -> re.Pattern[str]:
    return re.compile(text, re.IGNORECASE | re.VERBOSE)


NEGATION, CONDITION, DOUBT, HEDGE = "a negation", "a condition", "a doubt", "a hedge"
_QUALIFICATION, _HEARSAY, _TENSE = "a qualification", "whose view it is", "its tense"
_IF, _IF_JA = rf"\b{english('sense.conditions')}\b", japanese("sense.conditions")
_MAYBE, _I_THINK = english("sense.possibilities"), english("sense.hedges")
_BRIDGE_JA = rf"(?:[{HIRAGANA}]|{japanese('sense.bridges')})"
_OPENING = r"""[\s"'“‘]*\Z"""

# Each ends where the quote starts.
_BEFORE = {
    NEGATION: _pattern(
        rf"""\b(?: {english("sense.denials")}(?:\s+{english("sense.bridges")}){{0,4}}?
                   \s+{english("sense.complements")}(?:\s+(?:that|whether|if))?
                 | \w*{NOT}(?:\s+(?!{english("sense.conjunctions sense.affirmers")}\b)
                   [\w'’]+){{0,4}}?
                   \s+{english("sense.reports")}(?:\s+\w+){{0,2}}?\s+(?:that|whether)
                 | (?<!\blittle\s)(?<!\bany\s)(?<!\ba\s)(?<!\bbeyond\s)
                   {english("sense.doubts")}(?:\s+(?:that|whether|if))? ){_OPENING}"""
    ),
    CONDITION: _pattern(
        rf"""(?:(?:\A|[,;:"“]|\b(?:and|but|so|only))\s*{_IF}[^,;:"“”]*(?:,\s*(?:then\s)?|\bthen\s)
             | {_IF}\s+ | \w{_IF_JA}[、,]?\s?)\Z"""
    ),
    _HEARSAY: _pattern(
        rf"""\b{english("sense.others")}\s+(?:\w+\s+)?{english("sense.hearsay")}(?:\s+that)?\s+\Z"""
    ),
    DOUBT: _pattern(
        rf"(?:\b{_MAYBE}(?:\s+that)?|\bwhether|(?=[もひた多お恐])(?![恐お]そ?れ){japanese('sense.possibilities')})[,、\s]*\Z"
    ),
    HEDGE: _pattern(rf"\b{_I_THINK}(?:\s+that)?[,\s]*\Z"),
}
# Each starts where the quote ends.
_AFTER = {
    NEGATION: _pattern(
        rf"""(?:["”]?\s+|[,.\s—–]+(?:(?:and|but)\s+)?(?:that|which)\s*)
             (?:is|['’]s|was|are|were|would\s+be)\s+(?:\w+ly\s+|just\s+|an?\s+)?
             (?:{english("sense.denials")}|not\s+(?:true|the\s+case))\b
          | 」?、?(?:と|って|など|なんて|(?<=[るすくうむ])(?:こと|の))[^、。]{{0,10}}?
            [はも]、?(?:\w{{1,4}}[なの])?{japanese("sense.denials")}"""
    ),
    CONDITION: _pattern(
        rf"""(?:\s+(?!(?:and|but|because|so|that|which|who)\b)[\w'’-]+){{0,5}}?[,\s—–]+(?:but\s+)?(?:only\s+)?{_IF}
          | (?:の|ん|とし|とす|という|ということ|ようなこと|であ|だっ|にな)*
            (?:{_IF_JA}|(?<=た)ら(?!しい))"""
    ),
    _QUALIFICATION: _pattern(
        rf"""[,.\s—–、]*(?:{either("sense.qualifiers")}|というか[^。]{{0,15}}だけ)"""
    ),
    _HEARSAY: _pattern(rf"」?、?(?:など)?{japanese('sense.others')}"),
    DOUBT: _pattern(
        rf"[,\s]+{_MAYBE}\s*(?:[.,]|\Z)|(?:の|という)?{japanese('sense.possibilities')}"
    ),
    HEDGE: _pattern(
        rf"[,\s]+{_I_THINK}\s*(?:[.,]|\Z)|(?<!たい)(?:だ|の|ん|かな)?{japanese('sense.hedges')}"
    ),
    _TENSE: _pattern("(?<=ません)でした|(?<=だ)った"),
}
# By these, the reporter's own words may say what the quote leaves outside.
_CARRIED = {
    NEGATION: _pattern(either("sense.refusals")),
    CONDITION: _pattern(either("sense.conditions sense.conditional")),
    _HEARSAY: _pattern(rf"\b{english('sense.others')}|{japanese('sense.hearsay')}"),
    DOUBT: _pattern(either("sense.uncertain sense.possibilities")),
    HEDGE: _pattern(either("sense.uncertain sense.hedges")),
    _QUALIFICATION: _pattern(either("sense.qualifiers") + rf"|\b{english('sense.limits')}\b"),
    _TENSE: _pattern("(?<!と)[だっ]た[とこ]"),
}

_DOUBTFUL = _pattern(
    rf"\b(?:(?-i:{english('sense.modals')})|{_MAYBE})\b|{japanese('sense.possibilities')}"
)
_HEDGED = _pattern(either("sense.hedges"))
_PREDICATE = _pattern(r"""["”]?\s+(?:is|was|are|were|would)\b""")
_REPORTED = _pattern(rf"\b(?:that|idea|notion|{english('sense.reports sense.hearsay')}){_OPENING}")
_NO_CONDITION = _pattern(either("sense.no_conditions"))
_LIMIT = _pattern(rf"\s+{english('sense.limits')}\b")
_NEGATED = _pattern(rf"{NOT}(?:\s+\w+){{0,2}}\s+\Z")
_ONLY_AFTER_NOT = _pattern(r"(?:(?<=\bnot\s)|(?<=n['’]t\s))(?:only|just)\b")
_ENDS_WITH_AUXILIARY = _pattern(rf"(?:\b{english('sense.auxiliaries')}|['’](?:m|re|s|ve|ll|d))\Z")
_OPENS_WITH_NOT = _pattern(rf"\s*{NOT}")
_DENIES_WHAT_PRECEDES = re.compile(rf"」?{_BRIDGE_JA}{{0,16}}?{NOT_JA}")
_PAUSE_IN_FRAME_JA = re.compile(r"\A、(?=と|って|など)|(?<=[とわけ]は)、|\n")
_NEW_SENTENCE = re.compile(r"(?!I\b)[A-Z]")
_PRONOUN = _pattern(r"(?:I|we|you|he|she|it|they|that|the)\b")
_OPENS = re.compile(r"""(?:\A|[.!?]\s+|。|\n\n|(?:[,:]\s|\n)["“]|「)\Z""")
_PAST_JA = re.compile(r"[ただ](?:んです|の)?[よね]*\Z")
_REACH = 200


def losses(text: str, start: int, end: int, frame: Frame) -> Iterator[LostWords]:
    """Give what `text[start:end]` loses, unless the reporter's words may carry it."""
    for loss in (*_before(text, start, end), *_after(text, start, end)):
        if loss.what == NEGATION:
            is_carried = bool(negations(frame.near) or _CARRIED[NEGATION].search(frame.near))
        elif loss.what in (DOUBT, HEDGE) and is_hedged(text[start:end]):
            continue
        else:
            is_carried = bool(_CARRIED[loss.what].search(frame.whole))
        if not is_carried:
            yield loss


def is_hedged(text: str) -> bool:
    return has_doubt(text) or _HEDGED.search(text) is not None


def has_condition(text: str) -> bool:
    return _CARRIED[CONDITION].search(text) is not None


def has_doubt(text: str) -> bool:
    return _DOUBTFUL.search(text) is not None


def _before(text: str, start: int, end: int) -> Iterator[LostWords]:
    if _OPENS.search(text, max(0, start - 4), start) and text[start - 1 : start] != "\n":
        return
    if (negation := _negation_before(text, start)) is not None:
        yield LostWords(NEGATION, negation, start)
    window = text[max(0, start - _REACH) : start + 1]
    *_, (opening, _) = sentences(window, lambda _: False)
    lead = window[opening:-1]
    for what, pattern in _BEFORE.items():
        found = pattern.search(_without_false_conditions(lead) if what == CONDITION else lead)
        if not found:
            continue
        # Two denials cancel out, and たら before a past tense is "when".
        if what == NEGATION and _NEGATED.search(lead, 0, found.start()):
            continue
        if what == CONDITION and (_PAST_JA.search(text[start:end]) or _is_term(text[start:end])):
            continue
        yield LostWords(
            what, start - len(lead) + (0 if is_japanese(lead) else found.start()), start
        )


def _after(text: str, start: int, end: int) -> Iterator[LostWords]:
    if text.startswith("。", end):
        return
    quote = text[start:end]
    if (negation := _negation_after(text, end)) is not None:
        yield LostWords(NEGATION, end, negation)
    if (limit := _LIMIT.match(text, end, end + 20)) and negations(clauses(quote)[-1]):
        yield LostWords(_QUALIFICATION, end, _sentence_end(text, limit.end()))
    window = _without_false_conditions(text[start : end + _REACH])
    for what, pattern in _AFTER.items():
        found = pattern.match(window, len(quote))
        if not found or (what == CONDITION and _is_term(quote)):
            continue
        # "The fee is unfair" denies nothing. "The claim that we knew is unfair" does.
        if not _PREDICATE.match(found[0]) or _REPORTED.search(text, max(0, start - 20), start):
            yield LostWords(what, end, _sentence_end(text, start + found.end() - 1))


def _is_term(quote: str) -> bool:
    """A word or two state nothing that a condition could govern."""
    return len(quote) < 3 if is_japanese(quote) else len(quote.split()) < 3


def _without_false_conditions(text: str) -> str:
    return _NO_CONDITION.sub(lambda idiom: "_" * len(idiom[0]), text)


def _sentence_end(text: str, position: int) -> int:
    _, end = next(sentences(text[position : position + _REACH], lambda _: False), (0, 0))
    return position + len(text[position : position + end].rstrip('.。"”」'))


def _negation_before(text: str, start: int) -> int | None:
    """Find the start of a negation that governs the words at `start`."""
    lowest = max(0, start - 70)
    if _ONLY_AFTER_NOT.match(text, start):
        return start - len("not ")
    if not (found := DENIES_WHAT_FOLLOWS.search(without_idioms(text[lowest:start]))):
        return None
    # A heading ends without a full stop, and captions write "no we will" without a comma.
    if "\n" in found[0] and (_NEW_SENTENCE.match(text, start) or found[0][-1] in '"“'):
        return None
    if found[0].strip().lower() == "no" and _PRONOUN.match(text, start):
        return None
    return lowest + found.start()


def _negation_after(text: str, end: int) -> int | None:
    """Find the end of a negation that governs the words up to `end`."""
    if found := _OPENS_WITH_NOT.match(text, end, end + 40):
        return found.end() if _ENDS_WITH_AUXILIARY.search(text, max(0, end - 8), end) else None
    after = text[end : end + 40]
    found = _DENIES_WHAT_PRECEDES.match(clauses(_PAUSE_IN_FRAME_JA.sub("", after))[0])
    if not found:
        return None
    return end + found.end() + len(_PAUSE_IN_FRAME_JA.findall(after[: found.end()]))
