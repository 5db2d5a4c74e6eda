"""Reduces a text to its terms: the words that carry its content, each in one spelling."""

import re
from collections.abc import Iterator

from recipe_engine.checks.lexicon import word_list
from recipe_engine.checks.lexicon.scripts import JAPANESE
from recipe_engine.checks.sudachi import sudachi

_RUN = re.compile(
    rf"(?P<number>\d(?:[\d,.]*\d)?)|(?P<japanese>[{JAPANESE}]{{1,500}})|[^\W\d_{JAPANESE}]+"
)
_ENDING = re.compile(r"(?<=...)(?:ing|ie[sd]|e[sd]?|s|ly|y)$")
_STEM_LETTERS = 6
_CONTENT = ("名詞", "動詞", "形容詞", "形状詞")
_FUNCTION_WORDS = frozenset(word_list("en", "claims.function_words")).union(
    word_list("ja", "claims.function_words")
)


def terms_of(text: str) -> set[str]:
    terms = set()
    for run in _RUN.finditer(text.lower()):
        if run["number"]:
            terms.add(run[0].replace(",", ""))
        elif run["japanese"]:
            terms.update(_japanese_terms(run[0]))
        elif len(run[0]) > 1 and run[0] not in _FUNCTION_WORDS:
            terms.add(_ENDING.sub("", run[0])[:_STEM_LETTERS])
    return terms


def _japanese_terms(run: str) -> Iterator[str]:
    with sudachi() as (_, tokenizer):
        words = [
            (part.normalized_form(), *part.part_of_speech()[:2])
            for word in tokenizer.tokenize(run)
            for part in word.split("A", add_single=True)
        ]
    for form, kind, detail in words:
        if kind in _CONTENT and detail != "非自立可能" and form not in _FUNCTION_WORDS:
            yield form
