"""All the stretches that the sources withhold."""

from collections.abc import Callable
from datetime import datetime

from recipe_engine.checks.document.turns import Turns
from recipe_engine.checks.document.withheld.corrections import corrected, slips
from recipe_engine.checks.document.withheld.cues import CuedText
from recipe_engine.checks.document.withheld.embargoes import embargoed
from recipe_engine.checks.document.withheld.facts import replaced
from recipe_engine.checks.document.withheld.off_record import off_record, retracted
from recipe_engine.checks.document.withheld.stretch import Stretch


def stretches_in(
    text: str, separator: str, turns: Turns, now: datetime | None, is_fact: Callable[[int], bool]
) -> list[Stretch]:
    """Give them in order, and none overlapping. With no `now`, every embargo holds."""
    found: list[Stretch] = []
    start, facts = 0, []
    for each in text.split(separator):
        source = CuedText(text, start, start + len(each), turns)
        start = source.end + len(separator)
        if each and is_fact(source.start):
            facts.append((source.start, source.end))
        slipped = dict(slips(source))
        found += [*slipped, *retracted(source, list(slipped.values())), *corrected(source)]
        found += [*embargoed(source, now), *_sparing_labels(source)]
    found += replaced(text, facts)
    apart: list[Stretch] = []
    for stretch in sorted(found, key=lambda each: (each.start, -each.end)):
        first = max(stretch.start, apart[-1].end if apart else 0)
        if first < stretch.end:
            apart.append(stretch._replace(start=first))
    return apart


def _sparing_labels(source: CuedText) -> list[Stretch]:
    """Where a stretch ends within a later turn, the rest of that turn needs its label."""
    parts = []
    for stretch in off_record(source):
        turn = source.turn_start(stretch.end)
        if turn > stretch.start and source.answer_end(turn) > stretch.end:
            parts += [stretch._replace(end=turn), stretch._replace(start=source.after_label(turn))]
        else:
            parts.append(stretch)
    return parts
