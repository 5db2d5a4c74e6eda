"""What a speaker says again, or corrects at once. A quote may keep only the last attempt."""

import re
from bisect import bisect_left
from collections.abc import Iterator

from recipe_engine.checks.document.mapped import Range
from recipe_engine.checks.lexicon.scripts import KANJI, KATAKANA, is_japanese
from recipe_engine.checks.lexicon.speech import english, english_set, japanese
from recipe_engine.checks.quotes.negation import negations
from recipe_engine.checks.quotes.words import NUMBER, SLIP, SpokenToken

_PAUSE = re.compile(r"[,.、。…—–]")
_CUES = "tidying.corrections tidying.doubtful_corrections"
_CUE = rf"(?:\b{english(_CUES)}\b|{japanese(_CUES)})"
_SURE_CUE = re.compile(
    rf"\b{english('tidying.corrections')}\b|{japanese('tidying.corrections')}", re.IGNORECASE
)
# A pause, with any apology in it.
_BREAK = re.compile(
    rf"""(?:[,.、。…—–]|\s-|-\s|(?=じゃなくて、))[\s,.、。…—–-]*+
        (?P<cue>(?:(?:(?:oh|u[hm]|er|あっ?|えー|えっと)[,、\s]+)?{_CUE}(?:[,.、。…—–]+\s*|\s+(?=\S))){{0,4}})""",
    re.IGNORECASE | re.VERBOSE,
)
_NOUN_JA = re.compile(rf"[{KANJI}{KATAKANA}]{{1,8}}(?:さん)?\Z")
_UNFINISHED = english_set("tidying.unfinished")
_LONGEST = 8
_LONGEST_JA = 16


def stutters(text: str, words: list[SpokenToken], skips: dict[int, list[int]]) -> Iterator[Range]:
    """Give the words that are said again, as in "the roof is, uh, the roof is", by number."""
    keys = [word.key for word in words]
    longest = _LONGEST_JA if is_japanese(text) else _LONGEST
    for end in range(1, len(words)):
        # Neither ここ nor "twenty twenty" is a stutter.
        if not (pause := text[words[end - 1].end : words[end].start]) and end not in skips:
            continue
        earlier, again = keys[max(0, end - longest) : end], end
        while again < len(words):
            for size in range(1, len(earlier) + 1) if keys[again] in earlier else ():
                if earlier[-size] != keys[again]:
                    continue
                is_figure = keys[again].startswith(NUMBER) and again == end and not pause.strip()
                if earlier[-size:] == keys[again : again + size] and not is_figure:
                    yield end - size, again
                elif pause.strip() == "," and keys[again].isascii():
                    yield from _echoes(text, words, earlier[-size:], end, again)
            again = max(skips[again]) if again in skips and again - end < 20 else len(words)


def _echoes(
    text: str, words: list[SpokenToken], said: list[str], end: int, again: int
) -> Iterator[Range]:
    """Find an opening that comes again: "I wouldn't go, I wouldn't, but", "I just, um, I went"."""
    size = 0
    while (
        size < len(said) and again + size + 1 < len(words) and words[again + size].key == said[size]
    ):
        size += 1
    if not size or said[size : size + 1] == ["not"]:
        return
    stands_apart = _PAUSE.search(text, words[again + size - 1].end, words[again + size].start)
    if (stands_apart and size > 1) or (len(said) == size + 1 and again > end):
        yield end, again + size


def corrections(
    text: str, words: list[SpokenToken], skips: dict[int, list[int]]
) -> Iterator[Range]:
    """Give the slips ("on Monday, sorry, on Tuesday") and false starts, by number."""
    starts = [word.start for word in words]
    for pause in _BREAK.finditer(text):
        end, again = bisect_left(starts, pause.start()), bisect_left(starts, pause.end())
        if not end or again == len(words):
            continue
        is_cut_off = words[end - 1].key in _UNFINISHED or pause[0].strip() in ("—", "–", "--", "-")
        if not (pause["cue"] or is_cut_off):
            continue
        for right in (again, *skips.get(again, ())):
            if right < len(words):
                yield from (
                    (first, right) for first in _slips(text, words, end, right, pause["cue"])
                )


def _slips(text: str, words: list[SpokenToken], end: int, right: int, cue: str) -> Iterator[int]:
    """Give the starts of what the words at `right` could take the place of."""
    key, last = words[right].key, words[end - 1]
    for first in range(
        end - 1, max(-1, end - 1 - (_LONGEST if key.isascii() else _LONGEST_JA)), -1
    ):
        is_figure = key.startswith(NUMBER) and words[first].key.startswith(NUMBER)
        if words[first].key == key or (cue and is_figure and end - first <= 4):
            yield first
        if first and _PAUSE.search(text, words[first - 1].end, words[first].start):
            break
    if not _SURE_CUE.search(cue) or negations(text[last.start : last.end]):
        return
    # One name or noun for another.
    if last.key == SLIP:
        yield end - 1
    elif key.isascii():
        if text[last.start].isupper() and text[words[right].start].isupper():
            yield end - 1
    elif noun := _NOUN_JA.search(text, max(0, last.end - 10), last.end):
        yield max(0, end - len(noun[0]))
