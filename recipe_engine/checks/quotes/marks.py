"""What stands between quotation marks."""

import re
from collections.abc import Iterator
from typing import NamedTuple

_CLOSERS = {"「": "」", "『": "』", "〝": "〟", "«": "»", "“": '"', '"': '"', "‘": "'", "'": "'"}
_STRAIGHT = {"”": '"', "’": "'", "〞": "〟"}
_MARK = re.compile(r"""["'“”‘’「」『』〝〟〞«»\n]""")
_BLANK_LINE = re.compile(r"\n[ \t]*\n")
_ELISION = re.compile(r"(?:\d0s|\d\d(?!\w)(?![ ,.%]?\w+['’])|(?:em|til|tis|cause|cos|n|bout)\b)")
_DEEPEST = 4


class Marked(NamedTuple):
    """The text within a pair of marks. An unclosed one runs to the end of its paragraph."""

    start: int
    end: int
    mark: str
    closed: bool = True


def marked(text: str) -> Iterator[Marked]:
    """The outermost quotations, in order."""
    opened: list[int] = []
    # Pairs within a mark that is still open. They are outermost if it proves to be an apostrophe.
    inner: list[Marked] = []
    for found in _MARK.finditer(text):
        at, mark = found.start(), found[0]
        if mark == "\n":
            if opened and _breaks_off(text, at, opened[0]):
                yield from _unclosed(text, opened, inner, at)
                opened, inner = [], []
        elif (depth := _closed_by(text, at, opened)) is not None:
            start = opened[depth]
            del opened[depth:]
            while inner and inner[-1].start > start:
                inner.pop()
            inner.append(Marked(start + 1, at, text[start]))
            if not opened:
                yield inner.pop()
        elif len(opened) < _DEEPEST and _opens(text, at):
            opened.append(at)
    yield from _unclosed(text, opened, inner, len(text))


def _breaks_off(text: str, at: int, opening: int) -> bool:
    """A quote ends with its paragraph, unless the next mark to come is the one that closes it."""
    if not _BLANK_LINE.match(text, at):
        return text[at + 1 : at + 2] == text[opening] and text[at - 1] in ".!?。"
    if text[opening] in "'‘":
        return True
    closer = _CLOSERS[text[opening]]
    ahead = re.compile(f"[{text[opening]}{closer}”]").search(text, at, opening + 3000)
    return not ahead or _closed_by(text, ahead.start(), [opening]) is None


def _unclosed(text: str, opened: list[int], inner: list[Marked], end: int) -> Iterator[Marked]:
    if not opened:
        return
    start, mark = opened[0] + 1, text[opened[0]]
    runs_on = text[end : end + 10].lstrip().startswith(mark)
    if runs_on or not (inner or mark in "'‘"):
        yield Marked(start, end, mark, closed=False)
    else:
        yield from inner


def _in_word(character: str) -> bool:
    return character.isalnum() and character < "\u3000"


def _opens(text: str, at: int) -> bool:
    mark, before, after = text[at], text[at - 1 : at], text[at + 1 : at + 2]
    if mark not in "\"'‘":
        return mark in _CLOSERS
    if _in_word(before) or not after.strip() or after in ",;:)" or before in tuple(".!?"):
        return False
    return mark == '"' or not _ELISION.match(text, at + 1)


def _closed_by(text: str, at: int, opened: list[int]) -> int | None:
    """Which of the open marks this one closes."""
    mark, before, after = text[at], text[at - 1 : at], text[at + 1 : at + 2]
    closer = _STRAIGHT.get(mark, mark)
    closers = [_CLOSERS[text[each]] for each in opened]
    if closer == '"' and closer not in closers:
        closer = "〟"
    if closer not in closers:
        return None
    if mark in "\"'’" and (before.isspace() or before in "([") and after.strip():
        return None
    if closer == "'" and _in_word(after):
        return None
    could_be_a_sign = before == "s" if closer == "'" else before.isdigit()
    if could_be_a_sign and after == " " and _closes_later(text, at, closer):
        return None
    return len(closers) - 1 - closers[::-1].index(closer)


def _closes_later(text: str, at: int, closer: str) -> bool:
    """True of the first mark in 'the players' union,' and in "a 12" pipe," alike."""
    family = "'‘’" if closer == "'" else '"“”'
    for found in _MARK.finditer(text, at + 1, at + 400):
        place = found.start()
        before, after = text[place - 1], text[place + 1 : place + 2]
        if _BLANK_LINE.match(text, place):
            break
        if found[0] in family and not (_in_word(before) and _in_word(after)):
            is_a_sign = before == "s" if closer == "'" else before.isdigit()
            if not (is_a_sign and after == " "):
                return not _opens(text, place)
    return False
