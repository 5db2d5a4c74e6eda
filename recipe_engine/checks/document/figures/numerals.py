"""Numerals in digits, English words, kanji or a mixture, and their values."""

import re
from collections.abc import Iterator
from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

from recipe_engine.checks.document.figures import words
from recipe_engine.checks.document.figures.patterns import GAP, JOIN, SPACE, Lazy, starting_with
from recipe_engine.checks.lexicon.scripts import KANJI


class Numeral(NamedTuple):
    start: int
    end: int
    value: Decimal


_VULGAR = f"[{''.join(words.VULGAR_FRACTIONS)}]"
# Newspapers print 1・6倍 for 1.6倍, but 1・2年生 is a list.
_MEASURE = starting_with(words.listed("measures"))
_RAISED_POINT = rf"(?<=マグニチュード\d)・|(?<!・\d)・(?=\d{{1,3}}{_MEASURE})"
_DIGITS = (
    rf"(?:\d{{1,3}}(?:,\d{{3}}){{1,8}}(?!\d)|\d\d?(?:,\d\d){{1,3}},\d{{3}}(?!\d)|\d{{1,30}}+)"
    rf"(?:(?:\.|{_RAISED_POINT})\d{{1,30}}+)?"
)

_KANJI = f"[{words.KANJI_DIGITS}]"
_RUN = rf"(?:{_DIGITS}|{_KANJI}{{1,20}}+(?:[,、]{_KANJI}{{3}}){{0,4}}(?:[・.]{_KANJI}{{1,9}}+)?)"
_ONE = f"(?:\\d|{_KANJI})"
_BELOW_100 = rf"(?:{_ONE}?十{_ONE}?|{_RUN})"
_BELOW_1000 = rf"(?:{_RUN}?百{_BELOW_100}?|{_BELOW_100})"
_WHOLE = rf"(?:{_DIGITS}[ ](?=百万|千[円人]))?(?:{_RUN}?千{_BELOW_1000}?|{_BELOW_1000})"
# 四十二・六 and 三点五倍, but 二十・三十代 is a list, and the 点 of 二点三塁打 a counter.
_KANJI_POINT = rf"(?<!\d)(?:[・.]|点(?={_KANJI}{{1,9}}+(?:{_MEASURE}|(?![{KANJI}]))))"
_GROUP = rf"(?>{_WHOLE}(?:{_KANJI_POINT}{_KANJI}{{1,9}}+(?![十百千・]))?)"
# After a space, "3万 2027年" is two numerals and "3万 2000円" is one.
_GOES_ON = r"(?:[ ](?=[\d,]{1,5}[ ]?[千万億円人]))?"
# To look for the scale first is quicker than to read a group, and then find that none follows.
_IN_GROUP = rf"[\d{words.KANJI_DIGITS}十百千,、・点. ]{{1,300}}+"
_SCALED = "".join(rf"(?:(?={_IN_GROUP}{each}){_GROUP}[ ]?{each}{_GOES_ON})?" for each in "兆億万")
_JAPANESE = f"{_SCALED}{_GROUP}?"

_ONES, _TEENS, _TENS = (
    starting_with(words.ONES),
    starting_with(words.TEENS),
    starting_with(words.TENS),
)
_SCALE = rf"{starting_with(words.SCALES)}\b"
_SMALL = (
    rf"(?:{_TENS}(?:{JOIN}?{_ONES}\b(?!-{starting_with(words.PARTS)}))?|{_TEENS}|{_ONES}|zero)\b"
)
_PART = rf"{starting_with(words.PARTS)}s?\b"
_AND_A_PART = rf"{JOIN}and{JOIN}(?:a|{_ONES}){JOIN}{_PART}"
_POINT = rf"{SPACE}point(?:{SPACE}(?:{_SMALL}|oh\b)){{1,6}}"
_SCALES = rf"(?:{JOIN}{_SCALE}){{1,2}}"
_AND = rf"{JOIN}(?:and{JOIN})?"
_HUNDREDS = rf"(?:{JOIN}hundred\b(?:{_AND}{_SMALL}(?!{JOIN}hundred))?)?"
_IN_WORDS = rf"""
    (?:nineteen|twenty){SPACE}(?={_TENS}|{_TEENS}){_SMALL}                  # a year, as spoken
  | (?:(?:(?:a|{_ONES}){JOIN}{_PART}|half\b)(?:(?:{SPACE}of)?(?:{JOIN}a)?{_SCALES})?)
  | (?:{_TENS}-?{starting_with(words.FIRST_ORDINALS)}|{starting_with(words.ORDINALS)})\b
  | {_SMALL}(?:{_AND_A_PART}|{_POINT})(?:{_SCALES})?
  | (?:{_SMALL}|a(?={JOIN}{_SCALE})){_HUNDREDS}
    (?:{JOIN}(?:thousand|[mb]illion)\b{_AND}{_SMALL}{_HUNDREDS}
       (?!{JOIN}[a-z]+illion|-)){{0,3}}(?:{_SCALES})?
  | {_SCALE}(?:{_SCALES})?
"""
NUMERAL = Lazy(
    rf"""
    (?<=[$£€¥₹₩]){_DIGITS}{starting_with(words.LETTER_SCALES)}\b
  | (?>{_DIGITS}|(?<![^\s($])\.\d{{1,30}}+)
    (?![ ]?(?:[万億兆]|百万|千[円人])|[十百千]|分の[\d{words.KANJI_DIGITS}十])
    (?:(?:st|nd|rd|th)\b
      | (?:[ ]?{_VULGAR}|[ ][1-7]/[2348]\b(?!/)|{_AND_A_PART})?
        (?:{JOIN}?{_SCALE}(?:{_SCALES})?|[ ]?{starting_with(words.SHORT_SCALES)}\b)?)
  | (?=[\d{words.KANJI_DIGITS}十百千]){_JAPANESE}(?:分の{GAP}{_GROUP})?
  | {_VULGAR}
  | \b(?=[aefhmnostzbd])(?:{_IN_WORDS})
    """
)

