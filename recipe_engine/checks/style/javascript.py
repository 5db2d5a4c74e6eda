"""Regular expressions and replacements as JavaScript writes them, for the `regex` package."""

import re
from functools import lru_cache

import regex

from recipe_engine.checks.bounded import TooCostlyError, compile_bounded, written_out_size
from recipe_engine.common.yaml.problems import Mistake, MistakesError

_SLASHED = re.compile(r"/(.+)/([dgimsuvy]*)", re.DOTALL)
_ESCAPE = r"""\\(?: u[dD][89abAB]\w\w\\u[dD][c-fC-F]\w\w | u\{[0-9a-fA-F]{1,6}\} | [pP]\{[\w=]+\}
                  | k<\w+> | c[A-Za-z] | . )"""
_IN_PATTERN = re.compile(
    rf"""{_ESCAPE} | \[(?:\\.|[^]\\])*+\]? | \{{(?:\d+(?:,\d*)?\}})? | \$
       | \((?:\*|\?(?![:=!<]|[ims]*-?[ims]*:))""",
    re.VERBOSE | re.DOTALL,
)
_IN_CLASS = re.compile(rf"{_ESCAPE} | \[", re.VERBOSE | re.DOTALL)
# These know only ASCII, so Japanese beside a Latin word is a boundary.
_MEMBERS = {
    "d": "0-9",
    "D": r"\x00-/:-\U0010ffff",
    "w": "A-Za-z0-9_",
    "W": r"\x00-/:-@\[-\^`\{-\U0010ffff",
}
_WORD = "[A-Za-z0-9_]"
_BOUNDARY = f"(?<={_WORD})(?!{_WORD})|(?<!{_WORD})(?={_WORD})"
_WRITTEN_OTHERWISE = {
    r"\b": f"(?:{_BOUNDARY})",
    r"\B": f"(?!{_BOUNDARY})",
    "[^]": "(?s:.)",
    "[]": "(?!)",
    "{": r"\{",
    "$": r"(?=\r?$)",
} | {f"\\{letter}": f"[{members}]" for letter, members in _MEMBERS.items()}
_REFERENCE = re.compile(r"\$(?:([$&])|([0-9]{1,2})|<(\w+)>)")
_MAX_GROWTH = 200_000


def between_slashes(text: str) -> str | None:
    """The pattern that /text/flags stands for, or None for plain text."""
    if not (slashed := _SLASHED.fullmatch(text)):
        return None
    flags = "".join(flag for flag in "is" if flag in slashed[2])
    return f"(?{flags}:{slashed[1]})" if flags else slashed[1]


@lru_cache(maxsize=20_000)
def compiled(source: str) -> regex.Pattern[str]:
    return compile_bounded(_IN_PATTERN.sub(_translated, source), regex.VERSION0 | regex.MULTILINE)


class PatternVetter:
    """Compiles the patterns of one file. Between them, their repeats may take only so much room."""

    def __init__(self) -> None:
        self._room = _MAX_GROWTH

    def vet(self, source: str) -> None:
        growth = max(written_out_size(source) - len(source), 0)
        try:
            if growth > self._room:
                raise TooCostlyError("repeats too much")
            compiled(source)
        except TooCostlyError as cost:
            raise MistakesError(Mistake(f"The pattern {cost}.", "Simplify it.")) from None
        except (regex.error, ValueError, OverflowError) as error:
            message = f"The pattern is not a regular expression: {getattr(error, 'msg', error)}."
            cure = "Follow JavaScript's syntax, with \\ before a literal bracket or star."
            raise MistakesError(Mistake(message, cure)) from None
        self._room -= growth


def expanded(replacement: str, match: regex.Match[str]) -> str:
    """With $1, $<name>, $& and $$ filled in. A group that the pattern lacks stays as typed."""

    def filled(reference: re.Match[str]) -> str:
        sign, digits, name = reference.groups()
        if sign:
            return "$" if sign == "$" else match[0]
        if name:
            return match.groupdict().get(name) or ""
        for number, rest in ((digits, ""), (digits[0], digits[1:])):
            if 0 < int(number) <= match.re.groups:
                return (match[int(number)] or "") + rest
        return reference[0]

    return _REFERENCE.sub(filled, replacement)


def _translated(token: re.Match[str]) -> str:
    text = token[0]
    if text in _WRITTEN_OTHERWISE:
        return _WRITTEN_OTHERWISE[text]
    if text[0] == "(":
        raise ValueError("JavaScript has no such group")
    if text[0] == "[":
        return "[" + _IN_CLASS.sub(_member, text[1:])
    return _escape(text) if text[0] == "\\" else text


def _member(token: re.Match[str]) -> str:
    return r"\[" if token[0] == "[" else _MEMBERS.get(token[0][1:]) or _escape(token[0])


def _escape(text: str) -> str:
    letter, rest = text[1], text[2:]
    if letter == "u" and rest.startswith("{"):
        return rf"\U{int(rest[1:-1], 16):08x}"
    if letter == "u" and rest:
        return bytes.fromhex(rest.replace("\\u", "")).decode("utf-16-be")
    if letter == "c" and rest:
        return rf"\x{ord(rest) % 32:02x}"
    if letter == "k" and rest:
        return rf"\g{rest}"
    if letter.isascii() and letter.isalpha() and letter not in "bfnrstvxuSpP":
        raise ValueError(f"JavaScript has no {text}")
    return text
