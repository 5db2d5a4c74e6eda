"""What an editor is told about each figure."""

from collections.abc import Iterator

from recipe_engine.checks.case import Case, Verdict
from recipe_engine.checks.document.figures.figure import Figure
from recipe_engine.checks.document.mapped import Range
from recipe_engine.checks.numbers.claims import claims, settled
from recipe_engine.checks.numbers.copies import Copies
from recipe_engine.checks.numbers.ledger import Ledger
from recipe_engine.checks.numbers.nearest import Match

_EXACT = "The sources have this figure."
_CONTEXT = 24
_HEDGES = {"about": "about", "nearly": "nearly", "under": "at most", "over": "more than"}


def verdicts(case: Case) -> Iterator[Verdict]:
    prose = case.draft.prose
    if not (claimed := list(claims(prose.text))):
        return
    ledger = Ledger(prose.text, case.corpus.text)
    copies = Copies(case.draft.raw, case.corpus.text)
    for claim in filter(ledger.can_judge, settled(prose.text, claimed, ledger.bears_out)):
        at = prose.origin(claim.start, claim.end)
        match = ledger.match(claim)
        evidence = ledger.index.origin(match.figure) if match.figure else None
        if match.verdict == "exact":
            yield Verdict("passed", "exact", _EXACT, at, evidence)
        elif match.verdict != "rounded" and (original := copies.original(*at)):
            yield Verdict("passed", "exact", _EXACT, at, original)
        elif not match.figure:
            yield Verdict("failed", "not_found", "No source has this figure.", at)
        else:
            stated = " ".join(ledger.index.text[match.figure.start : match.figure.end].split())
            yield _differing(prose.text, claim, match, stated, at, evidence)


def _differing(
    text: str, claim: Figure, match: Match, stated: str, at: Range, evidence: Range | None
) -> Verdict:
    assert match.figure
    if match.verdict == "rounded":
        return Verdict("passed", "rounded", f"Rounded from {stated}.", at, evidence)
    if match.verdict == "wrong_unit":
        message = f"The source has this number in another unit: {stated}."
        fits = _can_stand_for(stated, match.figure, claim) and _fits(
            stated, match.figure, text, claim
        )
        suggestion = stated if fits else None
        return Verdict("failed", "wrong_unit", message, at, evidence, suggestion)
    if match.figure.hedge:
        stated = f"{_HEDGES[match.figure.hedge]} {stated}"
    hedged = f", or one that is {_HEDGES[claim.hedge]} this" if claim.hedge else ""
    message = f"No source has this figure{hedged}. The nearest is {stated.rstrip('.')}."
    return Verdict("failed", "not_found", message, at, evidence)


def _can_stand_for(stated: str, figure: Figure, claim: Figure) -> bool:
    """It is written as the draft's is, and brings its unit with it."""
    return figure.numeral == claim.numeral != stated


def _fits(stated: str, figure: Figure, text: str, claim: Figure) -> bool:
    """Among the draft's words it still reads as the source's figure, and says its unit once."""
    before = text[max(0, claim.start - _CONTEXT) : claim.start]
    after = text[claim.end : claim.end + _CONTEXT]
    unit = stated.rpartition(figure.numeral)[2].strip()
    return not (unit and after.lstrip().startswith(unit)) and any(
        (each.start, each.end, each.sign) == (len(before), len(before + stated), figure.sign)
        and not set(each.readings).isdisjoint(figure.readings)
        for each in claims(before + stated + after)
    )
