"""Times of day."""

from recipe_engine.checks.document.figures import words
from recipe_engine.checks.document.figures.figure import Figure, Moment
from recipe_engine.checks.document.figures.numerals import value_of
from recipe_engine.checks.document.figures.patterns import (
    GAP,
    SPACE,
    Behind,
    Lazy,
    ending_in,
    plainly,
    starting_with,
)
from recipe_engine.checks.document.figures.tokens import Token

HOUR, HALF_DAY, DAY = 3600, 43_200, 86_400

_N = rf"[\d{words.KANJI_DIGITS}十]{{1,3}}+"
_MORNING, _NIGHT = words.listed("morning"), words.listed("night")
_HALVES = words.listed("morning", "evening")
_TIME = Lazy(
    rf"""(?:(?P<part>half|(?:a{SPACE})?quarter){SPACE}(?P<way>past|to){SPACE})?
    (?P<hour>{_N}|{starting_with(words.ONES | words.TEENS)}\b)
    (?: [ ]?(?P<ji>時)(?![間代点期])(?:(?P<half>半)|[ ]?(?P<fun>{_N})[ ]?分)?
      | (?:(?P<mark>[:.])(?P<minute>[0-5]\d)(?::(?P<second>[0-5]\d))?(?!\d)
          |[- ](?P<spoken>fifteen|thirty|forty-five)\b)?
        (?P<clock>{GAP}(?:o['’]clock|noon|midnight))?
        (?:{GAP}(?P<when>{starting_with(word for word in _HALVES if word.isascii())})(?![a-z]))?)"""
)
_WHEN = Behind(rf"(?:(?P<when>{ending_in(w for w in _HALVES if not w.isascii())})の?[ ]?)")


def time_at(text: str, token: Token) -> Figure | None:
    if (hour := words.HOURS.get(token.spelling.lower())) is not None:
        return Figure(token.start, token.end, (Moment(seconds=hour * HOUR),))
    match = _TIME.re.match(text, token.start)
    if not match or not (
        match["ji"] or match["when"] or match["clock"] or match["part"] or match["mark"] == ":"
    ):
        return None
    hour = int(value_of(match["hour"]))
    minute = int(value_of(match["fun"] or match["minute"] or match["spoken"] or "0"))
    if hour > 29 or minute > 59 or match.end() < token.end:
        return None
    if match["half"] or match["part"]:
        minute = 15 if "quarter" in (match["part"] or "").lower() else 30
        minute *= -1 if (match["way"] or "").lower() == "to" else 1
    before = _WHEN.match(text, token.start)
    when = plainly(match["when"] or (before["when"] if before else ""))
    seconds = hour * HOUR + minute * 60 + int(match["second"] or 0)
    readings = tuple(Moment(seconds=each % DAY) for each in _meant(seconds, match["hour"], when))
    return Figure(before.start() if before else token.start, match.end(), readings, token.spelling)


def either_half(seconds: int) -> list[int]:
    return [seconds % HALF_DAY, seconds % HALF_DAY + HALF_DAY]


def _meant(seconds: int, hour: str, when: str) -> list[int]:
    morning, evening = either_half(seconds)
    if seconds >= 13 * HOUR or (not when and (hour[0] == "0" or seconds < HOUR)):
        return [seconds]
    if not when or (when in _NIGHT and morning < 5 * HOUR):
        return [morning, evening]
    return [morning if when in _MORNING else evening]
