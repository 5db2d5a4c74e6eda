"""Gives each figure of a draft its verdict, and says what an editor should know of it."""

from collections.abc import Iterator
from itertools import islice

from recipe_engine.checks import budget
from recipe_engine.checks.case import Case, Verdict
from recipe_engine.checks.document.figures import separators
from recipe_engine.checks.document.figures.casualties import harm_to_one, harms_to_several
from recipe_engine.checks.document.figures.cell_units import completed, with_note
from recipe_engine.checks.document.figures.figure import Figure, Moment
from recipe_engine.checks.document.figures.reader import FigureReader
from recipe_engine.checks.document.figures.tables import Tables
from recipe_engine.checks.document.figures.units import PERCENT
from recipe_engine.checks.numbers.arithmetic import Arithmetic
from recipe_engine.checks.numbers.context import sentences_to
from recipe_engine.checks.numbers.copies import Copies
from recipe_engine.checks.numbers.index import FigureIndex, unwrapped
from recipe_engine.checks.numbers.matching import FigureMatch, FigureMatcher
from recipe_engine.checks.numbers.named_units import UNNAMED
from recipe_engine.checks.numbers.nearest import differs_in_unit, nearest
from recipe_engine.checks.numbers.operands import OperandFinder
from recipe_engine.checks.numbers.subjects import is_of_another_row
from recipe_engine.checks.numbers.undecided import Undecided
from recipe_engine.checks.numbers.workings import Working
from recipe_engine.common.lazy import cached_property

_EXACT, _NOT_FOUND = "The sources have this figure.", "No source has this figure"
_HEDGES = {"about": "about", "nearly": "nearly", "under": "at most", "over": "more than"}
_PASSES = ("exact", "rounded")
_UNIT_UNNAMED = Verdict("skipped", "unverified", UNNAMED)
_CONTEXT, _SENTENCE = 24, 200
# To find the nearest figure is slow, and a draft with more faults than this has another trouble.
_MOST_HINTS = 200


def verdicts(case: Case) -> Iterator[Verdict]:
    if not any(case.draft.figures):
        return
    check = FigureCheck(case)
    for figure in case.draft.figures.settled(check.is_borne_out):
        budget.check()
        if check.can_judge(figure):
            at = case.draft.prose.origin(figure.start, figure.end)
            yield check.verdict(figure)._replace(at=at)


