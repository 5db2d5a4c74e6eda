"""The lexicon's English words for names, and whether a word looks like an ordinary one."""

import re
from functools import lru_cache

from recipe_engine.checks.lexicon import any_of, word_list


def _words(*paths: str) -> frozenset[str]:
    return frozenset(word for path in paths for word in word_list("en", path))


MINOR = _words("names.minor")
FUNCTION = MINOR | _words("names.function")
CALENDAR = _words("names.calendar")
PEOPLES = _words("names.peoples")
GIVEN_NAMES = _words("names.given_names")
PARTICLES = _words("people.particles") - GIVEN_NAMES
TITLES = _words("people.honorifics", "people.titles", "people.also_names")
TITLES_ALSO_NAMES = _words("people.also_names")
# Written with a full stop that ends no sentence.
SHORT_TITLES = TITLES & {word.lower() for word in _words("sentences.abbreviations")}
LEGAL_FORMS = _words("names.legal_forms", "people.suffixes")
BODIES = _words("names.bodies")
KINDS = BODIES | _words("names.places")
NO_SURNAMES = KINDS - _words("names.kinds_also_surnames")
BEFORE_PLACES = _words("names.before_places")
ALWAYS_CAPITAL = KINDS | _words("names.always_capital")
COMMON_ACRONYMS = _words("names.acronyms")
SAME_NAMES = [group.split("=") for group in word_list("en", "names.same_names")]
SAME_WORDS = [group.split("=") for group in word_list("en", "names.same_words")]
TRADES = word_list("en", "names.trades")
NO_NAMES = FUNCTION | TITLES | LEGAL_FORMS | ALWAYS_CAPITAL

_ORDINARY = (NO_NAMES - SHORT_TITLES) | _words("names.ordinary")
_PREFIX = re.compile(any_of(_words("names.prefixes")) + "(?=.{4})")
_ENDING = re.compile(".{3}" + any_of(_words("names.endings")) + "$")


@lru_cache(maxsize=4096)
def is_ordinary(word: str) -> bool:
    """Say whether a word in lower case is a common one, or built like one. Many rarer ones fail."""
    stems = {word}
    for suffix in word_list("en", "names.suffixes"):
        if word.endswith(suffix) and len(stem := word.removesuffix(suffix)) > 2:
            stems |= {stem, f"{stem}e", re.sub("i$", "y", stem), re.sub(r"(.)\1$", r"\1", stem)}
    stems |= {stem[prefix.end() :] for stem in stems if (prefix := _PREFIX.match(stem))}
    return bool(_ENDING.search(word)) or not _ORDINARY.isdisjoint(stems)
