"""Finds a casualty count of one. A source may say "a man died", so it is not always a claim."""

from recipe_engine.checks.document.figures import number_words as words
from recipe_engine.checks.document.figures.patterns import Lazy, any_of

_PEOPLE = r"(?:\s(?:person|people|m[ae]n|wom[ae]n|child|children|(?:worker|passenger|resident)s?))?"
_VERB = r"(?:\s(?:was|were|has|have|is|are|been|remains?|still|seriously)){0,3}"
_MANY = rf"(?:\d\d|[2-9{words.KANJI_DIGITS[2:]}十百]|\b(?!one){any_of(words.ONES | words.TEENS)})"
_HARMS = [
    rf"(?:{_PEOPLE}{_VERB}\s(?:{english})\b|[人名]が?(?:{japanese}))"
    for english, japanese in (
        ("died|dead|killed", "死亡|亡くな|犠牲"),
        ("injured|hurt|wounded", "けが|負傷|[重軽]+傷"),
        ("missing", "行方不明|不明"),
        ("arrested", "逮捕"),
    )
]
_COUNTS = [(Lazy(f"(?:one|一){harm}"), Lazy(_MANY + harm)) for harm in _HARMS]


def is_one_casualty(text: str, start: int) -> bool:
    return any(one.re.match(text, start) for one, _ in _COUNTS)


def counted_casualties(corpus: str) -> list[Lazy]:
    """Give a pattern that makes "one" a claim, for each harm where the sources count several."""
    return [one for one, many in _COUNTS if many.re.search(corpus)]
