"""Which language a sentence is in, and whether any source is."""

import re
from collections import Counter

from recipe_engine.checks.document.corpus import Corpus
from recipe_engine.checks.lexicon.scripts import HIRAGANA, JAPANESE, KATAKANA
from recipe_engine.checks.lexicon.speech import english_set

_JAPANESE = re.compile(f"[{JAPANESE}]")
_KANA = re.compile(f"[{HIRAGANA}{KATAKANA}]")
_CHINESE = re.compile("[们这說说没們這为个]|的[^なにで]|是[^非正]")
_OTHER_SCRIPT = re.compile("[\u0370-\u1dff\uac00-\ud7a3]")
_LATIN_WORD = re.compile("[a-zà-ÿ]+")
_ENGLISH = english_set("speech.common_words")
_OTHER_LATIN = english_set("speech.foreign_words")
_ADDRESS_OR_CODE = re.compile(r"(?:(?<![!-~])[!-~]*)?[@/\d][!-~]*")
_SAMPLE, _SAMPLES = 120, 24
# Below this, a language is that of a name, an address or a phrase in passing.
_LEAST_SHARE = 0.15


def language_name(text: str) -> str:
    """Japanese, English, or a word for some other that is enough to tell it from those."""
    words = _LATIN_WORD.findall(text.lower())
    if len(_OTHER_SCRIPT.findall(text)) > 2 * len(words):
        return "another script"
    if len(_JAPANESE.findall(text)) > len(words):
        return "Chinese" if not _KANA.search(text) and _CHINESE.search(text) else "Japanese"
    english = sum(word in _ENGLISH for word in words)
    other = sum(word in _OTHER_LATIN for word in words)
    return "another language" if other > english + 1 else "English" if words else ""


class Languages:
    """Inputs and notes are in the editor's language, which says nothing of the speakers'."""

    def __init__(self, corpus: Corpus) -> None:
        self._unread = map(languages_in, corpus.source_texts())
        self._spoken: set[str] = set()

    def in_sources(self, quote: str) -> bool:
        if not (language := language_name(quote)):
            return True
        while language not in self._spoken and (more := next(self._unread, None)) is not None:
            self._spoken |= more
        return not self._spoken or language in self._spoken


def languages_in(text: str) -> set[str]:
    sizes: Counter[str] = Counter()
    for start in range(0, len(text), max(_SAMPLE, len(text) // _SAMPLES)):
        for line in text[start : start + _SAMPLE].split("\n"):
            # Addresses and codes are in Latin letters whatever the language.
            line = _ADDRESS_OR_CODE.sub("", line)
            if language := language_name(line):
                sizes[language] += len(line) * (2 if language == "Japanese" else 1)
    return {language for language, size in sizes.items() if size >= _LEAST_SHARE * sizes.total()}
