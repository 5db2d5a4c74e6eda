"""The parts of a draft that house style must leave alone: quotations and addresses."""

import re
from bisect import bisect_right
from collections.abc import Iterator

from recipe_engine.checks.document.draft import Draft
from recipe_engine.checks.document.mapped import Range
from recipe_engine.checks.quotes.marks import marked

_BLOCK_QUOTATION = re.compile(r"^ {0,3}>.*", re.MULTILINE)
_ADDRESS = re.compile(
    r"""(?<![\w.+@-])(?:
        (?:https?://|www\.)[!-~]+
      | [\w.+-]*+@[\w.-]+                                  # an email address, or a handle
      | (?:[\w-]++\.)+(?:com|org|net|gov|edu|io|jp|uk)\b(?:/[!-~]*)?
    )""",
    re.VERBOSE | re.ASCII,
)


class Untouchable:
    """Places are in the draft's raw text."""

    def __init__(self, draft: Draft) -> None:
        self._stretches: list[Range] = []
        for start, end in sorted(_stretches(draft)):
            if self._stretches and start < self._stretches[-1][1]:
                start, last_end = self._stretches.pop()
                end = max(end, last_end)
            self._stretches.append((start, end))

    def holds(self, at: Range) -> bool:
        """A rule about the quotation marks themselves reaches outside, and so still applies."""
        index = bisect_right(self._stretches, at[0] + 1, key=lambda stretch: stretch[0]) - 1
        if index < 0:
            return False
        start, end = self._stretches[index]
        return at[1] <= end + 1 and at[0] < end and at[1] > start and at != (start - 1, end + 1)


def _stretches(draft: Draft) -> Iterator[Range]:
    plain, prose = draft.plain, draft.prose
    for quote in marked(prose.text):
        runs_on = prose.text[quote.end : quote.end + 10].lstrip().startswith(quote.mark)
        if quote.closed or runs_on:
            yield prose.origin(quote.start, quote.end)
    yield from (plain.origin(*address.span()) for address in _ADDRESS.finditer(plain.text))
    yield from (line.span() for line in _BLOCK_QUOTATION.finditer(draft.raw))
