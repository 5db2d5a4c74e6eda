"""A numeral with its unit, its sign and its hedge."""

from decimal import Decimal

from recipe_engine.checks.document.figures import words
from recipe_engine.checks.document.figures.figure import Amount, Figure, Hedge, Unit
from recipe_engine.checks.document.figures.numerals import value_of
from recipe_engine.checks.document.figures.patterns import (
    EDGE,
    JOIN,
    SPACE,
    Behind,
    Lazy,
    ending_in,
    plainly,
    starting_with,
)
from recipe_engine.checks.document.figures.tokens import Token
from recipe_engine.checks.document.figures.units import (
    COUNT,
    CURRENCIES,
    FRACTION,
    ORDINAL,
    PERCENT,
    UNITS,
)
from recipe_engine.checks.lexicon.scripts import KANJI

_MINUS = rf"(?:(?<![\w%)\-/:.日月年時分円人])-|[−▲△]|{words.behind('minus')}\s?)"
_LEAD = Behind(
    rf"""(?:{EDGE}(?P<hedge>{ending_in(words.HEDGES_BEFORE)})(?:\s{{1,2}}(?:an?\s)?|で)?)?
    (?P<written>(?:(?P<minus>{_MINUS})|(?P<plus>\+|プラス))?
      (?:{EDGE}(?P<currency>{ending_in(CURRENCIES)})[ ]?(?P<minus>[-−])?)?)"""
)
_UNIT = Lazy(
    rf"""(?:(?P<more>余り?)|{JOIN}(?:(?:of{SPACE})?an?{JOIN}|{words.ahead("before_unit")}{SPACE})?)?
    (?P<unit>{starting_with(UNITS)}){EDGE}(?!(?<=\b[a-z])[-.'’][a-z])
    (?:(?P<half>半(?![ばも導])|{SPACE}and{SPACE}a{SPACE}half\b)|(?<=割)(?P<tenths>[\d{words.KANJI_DIGITS}])分)?"""
)
_LETTER_SCALE = Lazy(rf"[ ]?({starting_with(words.LETTER_SCALES)})\b")
_HEDGE = Lazy(
    rf"[ ]?(?P<hedge>{starting_with(words.HEDGES_AFTER)})(?![化調制力い]|(?<=[a-z])[a-z])"
)
# Any noun can be a counter, and then stands between a number and its hedge: 400作品以上.
_HEDGE_AFTER_NOUN = Lazy(
    rf"""(?:(?![{words.KANJI_DIGITS}十百千半中])[{KANJI}ァ-ー]){{1,5}}?
    (?P<hedge>{words.ahead("hedges_after_noun")}|[超余](?![{KANJI}]))"""
)
_BELOW_ZERO = Lazy(rf"{SPACE}below{SPACE}(?:zero|freezing)")
_NOUN = Lazy(
    rf"(?!\n(?-i:[A-Z])){JOIN}?(?!{words.ahead('function_words')})[a-z]|(?P<kanji>[{KANJI}])(?<![対以])|[ァ-ヶ]"
)
_ORDINAL = Lazy(rf"(?:\d(?:st|nd|rd|th)|{starting_with(words.ORDINALS)})$")
_FRACTION = Lazy(
    rf"""half|(?:a|{starting_with(words.ONES)})[-\s]+{starting_with(words.PARTS)}s?|.+分の.+
    |[{"".join(words.VULGAR_FRACTIONS)}]"""
)
# "in" is a unit only after feet: 5ft 10in.
_FEET = Behind(r"(?:\d[ ]?ft\.?|\sfeet|\sfoot)[ ]?")
_INCHES = Lazy(r"[ ]?ins?\b")
# Accounts put a negative number in brackets, with its unit outside them: (3.4)%, $(1.2) million.
_CLOSES = Lazy(rf"\)(?:[ ]?(?P<percent>%)|[ ](?P<scale>{starting_with(words.SCALES)})\b)?")
_HALF = Decimal("0.5")