class FigureCheck:
    def __init__(self, case: Case) -> None:
        self._draft, self._corpus, self._text = case.draft, case.corpus, case.draft.figures.text
        self._source = source = unwrapped(case.corpus.text)
        usual, self._other_text = separators.readings(
            source.text, lambda at: case.corpus.as_written(*source.origin(at, at + 1))
        )
        self._index = FigureIndex(usual)
        self._matcher = FigureMatcher(case.draft, self._index)
        self._copies = Copies(case.draft.raw, case.corpus.text)
        self._undecided = Undecided(self._text, self._index, self._on_subject)
        self._hints = 0

    def can_judge(self, figure: Figure) -> bool:
        """A reporter knows what day it is, so a weekday counts only if the sources name one."""
        if harm := harm_to_one(self._text, figure.start):
            return harm in self._counted_harms
        first = figure.readings[0]
        is_weekday = isinstance(first, Moment) and first == Moment(weekday=first.weekday)
        return not is_weekday or self._matcher.calendar.names_weekdays

    def is_borne_out(self, figure: Figure) -> bool:
        return self._match(figure) is not None

    def verdict(self, figure: Figure) -> Verdict:
        match = self._match(figure)
        if match and match.verdict == "exact":
            return self._citing(match.stated, Verdict("passed", "exact", _EXACT))
        if match and match.verdict == "rounded":
            message = f"Rounded from {self._written(match.stated)}."
            return self._citing(match.stated, Verdict("passed", "rounded", message))
        if original := self._copies.original(*self._draft.prose.origin(figure.start, figure.end)):
            return Verdict("passed", "exact", _EXACT, evidence=original)
        derived = self._derived(figure)
        if derived and not (match and derived.status == "failed"):
            return derived
        if match and match.verdict == "unverified":
            return self._citing(match.stated, _UNIT_UNNAMED)
        if match:
            message = f"The source gives {self._written(match.stated)} {match.fault}."
            return self._citing(match.stated, Verdict("failed", match.verdict, message))
        if reason := self._undecided.reason(figure):
            return Verdict("skipped", "unverified", reason)
        return self._absent(figure)

    def _match(self, figure: Figure) -> FigureMatch | None:
        """Try each way to read the draft's figure, and each way to read the sources' 6・8."""
        match = self._matcher.match(figure)
        if match and match.verdict == "exact":
            return match
        others = [self._other_matcher.match(figure)] if self._other_matcher else []
        # The draft may have a table of its own, in thousands.
        scaled = with_note(self._text, figure)
        if (cell := self._draft_tables.cell(figure)) and (
            cell.caption or cell.far_caption or cell.heading
        ):
            scaled = completed(scaled, cell)
        if scaled != figure and (scaled.scale > 1 or len(scaled.readings) > len(figure.readings)):
            others.append(self._matcher.match(scaled))
        passing = (each for each in (match, *others) if each and each.verdict in _PASSES)
        return min(passing, key=lambda each: _PASSES.index(each.verdict), default=match)

    def _derived(self, figure: Figure) -> Verdict | None:
        if not figure.amounts or figure.year:
            return None
        earlier, start, end = sentences_to(self._draft, figure, _SENTENCE)
        beside = islice((f for f in self._draft.figures.between(start, end) if f != figure), 6)
        matches = filter(None, map(self._matcher.match, beside))
        repeated = [each.stated for each in matches if each.stated.amounts or each.stated.moments]
        for amount in [each for each in figure.amounts if not each.unit.is_unlisted][:2]:
            arithmetic = Arithmetic(self._finder, self._text, figure, amount)
            groups = self._finder.near(self._text[start:end], self._text[earlier:start], repeated)
            working = arithmetic.working(groups)
            if not working or self._is_of_another_row(figure, working):
                continue
            formula = working.formula.format(*map(self._written, working.operands))
            equals = "=" if working.value == amount.number else "≈"
            shown = f"{formula} {equals} {self._draft.text[figure.start : figure.end]}"
            first, *_, last = sorted([*working.operands] * 2, key=lambda each: each.start)
            cited = (
                first._replace(end=last.end) if last.end - first.start < 2 * _SENTENCE else first
            )
            if working.sign * arithmetic.sign < 0:
                message = f"The source shows a {'rise' if working.sign > 0 else 'fall'}: {shown}."
                return self._citing(cited, Verdict("failed", "wrong_direction", message))
            # A ratio is a percentage whatever it is of. All else has the unit of its operands.
            is_ratio = amount.unit == PERCENT and "÷" in working.formula
            is_assumed = self._matcher.units.is_assumed
            if not is_ratio and all(is_assumed(figure, each) for each in working.operands):
                return self._citing(cited, _UNIT_UNNAMED)
            return self._citing(cited, Verdict("passed", "derived", f"Worked out: {shown}."))
        return None

    def _is_of_another_row(self, figure: Figure, working: Working) -> bool:
        cells = list(filter(None, map(self._index.tables.cell, working.operands)))
        return bool(cells) and all(
            is_of_another_row(self._draft, figure, self._index.tables, cell) for cell in cells
        )

    def _on_subject(self, figure: Figure) -> list[str]:
        earlier, start, end = sentences_to(self._draft, figure, _SENTENCE)
        return self._finder.on_subject(self._text[start:end], self._text[earlier:start])

    def _absent(self, figure: Figure) -> Verdict:
        self._hints += 1
        near = nearest(self._index, self._text, figure) if self._hints <= _MOST_HINTS else None
        if near is None:
            return Verdict("failed", "not_found", f"{_NOT_FOUND}.")
        stated = self._written(near)
        if near.scale > 1 and near.numeral == figure.numeral:
            if figure.is_bare and self._draft_tables.cell(figure):
                message = f"The source's table is in units of {near.scale:,}. Say so here too."
                return self._citing(near, Verdict("skipped", "unverified", message))
            meant = f"{near.amounts[0].number.normalize():,f}"
            message = f"The source's table is in units of {near.scale:,}, so {stated} is {meant}."
            return self._citing(near, Verdict("failed", "wrong_unit", message))
        if differs_in_unit(figure, near):
            message = f"The source has this number in another unit: {stated}."
            suggestion = stated if _fits(stated, near, self._text, figure) else None
            return self._citing(
                near, Verdict("failed", "wrong_unit", message, suggestion=suggestion)
            )
        stated = f"{_HEDGES[near.hedge]} {stated}" if near.hedge else stated
        hedged = f", or one that is {_HEDGES[figure.hedge]} this" if figure.hedge else ""
        message = f"{_NOT_FOUND}{hedged}. The nearest is {stated.rstrip('.')}."
        return self._citing(near, Verdict("failed", "not_found", message))

    def _citing(self, stated: Figure, verdict: Verdict) -> Verdict:
        return verdict._replace(evidence=self._source.origin(stated.start, stated.end))

    def _written(self, stated: Figure) -> str:
        return " ".join(self._source.text[stated.start : stated.end].split())

    @cached_property
    def _other_matcher(self) -> FigureMatcher | None:
        is_same = self._other_text == self._index.text
        return None if is_same else FigureMatcher(self._draft, FigureIndex(self._other_text))

    @cached_property
    def _finder(self) -> OperandFinder:
        position = self._source.position
        sentences = [(position(start), position(end)) for start, end in self._corpus.sentences]
        dateline = self._matcher.calendar.dateline
        return OperandFinder(self._index, sentences, dateline[0] if dateline else None)

    @cached_property
    def _draft_tables(self) -> Tables:
        return Tables(self._text)

    @cached_property
    def _counted_harms(self) -> set[str]:
        return harms_to_several(self._index.text)


def _fits(stated: str, near: Figure, text: str, figure: Figure) -> bool:
    """Say whether a source's figure, put in the draft, reads the same and says its unit once."""
    if not near.numeral == figure.numeral != stated:
        return False
    before = text[max(0, figure.start - _CONTEXT) : figure.start]
    after = text[figure.end : figure.end + _CONTEXT]
    unit = stated.rpartition(near.numeral)[2].strip()
    return not (unit and after.lstrip().startswith(unit)) and any(
        (each.start, each.end, each.sign) == (len(before), len(before + stated), near.sign)
        and not set(each.readings).isdisjoint(near.readings)
        for each in FigureReader(before + stated + after)
    )
