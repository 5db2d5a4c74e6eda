"""Text as the units that a quote may not change: words, numbers and Japanese characters."""

import re
from functools import lru_cache
from typing import NamedTuple

from recipe_engine.checks.document.figures.numerals import numerals
from recipe_engine.checks.lexicon import any_of, topic
from recipe_engine.checks.quotes.negation import negations

# Of the alphabets that put spaces between words.
LETTER = "[A-Za-zÀ-ÖØ-öø-ɏͰ-ԯḀ-ỿ]"
NUMBER = "#"
# The key of what a speaker has corrected, which no word of a quote has.
SLIP = f"{NUMBER}slip"

_SAME = {
    word: tuple(keys.split())
    for table in (topic("en", "tidying")["same"], topic("ja", "tidying")["same"])
    for word, keys in table.items()
}
_STANDS_FOR = {
    f"'{end}": words.split() for end, words in topic("en", "tidying")["contractions"].items()
}
_LONG_JA = any_of(word for word in topic("ja", "tidying")["same"] if len(word) > 1)
_WORD = re.compile(
    rf"""(?i:per\s+cent\b)|{LETTER}+(?:['’]{LETTER}+)?|{_LONG_JA}
      | [^\W_]|[%£$€¥&+]|(?<![\w%.,-])[-−▲](?=[£$€¥]?\d)""",
    re.VERBOSE,
)


class SpokenToken(NamedTuple):
    # The same for all spellings.
    key: str
    start: int
    end: int


def words_of(text: str) -> list[SpokenToken]:
    words: list[SpokenToken] = []
    done = 0
    for start, end, value in numerals(text):
        words += _plain_words(text, done, start)
        is_ordinal = text[start:end].lower().endswith(("st", "nd", "rd", "th"))
        is_ordinal = is_ordinal and not text[start:end].lower().endswith("thousand")
        key = f"{NUMBER}{value.normalize():f}{'th' * is_ordinal}"
        if words and text[words[-1].start : start] in ("£", "$", "€", "¥"):
            # In the order of speech: £5 is "five pounds".
            sign = words.pop()
            words += [SpokenToken(key, sign.start, end), SpokenToken(sign.key, sign.start, end)]
        elif words and words[-1].key == "a":
            # "A hundred-year flood" is "a 100-year flood", and "a hundred" is one numeral.
            words[-1] = SpokenToken(key, words[-1].start, end)
        else:
            words.append(SpokenToken(key, start, end))
        done = end
    return [*words, *_plain_words(text, done, len(text))]


def _plain_words(text: str, start: int, end: int) -> list[SpokenToken]:
    # One character more, so that a minus sign sees its digit.
    spans = map(re.Match.span, _WORD.finditer(text, start, end + 1))
    return [
        SpokenToken(key, first, last)
        for first, last in spans
        if first < end
        for key in _keys(text[first:last])
    ]


@lru_cache(maxsize=8192)
def _keys(word: str) -> tuple[str, ...]:
    word = word.lower().replace("’", "'")
    stem, _, ending = word.partition("'")
    if word in _SAME:
        return _SAME[word]
    if word.endswith("n't"):
        return word.removesuffix("n't"), "not"
    if meant := _STANDS_FOR.get(f"'{ending}"):
        return stem, meant[0] if len(meant) == 1 else f"'{ending}"
    return ("".join(word.split()).replace("'", ""),)


def are_same(one: str, other: str) -> bool:
    return one == other or one in _STANDS_FOR.get(other, ()) or other in _STANDS_FOR.get(one, ())


def spelt_as_one(text: str) -> str | None:
    """Words run together, if they may be: "con-tract" and "health care", but not "a part"."""
    text = text.lower()
    if re.search(r"\d[-–:/ 、]+\d", text):
        return None
    parts = text.split(" ")
    if len(parts) > 1 and text.isascii() and any(len(part) < 3 or part == "the" for part in parts):
        return None
    joined = re.sub(r"-\s*|\s+|['’]|(?<!\d)\.", "", text)
    is_broken = "-\n" in text or "'" in text or "’" in text or not text.isascii()
    return joined if is_broken or negations(joined) == negations(text) else None