_VALUES = words.ONES | words.TEENS | words.TENS | words.ORDINALS | {"zero": 0, "oh": 0}
_MULTIPLIERS = words.SCALES | words.SHORT_SCALES | words.LETTER_SCALES | words.KANJI_SCALES
_AS_DIGITS = str.maketrans(words.KANJI_DIGITS + "・点", "0123456789..", ",、")
_IN_DIGITS = re.compile(r"[0-9][0-9,]*+(?:\.[0-9]++)?")
_SPOKEN_YEAR = re.compile(r"(nineteen|twenty)\s+(\w+(?:ty|teen)\b.*|ten|eleven|twelve)")
_PIECE = Lazy(rf"\d/\d|[\d.]+|{_TENS}(?!eth)|[a-z]+|[^\s-]")


def numerals(text: str) -> Iterator[Numeral]:
    """Whatever can be read as a numeral in normalised text, the 一 of 一部 too. None is signed."""
    for match in NUMERAL.re.finditer(text):
        yield Numeral(*match.span(), value_of(match[0]))


@lru_cache(maxsize=4096)
def value_of(spelling: str) -> Decimal:
    """The value of what `NUMERAL` has matched."""
    if _IN_DIGITS.fullmatch(spelling):
        return Decimal(spelling.replace(",", ""))
    spelling = spelling.lower().translate(_AS_DIGITS)
    if "分の" in spelling:
        bottom, top = map(value_of, spelling.split("分の"))
        return top / (bottom or 1)
    if year := _SPOKEN_YEAR.fullmatch(spelling):
        return value_of(year[1]) * 100 + value_of(year[2])
    return _sum(_PIECE.re.findall(spelling))


def _sum(pieces: list[str]) -> Decimal:
    """A scale multiplies all before it that is smaller: (2 × 100 + 40) × 1000."""
    terms: list[Decimal] = []
    decimals: str | None = None
    for before, piece in zip(["", *pieces], pieces, strict=False):
        if scale := _MULTIPLIERS.get(piece):
            smaller = [terms.pop()] if terms and _MULTIPLIERS.get(before, 0) < scale else []
            while terms and terms[-1] < scale:
                smaller.append(terms.pop())
            terms.append((sum(smaller, Decimal(0)) if smaller else Decimal(1)) * scale)
            decimals = None
        elif piece == "point":
            decimals = ""
            terms.append(Decimal(0))
        elif decimals is not None and piece in _VALUES:
            digits = str(_VALUES[piece])
            decimals = (decimals[:-1] if before in words.TENS else decimals) + digits
            terms[-1] = Decimal(f"0.{decimals}")
        elif (part := words.PARTS.get(piece.removesuffix("s"))) and (
            piece == "half" or before == "a" or before in words.ONES
        ):
            terms.append((terms.pop() if before in words.ONES else Decimal(1)) / part)
        elif (term := _term(piece)) is not None:
            terms.append(term)
    return sum(terms, Decimal(0))


def _term(piece: str) -> Decimal | None:
    if piece in _VALUES:
        return Decimal(_VALUES[piece])
    if "/" in piece:
        return Decimal(piece[0]) / Decimal(piece[2])
    if piece[-1].isdecimal():
        # A mixed spelling can hold two points; only the first counts.
        return Decimal(".".join(piece.split(".")[:2]))
    return words.VULGAR_FRACTIONS.get(piece)
