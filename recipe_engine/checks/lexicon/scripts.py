"""The letters of Japanese, to put between the brackets of a pattern."""

import re

from recipe_engine.checks.lexicon import Language

KANJI = "\u3400-\u9fff\uf900-\ufaff\U00020000-\U0003ffff々〆"
HIRAGANA = "ぁ-ゖ"
KATAKANA = "ァ-ヺー"
JAPANESE = KANJI + HIRAGANA + KATAKANA
HALF_WIDTH_KATAKANA = "ｦ-ﾟ"
# With the full-width space, and the marks that repeat a kana.
JAPANESE_SIGNS = "\u3000-\u3004\u3007-\u303f\u3099-\u30a0・ヽヾ"

_JAPANESE_LETTER = re.compile(f"[{JAPANESE}]")


def is_japanese(text: str) -> bool:
    return _JAPANESE_LETTER.search(text) is not None


def language_of(text: str) -> Language:
    """Choose a lexicon for a sentence. One Japanese name does not make English Japanese."""
    return "ja" if len(_JAPANESE_LETTER.findall(text)) * 5 > len(text) else "en"
