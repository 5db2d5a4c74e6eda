"""Finds where a text goes wrong for a pattern that does not match it.

The pattern is tried with fewer and fewer of its steps. The first step that cannot be taken shows
the place: it forbids something that is there, or it wants something else where the match ends.
"""

import re
from collections.abc import Sequence

import regex

from recipe_engine.checks import bounded
from recipe_engine.checks.document.mapped import Range
from recipe_engine.checks.python_patterns import opens_a_group, tokens

_FLAGS = re.compile(r"(?:\(\?[aimsux]+\))*")
_REPEAT = re.compile(r"[*+?{].*")
# A step that forbids something anywhere ahead.
_NOWHERE = re.compile(r"\(\?!(?P<gap>\.|\[\\s\\S\]|\[\\S\\s\])\*\??(?P<what>.+)\)", re.DOTALL)
_ALL_BUT = re.compile(r"\[\^(?P<members>.+)\][*+]", re.DOTALL)
_LINE_OPENING = re.compile(r"(?:\d+[.)]|[-*#]+)\s+")
_LINE = re.compile(r"\S(?:[^\n]*\S)?")


def places_at_fault(pattern: str, text: str) -> list[Range]:
    """There are none if the text only lacks something that could stand anywhere."""
    flags, steps = _steps(pattern)
    for taken in reversed(range(len(steps))):
        if match := bounded.search(_compiled(flags, *steps[:taken]), text):
            places = _places(flags, steps[:taken], steps[taken], match)
            return [place for place in places if place]
    return []


def _places(
    flags: str, taken: Sequence[str], failed: str, match: regex.Match[str]
) -> Sequence[Range | None]:
    text, end = match.string, match.end()
    if failed.startswith("(?!"):
        nowhere = _NOWHERE.fullmatch(failed)
        # The steps that were taken never match here. They only keep the numbers of the groups.
        forbidden = _compiled(
            flags, "(?:(?!)", *taken, ")?", f"(?:{nowhere['what'] if nowhere else failed[3:-1]})"
        )
        last = end
        if nowhere:
            is_in_line = nowhere["gap"] == "." and "s" not in flags
            last = _line_end(text, end) if is_in_line else len(text)
        found = (each for each in bounded.find_all(forbidden, text) if end <= each.start() <= last)
        return [_shown(each) for each in found]
    is_anchored = taken and (taken[0] == r"\A" or (taken[0] == "^" and "m" not in flags))
    is_at_a_line = len(taken) > 1 and taken[0] == "^"
    if not (is_anchored or is_at_a_line) or failed.startswith("(?="):
        return []
    if is_anchored and failed in (r"\Z", "$") and (all_but := _ALL_BUT.fullmatch(taken[-1])):
        members = all_but["members"].replace("^", r"\^", all_but["members"].startswith("^"))
        runs = bounded.find_all(_compiled(flags, f"[{members}]+"), text)
        return [_shown(each) for each in runs if each.start() >= end]
    if "\n" in match[0].strip() and not text[end:].strip():  # It searched all that was left.
        return []
    return [_rest_of_line(text, end)]


def _shown(match: regex.Match[str]) -> Range | None:
    """A match of no more than an item's number, or of nothing, is about the rest of the line."""
    found = None if _LINE_OPENING.fullmatch(match[0]) else _LINE.search(match.string, *match.span())
    return found.span() if found else _rest_of_line(match.string, match.start())


def _rest_of_line(text: str, position: int) -> Range | None:
    """At the end of a line, it is the whole of that line."""
    end = _line_end(text, position)
    start = text.rfind("\n", 0, position) + 1
    found = _LINE.search(text, position, end) or _LINE.search(text, start)
    return found.span() if found else None


def _line_end(text: str, position: int) -> int:
    return end if (end := text.find("\n", position)) >= 0 else len(text)


def _steps(pattern: str) -> tuple[str, list[str]]:
    """A step is a group, a set, a sign or a word, with its repeat. Alternatives have no steps."""
    steps: list[str] = []
    flags, depth = "", 0
    for token in tokens(pattern):
        if not steps and _FLAGS.fullmatch(token):
            flags += token
        elif not depth and token == "|":
            return flags, []
        elif depth or _REPEAT.match(token) or (steps and (steps[-1] + token).isalnum()):
            steps[-1] += token
        else:
            steps.append(token)
        depth += opens_a_group(token) - (token == ")")
    return flags, steps


def _compiled(*parts: str) -> regex.Pattern[str]:
    return bounded.compile_bounded("".join(parts), regex.VERSION0)
