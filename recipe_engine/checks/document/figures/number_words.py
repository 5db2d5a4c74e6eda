"""The words and characters that numbers are spelt with."""

from decimal import Decimal


def _counted(words: str, first: int, step: int = 1) -> dict[str, int]:
    return {word: first + step * place for place, word in enumerate(words.split())}


ONES = _counted("one two three four five six seven eight nine", 1)
TEENS = _counted("ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen", 10) | {
    "nineteen": 19
}
TENS = _counted("twenty thirty forty fifty sixty seventy eighty ninety", 20, 10)
FIRST_ORDINALS = _counted("first second third fourth fifth sixth seventh eighth ninth", 1)
ORDINALS = (
    FIRST_ORDINALS
    | {f"{word}th": value for word, value in TEENS.items() if value != 12}
    | {f"{word[:-1]}ieth": value for word, value in TENS.items()}
    | {"twelfth": 12}
)
PARTS = {"half": 2, "quarter": 4} | {word: n for word, n in ORDINALS.items() if 3 <= n <= 10}
SCALES = {
    "dozen": 12,
    "hundred": 100,
    "thousand": 10**3,
    "lakh": 10**5,
    "million": 10**6,
    "crore": 10**7,
    "billion": 10**9,
    "trillion": 10**12,
}
SHORT_SCALES = {"mn": 10**6, "mln": 10**6, "bn": 10**9, "bln": 10**9, "tn": 10**12, "trn": 10**12}
# Scales for certain only in a sum of money: 5m may be a length, and 4K a screen.
LETTER_SCALES = {"k": 10**3, "m": 10**6, "mm": 10**6, "b": 10**9, "t": 10**12}

KANJI_DIGITS = "〇一二三四五六七八九"
KANJI_SCALES = {"十": 10, "百": 100, "千": 1000, "万": 10**4, "億": 10**8, "兆": 10**12}
VULGAR_FRACTIONS = {
    sign: Decimal(top) / bottom
    for bottom, signs in {2: "½", 3: "⅓⅔", 4: "¼ ¾", 5: "⅕⅖⅗⅘", 8: "⅛ ⅜ ⅝ ⅞"}.items()
    for top, sign in enumerate(signs, 1)
    if sign != " "
}
