"""Dates, in the usual spellings of both languages."""

from collections.abc import Sequence

from recipe_engine.checks.document.figures import words
from recipe_engine.checks.document.figures.figure import Amount, Figure, Moment, Reading
from recipe_engine.checks.document.figures.numerals import value_of
from recipe_engine.checks.document.figures.patterns import (
    EDGE,
    GAP,
    SPACE,
    Behind,
    Lazy,
    ending_in,
    starting_with,
)
from recipe_engine.checks.document.figures.tokens import WEEKDAY, Token
from recipe_engine.checks.document.figures.units import DAYS, FRACTION, YEARS

_N = rf"[\d{words.KANJI_DIGITS}十千百]{{1,7}}+"
_ON_WEEKDAY = rf"(?:[ ]?\(?(?P<weekday>[{words.JAPANESE_WEEKDAYS}])(?:曜日?\)?|(?:・.{{1,2}})?\)))?"
_JAPANESE = Lazy(
    rf"""(?:(?P<year>{_N}|元)(?:\([^()\n]{{2,7}}\))?[ ]?年(?!間)(?P<kind>[度代])?
            (?:\([^()\n]{{2,7}}年\))?)?
    (?:(?:(?<=年)[の ])?(?P<month>{_N})[ ]?月)?
    (?:(?:(?<=月)[ ])?(?P<day>{_N})[ ]?日(?![間目]){_ON_WEEKDAY})?"""
)
_ERA = Behind(rf"{EDGE}(?-i:(?P<era>{ending_in(words.ERAS)}))(?:(?<![A-Z])[ ])?")
_LASTING = Lazy(rf"[ ]?(?:{words.ahead('lasting')}|\d+[かカヶケ]月)")

_MONTH = rf"(?P<month>{starting_with(words.MONTHS)})\b"
_DAY = rf"""(?P<day>[0-3]?\d(?:st|nd|rd|th)?
    |(?:(?:twenty|thirty)[- ])?{starting_with(words.ORDINALS)})\b
    (?![.,:]\d{{1,3}}\b|%|[ ]?[ap]\.?m\b)"""
_YEAR = r"(?P<year>(?:1[6-9]|2[01])\d\d)\b"
_STOP = r"(?:(?<=\b[a-z]{3})(?<!may)\.|(?<=sept)\.)?"
_DAY_FIRST = Lazy(rf"{_DAY}(?:{SPACE}(?:of{SPACE})?|-){_MONTH}(?:{_STOP}(?:,?{SPACE}|-){_YEAR})?")
_MONTH_FIRST = Lazy(
    rf"""{_MONTH}(?:{_STOP}{SPACE}(?:the{SPACE})?{_DAY})?
    (?:{_STOP},?{SPACE}(?:of{SPACE})?{_YEAR})?"""
)
_NAMED_WEEKDAY = Lazy(rf",?{SPACE}(?:the{SPACE})?")
_POINTS_TO_MONTH = Behind(rf"(?:\b(?P<in>in)|{words.behind('before_month')})[-\s]")
_VERB_MONTHS = words.listed("verb_months")
_NAME_GOES_ON = Lazy(rf"{GAP}[A-Z][a-z]|['’]s", flags=0)

_IN_DIGITS = Lazy(
    rf"""(?P<a>\d{{1,4}})(?P<mark>[-/.])(?P<b>\d\d?)(?:(?P=mark)(?P<c>\d{{4}}|\d\d?))?
    (?![-/.]?\d){_ON_WEEKDAY}"""
)


def date_at(text: str, token: Token) -> Figure | None:
    if token.value == WEEKDAY:
        word = token.spelling.lower()
        days = words.PARTS_OF_WEEK.get(word) or [words.WEEKDAYS[word]]
        readings = tuple(Moment(weekday=day) for day in days)
        return Figure(token.start, token.end, readings, is_doubtful=len(days) > 1)
    if token.spelling[0].isalpha() and token.spelling.isascii():
        return _in_english(text, token)
    return _in_japanese(text, token) or _in_digits(text, token) or _in_english(text, token)


def with_weekday(text: str, weekday: Figure, date: Figure) -> Figure | None:
    """Tuesday, 14 May is one date."""
    if len(weekday.readings) > 1 or not _NAMED_WEEKDAY.re.fullmatch(text, weekday.end, date.start):
        return None
    named = [each.weekday for each in weekday.moments if each == Moment(weekday=each.weekday)]
    days = [each._replace(weekday=day) for day in named for each in date.moments if each.day]
    return Figure(weekday.start, date.end, tuple(days), date.numeral) if days else None


