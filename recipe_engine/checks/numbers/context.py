"""The words around a draft's figure, which show what it is about."""

from bisect import bisect_right

from recipe_engine.checks.document.analysed import AnalysedText
from recipe_engine.checks.document.figures import words
from recipe_engine.checks.document.figures.figure import Figure
from recipe_engine.checks.document.figures.patterns import Lazy
from recipe_engine.checks.lexicon.scripts import KANJI, KATAKANA

_TERM = Lazy(
    rf"""\b(?!{words.ahead("function_words", "up_verbs", "down_verbs")})([a-z]{{3,5}})
    | (?=([{KANJI}{KATAKANA}]{{2}}))"""
)


def terms(text: str) -> list[str]:
    """Give the beginnings of English words, and each two letters of Japanese nouns."""
    return list(dict.fromkeys(map("".join, _TERM.re.findall(text.lower()))))


def sentences_to(draft: AnalysedText, figure: Figure, reach: int) -> tuple[int, int, int]:
    """Give the start of the sentence before the figure's own, and the start and end of its own.

    A paragraph's first sentence has none before it, unless that is a heading.
    """
    at = max(0, bisect_right(draft.sentences, figure.start, key=lambda each: each[0]) - 1)
    (earlier, gap), (start, end) = draft.sentences[max(0, at - 1)], draft.sentences[at]
    if "\n\n" in draft.text[gap:start] and draft.text[gap - 1] in ".。":
        earlier = start
    start, end = max(start, figure.start - reach), min(max(end, figure.end), figure.end + reach)
    return max(earlier, start - 2 * reach), start, end
