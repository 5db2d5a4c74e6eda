"""Rewrites `1 200`, `1.200,50` and `6・8` with the usual comma and point. No position changes."""

import re
from collections.abc import Callable, Iterator

import numpy as np

from recipe_engine.checks import budget
from recipe_engine.checks.document.figures import words
from recipe_engine.checks.document.figures.patterns import EDGE, Behind, Lazy, starting_with
from recipe_engine.checks.document.figures.units import UNITS
from recipe_engine.checks.document.mapped import codes_of

# Each is matched at the first mark, and the digits before that are looked at afterwards.
_MARKED = Lazy(
    r"""(?: (?P<spaced>(?:[ '’]\d{3}){1,6})(?:[.,]\d{1,2})?
          | (?P<dotted>(?:\.\d{3}){1,6})(?:,\d{1,2})?
          | (?P<comma>,\d\d?)
          | (?P<raised>・\d++)(?!・\d)
        )(?![.,:/]?\d) | (?P<slash>⁄)"""
)
_HEAD = Behind(r"(?<![\d.,:/・])\d++")
_CURRENCY = Behind(r"(?:[$£¥]|(?P<euro>€|\beur))[ ]?")
_EURO = Lazy(r"[ ]?(?:€|eur|ユーロ)")
_SCALE = Lazy(rf"[ ]?{starting_with([*words.SCALES, *words.SHORT_SCALES])}\b")
_UNIT = Lazy(rf"[ ]?(?:€|(?=[ -~]){starting_with(UNITS)}{EDGE})")
# The first digits may end something else: a date, a name, a phone number or a cell.
_ENDS_ANOTHER = Behind(
    rf"(?:[\d%)][ ]+|[a-z+(\#-]|{words.behind('months', 'numbered')}\.?[ ])"
    r"|(?P<name>(?-i:[A-Z])[\w&]*[ ])"
)
_OPENS_ANOTHER = Lazy(r"[ ]+[(△▲−-]?\d|-|%")
_SHORT_LINE = Behind(r"(?<![^\n])[^\n:|]{1,24}[ ]")
_ENDS_LINE = Lazy(r"[ ]*(?:\n|$)")


def readings(text: str, as_written: Callable[[int], str] = lambda _: " ") -> tuple[str, str]:
    """Give the text with the sure cases rewritten, and then with the doubtful ones too."""
    numbers = list(_marked_numbers(text))
    # One 1.200,50 shows that 3.475 may be in thousands too.
    is_continental = any("," in marks[0] or marks[0].count(".") > 1 for _, marks in numbers)
    sure, doubtful, done = [], [], 0
    for start, marks in numbers:
        budget.check()
        # A thin or no-break space never parts two cells.
        is_thin = bool(marks["spaced"]) and as_written(marks.start()) in "\u00a0\u2009\u202f"
        is_sure = is_thin or _is_one_number(text, start, marks, is_continental)
        if is_sure is not None:
            old, new = text[done : marks.start()], _usual(marks)
            sure += [old, new if is_sure else marks[0]]
            doubtful += [old, new]
            done = marks.end()
    return "".join([*sure, text[done:]]), "".join([*doubtful, text[done:]])


def _marked_numbers(text: str) -> Iterator[tuple[int, re.Match[str]]]:
    is_digit = codes_of(text) - np.uint32(ord("0")) < 10
    done = 0
    for at in (np.flatnonzero((is_digit[:-2] & is_digit[2:]) > is_digit[1:-1]) + 1).tolist():
        marks = _MARKED.re.match(text, at) if at > done else None
        if marks and (head := _HEAD.match(text, at)):
            budget.check()
            if not (marks["spaced"] or marks["dotted"]) or (len(head[0]) < 4 and head[0][0] != "0"):
                done = marks.end()
                yield head.start(), marks


def _is_one_number(
    text: str, start: int, marks: re.Match[str], is_continental: bool
) -> bool | None:
    """Say True if it surely is, False if it may be, and None if it is best left as it is."""
    end, currency = marks.end(), _CURRENCY.match(text, start)
    if marks["raised"] or marks["slash"]:
        return bool(marks["slash"])
    if marks["comma"]:
        return bool(currency or _SCALE.re.match(text, end) or _UNIT.re.match(text, end))
    if marks["spaced"]:
        before = _ENDS_ANOTHER.match(text, start)
        if before and not currency and (not before["name"] or marks.start() - start == 3):
            return bool(before["name"]) and marks[0][1] == "0"
        in_row = _ENDS_LINE.re.match(text, end) and _SHORT_LINE.match(text, start)
        return marks[0][1] == "0" or not (in_row or _OPENS_ANOTHER.re.match(text, end))
    if len(marks[0]) > len(".200"):
        return True
    if _SCALE.re.match(text, end) or text.startswith("%", end):
        return None
    if is_continental or (currency and currency["euro"]) or _EURO.re.match(text, end):
        return marks[0].endswith("00")
    return False if marks[0].endswith("00") else None


def _usual(marks: re.Match[str]) -> str:
    groups = marks["spaced"] or marks["dotted"] or ""
    rest = marks[0][len(groups) :]
    return re.sub(r"\D", ",", groups) + re.sub(r"\D", "/" if marks["slash"] else ".", rest)
