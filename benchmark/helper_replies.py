"""Reads the JSON that a simulator, classifier, extractor or judge was asked for."""

import json
import re
from contextlib import suppress
from typing import Any

_MOST_OPENINGS = 50


def json_object_in(reply: str) -> dict[str, Any]:
    """Returns the first JSON object, whatever stands around it, or raises ValueError."""
    decoder = json.JSONDecoder(strict=False)
    for opening in list(re.finditer(r'\{\s*"', reply))[:_MOST_OPENINGS]:
        with suppress(ValueError, RecursionError):
            found: dict[str, Any] = decoder.raw_decode(reply, opening.start())[0]
            json.dumps(found, ensure_ascii=False).encode()  # Refuses half a character.
            return found
    raise ValueError("it holds no JSON object")
