"""Figures and names that a speaker corrects at once, or that a later correction says are wrong."""

import calendar
import re
from collections.abc import Iterator
from functools import cache

from recipe_engine.checks import budget
from recipe_engine.checks.document.mapped import Range
from recipe_engine.checks.document.withheld.cues import (
    FLAGS,
    LANGUAGES,
    CuedText,
    alternatives,
    pattern,
    words,
)
from recipe_engine.checks.document.withheld.stretch import Stretch
from recipe_engine.checks.lexicon import any_of, topic
from recipe_engine.checks.lexicon.scripts import KANJI, KATAKANA

_PAUSE = r"[\s,.;:!、。…—–-]"
_AFTER_PAUSE = re.compile(r"[,.!、。…—–-]\s*\Z")
_UNIT = re.compile(rf"%|[{KANJI}{KATAKANA}]|\s[A-Za-z]+|")
_NAME = rf"(?:[A-Z][a-z]+\.?\s)?[A-Z][a-z]+|[{KANJI}{KATAKANA}]{{2,8}}(?:さん)?"
_NAME_BEFORE, _NAME_AFTER = re.compile(rf"({_NAME})\s?[,、—–-]\s?\Z"), re.compile(_NAME)
_YEAR = re.compile(r"(?:19|20)\d\d")
_REACH, _LONGEST_CORRECTION = 70, 400


@cache
def _figure() -> re.Pattern[str]:
    word, month = any_of(words("number_words")), any_of(calendar.month_name[1:])
    number = (
        r"(?<![\d.,])\d+(?:[,.:]\d+)*(?:st|nd|rd|th|bn|[mk])?(?![a-z])|"
        rf"(?<![a-z]){word}(?:(?:[\s-]|\sand\s|\spoint\s){word})*(?![a-z])"
    )
    japanese = (
        r"[〇一二三四五六七八九十百千][〇一二三四五六七八九十百千万億・]*|\d[\d,.]*[万億][\d,万]*"
    )
    return re.compile(
        rf"(?P<figure>\d\d?月\d\d?日|{japanese}|(?:(?-i:{month})\s|[£$€¥])?(?:{number})"
        rf"(?:\s{word}(?![a-z])|\s(?-i:{month}))?)",
        FLAGS,
    )


@cache
def _apology() -> re.Pattern[str]:
    return re.compile(
        rf"(?:{alternatives('slips', 'doubtful_slips', 'slip_fillers')}{_PAUSE}*+){{1,8}}", FLAGS
    )


def slips(source: CuedText) -> Iterator[tuple[Stretch, Range]]:
    """Give each slip of the tongue, and the place of the apology that follows it."""
    text, done = source.text, 0
    for cue in source.find("slips", "doubtful_slips", opens_clause=False):
        if cue.start() < done or not (apology := _apology().match(text, cue.start(), source.end)):
            continue
        done = apology.end()
        lowest = max(source.start, cue.start() - _REACH)
        # Someone who is sorry for 14 things has made no slip: an apology follows a pause.
        start = _without_fillers(text, lowest, cue.start())
        if not (_AFTER_PAUSE.search(text, lowest, start) or apology[0].startswith("じゃなくて、")):
            continue
        lowest = (
            max(lowest, source.answer_start(cue.start())) if source.speaker_at(done) else lowest
        )
        is_sure = bool(pattern("slips").search(apology[0]))
        if right := _figure().match(text, done):
            for wrong in _wrong_figures(text, (lowest, cue.start()), right, is_sure=is_sure):
                yield Stretch(*wrong, "corrected", right[0]), apology.span()
        elif is_sure and (name := _NAME_AFTER.match(text, done)):
            slip = _NAME_BEFORE.search(text, lowest, start)
            if slip and _are_alike(slip, name):
                yield Stretch(*slip.span(1), "corrected", name[0]), apology.span()


def _without_fillers(text: str, start: int, end: int) -> int:
    fillers = re.compile(rf"(?<![\w])(?:{alternatives('slip_fillers')}{_PAUSE}*)*\Z", FLAGS)
    return found.start() if (found := fillers.search(text, start, end)) else end


