"""The layout of a transcript: who speaks where, and the labels and times among the words."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from recipe_engine.checks import budget
from recipe_engine.checks.document.mapped import Range
from recipe_engine.checks.document.people import LETTER_JA, NAME_OPENING, ROLE_JA, name_parts
from recipe_engine.checks.lexicon import speech as v
from recipe_engine.checks.lexicon.scripts import HIRAGANA, JAPANESE, is_japanese

_TIME = r"\d{1,2}:\d\d?(?::\d\d?)?(?:[.,]\d{1,3})?"
_STAMP = rf"[\[(]?{_TIME}(?:[ ]?[AP]M)?(?:[ ]*-+>?[ ]*{_TIME})?[\])]?"
_NAME = rf"{NAME_OPENING}[\w.'’-]{{0,24}}(?:,?[ ](?:{NAME_OPENING}|\d)[\w.'’-]{{0,24}}){{0,5}}"
_NAME_JA = (
    rf"{LETTER_JA}{{1,16}}(?:[ ]{LETTER_JA}{{1,10}})?"
    rf"(?:[ ]?(?!の)[{HIRAGANA}]{{2,4}}{LETTER_JA}{{0,6}})??"
)
_WHO = rf"(?:{_NAME}|{_NAME_JA}\d?|[{HIRAGANA}]{{2,6}}{LETTER_JA}{{0,2}})"
_ROLE = r"(?:[ ]?\([^()\n]{1,40}\)|,[ ][a-z][\w ]{1,40})?"
# After a full name: Ann Lee, general secretary, Riders' Union.
_POSTS = rf"(?:,|[ ][-–—])[ ](?![^:\n]{{0,100}}\b{v.SAYS}\b)[\w ,&'’()-]{{1,100}}"
# On a line of its own, above what is said: 旅館組合　理事長　山田太郎.
_BILLING_JA = (
    rf"(?={LETTER_JA}{{1,20}}+(?:[ ]{LETTER_JA}{{1,20}}+){{1,3}}(?<![様殿])\n[^\n]*[、。])"
    rf"(?=.*{v.ROLES_JA}\s).+"
)
# Before のコメント: 代表取締役社長　山田　太郎.
_BILLED_JA = (
    rf"(?=.{{0,40}}(?:{ROLE_JA.pattern})){LETTER_JA}{{1,30}}?(?:[ ]{LETTER_JA}{{1,12}}?){{0,3}}"
    rf"(?:[ ]?(?!の)[{HIRAGANA}]{{2,5}}?{LETTER_JA}{{0,6}}?)??"
)
_LABEL = re.compile(
    rf"""^[ \t]*(?:\d{{1,2}}[ ]+(?=[A-Z]{{2}}))?(?:>>[ ]?|-[ ])?(?:
        {_STAMP}\n(?P<below>{_WHO}){_ROLE}(?=\n[^\n])
      | {_STAMP}[ ]+(?P<beside>{_WHO})(?<![.]){_ROLE}(?=\n(?!{_STAMP})[^\n])
      | (?:{_STAMP}[ \t-]*)?(?:
            [■◆●○【<(]?(?:[^\s:。、「]{{1,20}}の)?(?P<remarking>{_BILLED_JA})
            (?:から)?の?{v.japanese("speech.remarks")}(?:[】>)]:?|:|$)
          | [○◯〇◎●](?P<circled>[^\s()]{{1,20}}(?:\([^()\n]{{1,20}}\))?)(?=\s)
          | [【\[](?P<boxed>{_WHO}){_ROLE}[】\]]:?
          | \((?=[^()\n]{{0,20}}(?:{v.ROLES_JA}|{v.HONORIFICS_JA}))(?P<captioned>{_NAME_JA})\)
          | {LETTER_JA}{{1,16}}の(?P<placed>{_NAME_JA}(?:{v.HONORIFICS_JA}|{v.ROLES_JA}))(?=「)
          | \**(?P<colon>{_WHO}){_ROLE}(?:[ ]*{_STAMP})?\**[ ]?:(?![\d/])
          | \**(?=[^\s,]++[ ]{NAME_OPENING})(?P<posted>{_NAME}){_POSTS}\**:(?![\d/])
          | (?P<billed>{_BILLING_JA})
          | (?P<timed>{_WHO}){_ROLE}[ \t]+{_STAMP}[ \t]*$
          | (?P<spaced>{_NAME_JA}(?:{v.HONORIFICS_JA}|{v.ROLES_JA}))(?:[ \t]|(?=「))
          | (?P<dash>[―—─ー-]{{2}}(?=[ ]?[{JAPANESE}\d「])|[QA](?=\d?\.[ ]))(?:\d?\.)?
        ))""",
    re.MULTILINE | re.VERBOSE,
)
# 山田　…, which is a label only in an interview, or if it comes again.
_BARE_LABEL = re.compile(rf"^({LETTER_JA}{{1,8}})[ \t](?=\S)", re.MULTILINE)
_QUESTION = re.compile(r"^[―—─]{2}", re.MULTILINE)
_BARE_Q = re.compile(r"^Q[ \t]", re.MULTILINE)
_FURNITURE = re.compile(
    rf"^[ \t]*(?:\d+\n)?{_STAMP}(?=\s*$|(?<=[\])])|[ ]+(?![ap]\.?m))|[\[(]{_TIME}[\])]"
    r"|(?<=\n\n)(?:Page |- ?)?\d{1,4}(?: ?-)?(?=\n\n)",
    re.MULTILINE,
)
_LINE_NUMBER = re.compile(r"^[ ]*(\d{1,2})(?=\s)", re.MULTILINE)
_HEADING_JA = re.compile(v.japanese("speech.headings"))
_HEADINGS = v.english_set("speech.headings")
_IN_HIRAGANA = re.compile(f"[{HIRAGANA}]+")
_SECTION = re.compile(r"\f|^#{1,6} |^[-=*_]{3,}$", re.MULTILINE)
_LINE = re.compile(r"^.", re.MULTILINE)
_NEAR = 2000
_LONGEST_TURN = 10_000


class SpeakerTurn(NamedTuple):
    start: int
    # Empty where a heading or the end of a source ends the turn before.
    speaker: str
    # Where the label ends.
    words: int


def furniture(text: str) -> Iterator[Range]:
    """Speakers' labels, time stamps and line numbers."""
    if "\n" in text:
        yield from (found.span() for found in _LABEL.finditer(text) if found.start())
        numbers = {int(found[1]): found.span() for found in _LINE_NUMBER.finditer(text)}
        yield from (span for n, span in numbers.items() if n - 1 in numbers or n + 1 in numbers)
    yield from (found.span() for found in _FURNITURE.finditer(text) if found.start())


