"""Turns a reading into a verdict's name. The thresholds were set on the `tune` files alone."""

from typing import Literal

from recipe_engine.judges.local.certainty import is_surer
from recipe_engine.judges.local.reading import ModelReading, Statement

Outcome = Literal["supported", "contradicted", "unsupported", "unverified"]

_SUPPORTED = 0.95
# The multilingual model is less sure of itself, and more often sees a conflict that is none.
_CONTRADICTED_IN_ENGLISH, _CONTRADICTED = 0.5, 0.8
# Neither model can do sums or read a table well.
_CONTRADICTED_BY_FIGURES = 0.95
_NOT_ENTAILED, _NOT_ENTAILED_IF_SURER = 0.05, 0.5
# The multilingual model passes much that a writer has added. The added words show it better.
_FEWEST_NOVEL, _NOVEL_SHARE, _ENTAILED_THOUGH_NOVEL = 3, 0.4, 0.9


def outcome_of(statement: Statement, reading: ModelReading) -> Outcome:
    figures, is_english = statement.figures, reading.by_english_model
    is_row = bool(reading.passage and reading.passage.is_row)
    is_novel = (reading.novel_terms or 0) >= max(_FEWEST_NOVEL, _NOVEL_SHARE * reading.terms)
    overstates = bool(reading.passage and is_surer(statement.text, reading.passage.text))
    if reading.entailed >= _SUPPORTED:
        is_doubtful = figures.statuses - {"passed"} or (not is_english and (is_row or is_novel))
        return "unverified" if is_doubtful or overstates else "supported"
    if is_row or figures.operands:
        least = _CONTRADICTED_BY_FIGURES
    else:
        least = _CONTRADICTED_IN_ENGLISH if is_english else _CONTRADICTED
    if reading.contradicted >= least:
        return "contradicted"
    # What the sources give in another language, or as a quarter for its months, may be missed.
    if reading.novel_terms is None or "skipped" in figures.statuses:
        return "unverified"
    if overstates and reading.entailed < _NOT_ENTAILED_IF_SURER:
        return "unsupported"
    if is_english:
        is_unsupported = reading.entailed < _NOT_ENTAILED and (is_novel or not figures.operands)
    else:
        is_unsupported = is_novel and reading.entailed < _ENTAILED_THOUGH_NOVEL
    return "unsupported" if is_unsupported else "unverified"
