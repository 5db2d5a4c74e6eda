"""Runs of capitalised words, and whether their place in the text explains the capitals."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from recipe_engine.checks.names import english_words as words
from recipe_engine.checks.names.english_words import is_ordinary
from recipe_engine.checks.names.index import CAPITAL, LETTER

_SHORT = words.SHORT_TITLES | {"st", "mt", "ft"}
_PARTICLE = "|".join(sorted(words.PARTICLES - {"do", "ten"}))
# It opens with the capital, so that the search leaps over everything else.
_WORD = re.compile(
    rf"""{CAPITAL}(?<!{LETTER}.)(?<![0-9].)
    (?: (?:\.[A-Z]){{1,5}}\b\.?
      | (?:(?<=[DLO])['’](?=[A-Z]))?{LETTER}*+
        (?:-\n[a-z]{LETTER}*+|&[A-Z]{{1,2}}\b|['’](?!(?i:s|t|d|m|ll|re|ve)\b)[a-z]{LETTER}*+)?+
    )(?![0-9$]|['’][tT]\b|\.(?:com|org|net)\b)  # not A320, US$5 or Don't
    """,
    re.VERBOSE,
)
_PREFIXES = ("al-", "el-", "d'", "d’")
_ADDRESS = re.compile(r"\b(?:https?://|www\.)[!-~]+|(?<![\w.+-])[A-Za-z0-9._+-]*+@[A-Za-z0-9._-]+")
_JOINT = re.compile(
    rf" |(?<=\.)|-|(?:['’][sS]?| &| (?:of|for)(?: the)?|(?: (?:{_PARTICLE})){{1,2}}) "
)
# What ends a sentence or opens one: a stop, a dash, an opening mark, an emoji or "a)".
_OPENING = re.compile(
    r"""(?:^|[\n.!?:;|•—–…/]|\ -|[^\w\s,&%'’"”)]|(?<!\w)['"]|\b\w\))[\s"'”’)]*$"""
)
_PROSE_WORD = re.compile(
    rf"(?<![\w'’.-])(?!(?:{'|'.join(sorted(words.MINOR | words.PARTICLES))})\b)[a-z]{{2}}"
)
# Up to a colon or a dash, or a few capitalised words and a full stop.
_LABEL = re.compile(
    r".*(?:[:|—–]| - )|(?:[A-Z][a-z]++ ?){2,}+(?<!Mr|Ms|Dr|St)(?<!Mrs|Sen|Gov|Rep)\. (?=[A-Z])"
)
_JAPANESE = re.compile(r"[ぁ-ヿ一-鿿]")
_LONGEST_RUN, _LONGEST_WORD, _LONGEST_LABEL, _LONGEST_ACRONYM = 16, 40, 200, 6


class EnglishWord(NamedTuple):
    text: str
    start: int
    end: int
    # In lower case, without dots or a break at the end of a line.
    key: str
    # What stands between it and the word before, such as " of ".
    joint: str

    @property
    def is_people(self) -> bool:
        return self.key in words.PEOPLES or self.key.removesuffix("s") in words.PEOPLES

    @property
    def is_shouted(self) -> bool:
        return self.text.isupper() and (len(self.key) > _LONGEST_ACRONYM or is_ordinary(self.key))

    @property
    def names_nobody(self) -> bool:
        """On its own, wherever it stands: May, Danish, B, TVs, R&D."""
        if self.key in words.CALENDAR or len(self.key) == 1 or self.is_people:
            return True
        if self.text[1:].islower():
            return False
        is_common = not words.COMMON_ACRONYMS.isdisjoint((self.key, self.key.removesuffix("s")))
        return is_common or self.key[1] == "&"


class WordRun(NamedTuple):
    words: list[EnglishWord]
    opens_sentence: bool
    in_headline: bool
    in_japanese: bool


def runs_in(text: str) -> Iterator[WordRun]:
    if "@" in text or "://" in text or "www." in text:
        text = _ADDRESS.sub(lambda address: "~" * len(address[0]), text)
    for line in re.finditer(r"(?:[^\n-]++|-(?:\n(?=[a-z]))?)++", text):
        start, end = line.span()
        sample = line[0][:_LONGEST_LABEL]
        in_japanese = not sample.isascii() and len(_JAPANESE.findall(sample)) > len(sample) / 5
        headline_end = start if in_japanese else start + _headline_length(line[0])
        for run in _runs(text, start, end):
            if len(run) == 1 and run[0].key in words.FUNCTION:
                continue
            first = run[0].start
            opens = bool(_OPENING.search(text[max(start, first - 5) : first]))
            is_label = opens and text.startswith(":", run[-1].end)
            yield WordRun(run, opens, is_label or first < headline_end, in_japanese)


def _runs(text: str, start: int, end: int) -> Iterator[list[EnglishWord]]:
    run: list[EnglishWord] = []
    for match in _WORD.finditer(text, start, end):
        first, last = match.span()
        if last - first > _LONGEST_WORD:
            continue
        if text.endswith(_PREFIXES, start, first):
            opening = first - (3 if text[first - 1] == "-" else 2)
            first = first if text[opening - 1 : opening].isalnum() else opening
        key = text[first:last].lower().replace(".", "").replace("-\n", "")
        is_short = key in _SHORT and not text[first:last].isupper()
        if (is_short or (len(key) == 1 and key != "i")) and text.startswith(".", last):
            last += 1
        word = text[first:last]
        joint = _JOINT.fullmatch(text, run[-1].end, first) if run else None
        if run and (not joint or len(run) == _LONGEST_RUN or _ends_sentence(run[-1], word)):
            yield run
            run = []
        run.append(EnglishWord(word, first, last, key, joint[0] if joint and run else ""))
    if run:
        yield run


def _ends_sentence(last: EnglishWord, following: str) -> bool:
    """The dot of "Plan B." or "Main St." may be a full stop as well."""
    return last.text.endswith(".") and following.lower() in words.FUNCTION


def _headline_length(line: str) -> int:
    """How much of a line is a headline or a label, in Title Case or in capitals."""
    prose = _PROSE_WORD.search(line)
    if not prose and (line.isupper() or not line.rstrip(" \"”'’").endswith(".")):
        return len(line)
    label = _LABEL.match(line, 0, min(prose.start() if prose else len(line), _LONGEST_LABEL))
    return label.end() if label else 0


def words_of_hashtag(tag: EnglishWord) -> list[EnglishWord]:
    return [
        EnglishWord(part[0], tag.start + part.start(), tag.start + part.end(), part[0].lower(), "")
        for part in re.finditer(r".[^A-Z]+|[A-Z]+(?![^A-Z])|.", tag.text)
    ]
