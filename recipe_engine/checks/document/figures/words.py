"""The lexicon's words for figures, of both languages together, as a source may mix them."""

from decimal import Decimal
from typing import Any

from recipe_engine.checks.document.figures.figure import Hedge
from recipe_engine.checks.document.figures.patterns import EDGE, ending_in, starting_with
from recipe_engine.checks.lexicon import topic

_TOPICS = topic("en", "figures"), topic("ja", "figures")


def _split(words: str) -> list[str]:
    return [word.replace("_", " ") for word in words.split()]


def listed(*keys: str) -> list[str]:
    """Give the words of these lists, or tables of lists."""
    entries = (each.get(key, "") for key in keys for each in _TOPICS)
    return _split(" ".join(e if isinstance(e, str) else " ".join(e.values()) for e in entries))


def grouped(key: str) -> list[tuple[str, Any]]:
    """Give each word of a table of lists, with the name of its list."""
    lists = (entry for each in _TOPICS for entry in each.get(key, {}).items())
    return [(word, name) for name, words in lists for word in _split(words)]


def values(key: str) -> dict[str, int]:
    return {word: value for each in _TOPICS for word, value in each.get(key, {}).items()}


def ahead(*keys: str) -> str:
    """Make a pattern for a whole word of these lists."""
    return f"(?:{EDGE}{starting_with(listed(*keys))}{EDGE})"


def behind(*keys: str) -> str:
    """Make the same for a pattern that is matched backwards."""
    return f"(?:{EDGE}{ending_in(listed(*keys))}{EDGE})"


def _counted(key: str, first: int, step: int = 1) -> dict[str, int]:
    return {word: first + step * place for place, word in enumerate(listed(key))}


ONES, TEENS, TENS = _counted("ones", 1), _counted("teens", 10), _counted("tens", 20, 10)
FIRST_ORDINALS = _counted("first_ordinals", 1)
ORDINALS = (
    FIRST_ORDINALS
    | {f"{word.replace('ve', 'f') if n == 12 else word}th": n for word, n in TEENS.items()}
    | {f"{word[:-1]}ieth": n for word, n in TENS.items()}
)
PARTS = {"half": 2, "quarter": 4} | {word: n for word, n in ORDINALS.items() if 3 <= n <= 10}
SCALES, SHORT_SCALES = values("scales"), values("short_scales")
LETTER_SCALES, KANJI_SCALES = values("letter_scales"), values("kanji_scales")
KANJI_DIGITS = "〇一二三四五六七八九"
VULGAR_FRACTIONS = {
    sign: Decimal(top) / bottom
    for bottom, signs in {2: "½", 3: "⅓⅔", 4: "¼ ¾", 5: "⅕⅖⅗⅘", 8: "⅛ ⅜ ⅝ ⅞"}.items()
    for top, sign in enumerate(signs, 1)
    if sign != " "
}
# Each has its value and the spelling of its unit.
WORDED = {w: (Decimal(name.split()[0]), name.partition(" ")[2]) for w, name in grouped("worded")}
HEDGES_BEFORE: dict[str, Hedge] = dict(grouped("hedges_before"))
HEDGES_AFTER: dict[str, Hedge] = dict(grouped("hedges_after"))

MONTHS = {name[:size]: n for name, n in _counted("months", 1).items() for size in (3, None)}
MONTHS["sept"] = 9
SHORT_MONTHS = MONTHS.keys() - listed("months")
JAPANESE_WEEKDAYS = "".join(listed("weekdays")[7:])
WEEKDAYS = {
    name + ending: n % 7
    for n, name in enumerate(listed("weekdays"))
    for ending in (("", "s") if name.isascii() else ("曜", "曜日"))
}
PARTS_OF_WEEK = dict.fromkeys(listed("working_days"), range(5))
PARTS_OF_WEEK |= dict.fromkeys(listed("weekend"), range(5, 7))
HOURS, ERAS = values("hours"), values("eras")
