"""Reads function calls, `[f(a=1), g(b="x")]`, out of a reply. Nothing in it is ever run."""

import ast
import operator
import re
import warnings
from collections.abc import Callable, Collection
from typing import Any, NamedTuple

# An answer comes at the end, so only that much of a reply is read.
_MOST_CHARACTERS = 30_000
_LONGEST_VALUE = 10_000
_LONGEST_GAP = 20

_OPENING = re.compile(r"(?<![\w.-])([^\W\d][\w.-]{0,200})\(")
_KEYWORD = re.compile(r"(?:\s|#[^\n]*\n)*([\w-]+)\s*=(?!=)")
# A string's closing quote is optional, so that no text is scanned twice.
_TOKEN = re.compile(r""""(?:[^"\\\n]|\\.)*"?|'(?:[^'\\\n]|\\.)*'?|#[^\n]*|[()\[\]{},]|\n\n(?=\S)""")
_COMMENT = re.compile(r"#[^\n]*")
_WORDS = {"true": True, "false": False, "null": None}
_ARITHMETIC: dict[type[ast.operator], Callable[[float, float], Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.Pow: operator.pow,
}


class FunctionCall(NamedTuple):
    """Holds a call found in a reply. `fault` says why it cannot be read in full."""

    name: str
    arguments: dict[str, Any]
    fault: str
    start: int
    end: int


def answer_calls(reply: str, functions: Collection[str]) -> list[FunctionCall]:
    """Finds the last list of several calls, as the rest explains or drafts it, or else all."""
    calls = _calls_in(reply, functions)
    lists: list[list[FunctionCall]] = []
    for call in calls:
        gap = _COMMENT.sub("", reply[lists[-1][-1].end : call.start]) if lists else ""
        if lists and not gap.strip(" \t\r\n,;[]"):
            lists[-1].append(call)
        else:
            lists.append([call])
    if several := [each for each in lists if len(each) > 1]:
        return several[-1]
    if all(call[:3] == calls[0][:3] for call in calls):
        return calls[-1:]
    return calls


def _calls_in(reply: str, functions: Collection[str]) -> list[FunctionCall]:
    # A reasoning model's thoughts are not its answer.
    thoughts, closing, rest = reply.rpartition("</think>")
    position = len(thoughts + closing)
    end = position + len(rest.partition("<think>")[0])
    position = max(position, end - _MOST_CHARACTERS)
    calls: list[FunctionCall] = []
    while opening := _OPENING.search(reply, position, end):
        name, position = opening[1], opening.end()
        lead = reply[max(0, opening.start() - _LONGEST_GAP) : opening.start()]
        follows = bool(calls) and opening.start() - calls[-1].end <= _LONGEST_GAP
        is_listed = lead.rstrip().endswith(("[", "),") if follows else "[")
        has_keyword = _KEYWORD.match(reply, position, min(end, position + 200))
        # Prose has brackets too, as in "file(s)".
        if not (name in functions or is_listed or has_keyword):
            continue
        parts, position, is_closed = _split_arguments(reply, position, end)
        arguments, fault = _read_arguments(parts) if is_closed else ({}, "it is not closed")
        is_alone = lead[-1:] in ("", "\n")
        # A signature in a sentence, such as f(city, date), names a function and calls none.
        if is_listed or is_alone or any(map(_KEYWORD.match, parts)):
            calls.append(FunctionCall(name, arguments, fault, opening.start(), position))
    return calls


def _split_arguments(text: str, start: int, end: int) -> tuple[list[str], int, bool]:
    """Returns the arguments' texts, where the call ends, and whether a bracket ends it."""
    parts: list[str] = []
    depth = 0
    for token in _TOKEN.finditer(text, start, end):
        mark = token[0]
        if mark in ("(", "[", "{"):
            depth += 1
        elif mark in (")", "]", "}") and depth:
            depth -= 1
        elif mark in (")", "]", "}", "\n\n"):
            return [*parts, text[start : token.start()]], token.end(), mark == ")"
        elif mark == "," and not depth:
            parts.append(text[start : token.start()])
            start = token.end()
    return [*parts, text[start:end]], end, False


def _read_arguments(parts: list[str]) -> tuple[dict[str, Any], str]:
    """Reads the arguments, parsing only values, as a parameter may be named `from` or `class`."""
    arguments: dict[str, Any] = {}
    for part in parts:
        if not (keyword := _KEYWORD.match(part)):
            if _COMMENT.sub("", part).strip():
                return arguments, "an argument has no name"
            continue
        if (name := keyword[1]) in arguments:
            return arguments, f"{name[:50]} is given twice"
        try:
            arguments[name] = _read_value(part[keyword.end() :])
        except (ValueError, TypeError, SyntaxError, ArithmeticError, RecursionError, MemoryError):
            return arguments, f"{name[:50]} is not a plain value"
    return arguments, ""


def _read_value(text: str) -> Any:
    if len(text) > _LONGEST_VALUE:
        raise ValueError("too long")
    if not text.strip():
        raise ValueError("no value")
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # The parser warns of escapes such as "\d".
        return _value(ast.parse(f"({text}\n)", mode="eval").body)


def _value(node: ast.expr | None) -> Any:
    match node:
        case ast.Constant(value=str() | int() | float() | None):
            return node.value
        case ast.Name():
            # A bare name is a reference to data, which the accepted values spell as a string.
            return _WORDS.get(node.id, node.id)
        case ast.List() | ast.Tuple():
            return [_value(each) for each in node.elts]
        case ast.Dict():
            return dict(zip(map(_value, node.keys), map(_value, node.values), strict=True))
        case ast.UnaryOp(op=ast.USub()):
            return -_number(node.operand)
        case ast.UnaryOp(op=ast.UAdd()):
            return _number(node.operand)
        case ast.BinOp() if type(node.op) in _ARITHMETIC:
            # In floats, a huge power overflows at once instead of filling the memory.
            left, right = float(_number(node.left)), float(_number(node.right))
            return _ARITHMETIC[type(node.op)](left, right)
    raise ValueError("not a plain value")


def _number(node: ast.expr) -> float:
    value = _value(node)
    if isinstance(value, bool) or not isinstance(value, int | float):
        raise ValueError("not a number")
    return value
