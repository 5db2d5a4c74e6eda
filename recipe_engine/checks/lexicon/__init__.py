"""The words that the checks know, as data: one folder for each language, one file for each topic.

A list of words is a TOML string. Its words stand apart by white space, and `_` is a space
within one. A table maps a word to what it means.
"""

import re
import tomllib
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any, Literal

Language = Literal["en", "ja"]


@cache
def topic(language: Language, name: str) -> dict[str, Any]:
    return tomllib.loads((Path(__file__).parent / language / f"{name}.toml").read_text("utf-8"))


@cache
def word_list(language: Language, path: str) -> tuple[str, ...]:
    """Give the list at a path such as `people.titles`, which is a file and a key in it."""
    name, key = path.split(".")
    return tuple(word.replace("_", " ") for word in topic(language, name)[key].split())


def any_of(words: Iterable[str]) -> str:
    """Make a pattern that matches any of the words, and the longest where several would."""
    return f"(?:{'|'.join(map(re.escape, sorted(words, key=len, reverse=True)))})"
