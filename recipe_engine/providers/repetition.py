"""Tells when a model has begun to repeat itself without end."""

import re
from collections import Counter

_LEAST_TIMES, _LEAST_CHARACTERS, _LONGEST_PERIOD = 4, 300, 1000
_REPEATED_SHARE = 0.4
_ITEM_NUMBER = re.compile(r"^\d+[.)] ", re.MULTILINE)


def is_looping(reply: str, prompt: str) -> bool:
    """Say whether a reply has the same words many times over, where no source has them so."""
    text = _ITEM_NUMBER.sub("", reply[-2 * _LEAST_TIMES * _LONGEST_PERIOD :])
    return _repeats_lines(text, prompt) or _ends_in_a_cycle(text, prompt)


def _repeats_lines(text: str, prompt: str) -> bool:
    """A loop often has a slip in it, or changes its order, and is then no exact cycle."""
    lines = Counter(text.splitlines()).items()
    spare = sum(len(line) * (n - 1) for line, n in lines if n > max(2, prompt.count(line)))
    return spare >= max(_LEAST_CHARACTERS, len(text) * _REPEATED_SHARE)


def _ends_in_a_cycle(text: str, prompt: str) -> bool:
    for period in range(1, min(_LONGEST_PERIOD, len(text) // _LEAST_TIMES) + 1):
        length = max(_LEAST_TIMES * period, _LEAST_CHARACTERS)
        if length <= len(text) and text[-1] == text[-1 - period]:
            tail = text[-length:]
            if tail[period:] == tail[:-period]:
                return tail not in _ITEM_NUMBER.sub("", prompt)
    return False
