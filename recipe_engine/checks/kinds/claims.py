"""The sources bear out every sentence that asserts something."""

from collections.abc import Iterator
from itertools import islice

from recipe_engine.checks.arguments import ClaimsArgument
from recipe_engine.checks.case import Case, Verdict
from recipe_engine.checks.claims.sentences import claims_of
from recipe_engine.checks.document.draft import Draft
from recipe_engine.checks.document.mapped import letters, normalised, unchanged
from recipe_engine.checks.document.marks import GAP
from recipe_engine.checks.evidence import NO_SOURCE
from recipe_engine.checks.question import Question, unanswered

Argument = ClaimsArgument

# Each costs a judge time or money, and a draft may be a megabyte long.
MOST_CLAIMS = 1000
# A shorter sentence may stand in the recipe by chance.
_SHORTEST_DICTATED = 15


def questions(case: Case, scope: Argument, requirement: str) -> Iterator[Question]:
    if case.corpus.has_sources:
        claims = islice(_claims(case.draft, scope), MOST_CLAIMS)
        yield from (each for each in claims if not _is_dictated(case, each))


def check(case: Case, scope: Argument) -> Iterator[Verdict]:
    """Speak for the sentences that no judge is asked about."""
    draft = case.draft
    for gap in GAP.finditer(draft.text):
        message = "The draft marks a gap here. Fill it, or remove the mark."
        yield Verdict("skipped", "unverified", message, draft.prose.origin(*gap.span()))
    if not case.corpus.has_sources:
        yield NO_SOURCE
        return
    for number, claim in enumerate(_claims(draft, scope)):
        if number == MOST_CLAIMS:
            why = f"A judge reads {MOST_CLAIMS:,} sentences at most. Check the rest apart."
            yield unanswered(why)._replace(at=claim.place_in(draft))
            break
        if _is_dictated(case, claim):
            message = "The recipe dictates these words, and no source has them."
            yield Verdict("skipped", "from_note", message, claim.place_in(draft))
    if heading := _last_part(draft, scope):
        message = "The recipe leaves what follows this heading unjudged."
        yield Verdict("skipped", "no_claim", message, draft.prose.origin(*heading))


def _claims(draft: Draft, scope: Argument) -> Iterator[Question]:
    end, _ = _last_part(draft, scope) or (len(draft.text), 0)
    return (each for each in claims_of(draft) if each.at and each.at[0] < end)


def _last_part(draft: Draft, scope: Argument) -> tuple[int, int] | None:
    """Find the heading that `until` names. If it opens the draft, it does not count."""
    if not scope.until:
        return None
    wanted = letters(normalised(unchanged(scope.until)).text).text
    headings = ((each.start, each.end) for each in draft.blocks[:0:-1] if each.kind == "heading")
    return next((at for at in headings if letters(draft.text[slice(*at)]).text == wanted), None)


def _is_dictated(case: Case, claim: Question) -> bool:
    text = claim.text
    is_long = len(text) >= _SHORTEST_DICTATED
    return is_long and text in case.recipe_text and text not in case.corpus.text
