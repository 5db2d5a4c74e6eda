"""Ties a finding to its sentence, so that an acceptance lasts for as long as that does."""

import hashlib
import json
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterable, Iterator

from recipe_engine.checks.document.draft import Draft
from recipe_engine.checks.document.mapped import Range
from recipe_engine.checks.finding import Finding


class Sentences:
    def __init__(self, text: str) -> None:
        draft = Draft(text)
        self._text = text
        self.places = [draft.prose.origin(*each) for each in draft.sentences]

    def around(self, finding: Finding) -> list[Range]:
        """Give the sentences that a finding touches, or else the whole text."""
        if not (span := finding.span):
            return [(0, len(self._text))]
        first = bisect_right(self.places, span.start, key=lambda each: each[1])
        end = bisect_left(self.places, span.end, key=lambda each: each[0])
        return self.places[first:end] or [(0, len(self._text))]

    def digests_around(self, finding: Finding) -> list[str]:
        return [_digest(self._text[start:end]) for start, end in self.around(finding)]

    def all_digests(self) -> set[str]:
        return {_digest(self._text), *(_digest(self._text[slice(*at)]) for at in self.places)}

    def ids_of(self, findings: Iterable[Finding]) -> Iterator[str]:
        seen = Counter[str]()
        for each in findings:
            # The requirement tells apart two findings on the whole text.
            facts = [each.check, each.verdict, each.text, each.span is None and each.requirement]
            key = json.dumps([*facts, self.digests_around(each)])
            seen[key] += 1
            yield f"finding_{_digest(f'{key} {seen[key]}')[:12]}"


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:16]
