"""Digits that name a thing: A320, COVID-19, a phone number."""

import re

from recipe_engine.checks.document.figures.figure import Amount, Figure, Reading
from recipe_engine.checks.document.figures.patterns import Behind, Lazy
from recipe_engine.checks.document.figures.tokens import Token
from recipe_engine.checks.document.figures.units import COUNT, CURRENCIES, ORDINAL

_PHONE = Lazy(
    r"""(?: 0\d{1,4}(?:[-−ー– ]|\)[ ]?|\()\d{2,4}(?:[-−ー– )]?\d{3,4})(?:[ ]\d{3}\b)?
      | \d{3}\)[ ]?\d{3}-\d{4}
      | \d{1,6}(?:-\d{1,6}){2,5}
      | \d{3}-\d\d(?!00)\d\d
      | \d{1,3}(?:\.\d{1,3}){2,3}
      | 0\d{6,12}
    )(?![\d%]|[.,]\d)"""
)
_LETTERS = Behind(r"\b(?:(?P<letters>[a-z]{1,12})|(?-i:[A-Z][A-Za-z]{0,11})(?P<hyphen>-))")
_REST = Lazy(r"[a-z\d]{0,20}")
# These stand before an ordinary number: 5x3, M7.3, H1.
_PLAIN = re.compile(r"x|M(?=\d\.\d)|H(?=[1-4]$)|No")


def code_at(text: str, token: Token) -> Figure | None:
    if not token.spelling[0].isdecimal():
        return None
    if phone := _PHONE.re.match(text, token.start):
        return Figure(*phone.span(), (_bare(phone[0]),), token.spelling)
    before = _LETTERS.match(text, token.start)
    if not before or before[0].lower() in CURRENCIES:
        return None
    rest = _REST.re.match(text, token.end)
    end = rest.end() if rest else token.end
    code = text[before.start() : end]
    readings: list[Reading] = [_bare(code.removesuffix("s"))]
    if _PLAIN.match(code):
        readings += [Amount(token.value, COUNT), Amount(token.value, ORDINAL)]
    elif before["hyphen"] and before[0].istitle() and before[0].lower() != "covid-":
        # Under-18 and Mid-2027 have a capital only by chance.
        return None
    return Figure(before.start(), end, tuple(readings), token.spelling)


def _bare(code: str) -> str:
    return re.sub(r"[^a-z\d.]", "", code.lower())
