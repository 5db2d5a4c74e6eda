"""Years and decades that no 年 or month marks out."""

from recipe_engine.checks.document.figures import words
from recipe_engine.checks.document.figures.dates import in_full
from recipe_engine.checks.document.figures.figure import Amount, Figure, Moment
from recipe_engine.checks.document.figures.patterns import SPACE, Behind, Lazy
from recipe_engine.checks.document.figures.tokens import Token
from recipe_engine.checks.document.figures.units import AGE, COUNT

_DECADE = Lazy(r"['’]?s\b")
_FISCAL = Behind(
    r"FY[ ]?['’]?|\bfiscal[ ](?:year[ ])?['’]?|(?<=[1-4][QH])['’]?|(?<=[a-z\d][ ])['’]"
)
_POINTS_TO_YEAR = Behind(rf"{words.behind('before_year')}[-\s]")
_PLURAL = Lazy(
    rf"{SPACE}(?:[a-z]{{2,20}}[^\Wsaiu]s|(?P<people>{words.ahead('plurals')}))\b", flags=0
)


def year_at(text: str, token: Token) -> Figure | None:
    """What can only be a year or a decade."""
    if not token.spelling.isdecimal() or len(token.spelling) not in (2, 4):
        return None
    number = int(token.value)
    year = in_full(number) if number < 100 else number
    if number % 10 == 0 and (decade := _DECADE.re.match(text, token.end)):
        ages = [Amount(token.value, unit) for unit in (AGE, COUNT) if number < 100]
        return Figure(token.start, decade.end(), (Moment(decade=year), *ages), token.spelling)
    if (fiscal := _FISCAL.match(text, token.start)) and 1900 < year < 2200:
        start = token.start if fiscal[0].lower().startswith("fiscal") else fiscal.start()
        return Figure(start, token.end, (Moment(year),), token.spelling)
    return None


def as_year(text: str, token: Token, count: Figure) -> Figure:
    """A plain number such as 2027 is a year, a count or either, by the words around it."""
    if not 1500 <= token.value < 2200 or token.value % 1 or (count.start, count.end) != token[:2]:
        return count
    if not (token.spelling.isdecimal() or token.spelling[0] in "tTnN"):
        return count
    year = Moment(int(token.value))
    if _POINTS_TO_YEAR.match(text, token.start):
        return Figure(token.start, token.end, (year,), token.spelling)
    if plural := _PLURAL.re.match(text, token.end):
        return count if plural["people"] else count._replace(readings=(*count.readings, year))
    return count._replace(readings=(year, Amount(token.value, COUNT)))
