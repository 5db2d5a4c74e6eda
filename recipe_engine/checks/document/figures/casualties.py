"""Finds a casualty count of one. A source may say "a man died", so it cannot always be judged."""

from recipe_engine.checks.document.figures import words
from recipe_engine.checks.document.figures.patterns import EDGE, Lazy, starting_with

_LINK = rf"(?:(?:\s{words.ahead('victims')})?(?:\s{words.ahead('before_harm')}){{0,3}}\s|[人名]が?)"
_HARM_OF = dict(words.grouped("harms"))
_HARM = rf"{_LINK}(?P<harm>{starting_with(_HARM_OF)}){EDGE}"
_ONE = Lazy(f"(?:one|一){_HARM}")
_SEVERAL = Lazy(
    rf"(?:\d\d|[2-9{words.KANJI_DIGITS[2:]}十百]|(?!one){words.ahead('ones', 'teens')}){_HARM}"
)


def harm_to_one(text: str, start: int) -> str | None:
    return _HARM_OF[one["harm"].lower()] if (one := _ONE.re.match(text, start)) else None


def harms_to_several(text: str) -> set[str]:
    return {_HARM_OF[several["harm"].lower()] for several in _SEVERAL.re.finditer(text)}
