"""The lines that layout puts among a text's words: running headers, footers and captions."""

import re
from collections.abc import Iterator

from recipe_engine.checks.document.corpus import Corpus
from recipe_engine.checks.document.mapped import Range
from recipe_engine.checks.lexicon.scripts import HIRAGANA
from recipe_engine.checks.lexicon.speech import english, japanese

_LINE = re.compile(r"^[ \t]*(\S.{0,200})$", re.MULTILINE)
_PAGE_NUMBER = re.compile(
    r"""^\W*(?:Page|PAGE|p\.)\s?\d+\b | \b(?:Page|PAGE)\s\d+(?:\s?(?:of|/)\s?\d+)?\W*$
      | ^\W*\d+\s?(?:of|/)\s?\d+\W*$ | ^[-–—]\s?\d+\s?[-–—]$ | (?<!\w)\d+\s?(?:ページ|頁)\W*$""",
    re.VERBOSE,
)
_CAPTION = re.compile(
    rf"[\[(【▲]?(?:{english('speech.captions')}|{japanese('speech.captions')})"
    r"(?:\s?\d[\d.-]*(?:[\s:\])】]|$)|[:】=])"
)
# No sentence, and no part of one: in title case, or in Japanese without a stop or an ending.
_TITLE = re.compile(
    rf"(?![a-z])(?!.*(?:\b[a-z]{{4}}|[、。]|(?:\b[a-z]+|[,{HIRAGANA}]|[a-z]{{4}}[.?!])$)).{{1,100}}"
)
_UNFINISHED = re.compile(r"[^\s.!?。」\"”]\n\n\Z")
# How far off the next page's header may be.
_PAGE = 12_000


def margins(corpus: Corpus, start: int, end: int) -> Iterator[Range]:
    """Give such lines within a stretch, and the labels that subtitles put before a cue."""
    text = corpus.text
    for line in _LINE.finditer(text, start, end):
        speaker = corpus.captioned_speaker_at(line.start(1))
        if speaker and line[1].startswith(f"{speaker}:"):
            yield line.start(1), line.start(1) + len(speaker) + 1
        elif text[line.end() : line.end() + 1] == "\n" and _is_margin(corpus, line):
            yield line.span(1)


def _is_margin(corpus: Corpus, line: re.Match[str]) -> bool:
    text, words, (start, end) = corpus.text, line[1].rstrip(), line.span()
    if _PAGE_NUMBER.search(words) or _CAPTION.match(words):
        return True
    is_title, is_at_edge = _TITLE.fullmatch(words), _is_at_page_edge(corpus, start)
    if not (is_title or is_at_edge):
        return False
    interrupts = text.startswith("\n\n", end) and _UNFINISHED.search(text, max(0, start - 3), start)
    if is_title and (is_at_edge or interrupts or any(map(_PAGE_NUMBER.search, _beside(line)))):
        return True
    # Without its page number, a header is the same on the pages around.
    constant = max(re.split(r"\d+", words), key=len).strip()
    places = (
        text.rfind(constant, max(0, start - _PAGE), start),
        text.find(constant, end, end + _PAGE),
    )
    return len(constant) > 5 and any(
        place >= 0 and (is_title or _is_at_page_edge(corpus, place)) for place in places
    )


def _beside(line: re.Match[str]) -> tuple[str, str]:
    before = line.string[max(0, line.start() - 100) : line.start()].rstrip()
    after = line.string[line.end() : line.end() + 100].lstrip()
    return before.rpartition("\n")[2], after.partition("\n")[0]


def _is_at_page_edge(corpus: Corpus, position: int) -> bool:
    """Say whether this is in the first two or the last two lines of a page."""
    if (page := corpus.passage_at(position).page) is None:
        return False
    before = after = position
    for _ in range(2):
        before = max(0, corpus.text.rfind("\n", 0, before))
        after = corpus.text.find("\n", after + 1) % len(corpus.text)
    is_outermost = not before or after == len(corpus.text) - 1
    beyond = corpus.passage_at(max(0, before - 2)), corpus.passage_at(after + 2)
    return is_outermost or any(each.page != page for each in beyond)
