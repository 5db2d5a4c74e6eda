"""What a source has, and a quote may leave out without saying so."""

import re
from collections.abc import Iterator

from recipe_engine.checks.document.mapped import Range
from recipe_engine.checks.lexicon.scripts import HIRAGANA, KANJI, KATAKANA, is_japanese
from recipe_engine.checks.lexicon.speech import SAYS, SAYS_JA, english, japanese
from recipe_engine.checks.quotes.negation import negations

_NOISE = r"(?:u+[hm]+|e+r+m*|a+h+|e+h+|h+m+|m+h?m+)\b"
_ENGLISH = re.compile(
    rf"""\b(?=[a-z])(?: {english("tidying.fillers")}\b | {_NOISE}
      | (?=y)(?<!\bdo\ )(?<!\bdid\ )(?<!\bif\ )(?<!\bas\ )(?<!n't\ )(?:you\s+|y')know\b
        (?!\s+(?:what|how|why|who|where|that)\b(?!'))
      | (?<!\bwhat\ )i\s+mean\b(?!\s+(?:it|that)[.,!])
      | (?=[sk])(?<!\bthis\ )(?<!\bthat\ )(?<!\bwhat\ )(?<!\bthe\ )(?<!\ba\ )(?:sort|kind)\s+of\b
      | (?:(?<=[^\w\s]\s)|(?<=\n)){english("tidying.interjections")}(?=\s*[,.?]|\s+{_NOISE})
      | (?=l)(?:(?<=was\ )|(?<=is\ )|(?<='s\ )|(?<=um\ )|(?<=uh\ ))like(?=,|\s+{_NOISE})
      | (?P<begun>[a-z]{{1,8}}+)[-—–]+\s*(?=(?P=begun))
    )""",
    re.IGNORECASE | re.VERBOSE,
)
_JAPANESE = re.compile(
    rf"""え[ーえぇ〜]*っ?と[ーお]?|え[ーぇ〜]+|[あそ]の[ーぉ〜]+|[あそ]のう(?=[、,\s])
      | う[ー〜]+ん|[あんま][ー〜]+|{japanese("tidying.fillers")}
      | あの(?![人時日頃方子]|とき|ころ)
      | (?<![{KANJI}{KATAKANA}])(?:その|こう)(?=[、,…\s.])
      | (?<!\w){japanese("tidying.interjections")}(?=[、,。\s])
      | ですね(?=[、,\s])|(?<=[{HIRAGANA}])(?:よね|ね|よ)[ーえ]?(?=[、,。\s])
      | (?<!\w)(?P<begun>\w{{1,4}})[、,…]+(?=(?P=begun))""",
    re.VERBOSE,
)
_ASIDE = re.compile(r"\([^()]{1,60}\)|\[[^\[\]]{1,60}\]|(?<=\])\(\S{1,300}\)|【[^【】]{1,20}】")
# The source's own "she said", between two parts of one quote.
_INTERRUPTION = re.compile(
    rf"""["”'’](?<=[,.!?].)[^"“”\f]{{0,120}}?\b{SAYS}\b[^"“”\f]{{0,160}}?\s["“'‘]
      | 」(?:と[^「」\f]{{0,40}}?{SAYS_JA}[^「」\f]{{0,20}})「""",
    re.VERBOSE,
)
_MINOR = re.compile(
    rf"\b{english('tidying.minor_words')}\b|{japanese('tidying.minor_words')}", re.IGNORECASE
)


def fillers(text: str) -> Iterator[Range]:
    for pattern in (_JAPANESE if is_japanese(text) else _ENGLISH, _INTERRUPTION):
        yield from (found.span() for found in pattern.finditer(text))
    yield from (found.span() for found in _ASIDE.finditer(text) if not negations(found[0]))


def minor_words(text: str) -> Iterator[Range]:
    """Give what an edited answer may lose besides, such as "well" and "really"."""
    return map(re.Match.span, _MINOR.finditer(text))
