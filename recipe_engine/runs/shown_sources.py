"""Gives each source's text as the model is to see it."""

from typing import NamedTuple

from recipe_engine.checks.document.corpus import Corpus
from recipe_engine.checks.document.withheld.stretch import Stretch
from recipe_engine.runs.request import RunRequest
from recipe_engine.runs.wording import wording_for
from recipe_engine.sources.source import Source

_LEFT_OUT = "Passages that are off the record or under embargo were left out of the prompt."
_NEARLY_ALL = 0.95


class ShownSource(NamedTuple):
    slot: str
    name: str
    text: str
    warnings: tuple[str, ...]


def shown_sources(request: RunRequest) -> list[ShownSource]:
    return [_shown(request, slot, source) for slot, source in request.sources]


def _shown(request: RunRequest, slot_name: str, source: Source) -> ShownSource:
    slot = request.recipe.sources.get(slot_name)
    # Each is a stretch of the source's text, and what stands in its place.
    edits: list[tuple[int, int, str]] = []
    warnings: list[str] = []
    if slot and slot.evidence and request.recipe.hide_withheld:
        mark = wording_for(request.recipe.language).withheld
        withheld = _withheld(request, source)
        if sum(each.end - each.start for each in withheld) >= _NEARLY_ALL * len(source.text):
            # Stories are written ahead of an embargo. The checks fail them until it ends.
            warnings += dict.fromkeys(each.message for each in withheld)
        else:
            edits += [(each.start, each.end, mark) for each in withheld]
            warnings += [_LEFT_OUT] if withheld else []
    if slot and slot.time_codes:
        start = 0
        for passage in source.passages:
            edits += [(start, start, f"[{passage.time_code}] ")] if passage.time_code else []
            start += len(passage.text) + len("\n\n")
    parts, done = [], 0
    for start, end, new in sorted(edits):
        if start >= done:
            parts += [source.text[done:start], new]
            done = end
    text = "".join([*parts, source.text[done:]])
    return ShownSource(slot_name, source.name, text, (*source.warnings, *warnings))


def _withheld(request: RunRequest, source: Source) -> list[Stretch]:
    """A slip stays, as the words that correct it would make no sense alone."""
    found = Corpus([source], {}, request.earliest_publication).stretches_as_written()
    return [each for each in found if each.reason != "corrected"]
