"""What a check is given, and what it answers."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from recipe_engine.checks.document.corpus import Corpus
from recipe_engine.checks.document.draft import Draft
from recipe_engine.checks.document.mapped import Range
from recipe_engine.checks.finding import Status
from recipe_engine.checks.style.rules import HouseStyle

_NO_SOURCE = "There is no source to check against."


@dataclass(frozen=True)
class Case:
    draft: Draft
    corpus: Corpus
    style: HouseStyle | None = None

    @property
    def size(self) -> int:
        return len(self.draft.raw) + self.corpus.size


class Verdict(NamedTuple):
    status: Status
    # A stable word, such as `tidied`.
    name: str
    message: str
    # In the draft's `raw` text. None for a verdict on the whole of it.
    at: Range | None = None
    # In the corpus's `text`.
    evidence: Range | None = None
    suggestion: str | None = None


def given_sources(case: Case, verdicts: Iterable[Verdict]) -> Iterator[Verdict]:
    """With no source, what the inputs and notes do not bear out is unknown, not wrong."""
    if case.corpus.has_sources:
        yield from verdicts
        return
    for verdict in list(verdicts) or [Verdict("skipped", "no_source", _NO_SOURCE)]:
        unknown = Verdict("skipped", "no_source", _NO_SOURCE, verdict.at)
        yield verdict if verdict.status == "passed" and verdict.evidence else unknown
