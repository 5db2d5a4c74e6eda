"""Every numeral and calendar word in a text, found without a look at each of its words."""

from decimal import Decimal
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from recipe_engine.checks import budget
from recipe_engine.checks.document.figures import words
from recipe_engine.checks.document.figures.numerals import NUMERAL, value_of
from recipe_engine.checks.document.figures.patterns import SPACE, Lazy, starting_with
from recipe_engine.checks.document.mapped import codes_of


class Token(NamedTuple):
    start: int
    end: int
    spelling: str
    # Of a month, its number. Of a weekday, `WEEKDAY`.
    value: Decimal


WEEKDAY = Decimal(-1)

_ONE_OF = words.listed("one_of")
_ONE = ("a", "an", "元")
_VALUES = (
    {word: Decimal(value) for word, value in (words.MONTHS | words.HOURS).items()}
    | dict.fromkeys([*words.WEEKDAYS, *words.PARTS_OF_WEEK], WEEKDAY)
    | {word: value for word, (value, _) in words.WORDED.items()}
    | dict.fromkeys(_ONE, Decimal(1))
)
_PHRASES = _VALUES.keys() - set(_ONE)
_TOKEN = Lazy(
    rf"""(?!\d)(?:{starting_with(_PHRASES)}(?!(?<=[a-z])[a-z])|an?(?={SPACE}{starting_with(_ONE_OF)}\b)|元(?=年))
    | {NUMERAL.source}"""
)
_NUMERAL_WORDS = (
    *(words.ONES | words.TEENS | words.TENS | words.ORDINALS | words.SCALES),
    *("zero", "half", "an hour"),
    *(f"a {word}" for word in (*words.PARTS, *words.SCALES, *_ONE_OF)),
)
_NUMERAL_SIGNS = f"{words.KANJI_DIGITS}十百千{''.join(words.VULGAR_FRACTIONS)}"
# A word is known by so many letters, of five bits each.
_KEY = 4


class Tokens:
    """Sources hold thousands, of which few are looked at, so a `Token` is made on demand."""

    def __init__(self, text: str, first: int, last: int) -> None:
        self.starts: list[int] = []
        self.spellings: list[str] = []
        token_at, done = _TOKEN.re.match, 0
        for count, start in enumerate(_openings(text[first:last], first)):
            if not count % 1024:
                budget.check()
            if start >= done and (match := token_at(text, start)):
                done = match.end()
                self.starts.append(start)
                self.spellings.append(match[0])

    def __len__(self) -> int:
        return len(self.starts)

    def __getitem__(self, place: int) -> Token:
        start, spelling = self.starts[place], self.spellings[place]
        return Token(start, start + len(spelling), spelling, token_value(spelling))

    def end(self, place: int) -> int:
        return self.starts[place] + len(self.spellings[place])


def token_value(spelling: str) -> Decimal:
    value = _VALUES.get(spelling.lower())
    return value_of(spelling) if value is None else value


def _openings(text: str, offset: int) -> list[int]:
    """Where a token may start."""
    letter_of, is_sign, is_key = _tables()
    codes = codes_of(f" {text}    ")
    letters = letter_of.take(codes, mode="clip")
    opens = is_sign.take(codes, mode="clip")
    is_digit = codes - np.uint32(ord("0")) < 10
    opens[1:] |= is_digit[1:] > is_digit[:-1]
    # As in .75.
    opens[:-1] |= (codes[:-1] == ord(".")) & is_digit[1:]
    is_letter = letters > 0
    starts = np.flatnonzero(is_letter[1:] > is_letter[:-1]) + 1
    keys = np.zeros(len(starts), dtype=np.int32)
    for place in range(_KEY):
        keys <<= 5
        keys |= letters[place:].take(starts, mode="clip")
    opens[starts[is_key.take(keys, mode="clip")]] = True
    return (np.flatnonzero(opens[1:]) + offset).tolist()


@cache
def _tables() -> tuple[NDArray[np.uint8], NDArray[np.bool_], NDArray[np.bool_]]:
    letter_of = np.zeros(0x10000, dtype=np.uint8)
    letter_of[ord("a") : ord("z") + 1] = letter_of[ord("A") : ord("Z") + 1] = range(1, 27)
    is_sign = np.zeros(0x10000, dtype=np.bool_)
    is_sign[[ord(sign) for sign in f"{_NUMERAL_SIGNS}元"]] = True
    is_key = np.zeros(32**_KEY, dtype=np.bool_)
    for word in (*_PHRASES, *_NUMERAL_WORDS):
        if word.isascii():
            letters = (int(letter_of[ord(each)]) for each in word.ljust(_KEY)[_KEY - 1 :: -1])
            is_key[sum(letter << 5 * place for place, letter in enumerate(letters))] = True
        else:
            is_sign[ord(word[0])] = True
    return letter_of, is_sign, is_key
