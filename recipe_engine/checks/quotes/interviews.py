"""The parts of a draft that may be speech without quotation marks: answers, and labelled turns."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from recipe_engine.checks import budget
from recipe_engine.checks.document.draft import Draft
from recipe_engine.checks.document.mapped import Range
from recipe_engine.checks.document.sentences import sentences
from recipe_engine.checks.lexicon.scripts import is_japanese
from recipe_engine.checks.lexicon.speech import either

INTERVIEW_NOTE = re.compile(either("speech.interview_notes"), re.IGNORECASE)
QUESTIONER = re.compile(rf"(?:{either('speech.questioners')}|[―—─ー-]{{2}})\d?", re.IGNORECASE)

_LINE = re.compile(r"\S.*")
_ASKS = re.compile(r"(?:\?|か。?)\s*\Z")
_BOLD = re.compile(r"\*\*|__")
# The editor's own words in brackets, a profile, or a quote that its marks already show.
_NOT_AN_ANSWER = re.compile(r"""[\[(【][^\])】]*[\])】]\W*\Z|[■□◆◇▼※*"“「]""")
_NO_WORDS = re.compile(r"[\W_]*")


class Answer(NamedTuple):
    """One sentence of speech, or a short one together with its neighbour."""

    start: int
    end: int
    # Its label, if it has one.
    speaker: str
    # The line that it stands in, and the question or turn before.
    line: Range
    question: str
    # It is in the first paragraph after its question or label. A later one may be the reporter's.
    is_first: bool


def answers_in(draft: Draft) -> list[Answer]:
    """Go by layout alone. Whether they are speech at all depends on the sources too."""
    text = draft.text
    found: list[Answer] = []
    speaker: str | None = None
    question, is_first = "", False
    for line in _LINE.finditer(text):
        budget.check()
        start, end = line.span()
        turn = draft.turns.opened_at(text.rfind("\n", 0, start) + 1)
        if not (turn or speaker is not None or _ASKS.search(line[0][-4:])):
            continue
        marks = draft.opening_marks(start)
        is_set_apart = "#" in marks or _is_bold(draft, start, end)
        is_asked = bool(turn and QUESTIONER.fullmatch(turn.speaker))
        if is_asked or (is_set_apart and _ASKS.search(line[0][-4:])):
            speaker, question, is_first = "", line[0], True
            continue
        if turn and turn.speaker and not marks:
            speaker, start, is_first = turn.speaker, turn.words, True
        elif turn or is_set_apart or INTERVIEW_NOTE.search(line[0]):
            speaker = None
        if speaker is None or marks or _NO_WORDS.fullmatch(text, start, end):
            continue
        if not _NOT_AN_ANSWER.match(text[start:end].lstrip()):
            parts = _parts(draft, start, end)
            found += (Answer(*each, speaker, (start, end), question, is_first) for each in parts)
        question, is_first = text[start:end], False
    return found


def is_short(words: str) -> bool:
    """Say whether the words could be anywhere in a source by chance."""
    return len(words) < 7 if is_japanese(words) else len(words.split()) < 3


def _is_bold(draft: Draft, start: int, end: int) -> bool:
    first, last = draft.prose.origin(start, end)
    return bool(_BOLD.match(draft.raw, max(0, first - 2)) and _BOLD.match(draft.raw, last))


def _parts(draft: Draft, start: int, end: int) -> Iterator[Range]:
    line = draft.text[start:end]
    joined: list[Range] = []
    for first, last in sentences(line, lambda _: False):
        if joined and (is_short(line[slice(*joined[-1])]) or is_short(line[first:last])):
            first = joined.pop()[0]
        joined.append((first, last))
    spoken = (each for each in joined if not _NOT_AN_ANSWER.fullmatch(line, *each))
    return ((start + first, start + last) for first, last in spoken)
