"""Figures that an editor's fact replaces, as "The fare is £4.30, not £4.20" does."""

from collections.abc import Iterator, Sequence

from recipe_engine.checks.document.figures.figure import Amount, Figure, Moment, Reading
from recipe_engine.checks.document.figures.reader import FigureReader
from recipe_engine.checks.document.figures.tokens import token_value
from recipe_engine.checks.document.figures.units import COUNT
from recipe_engine.checks.document.mapped import Range
from recipe_engine.checks.document.withheld.corrections import wrong_forms
from recipe_engine.checks.document.withheld.stretch import Stretch


def replaced(text: str, facts: Sequence[Range]) -> Iterator[Stretch]:
    """Find each such figure wherever it stands, as any use of it would bear a draft out."""
    sources: FigureReader | None = None
    for number, (start, end) in enumerate(facts):
        for wrong in _wrong_figures(text, start, end):
            yield Stretch(wrong.start, wrong.end, "replaced")
            sources = sources or FigureReader(text)
            for place in _uses(sources, wrong):
                # The editor's latest word stands.
                if not any(first <= place[0] < last for first, last in facts[number:]):
                    yield Stretch(*place, "replaced")


def _wrong_figures(text: str, start: int, end: int) -> Iterator[Figure]:
    figures = list(FigureReader(text, start, end))
    # "It says 420" denies nothing, unless another figure is given in its place.
    forms = wrong_forms("denied") + (wrong_forms("wrong") if figures[1:] else [])
    spans = [found.span("figure") for form in forms for found in form.finditer(text, start, end)]
    for figure in figures:
        if any(first < figure.end and figure.start < last for first, last in spans):
            # In "40 minutes, not 25", it has the unit of the right figure.
            units = [each.unit for other in figures for each in other.amounts if figure.is_bare]
            more = (Amount(each.number, unit) for each in figure.amounts[:1] for unit in units)
            yield figure._replace(readings=(*figure.readings, *more))


def _uses(sources: FigureReader, wrong: Figure) -> Iterator[Range]:
    tokens = sources.tokens
    own = FigureReader(sources.text, wrong.start, wrong.end).tokens.spellings
    values = {*map(token_value, own), *(each.number for each in wrong.amounts)}
    # £4.2 million may also be written £4,200,000 or 420万ポンド.
    digits = {each.normalize().as_tuple().digits for each in values}
    spellings = {
        each
        for each in set(tokens.spellings)
        if token_value(each).normalize().as_tuple().digits in digits
    }
    for place, spelling in enumerate(tokens.spellings):
        figure = sources.figure(place) if spelling in spellings else None
        if figure and any(_is_same(a, b, figure) for a in wrong.readings for b in figure.readings):
            # Of a date, only the part that is said to be wrong is withheld.
            is_part = figure.moments and len(own) == 1
            yield (tokens.starts[place], tokens.end(place)) if is_part else figure[:2]


def _is_same(wrong: Reading, other: Reading, figure: Figure) -> bool:
    if isinstance(wrong, Amount) and isinstance(other, Amount):
        if figure.is_bare and other.unit == COUNT:  # A table's cell, whose unit is elsewhere.
            return wrong.number == other.number
        return wrong.unit.is_like(other.unit) and wrong.value == other.value
    if isinstance(wrong, Moment) and isinstance(other, Moment):
        shared = [a == b for a, b in zip(wrong, other, strict=True) if None not in (a, b)]
        return bool(shared) and all(shared) and (wrong.day is None or other.day is not None)
    return wrong == other
