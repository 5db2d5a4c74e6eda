"""What a source has, and a quote may leave out without saying so."""

import re
from collections.abc import Iterator

from recipe_engine.checks.document.mapped import Range
from recipe_engine.checks.lexicon.speech import SAYS, SAYS_JA
from recipe_engine.checks.quotes.languages import is_japanese
from recipe_engine.checks.quotes.negation import negations
from recipe_engine.checks.quotes.words import NUMBER, Word

_NOISE = r"(?:u+[hm]+|e+r+m*|a+h+|e+h+|h+m+|m+h?m+|uh-huh)\b"
_ENGLISH = re.compile(
    rf"""\b(?=[a-z])(?: {_NOISE}
      | (?=y)(?<!\bdo\ )(?<!\bdid\ )(?<!\bif\ )(?<!\bas\ )(?<!n't\ )(?:you\s+|y')know\b
        (?!\s+(?:what|how|why|who|where|that)\b(?!'))
      | (?<!\bwhat\ )i\s+mean\b(?!\s+(?:it|that)[.,!])
      | (?:basically|actually)\b
      | (?=[sk])(?<!\bthis\ )(?<!\bthat\ )(?<!\bwhat\ )(?<!\bthe\ )(?<!\ba\ )(?:sort|kind)\s+of\b
      | (?:(?<=[^\w\s]\s)|(?<=\n))
        (?:like|well|so|look|okay|ok|right|yeah|oh|frankly|honestly|you\s+see)(?=\s*[,.?]|\s+{_NOISE})
      | (?=l)(?:(?<=was\ )|(?<=is\ )|(?<='s\ )|(?<=um\ )|(?<=uh\ ))like(?=,|\s+{_NOISE})
      | (?P<begun>[a-z]{{1,8}}+)[-—–]+\s*(?=(?P=begun))
    )""",
    re.IGNORECASE | re.VERBOSE,
)
_JAPANESE = re.compile(
    r"""え[ーえぇ〜]*っ?と[ーお]?|え[ーぇ〜]+|ええ|[あそ]の[ーぉ〜]+|[あそ]のう(?=[、,\s])
      | う[ー〜]+ん|[あんま][ー〜]+
      | あの(?![人時日頃方子]|とき|ころ)|ま[あぁ]|なんか|(?:なん|何)(?:という|て[いゆ]う)か
      | いや[あぁー]
      | (?<![一-龥ァ-ヶ])(?:その|こう)(?=[、,…\s.])
      | (?<!\w)(?:ま|あ|え|はい|うん|いや|もう)(?=[、,。\s])
      | ですね(?=[、,\s])|(?<=[ぁ-ん])(?:よね|ね|よ)[ーえ]?(?=[、,。\s])
      | (?<!\w)(?P<begun>\w{1,4})[、,…]+(?=(?P=begun))""",
    re.VERBOSE,
)
_ASIDE = re.compile(r"\([^()]{1,60}\)|\[[^\[\]]{1,60}\]|(?<=\])\(\S{1,300}\)|【[^【】]{1,20}】")
# The source's own "she said", between two parts of one quote.
_INTERRUPTION = re.compile(
    rf"""["”'’](?<=[,.!?].)[^"“”\f]{{0,120}}?\b{SAYS}\b[^"“”\f]{{0,160}}?\s["“'‘]
      | 」(?:と[^「」\f]{{0,40}}?{SAYS_JA}[^「」\f]{{0,20}})「""",
    re.VERBOSE,
)
_LONGEST_STUTTER = 8


def fillers(text: str) -> Iterator[Range]:
    for pattern in (_JAPANESE if is_japanese(text) else _ENGLISH, _INTERRUPTION):
        yield from (found.span() for found in pattern.finditer(text))
    yield from (found.span() for found in _ASIDE.finditer(text) if not negations(found[0]))


def stutters(text: str, words: list[Word], skips: dict[int, list[int]]) -> Iterator[Range]:
    """Where words start and where they start again, as in "the roof is, uh, the roof is"."""
    keys = [word.key for word in words]
    for end in range(1, len(words)):
        # Neither ここ nor "twenty twenty" is a stutter.
        if not (pause := text[words[end - 1].end : words[end].start]) and end not in skips:
            continue
        again = end
        while again < len(words):
            earlier = keys[max(0, end - _LONGEST_STUTTER) : end]
            for size in range(1, len(earlier) + 1) if keys[again] in earlier else ():
                is_figure = keys[again].startswith(NUMBER) and again == end and not pause.strip()
                if earlier[-size:] == keys[again : again + size] and not is_figure:
                    yield end - size, again
            again = max(skips[again]) if again in skips and again - end < 20 else len(words)