def _are_alike(slip: re.Match[str], name: re.Match[str]) -> bool:
    if not name[0].isascii():
        return slip[1] != name[0] and slip[1][-1] == name[0][-1]
    # A capital that opens a sentence, as in "Yes, sorry, Tom", marks no name.
    is_name = re.search(r"[a-z]\s\Z", slip.string[max(0, slip.start() - 2) : slip.start()])
    return bool(is_name) and slip[1] != name[0]


def _wrong_figures(text: str, before: Range, right: re.Match[str], *, is_sure: bool) -> list[Range]:
    def unit(figure: re.Match[str]) -> str:
        return found[0] if (found := _UNIT.match(text, figure.end())) else ""

    def likeness(figure: re.Match[str]) -> tuple[bool, bool, bool, int]:
        is_year = bool(_YEAR.fullmatch(figure[0])) == bool(_YEAR.fullmatch(right[0]))
        is_money = figure[0][0].isalnum() == right[0][0].isalnum()
        is_same_unit = unit(figure) == unit(right) != ""
        return is_year, is_same_unit, is_money, figure.start()

    said = [
        each
        for each in _figure().finditer(text, *before)
        if not pattern("no_figures").match(text, each.start())
    ]
    if not said or pattern("no_figures").match(text, right.start()):
        return []
    wrong = max(said, key=likeness)
    between = text[wrong.end() : before[1]]
    is_adjacent = _without_fillers(text, wrong.end(), before[1]) - wrong.end() <= 3
    is_alike = (is_adjacent and "." not in between) or unit(right) in ("", unit(wrong))
    # Any word may follow an English figure, but 人, 点 and % say what is counted.
    counts = {unit(each) for each in (wrong, right)}
    if len(counts) > 1 and not any(each[:1] in ("", " ") for each in counts):
        return []
    if wrong[0].lower() == right[0].lower() or "?" in between or not (is_sure or is_alike):
        return []
    if text.endswith("No. ", 0, right.start()):
        return []
    # "Sorry, 14, not 40" says it once more.
    again = re.compile(rf"\bnot\s({re.escape(wrong[0])})(?!\w)", FLAGS)
    repeated = again.search(text, right.end(), right.end() + _REACH)
    return [wrong.span(), *([repeated.span(1)] if repeated else [])]


def corrected(source: CuedText) -> Iterator[Stretch]:
    """Find what a correction says was wrong, there and where it was first given."""
    text = source.text
    for cue in source.find("corrections"):
        end = min(cue.end() + _LONGEST_CORRECTION, source.end)
        if paragraph := re.compile(r"[.。]\n").search(text, cue.end(), end):
            end = paragraph.end()
        for form in wrong_forms("wrong"):
            for found in form.finditer(text, cue.start(), end):
                budget.check()
                yield Stretch(*found.span("figure"), "corrected")
                yield from (Stretch(*each, "corrected") for each in _first_given(source, found))


@cache
def wrong_forms(key: str) -> list[re.Pattern[str]]:
    return [
        re.compile(each.replace(" ", r"\s").replace("{figure}", _figure().pattern), FLAGS)
        for language in LANGUAGES
        for each in topic(language, "withheld")[key]
    ]


def _first_given(source: CuedText, found: re.Match[str]) -> list[Range]:
    """With its unit it is wrong in any source. A bare number may also count something else."""
    text, figure = source.text, found["figure"]
    same = re.compile(rf"(?<![\d.,A-Za-z十百千万]){re.escape(figure)}(?![\dA-Za-z十百千万]|[.,]\d)")
    places = [each.span() for each in same.finditer(text) if each.span() != found.span("figure")]
    if not figure.replace(",", "").isalnum() or "月" in figure:
        return places
    unit = each[0] if (each := _UNIT.match(text, found.end("figure"))) else ""
    with_unit = [at for at in places if unit and text.startswith(unit, at[1])]
    nearest = sorted(places, key=lambda at: (at[0] > found.start(), abs(at[0] - found.start())))
    return with_unit or nearest[:1]
