"""Reads numbers as people and models write them: $1,200.50, -3, 3/4, 1.2 million, twelve."""

import re
from fractions import Fraction
from typing import NamedTuple

_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_WORDS = {word: value for value, word in enumerate(_SMALL.split())} | {
    word: 10 * value for value, word in enumerate(_TENS.split(), 2)
}
_SCALES = {"hundred": 100, "thousand": 10**3, "million": 10**6, "billion": 10**9}

_SCALE = rf"(?P<scale>(?: (?:{'|'.join(_SCALES)})\b){{0,2}})"
# LaTeX groups thousands with {,} or \, and some styles with a space.
_GROUP = r"(?:,(?:\\!)?|\{,\}|\\,|[ \u00a0\u2009\u202f])"
# Every repeat is bounded, so that a reply of endless digits costs no more than any other.
_IN_DIGITS = re.compile(
    rf"""
    (?=[-\u2212\u2013\\$\u00a3\u20ac\u00a5\d.])  # Passes over words quickly.
    (?:(?<![\w)%])(?P<minus>[-\u2212\u2013]))?
    (?:\\?[$\u00a3\u20ac\u00a5])?
    (?:
        (?:(?<![\d.])(?P<whole>\d{{1,30}})[ ]?)?
        \\[dt]?frac\{{(?P<top>\d{{1,30}})\}}\{{(?P<bottom>\d{{1,30}})\}}
      | (?<![\d.])(?:(?P<units>\d{{1,3}})[ ])?(?P<over>\d{{1,30}})/(?P<under>\d{{1,30}})(?![.,]?\d)
      | (?<![\d_^])(?<!\d\.)(?<!\^\{{)
        (?P<decimal>
            (?:\d{{1,3}}(?:{_GROUP}\d{{3}}){{1,10}}|\d{{1,30}})(?:\.\d{{1,30}})?
          | (?<![\w.])\.\d{{1,30}}
        )(?!\.?\d)
    )
    {_SCALE.replace(" ", "[ ]")}
    """,
    re.VERBOSE,
)
_IN_WORDS = re.compile(
    rf"\b(?P<words>(?:{_TENS.replace(' ', '|')})(?:[- ](?:{'|'.join(_SMALL.split()[1:10])}))?"
    rf"|{_SMALL.replace(' ', '|')})\b{_SCALE}",
    re.IGNORECASE | re.ASCII,
)


class WrittenNumber(NamedTuple):
    value: Fraction
    start: int
    end: int


def numbers_in(text: str) -> list[WrittenNumber]:
    """Finds the numbers written in digits, in order. A fraction over zero is none."""
    found = []
    for match in _IN_DIGITS.finditer(text):
        if match["decimal"]:
            value = Fraction(re.sub(r"[^\d.]", "", match["decimal"]))
        elif denominator := int(match["bottom"] or match["under"]):
            value = Fraction(int(match["top"] or match["over"]), denominator)
            value += int(match["whole"] or match["units"] or 0)
        else:
            continue
        found.append(_scaled(-value if match["minus"] else value, match))
    return found


def number_words_in(text: str) -> list[WrittenNumber]:
    return [
        _scaled(Fraction(sum(_WORDS[w] for w in re.split("[- ]", match["words"].lower()))), match)
        for match in _IN_WORDS.finditer(text)
    ]


def _scaled(value: Fraction, match: re.Match[str]) -> WrittenNumber:
    for word in match["scale"].lower().split():
        value *= _SCALES[word]
    return WrittenNumber(value, *match.span())
