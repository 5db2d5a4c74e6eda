"""Places in a text, counted as Python does and as JavaScript does."""

import re
from bisect import bisect_left

from recipe_engine.checks.finding import Span

_TWO_UNITS = re.compile("[\U00010000-\U0010ffff]")


class Spans:
    def __init__(self, text: str) -> None:
        self._long_characters = [match.start() for match in _TWO_UNITS.finditer(text)]

    def of(self, start: int, end: int) -> Span:
        return Span(
            start=start,
            end=end,
            start_utf16=start + bisect_left(self._long_characters, start),
            end_utf16=end + bisect_left(self._long_characters, end),
        )