def amount_at(text: str, token: Token) -> Figure:
    if text[token.start - 1 : token.start] == "(" and (negative := _in_brackets(text, token)):
        return negative
    lead = _LEAD.match(text, token.start)
    assert lead  # Every part of it is optional.
    hedge, minus, plus, symbol = lead.group("hedge", "minus", "plus", "currency")
    currency = CURRENCIES.get(symbol.lower()) if symbol else None
    if worded := words.WORDED.get(token.spelling.lower()):
        end, readings = token.end, [Amount(worded[0], u) for u in UNITS.get(worded[1], [FRACTION])]
    elif currency:
        end, readings = _money(text, token, currency)
    else:
        end, readings = _measured(text, token)
    is_bare = False
    if not readings:
        noun = _NOUN.re.match(text, end)
        readings = [Amount(token.value, unit) for unit in _unmeasured(token.spelling)]
        is_bare = not noun and readings[0].unit == COUNT
    is_negative = minus or _BELOW_ZERO.re.match(text, end)
    return Figure(
        lead.start("written"),
        end,
        tuple(readings),
        token.spelling,
        hedge=_hedge(text, token, end, hedge, is_count=readings[0].unit.is_like(COUNT)),
        sign=-1 if is_negative else 1 if plus else 0,
        is_bare=is_bare,
    )


def _in_brackets(text: str, token: Token) -> Figure | None:
    closing, currency = _CLOSES.re.match(text, token.end), CURRENCIES.get(text[token.start - 2])
    if token.start < 1 + bool(currency) or not closing or not (currency or closing["percent"]):
        return None
    number = token.value * words.SCALES.get((closing["scale"] or "").lower(), 1)
    start, amount = token.start - 1 - bool(currency), Amount(number, currency or PERCENT)
    return Figure(start, closing.end(), (amount,), token.spelling, sign=-1)


def _money(text: str, token: Token, currency: Unit) -> tuple[int, list[Amount]]:
    if letter := _LETTER_SCALE.re.match(text, token.end):
        return letter.end(), [
            Amount(token.value * words.LETTER_SCALES[letter[1].lower()], currency)
        ]
    return token.end, [Amount(token.value, currency)]


def _measured(text: str, token: Token) -> tuple[int, list[Amount]]:
    if token.spelling.lower() == "a third" and not text.startswith(" of", token.end):
        return token.end, []
    if (inches := _INCHES.re.match(text, token.end)) and _FEET.match(text, token.start):
        return inches.end(), [Amount(token.value, unit) for unit in UNITS["inch"]]
    end, readings = _in_unit(text, token.value, token.end)
    letter = _LETTER_SCALE.re.match(text, token.end)
    if letter and letter[1] in ("k", "K", "m", "M", "B") and letter.end() >= end:
        number = token.value * words.LETTER_SCALES[letter[1].lower()]
        end, scaled = _in_unit(text, number, letter.end())
        return end, scaled or [*readings, Amount(number, COUNT)]
    return end, readings


def _in_unit(text: str, number: Decimal, start: int) -> tuple[int, list[Amount]]:
    if not (match := _UNIT.re.match(text, start)):
        return start, []
    number += _HALF if match["half"] else value_of(match["tenths"] or "0") / 10
    return match.end(), [Amount(number, unit) for unit in UNITS[plainly(match["unit"])]]


def _unmeasured(spelling: str) -> list[Unit]:
    if spelling.isdecimal():
        return [COUNT]
    units = [FRACTION] if _FRACTION.re.fullmatch(spelling) else []
    return units + [ORDINAL] * bool(_ORDINAL.re.search(spelling) and not units) or [COUNT]


def _hedge(
    text: str, token: Token, end: int, before: str | None, *, is_count: bool
) -> Hedge | None:
    if text.startswith("余", token.end) or token.spelling == "過半数":
        return "over"
    if after := _HEDGE.re.match(text, end) or (is_count and _HEDGE_AFTER_NOUN.re.match(text, end)):
        return words.HEDGES_AFTER[plainly(after["hedge"])]
    return words.HEDGES_BEFORE[plainly(before)] if before else None
