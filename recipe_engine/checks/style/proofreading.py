"""Apply a whole dictionary to a draft."""

from collections.abc import Iterator, Sequence

from recipe_engine.checks import bounded, budget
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
    found: list[tuple[Range, tuple[str | None, str]]] = []
    begun: list[Rule] = []

    def apply(some: Sequence[Rule]) -> None:
        for rule in some:
            begun.append(rule)
            budget.check()
            for at, use in proof.departures(rule):
                if not untouchable.holds(at):
                    found.append((at, (use, rule.note)))

    patterns = [rule for rule in rules if rule.kind == "pattern"]
    try:
        # Patterns go last, so that a slow one costs no other kind of rule its turn.
        apply([rule for rule in rules if rule.kind != "pattern"])
        for rule in patterns:  # Before their clock starts, so that a cold process finds the same.
            javascript.compiled(rule.avoid)
        with bounded.limited():
            apply(patterns)
    except (bounded.TooCostlyError, budget.OutOfTimeError) as cost:
        message = (
            f"The house style {str(cost) or 'takes too long'}, and stopped at "
            f"'{begun[-1].avoid[:80]}' with {len(begun) - 1:,} of {len(rules):,} rules applied. "
            "Simplify that rule, or check a shorter text."
        )
        yield Verdict("skipped", "too_costly", message)
    for at, (use, note) in without_overlaps(found):
        advice = f"House style has '{use}'." if use else "House style avoids this."
        yield Verdict("failed", "off_style", f"{advice} {note}".strip(), at, suggestion=use)
