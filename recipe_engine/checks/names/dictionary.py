"""Which English words are ordinary ones, so that a capital on them proves nothing."""

import gzip
import re
from bisect import bisect_left
from functools import cache, lru_cache
from importlib.metadata import distribution

from recipe_engine.checks.names import english_words as words

_PREFIX = re.compile(
    "anti|auto|bio|co|counter|cyber|de|dis|eco|geo|hyper|inter|micro|mid|mis|multi|neuro|non|out"
    "|over|post|pre|re|semi|sub|super|tele|un|under|up"
)
_SUFFIX = re.compile(
    "(?:s|ed|ing|ers|ly|ally|ness|less|ful|able|ability|ship|wide|wise|ment|ism|ists?|ity|al"
    "|i[sz](?:e|es|ed|ing|ation))$"
)
_LEARNED_ENDING = re.compile(
    r".{3}(?:[st]ion|ness|[ia]ble|ency|ative|ical|ential|olog(?:y|ist)|scop(?:y|ie)|meter|itie)s?$"
)
# Two words joined make a name if the second is one of these: Blackwood, but Floodwater.
_NAME_ENDING = re.compile(
    "(?:born|borough|bourne|bridge|brook|burn|bury|by|castle|chester|cliff|combe|cott|crest|croft"
    "|dale|don|field|ford|gate|grove|hall|ham|haven|hill|holm|hurst|lake|land|ley|lock|man|mere"
    "|mont|moor|more|mouth|point|pool|port|ridge|shaw|shire|smith|son|star|stead|stone|tech|ton"
    "|town|vale|view|ville|water|well|wich|wick|win|wood|worth|wright)s?$"
)


@cache
def _entries() -> list[bytes]:
    """LemmInflect's sorted lines of `form,part of speech,lemma`, where names have a capital.

    Its file is read, and not imported: importing the package imports spaCy, if that is there.
    """
    file = distribution("lemminflect").locate_file("lemminflect/resources/lemma_lu.csv.gz")
    with gzip.open(str(file)) as lines:
        return sorted(lines.read().splitlines())


def is_listed(form: str) -> bool:
    opening = f"{form},".encode()
    place = bisect_left(_entries(), opening)
    return place < len(_entries()) and _entries()[place].startswith(opening)


def _is_known(word: str) -> bool:
    return word in words.ORDINARY or is_listed(word)


@lru_cache(maxsize=4096)
def is_ordinary(word: str) -> bool:
    """Whether a word in lower case is in the dictionary, or is built from words that are."""
    if _is_known(word):
        return True
    if not 6 <= len(word) <= 30 or is_listed(word.title()):
        return False
    if _LEARNED_ENDING.search(word):
        return True
    stems = [word]
    if (suffix := _SUFFIX.search(word)) and suffix.start() >= 4:
        stem = word[: suffix.start()]
        stems += [stem] if suffix[0] == "s" else [stem, f"{stem}e", f"{stem[:-1]}y"]
    stems += [stem[prefix.end() :] for stem in stems if (prefix := _PREFIX.match(stem))]
    if any(len(stem) >= 5 and _is_known(stem) for stem in stems):
        return True
    return not _NAME_ENDING.search(word) and any(
        _is_known(word[:cut]) and _is_known(word[cut:]) for cut in range(4, len(word) - 3)
    )
