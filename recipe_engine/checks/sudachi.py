"""The one Japanese dictionary and tokenizer that the checks share. Give it short stretches only."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from threading import Lock

from sudachipy import Dictionary, Tokenizer

# A tokenizer raises an error if two threads use it at once.
_IN_USE = Lock()


@contextmanager
def sudachi() -> Iterator[tuple[Dictionary, Tokenizer]]:
    with _IN_USE:
        yield _loaded()


@cache
def _loaded() -> tuple[Dictionary, Tokenizer]:
    dictionary = Dictionary(dict="core")
    return dictionary, dictionary.tokenizer(
        fields={"pos", "split_a", "reading_form", "normalized_form"}
    )
