"""A sentence that is a source's own, character for character.

Without its marks, or the lines around it, it can read differently. It is right all the same.
"""

import re

from recipe_engine.checks.document.mapped import Range, normalised, unchanged

_BREAK = re.compile(r"[。！？]|[.!?](?=\s|$)|\n\s*\n|\A|\Z")
_OPENS = re.compile(r"""(?:[\n。.!?:]["'”’」』)*]*|\A)[ ]*\Z""")
_CLOSES = re.compile(r"[ ]*(?:\n|\Z)")
_REACH = 300
# Each is a search of all the sources, and a draft with more faults than this is no copy.
_MOST_SEARCHES = 200


class Copies:
    def __init__(self, draft: str, corpus: str) -> None:
        self._draft, self._corpus = draft, corpus
        self._searches = 0

    def original(self, start: int, end: int) -> Range | None:
        """Where the sources have this stretch of the draft, in the same sentence."""
        self._searches += 1
        if self._searches > _MOST_SEARCHES:
            return None
        before = _BREAK.split(self._draft[max(0, start - _REACH) : start] + "x")[-2][:-1].lstrip()
        rest = self._draft[end : end + _REACH]
        stop = _BREAK.search(f"x{rest}", 1)
        after = rest[: stop.end() - 1 if stop else None].rstrip()
        mapped = normalised(unchanged(before + self._draft[start:end] + after))
        sentence, corpus = mapped.text, self._corpus
        if (at := corpus.find(sentence)) < 0:
            return None
        # "It costs £5" is no copy of "It costs £5 million".
        opens = len(before) > 30 or _OPENS.search(corpus[max(0, at - 12) : at])
        close = at + len(sentence)
        ends = sentence[-1] in "。.!?" and not corpus[close : close + 1].isdecimal()
        if opens and (
            len(after) > 30 or ends or sentence[-1] == "。" or _CLOSES.match(corpus, close)
        ):
            return at + mapped.position(len(before)), at + mapped.position(
                len(before) + end - start
            )
        return None
