"""Reduces a text to the terms by which it is found. A change here needs a migration that reindexes.

Neither database can split Japanese into words, so its terms are letters and pairs of letters.
"""

import hashlib
import re
import unicodedata
from base64 import b32encode
from collections.abc import Iterable, Iterator
from itertools import islice

from recipe_engine.checks.lexicon.scripts import JAPANESE

# PostgreSQL holds a megabyte of terms for one row.
_MOST_TERMS = 50_000
_RUN = re.compile(rf"(?P<japanese>[{JAPANESE}]+)|[^\W_{JAPANESE}]+")
_ACCENT_OR_DIGIT_GROUP = re.compile(r"[\u0300-\u036f]|(?<=\d),(?=\d{3})")
_PLURAL = re.compile(r"(?<=\w\w[^\Ws\d])(?:ies|e?s|e|y)\Z|(?<=ss)es\Z")


def terms_of_text(workspace: str, text: str) -> list[str]:
    return _hashed(workspace, _terms(text, is_query=False))


def terms_of_query(workspace: str, query: str) -> list[str]:
    return _hashed(workspace, _terms(query, is_query=True))


def _terms(text: str, *, is_query: bool) -> Iterator[str]:
    bare = _ACCENT_OR_DIGIT_GROUP.sub("", unicodedata.normalize("NFKD", text).casefold())
    for run in _RUN.finditer(unicodedata.normalize("NFC", bare)):
        if not (letters := run["japanese"]):
            yield _PLURAL.sub("", run[0])
            continue
        yield from (letters[at : at + 2] for at in range(len(letters) - 1))
        if len(letters) == 1 or not is_query:
            yield from letters


def _hashed(workspace: str, terms: Iterable[str]) -> list[str]:
    """Keep workspaces apart, words out of the index, and a query's signs out of its syntax."""
    distinct = islice(dict.fromkeys(terms), _MOST_TERMS)
    hashes = (hashlib.blake2b(f"{workspace} {each}".encode(), digest_size=5) for each in distinct)
    return [b32encode(each.digest()).decode().lower() for each in hashes]
