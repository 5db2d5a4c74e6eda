"""Tells the model what the numbers check knows, since the model cannot count or convert."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from recipe_engine.checks.case import Case, Verdict
from recipe_engine.checks.document.mapped import Range
from recipe_engine.checks.finding import Status


class ClaimFigures(NamedTuple):
    # Maps a source's spelling of a figure to the draft's, as "412,634" to "£412.6 million".
    spellings: dict[str, str]
    # The figures that the sources bear out, as the draft spells them.
    known: list[str]
    # Where the sources have the figures that one was worked out from.
    operands: list[Range]
    # The statuses that the numbers check gave them.
    statuses: set[Status]

    def respelt(self, premise: str) -> str:
        if not self.spellings:
            return premise
        stated = "|".join(map(re.escape, sorted(self.spellings, key=len, reverse=True)))
        whole = rf"(?<![A-Za-z\d.,])(?:{stated})(?![A-Za-z\d]|[.,]\d)"
        return re.sub(whole, lambda found: self.spellings[found[0]], premise)


NO_FIGURES = ClaimFigures({}, [], [], set())


def figures_of(case: Case, sentence: Range, verdicts: Iterable[Verdict]) -> ClaimFigures:
    """Gather what the numbers check found in a sentence of the draft's `raw` text."""
    spellings, known, operands, statuses = {}, [], [], set[Status]()
    for verdict in verdicts:
        if not (verdict.at and sentence[0] <= verdict.at[0] < sentence[1]):
            continue
        statuses.add(verdict.status)
        if verdict.status != "passed" or not isinstance(verdict.evidence, tuple):
            continue
        start, end = map(case.draft.prose.position, verdict.at)
        known.append(written := case.draft.text[start:end])
        stated = " ".join(case.corpus.text[slice(*verdict.evidence)].split())
        if verdict.name == "derived":
            operands.append(verdict.evidence)
        elif written not in stated:
            spellings[stated] = written
    return ClaimFigures(spellings, known, operands, statuses)