def in_full(short_year: int) -> int:
    return short_year + (2000 if short_year < 60 else 1900)


def _in_japanese(text: str, token: Token) -> Figure | None:
    match = _JAPANESE.re.match(text, token.start)
    if not match or match.end() <= token.end:
        return None
    year, month, day = (_number(match[part]) for part in ("year", "month", "day"))
    era = _ERA.match(text, token.start) if year else None
    if year and day and not month:
        return None
    if not _is_date(month, day) or (match["year"] == "元" and not era):
        return None
    years: Sequence[int | None] = [year]
    if year is not None and era:
        years = [year + words.ERAS[era["era"]]]
    elif year is not None and year < 100:
        years = [in_full(year)] * (year > 9) + [year + words.ERAS["令和"]] * (year < 20)
    elif year is not None and not 1000 <= year < 2200:
        return None
    readings: list[Reading] = [
        Moment(decade=each)
        if match["kind"] == "代"
        else Moment(each, month, day, _weekday(match["weekday"]))
        for each in years
    ]
    if not (era or month or match["kind"] or match["weekday"]) and (day or (year or 0) < 1000):
        # 14日 and 30年 are also lengths of time, and 5年 is little else.
        if _LASTING.re.match(text, match.end()) or token.value < (1 if day else 10):
            return None
        readings.append(Amount(token.value, DAYS if day else YEARS))
    return Figure(era.start() if era else token.start, match.end(), tuple(readings), token.spelling)


def _in_digits(text: str, token: Token) -> Figure | None:
    if not (match := _IN_DIGITS.re.match(text, token.start)):
        return None
    a, b, start = int(match["a"]), int(match["b"]), token.start
    others: list[Reading] = []
    orders: list[tuple[int | None, int, int | None]] = []
    if match["c"]:
        c = int(match["c"])
        if era := _ERA.match(text, start):
            start = era.start()
            orders = [(a + words.ERAS[era["era"]], b, c)]
        elif a > 1000 or c > 1000:
            orders = [(a, b, c)] if a > 1000 else [(c, b, a), (c, a, b)]
        elif match["mark"] == "/" and len(match["c"]) == 2:
            orders = [(in_full(c), b, a), (in_full(c), a, b), (in_full(a), b, c)]
    elif 1900 < a < 2100 and match["mark"] != "." and b != (a + 1) % 100:
        orders = [(a, b, None)]
    elif match["mark"] == "/" and a < 100:
        orders = [(None, a, b), (None, b, a)]
        others = [Amount(token.value / b, FRACTION)] if a < b else []
    weekday = _weekday(match["weekday"])
    dates = [Moment(*order, weekday) for order in orders if _is_date(*order[1:])]
    return Figure(start, match.end(), (*dates, *others), token.spelling) if dates else None


def _in_english(text: str, token: Token) -> Figure | None:
    is_month = token.spelling.lower() in words.MONTHS
    if not (match := (_MONTH_FIRST if is_month else _DAY_FIRST).re.match(text, token.start)):
        return None
    if match["month"] in _VERB_MONTHS and (match["day"] or "0").isdigit():
        return None
    year, day = _number(match["year"]), _number(match["day"])
    month = words.MONTHS[match["month"].lower()]
    pointer = _POINTS_TO_MONTH.match(text, token.start) if is_month and not year else None
    if day is not None and (not _is_date(month, day) or (pointer and pointer["in"])):
        # In May 20 people came.
        return Figure(token.start, token.end, (Moment(month=month),)) if is_month else None
    # May, June and Jan are also people.
    may_be_name = not (year or day) and (
        not pointer
        or match["month"].lower() in words.SHORT_MONTHS
        or bool(_NAME_GOES_ON.re.match(text, match.end()))
    )
    readings = (Moment(year, month, day),)
    return Figure(*match.span(), readings, token.spelling, is_doubtful=may_be_name)


def _number(spelling: str | None) -> int | None:
    return None if spelling is None else 1 if spelling == "元" else int(value_of(spelling))


def _weekday(character: str | None) -> int | None:
    return words.JAPANESE_WEEKDAYS.index(character) if character else None


def _is_date(month: int | None, day: int | None) -> bool:
    return (month is None or 1 <= month <= 12) and (day is None or 1 <= day <= 31)
