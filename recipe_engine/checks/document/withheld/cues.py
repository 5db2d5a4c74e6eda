"""The words by which a source withholds others, and the sentences and answers around them."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from functools import cache

from recipe_engine.checks import budget
from recipe_engine.checks.document.mapped import Range
from recipe_engine.checks.document.sentences import sentences
from recipe_engine.checks.document.turns import Turns
from recipe_engine.checks.document.withheld.anchors import anchors_in
from recipe_engine.checks.lexicon import Language, any_of, topic, word_list
from recipe_engine.checks.lexicon.scripts import JAPANESE
from recipe_engine.common.lazy import cached_property

LANGUAGES: tuple[Language, ...] = ("en", "ja")
FLAGS = re.IGNORECASE | re.MULTILINE

_REACH = 100
_LONGEST_ANSWER = 10_000
_CLAUSE_MARKS = r""".!?:;,。、…—–\-"“「(\[\])【】<*#■●◆※"""
_LABEL = re.compile(r"[^\n:。、]{1,60}:(?!\d)[ \t]*|【[^\n】]{1,20}】|[○◯]\S+\s|[―—─]{2}|")
_WORD_AND_COLON = re.compile(r"\w{1,20}:(?!\d)")
_JAPANESE_LETTER = re.compile(f"[{JAPANESE}]")


def alternatives(*keys: str) -> str:
    """Make one pattern of the lexicon's, in both languages."""
    english, japanese = (
        "|".join(each for key in keys for each in topic(language, "withheld")[key])
        for language in LANGUAGES
    )
    english = english.replace(" ", r"\s")
    return rf"(?:(?<![a-z])(?:{english})(?![a-z])|{japanese})"


@cache
def pattern(*keys: str) -> re.Pattern[str]:
    return re.compile(alternatives(*keys), FLAGS)


def words(key: str) -> list[str]:
    return [word for language in LANGUAGES for word in word_list(language, f"withheld.{key}")]


@cache
def _clause_opening() -> re.Pattern[str]:
    opening = rf"(?:^|[{_CLAUSE_MARKS}]|(?<=[{JAPANESE}\d])\s)"
    return re.compile(rf"{opening}\s*(?:{any_of(words('leads'))}\s*){{0,3}}\Z", FLAGS)


def says_something(text: str) -> bool:
    """Tell a statement from the likes of "Sure." and 「お願いします」."""
    return len(text.split()) > 3 or len(_JAPANESE_LETTER.findall(text)) > 9


class CuedText:
    """One source, which is read only around its anchors, as most sources withhold nothing."""

    def __init__(self, text: str, start: int, end: int, turns: Turns) -> None:
        self.text, self.start, self.end = text, start, end
        self._turns = turns

    def find(self, *keys: str, opens_clause: bool = True) -> Iterator[re.Match[str]]:
        for start, end in self._near(keys[0]):
            budget.check()
            for found in pattern(*keys).finditer(self.text, start, end):
                if not opens_clause or self._opens_clause(found.start()):
                    yield found

    def sentence_at(self, position: int) -> Range:
        return self._sentences[max(0, bisect_right(self._sentences, (position, self.end)) - 1)]

    def statement_before(self, position: int) -> Range | None:
        """Find the last sentence that says something, passing over the likes of "Really?"."""
        count = bisect_left(self._sentences, (position, 0))
        for start, end in reversed(self._sentences[max(0, count - 5) : count]):
            start, end = self.after_label(start), min(end, position)
            is_aside = pattern("asides").match(self.text, start)
            if says_something(self.text[start:end]) and not is_aside:
                return start, end
        return None

    def line_at(self, position: int) -> Range:
        end = self.text.find("\n", position, self.end)
        start = self.text.rfind("\n", self.start, position) + 1
        return max(start, self.start), self.end if end < 0 else end

    def after_label(self, position: int) -> int:
        """Step over the speaker's label, if one stands here."""
        turn = self._turns.turn_at(position)
        if not (turn and turn.speaker and turn.start == position):
            return position
        label = _LABEL.match(self.text, position, self.end)
        return label.end() if label else position

    def speaker_at(self, position: int) -> str | None:
        return self._turns.speaker_at(position)

    def turn_start(self, position: int) -> int:
        turn = self._turns.turn_at(position)
        return turn.start if turn and turn.speaker else self.line_at(position)[0]

    def answer_start(self, position: int) -> int:
        return self.after_label(self.turn_start(position))

    def answer_end(self, position: int) -> int:
        """Find where the speaker stops or, in text with no speakers, where the paragraph does."""
        speaker, end = self.speaker_at(position), self.line_at(position)[1]
        # It serves for a label of no known layout, such as one in lower case.
        own = _WORD_AND_COLON.match(self.text, self.line_at(position)[0])
        for line in re.compile(r"\S.*").finditer(self.text, end, self.end):
            budget.check()
            if self.speaker_at(line.start()) != speaker or end - position > _LONGEST_ANSWER:
                break
            if own and (label := _WORD_AND_COLON.match(line[0])) and label[0] != own[0]:
                break
            if not speaker and self.sentence_at(line.start())[0] > end:
                is_wrapped = self.sentence_at(end - 1)[0] < self.line_at(end - 1)[0]
                if line.start() > end + 1 or not is_wrapped:
                    break
            end = line.end()
        return end

    def _opens_clause(self, position: int) -> bool:
        return bool(_clause_opening().search(self.text, max(0, position - 40), position))

    def _near(self, key: str) -> list[Range]:
        spans: list[Range] = []
        for place in sorted(self.start + each for each in self._anchors.get(key, ())):
            start, end = max(self.start, place - _REACH), min(self.end, place + _REACH)
            if spans and start <= spans[-1][1]:
                start = spans.pop()[0]
            spans.append((start, end))
        return spans

    @cached_property
    def _anchors(self) -> dict[str, list[int]]:
        return anchors_in(self.text[self.start : self.end])

    @cached_property
    def _sentences(self) -> list[Range]:
        found = sentences(self.text[self.start : self.end], lambda _: False)
        return [(self.start + start, self.start + end) for start, end in found]