class Turns:
    """Reads only the lines that lead up to what it is asked about."""

    def __init__(self, text: str, captioned_speaker_at: Callable[[int], str | None]) -> None:
        self._text = text
        self._captioned = captioned_speaker_at
        self._by_line: dict[int, SpeakerTurn | None] = {}

    def speaker_at(self, position: int) -> str | None:
        if speaker := self._captioned(position):
            return speaker
        turn = self.turn_at(position)
        # A caption without a speaker of its own is not that of the last one named.
        if not (turn and turn.speaker) or self._captioned(turn.start):
            return None
        return turn.speaker

    def turn_at(self, position: int) -> SpeakerTurn | None:
        lowest = max(0, position - _LONGEST_TURN)
        lines, turn, end = [], None, position
        while not turn and end >= 0:
            start = self._text.rfind("\n", lowest, end) + 1
            if lowest and not start:
                break
            if start in self._by_line:
                turn = self._by_line[start]
                break
            lines.append(start)
            turn, end = self.opened_at(start), start - 1
        self._by_line.update(dict.fromkeys(lines, turn))
        return turn

    def between(self, start: int, end: int) -> Iterator[SpeakerTurn]:
        """Give the turns that open in a stretch, in order."""
        for line in _LINE.finditer(self._text, start, end):
            budget.check()
            if turn := self.opened_at(line.start()):
                yield turn
            elif speaker := self._captioned(line.start()):
                yield SpeakerTurn(line.start(), speaker, line.start())

    def opened_at(self, start: int) -> SpeakerTurn | None:
        text = self._text
        if found := _LABEL.match(text, start, start + 200):
            name = found[found.lastgroup or 0]
        elif (found := _BARE_LABEL.match(text, start)) and self._is_an_interview(found):
            name = found[1]
        else:
            return SpeakerTurn(start, "", start) if _SECTION.match(text, start) else None
        return SpeakerTurn(start, "" if _is_heading(name) else name, found.end())

    def _is_an_interview(self, label: re.Match[str]) -> bool:
        near = self._text[max(0, label.start() - _NEAR) : label.end() + _NEAR]
        # English sentences open with "A", "I" and "NHS" too.
        if not is_japanese(self._text[label.start() : label.end() + 20].partition("\n")[0]):
            return label[1] in ("Q", "A") and _BARE_Q.search(near) is not None
        return f"\n{near}".count(f"\n{label[0]}") > 1 or _QUESTION.search(near) is not None


def _is_heading(label: str) -> bool:
    if _IN_HIRAGANA.fullmatch(label):
        return not name_parts(label)
    bare = ROLE_JA.sub("", label)
    return bool(_HEADINGS.intersection(label.lower().split()) or _HEADING_JA.search(bare))
