"""The languages that the sources are in, and whether a name could be a translation."""

import re
from collections.abc import Iterator

from recipe_engine.checks.document.corpus import Corpus
from recipe_engine.checks.names.name import Name

_JAPANESE = re.compile(r"[ぁ-ヿ一-鿿]{1,2}")
_LATIN = re.compile(r"[A-Za-z]{2,}")
_OTHER_SCRIPTS = re.compile(r"[Ͱ-ࣿऀ-๿가-힣]{1,5}")
_ENGLISH = frozenset(("the", "and", "of", "to", "is", "was", "that", "for", "with", "will", "we"))
_OTHER_WORDS = frozenset(
    ("der", "die", "das", "und", "ist", "le", "les", "et", "est", "une", "el", "los", "que", "che")
)
_SAMPLE = 250


def languages_of(corpus: Corpus) -> set[str]:
    """Of `en`, `ja` and `other`. An editor's note in English makes no source English."""
    languages: set[str] = set()
    for text in corpus.source_texts():
        step = max(_SAMPLE, len(text) // 4 + 1)
        samples = (text[each : each + _SAMPLE] for each in range(0, len(text), step))
        languages.update(_languages(" ".join(samples)))
    return languages


def _languages(text: str) -> Iterator[str]:
    """Each that has a fair share of the words: a few names in another script do not count."""
    words = _LATIN.findall(text)
    counts = {"ja": len(_JAPANESE.findall(text)), "other": len(_OTHER_SCRIPTS.findall(text))}
    is_other = sum(word in _OTHER_WORDS for word in words) > 1 + sum(w in _ENGLISH for w in words)
    counts["other" if is_other else "en"] = len(words)
    return (language for language, count in counts.items() if count > sum(counts.values()) / 4)


def may_be_translated(name: Name, languages: set[str]) -> bool:
    if name.language is None:
        return False
    others = languages - {name.language}
    return bool(others) and (name.language not in languages or name.looks_foreign)
