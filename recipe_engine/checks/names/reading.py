"""The names of a draft, in both languages."""

import re

from recipe_engine.checks.document.corpus import Corpus
from recipe_engine.checks.document.mapped import Range
from recipe_engine.checks.names.index import Index
from recipe_engine.checks.names.name import Name

_KANJI_OR_KATAKANA = re.compile(r"[ァ-ヺ一-鿿]")
_CAPITAL = re.compile(r"[A-ZÀ-ԯ]")
_BROKEN_WORD = re.compile(r"-\n(?=[a-z])|(?<=-)\n|(?<=[ぁ-鿿])\s+(?=[ぁ-鿿])")


def names_in(text: str, corpus: Corpus) -> list[Name]:
    """In order. A language's rules are loaded only when a draft has its script."""
    index = Index(corpus)
    names: list[Name] = []
    if _CAPITAL.search(text):
        from recipe_engine.checks.names.english_names import EnglishNames

        names += EnglishNames(text, index)
    if _KANJI_OR_KATAKANA.search(text):
        from recipe_engine.checks.names.japanese_names import JapaneseNames

        names += JapaneseNames(text, index)
    return sorted(names, key=lambda name: name.at)


def spelling_at(corpus: Corpus, at: Range) -> str:
    """A source's name as a draft would have it: on one line, and not shouted."""
    name = " ".join(_BROKEN_WORD.sub("", corpus.text[slice(*at)]).split())
    return name.title() if name.islower() or (name.isupper() and len(name) > 4) else name
