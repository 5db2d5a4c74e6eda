"""Tells when a model has begun to repeat itself without end."""

import re

_LEAST_TIMES, _LEAST_CHARACTERS, _LONGEST_PERIOD = 4, 300, 1000
_ITEM_NUMBER = re.compile(r"^\d+[.)] ", re.MULTILINE)


def is_looping(reply: str, prompt: str) -> bool:
    """Say whether a reply ends in the same words many times over, where no source has them so."""
    text = _ITEM_NUMBER.sub("", reply[-2 * _LEAST_TIMES * _LONGEST_PERIOD :])
    for period in range(1, min(_LONGEST_PERIOD, len(text) // _LEAST_TIMES) + 1):
        length = max(_LEAST_TIMES * period, _LEAST_CHARACTERS)
        if length <= len(text) and text[-1] == text[-1 - period]:
            tail = text[-length:]
            if tail[period:] == tail[:-period]:
                return tail not in _ITEM_NUMBER.sub("", prompt)
    return False
