"""Japanese words and their parts of speech, from Sudachi. It is given short stretches only."""

from functools import lru_cache
from typing import Literal, NamedTuple

from sudachipy import Morpheme, SplitMode

from recipe_engine.checks.names.japanese_words import NO_NAMES
from recipe_engine.checks.sudachi import sudachi

Tag = Literal["surname", "person", "place", "proper", "unknown", "noun", "action", "affix", "other"]

PROPER: tuple[Tag, ...] = ("surname", "person", "place", "proper")
_SORTS: dict[str, Tag] = {"人名": "person", "地名": "place"}


class Word(NamedTuple):
    text: str
    start: int
    end: int
    tag: Tag

    @property
    def is_proper(self) -> bool:
        return self.tag in PROPER


@lru_cache(maxsize=8192)
def words_of(text: str, *, shortest: bool = False) -> tuple[Word, ...]:
    """A compound that the dictionary has is one word, unless the `shortest` are asked for."""
    mode = SplitMode.A if shortest else SplitMode.C
    with sudachi() as (_, tokenizer):
        return tuple(
            Word(text[each.begin() : each.end()], each.begin(), each.end(), _tag(each))
            for each in tokenizer.tokenize(text.encode(errors="replace").decode(), mode)
        )


@lru_cache(maxsize=8192)
def tags_of(word: str) -> frozenset[Tag]:
    """All that a word can be: 白鷺 is a heron, and a place too."""
    with sudachi() as (dictionary, _):
        return frozenset(map(_tag, dictionary.lookup(word.encode(errors="replace").decode())))


@lru_cache(maxsize=8192)
def readings_of(word: str) -> frozenset[str]:
    """In katakana: 何 is ナニ or ナン."""
    with sudachi() as (dictionary, _):
        return frozenset(each.reading_form() for each in dictionary.lookup(word))


def _tag(morpheme: Morpheme) -> Tag:
    part, kind, sort, detail, *_ = morpheme.part_of_speech()
    if part in ("接頭辞", "接尾辞") or kind == "数詞":
        return "affix"
    if part != "名詞" or sort in ("副詞可能", "形状詞可能"):
        return "other"
    if morpheme.is_oov():
        return "unknown"
    if sort.startswith("サ変"):
        return "action"
    if kind != "固有名詞" or morpheme.surface() in NO_NAMES:
        return "noun"
    if sort == "一般":
        # The dictionary files some set phrases under proper nouns, such as 基幹産業.
        parts = morpheme.split(SplitMode.A, add_single=True)
        return "proper" if any(each.part_of_speech()[1] == kind for each in parts) else "noun"
    return "surname" if detail == "姓" else _SORTS[sort]
