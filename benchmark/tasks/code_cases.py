"""Reads the test cases of a code row, and says whether an output is the expected one."""

import base64
import json
import math
import pickletools
import zlib
from typing import Literal, Self

from pydantic import BaseModel, TypeAdapter, model_validator

MOST_UNPACKED_BYTES = 256 * 2**20

_STRING_OPCODES = {"UNICODE", "SHORT_BINUNICODE", "BINUNICODE", "BINUNICODE8"}
_FRAMING_OPCODES = {"PROTO", "FRAME", "MEMOIZE", "PUT", "BINPUT", "STOP"}
_TOLERANCE = 1e-6


class CodeCase(BaseModel):
    """Holds one test. A functional one has a JSON argument a line, and JSON as its output."""

    input: str
    output: str
    testtype: Literal["functional", "stdin"] = "functional"

    @model_validator(mode="after")
    def _holds_json(self) -> Self:
        if self.testtype == "functional":
            try:
                json.loads(self.arguments)
                json.loads(self.output)
            except (ValueError, RecursionError):
                raise ValueError("each line of input, and the output, must be JSON") from None
        return self

    @property
    def arguments(self) -> str:
        """Joins the lines of the input into one JSON list."""
        return f"[{','.join(line for line in self.input.split(chr(10)) if line.strip())}]"

    def accepts(self, output: str) -> bool:
        if self.testtype == "stdin":
            return _words_by_line(output) == _words_by_line(self.output)
        try:
            return _same(json.loads(self.output), json.loads(output))
        except (ValueError, RecursionError, OverflowError):
            return False


_CASES = TypeAdapter(list[CodeCase])


def read_cases(stored: str) -> list[CodeCase]:
    """Reads a JSON list, plain or packed as LiveCodeBench packs it, or raises ValueError."""
    if not stored.strip():
        return []
    return _CASES.validate_json(stored if stored.lstrip().startswith("[") else _unpack(stored))


def _unpack(stored: str) -> str:
    """Unpacks base64 of zlib of a pickled string, without loading the pickle, which runs code."""
    inflater = zlib.decompressobj()
    try:
        pickled = inflater.decompress(base64.b64decode(stored), MOST_UNPACKED_BYTES)
    except (ValueError, zlib.error):
        raise ValueError("it is neither a JSON list nor base64 of zlib") from None
    if not inflater.eof:
        raise ValueError(f"it is cut short, or unpacks to over {MOST_UNPACKED_BYTES:,} bytes")
    found = None
    for opcode, argument, _ in pickletools.genops(pickled):
        if opcode.name in _STRING_OPCODES and found is None:
            found = str(argument)
        elif opcode.name not in _FRAMING_OPCODES:
            raise ValueError("its pickle holds something other than one string")
    if found is None:
        raise ValueError("its pickle holds no string")
    return found


def _words_by_line(text: str) -> list[list[str]]:
    return [line.split() for line in text.strip().splitlines()]


def _same(expected: object, actual: object) -> bool:
    if isinstance(expected, float) and isinstance(actual, int | float):
        return math.isclose(expected, actual, rel_tol=_TOLERANCE, abs_tol=_TOLERANCE)
    if isinstance(expected, list) and isinstance(actual, list):
        return len(expected) == len(actual) and all(map(_same, expected, actual))
    if isinstance(expected, dict) and isinstance(actual, dict):
        return expected.keys() == actual.keys() and all(
            _same(value, actual[key]) for key, value in expected.items()
        )
    return expected == actual
