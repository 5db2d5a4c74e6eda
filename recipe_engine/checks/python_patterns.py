"""A pattern of Python's `re`, which has no timeout, compiled for `regex`, which has one.

`regex` gives a meaning to some text that `re` takes literally, such as [[:digit:]] and a{e}.
"""

import re
from collections.abc import Iterator
from functools import lru_cache

import regex

from recipe_engine.checks.bounded import compile_bounded

_TOKEN = re.compile(
    r"""\\(?: N\{[^}]*\} | x.. | u.{4} | U.{8} | [0-7]{3} | 0[0-7]? | \d\d? | . )
      | \[ \^?+ \]?+ (?: \\. | [^]\\] )*+ \]
      | (?P<comment> \(\?\# (?: \\. | [^)\\] )*+ \) )
      | \(\? (?P<on>[aimsux]*) (?: -(?P<off>[imsx]+) )? (?P<scope>[:)])
      | \(\?P=\w+\) | \(\? (?: P<\w+> | <?[=!] | > | \(\w+\) )
      | (?: [*+?] | \{ (?: [0-9]+ | [0-9]*,[0-9]* ) \} ) [?+]?
      | .""",
    re.VERBOSE | re.DOTALL,
)
_SPECIAL_IN_A_SET = re.compile(r"\\.|([][])", re.DOTALL)


@lru_cache(maxsize=256)
def compiled(pattern: str) -> regex.Pattern[str]:
    re.compile(pattern)  # What only `regex` can read stays an error.
    return compile_bounded("".join(tokens(pattern)), regex.VERSION0)


def tokens(pattern: str) -> Iterator[str]:
    """Split a pattern that `re` accepts into tokens that both read alike, without its comments."""
    is_verbose, position = [False], 0
    while token := _TOKEN.match(pattern, position):
        text, position = token[0], token.end()
        if is_verbose[-1] and text == "#":
            position = pattern.find("\n", position) + 1 or len(pattern)
        elif not (token["comment"] or (is_verbose[-1] and text in " \t\n\r\v\f")):
            if token["scope"] == ")":
                is_verbose[-1] |= "x" in token["on"]
            elif opens_a_group(text):
                is_kept = is_verbose[-1] and "x" not in (token["off"] or "")
                is_verbose.append(is_kept or "x" in (token["on"] or ""))
            elif text == ")":
                is_verbose.pop()
            yield _unambiguous(text)


def opens_a_group(token: str) -> bool:
    return token.startswith("(?(") or (token[0] == "(" and token[-1] != ")")


def _unambiguous(token: str) -> str:
    if token[0] == "[":
        inside = _SPECIAL_IN_A_SET.sub(lambda each: "\\" * bool(each[1]) + each[0], token[1:-1])
        return f"[{inside}]"
    if re.fullmatch(r"\\[1-9]\d?", token):  # A digit may follow, once a comment is gone.
        return rf"\g<{token[1:]}>"
    return r"\{" if token == "{" else token
