"""Join words and characters into phrases: the parts of a line that no wide gap divides."""

import re
from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

from recipe_engine.sources.appearance import superscript
from recipe_engine.sources.layout.boxes import (
    DOWN,
    SENTENCE_END,
    Box,
    Gap,
    by_angle,
    is_japanese,
    rows_of,
)

_KANA = re.compile(r"[ぁ-ヿ\s]+")
_KANJI = re.compile("[々一-鿿]")
_LIST_MARK = re.compile(
    r"[•·▪■●○◦‣*※・$€£¥\uf000-\uf0ff]|\(?([0-9]{1,2}|[A-Za-z]|[ivx]+)[.)]|[（(]\w[)）]|[①-⑳]"
)


def phrases_of(words: Iterable[Box]) -> list[Box]:
    """Take words in the order in which they were drawn. One with no text only fills its gap."""
    runs = _merged(_drawn_once(words), _is_same_run)
    phrases = _merged(without_furigana(runs), _goes_on)
    for order, phrase in enumerate(phrases):
        phrase.order = order
    # The parts of a line are not always drawn one after another.
    rows = (row for group in by_angle(phrases) for row in rows_of(group))
    whole = (each for row in rows for each in _merged(row, _touches))
    return [phrase for phrase in whole if phrase.text.strip()]


def without_furigana(boxes: list[Box]) -> list[Box]:
    bases = sorted((box for box in boxes if _KANJI.search(box.text)), key=lambda box: box.base)

    def is_furigana(box: Box) -> bool:
        first, last = (
            bisect_left(bases, box.base - lines * box.size, key=lambda each: each.base)
            for lines in (4, 0)
        )
        return any(
            box.angle == base.angle
            and box.size < 0.66 * base.size
            and 0.55 < (box.base - base.base) / base.size < 1.6
            and base.start < box.end
            and box.start < base.end
            for base in bases[first:last]
        )

    return [box for box in boxes if not (_KANA.fullmatch(box.text) and is_furigana(box))]


def _drawn_once(words: Iterable[Box]) -> Iterator[Box]:
    """Drop the copies that are printed over a word, a little to one side, to make it bold."""
    seen: dict[tuple[str, int], list[Box]] = {}
    for word in words:
        line = round(word.base / 4)
        reach = min(0.15 * word.size, 0.5 * (word.end - word.start))
        if not any(
            abs(other.start - word.start) <= reach and abs(other.base - word.base) <= reach
            for near in (line - 1, line, line + 1)
            for other in seen.get((word.text, near), ())
        ):
            seen.setdefault((word.text, line), []).append(word)
            yield word


def _merged(boxes: Iterable[Box], belong_together: Callable[[Box, Box], bool]) -> list[Box]:
    merged: list[Box] = []
    for box in boxes:
        if merged and belong_together(merged[-1], box):
            _extend(merged[-1], box)
        else:
            merged.append(replace(box))
    return merged


def _is_same_run(last: Box, box: Box) -> bool:
    is_level = abs(last.base - box.base) < 0.25 * box.size or box.angle == DOWN
    return is_level and abs(last.size - box.size) < 0.1 * box.size and _goes_on(last, box)


def _touches(last: Box, box: Box) -> bool:
    return _gap(last, box) < 0.5 * box.size and _goes_on(last, box)


def _goes_on(last: Box, box: Box) -> bool:
    size = max(last.size, box.size)
    # In a vertical line, a comma or a small kana can stand well to the right.
    if last.angle != box.angle or abs(box.base - last.base) > size * (
        0.6 + 0.3 * (box.angle == DOWN)
    ):
        return False
    gap = _gap(last, box) / size
    if box.follows_rule or gap < (-1.5 if len(box.text) < 2 or box.angle == DOWN else -0.5):
        return False
    if gap <= 0.8:  # Columns of figures stand closer than other columns.
        return gap < 0.45 or not (last.text[-1:].isdigit() and box.text[:1].isdigit())
    if _LIST_MARK.fullmatch(last.text):
        return box.start > last.start and gap < 6
    # Typists leave two spaces after a sentence.
    return gap < 1.4 and box.follows_space and bool(SENTENCE_END.search(last.text))


def _gap(last: Box, box: Box) -> float:
    return max(box.start - last.end, last.start - box.end)


def _extend(last: Box, box: Box) -> None:
    size, text = max(last.size, box.size), box.text
    gap = _gap(last, box) / size
    if is_japanese(last.text[-1:]) or is_japanese(text):
        space = " " * (gap > (0.15 if box.follows_space else 0.8))
    else:
        space = " " * (box.follows_space or gap > 0.15)
    if _is_raised(box, last):
        text = superscript(text)
    elif _is_raised(last, box):
        last.text, last.base, last.size = superscript(last.text), box.base, box.size
    elif box.size > last.size:
        last.base, last.size = box.base, box.size
    head = last.text.rstrip(" ") + space if space and last.text else last.text
    wide = (Gap(len(head), last.end, box.start),) if gap > 0.4 and head and text else ()
    last.gaps += wide + tuple(each._replace(at=each.at + len(head)) for each in box.gaps)
    last.text = head + text
    last.order = min(last.order, box.order)
    last.start, last.end = min(last.start, box.start), max(last.end, box.end)


def _is_raised(mark: Box, base: Box) -> bool:
    rise = (mark.base - base.base) / base.size
    # Small digits stand in the middle of a vertical line, and are no marks there.
    least = 0.4 if mark.angle == DOWN else 0.15 if mark.size < 0.9 * base.size else 0.28
    return len(mark.text) <= 12 and base.size * 1.01 > mark.size > 0.4 * base.size and rise > least
