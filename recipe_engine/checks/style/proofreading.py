"""Apply a whole dictionary to a draft."""

from collections.abc import Iterator, Sequence

from recipe_engine.checks.bounded import Budget, TooCostlyError
from recipe_engine.checks.case import Verdict
from recipe_engine.checks.document.draft import Draft
from recipe_engine.checks.document.mapped import Range
from recipe_engine.checks.phrases import without_overlaps
from recipe_engine.checks.style import javascript
from recipe_engine.checks.style.matching import Proof
from recipe_engine.checks.style.rules import Rule
from recipe_engine.checks.style.untouchable import Untouchable


def proofread(draft: Draft, rules: Sequence[Rule]) -> Iterator[Verdict]:
    proof, untouchable = Proof(draft), Untouchable(draft)
    patterns = [rule for rule in rules if rule.kind == "pattern"]
    for rule in patterns:  # Before the clock starts, so that a cold process finds the same.
        javascript.compiled(rule.avoid)
    # Patterns go last, so that a slow one costs no other kind of rule its turn.
    in_order = [*(rule for rule in rules if rule.kind != "pattern"), *patterns]
    found: list[tuple[Range, tuple[str | None, str]]] = []
    budget = Budget()
    for done, rule in enumerate(in_order):
        try:
            budget.left()
            for at, use in proof.departures(rule, budget):
                if not untouchable.holds(at):
                    found.append((at, (use, rule.note)))
        except TooCostlyError as cost:
            message = (
                f"The house style {cost}, and stopped at '{rule.avoid[:80]}' with {done:,} of "
                f"{len(rules):,} rules applied. Simplify that rule, or check a shorter text."
            )
            yield Verdict("skipped", "too_costly", message)
            break
    for at, (use, note) in without_overlaps(found):
        advice = f"House style has '{use}'." if use else "House style avoids this."
        yield Verdict("failed", "off_style", f"{advice} {note}".strip(), at, suggestion=use)
