"""Reads the answers out of a judge's reply, whatever stands around them."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from typing import Any, NamedTuple

from recipe_engine.common.text import mended

_LIST = re.compile(r'"answers"\s*:\s*\[(?=\s*\{\s*"[^{}]*"verdict"\s*:\s*"\w)', re.IGNORECASE)
_OBJECT = re.compile(r'\{\s*"')
_MOST_QUOTES = 10
_LONGEST_REASON = 300


class ModelAnswer(NamedTuple):
    verdict: str
    quotes: list[str]
    reason: str


def answers_by_number(reply: str) -> dict[int, ModelAnswer]:
    """Give each answer that is whole. A number that is answered twice has none."""
    # Reasoning may hold a first try, so only the last list counts.
    start = max((found.end() for found in _LIST.finditer(reply)), default=0)
    answers = list(_answers(reply, start))
    counts = Counter(number for number, _ in answers)
    return {number: answer for number, answer in answers if counts[number] == 1}


def _answers(reply: str, position: int) -> Iterator[tuple[int, ModelAnswer]]:
    """Read one object at a time, so that a broken or cut-off one spoils no other."""
    decoder = json.JSONDecoder(strict=False)
    while opening := _OBJECT.search(reply, position):
        position = opening.end()
        try:
            found, end = decoder.raw_decode(reply, opening.start())
        except ValueError:
            continue
        except RecursionError:
            return
        fields = {name.lower(): value for name, value in found.items()}
        if re.fullmatch(r"\d{1,9}", number := str(fields.get("id"))):
            position = end
            yield int(number), _answer(fields)


def _answer(fields: dict[str, Any]) -> ModelAnswer:
    given = fields.get("quotes") or fields.get("quote") or fields.get("evidence") or []
    quotes = (given if isinstance(given, list) else [given])[:_MOST_QUOTES]
    reason = fields.get("reason")
    reason = " ".join(mended(reason).split()) if isinstance(reason, str) else ""
    return ModelAnswer(
        "_".join(re.findall("[a-z]+", str(fields.get("verdict")).lower())),
        [mended(each) for each in quotes if isinstance(each, str) and each.strip()],
        reason if len(reason) <= _LONGEST_REASON else reason[:_LONGEST_REASON] + "…",
    )
