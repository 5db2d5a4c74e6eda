"""The passage that a quote is most like."""

import re
from typing import NamedTuple

from rapidfuzz import fuzz
from rapidfuzz.distance import Indel

from recipe_engine.checks.document.mapped import Range
from recipe_engine.checks.lexicon.scripts import HIRAGANA
from recipe_engine.checks.quotes.alignment import Excerpt, Phrase
from recipe_engine.checks.quotes.matching import Matcher

_MOST_WORDS = 200
_LEAST_LIKENESS = 0.25
# A quotation mark, and no apostrophe.
MARK = re.compile(r"""["“”«»「」『』〝〟‘]|(?<!\w)['’]""")
_REST_OF_CLAUSE = re.compile(f"[{HIRAGANA}]{{1,5}}(?![{HIRAGANA}])")


class Nearest(NamedTuple):
    # From 0 to 1.
    likeness: float
    start: int
    end: int


def nearest(matcher: Matcher, phrase: Phrase, within: Range | None = None) -> Nearest | None:
    keys = [word.key for word in phrase.words[:_MOST_WORDS]]
    places = [within] if within else matcher.likely(phrase)
    found = (_within(matcher.excerpt(around), keys) for around in places)
    return max((each for each in found if each and each.likeness >= _LEAST_LIKENESS), default=None)


def _within(excerpt: Excerpt, keys: list[str]) -> Nearest | None:
    words = excerpt.words[: 3 * _MOST_WORDS]
    said = [word.key for word in words]
    if not (place := fuzz.partial_ratio_alignment(keys, said)) or not place.score:
        return None
    # That place is as long as the quote, but the passage may be longer or shorter.
    first, last = place.dest_start, place.dest_end
    slack = range(-4, 5)
    first = max(
        (first + step for step in slack if 0 <= first + step < last),
        key=lambda start: Indel.normalized_similarity(keys, said[start:last]),
    )
    last = max(
        (last + step for step in slack if first < last + step <= len(said)),
        key=lambda end: Indel.normalized_similarity(keys, said[first:end]),
    )
    likeness = Indel.normalized_similarity(keys, said[first:last])
    # A changed word at either end is part of the passage too.
    if said[first] != keys[0]:
        first = max(
            0, first - _to_the_end(keys, said[first], said[max(0, first - 4) : first][::-1])
        )
    if said[last - 1] != keys[-1]:
        last = min(len(said), last + _to_the_end(keys[::-1], said[last - 1], said[last : last + 4]))
    first, last = _inside_marks(excerpt, first, last)
    start, end = words[first].start, words[last - 1].end
    if ending := _REST_OF_CLAUSE.match(excerpt.text, end):
        end = ending.end()
    return Nearest(likeness, excerpt.offset + start, excerpt.offset + end)


def _inside_marks(excerpt: Excerpt, first: int, last: int) -> tuple[int, int]:
    """Without a few words that lie beyond the source's own quote, such as its "said"."""
    words, reach = excerpt.words, min(4, (last - first) // 3)

    def follows_mark(index: int) -> bool:
        return bool(MARK.search(excerpt.text, words[index - 1].end, words[index].start))

    marks = list(filter(follows_mark, range(first + 1, last)))
    if len(marks) != 1:
        return first, last
    if last - marks[0] <= reach:
        return first, marks[0]
    return (marks[0] if marks[0] - first <= reach else first), last


def _to_the_end(keys: list[str], edge: str, beyond: list[str]) -> int:
    """How many of the words `beyond` an edge of the passage stand for the first of `keys`."""
    if keys[0] in beyond:
        return beyond.index(keys[0]) + 1
    return keys.index(edge) if edge in keys[:3] else 0
