"""Limits on the time and memory that someone else's regular expression may take."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

import regex

from recipe_engine.checks import budget

SECONDS = 1.0
MAX_SIZE = 50_000

_TOKEN = re.compile(
    r"\\[pP]\{[^}]*\}|\\.|\[(?:\\.|[^]\\])*+\]|\{(?P<least>\d+)(?:,\d*)?\}[?+]?|[*+?][?+]?|.",
    re.DOTALL,
)


class TooCostlyError(Exception):
    """Its text follows a subject, as in "The pattern takes too long"."""


@contextmanager
def limited() -> Iterator[None]:
    """Give the searches inside a small part of the budget, so that other checks keep theirs."""
    try:
        with budget.limited(SECONDS):
            yield
    except budget.OutOfTimeError:
        budget.seconds_left()  # If it is the whole budget that is spent, no pattern is to blame.
        raise TooCostlyError("takes too long") from None


def search(pattern: regex.Pattern[str], text: str) -> regex.Match[str] | None:
    with _within_limits():
        return pattern.search(text, timeout=min(budget.seconds_left(), SECONDS))


def find_all(pattern: regex.Pattern[str], text: str) -> list[regex.Match[str]]:
    with _within_limits():
        return list(pattern.finditer(text, timeout=min(budget.seconds_left(), SECONDS)))


def compile_bounded(source: str, flags: int) -> regex.Pattern[str]:
    """Compiling has no timeout, and writes repeats out: (a{9999}){9999} would take gigabytes."""
    if written_out_size(source) > MAX_SIZE:
        raise TooCostlyError("repeats too much")
    with _within_limits():
        return regex.compile(source, flags, cache_pattern=False)


def written_out_size(source: str) -> int:
    groups, last = [0], 0
    for token in _TOKEN.finditer(source):
        if token[0] == "(":
            groups.append(0)
            last = 0
            continue
        if token[0] == ")" and len(groups) > 1:
            last = added = groups.pop() + 1
        elif token["least"] or token[0][0] == "+":
            added = last * int((token["least"] or "1")[:12])
            last += added
        else:
            last = added = 1
        groups[-1] += added
    return sum(groups)


@contextmanager
def _within_limits() -> Iterator[None]:
    try:
        yield
    except TimeoutError:
        raise budget.OutOfTimeError from None
    except (MemoryError, RecursionError):
        raise TooCostlyError("needs too much memory") from None
