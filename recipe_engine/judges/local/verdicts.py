"""Gives the local judge's verdict on each question about one draft."""

from collections.abc import Sequence

from recipe_engine.checks import budget
from recipe_engine.checks.case import Case, Verdict
from recipe_engine.checks.document.languages import languages_in
from recipe_engine.checks.document.mapped import Range
from recipe_engine.checks.numbers.verdicts import verdicts as figure_verdicts
from recipe_engine.checks.question import Question
from recipe_engine.judges.local.calibration import outcome_of
from recipe_engine.judges.local.figures import figures_of
from recipe_engine.judges.local.loading import Models
from recipe_engine.judges.local.passages import ReadablePassage
from recipe_engine.judges.local.reading import ModelReading, Statement, StatementReader
from recipe_engine.judges.local.terms import terms_of

# The numbers check spends its own time on the same figures later.
_FIGURE_SECONDS = 2

_OF_A_CLAIM = {
    "supported": Verdict("passed", "supported", "The judge finds this in the sources."),
    "contradicted": Verdict("failed", "contradicted", "The sources seem to say otherwise."),
    "unsupported": Verdict("failed", "unsupported", "No passage was found that says all of this."),
    "unverified": Verdict(
        "skipped", "unverified", "The judge is unsure. Read the source yourself."
    ),
}
_CANNOT_JUDGE = Verdict(
    "skipped",
    "unverified",
    "The local judge cannot decide a requirement. Name a model as the judge, or read it yourself.",
)


class IndexedCase:
    """Indexes what the questions need, within a time budget like that of the rules."""

    def __init__(self, case: Case, questions: Sequence[Question], models: Models) -> None:
        self._case = case
        kinds = {each.kind for each in questions}
        with budget.Budget(1, case.size) as time, time.for_next_check():
            if "covers" in kinds:
                self._draft = StatementReader(case.draft, languages_in(case.draft.text), models)
            if "claim" in kinds:
                languages = set[str]().union(*map(languages_in, case.corpus.source_texts()))
                self._sources = StatementReader(case.corpus, languages, models)
                self._withheld = case.withheld and StatementReader(case.withheld, languages, models)
                self._notes = case.notes and StatementReader(case.notes, languages, models)
                with budget.limited(_FIGURE_SECONDS):
                    self._figures = list(figure_verdicts(case))

    def verdict(self, question: Question) -> Verdict:
        if question.kind == "judged":
            return _CANNOT_JUDGE
        if at := question.place_in(self._case.draft):
            return self._of_claim(question, at)
        return self._of_fact(question.text)

    def _of_claim(self, claim: Question, at: Range) -> Verdict:
        figures = figures_of(self._case, at, self._figures)
        place = sum(at) / 2 / len(self._case.draft.raw)
        statement = Statement(claim.text, claim.context, figures, place)
        reading = self._sources.read(statement)
        outcome = outcome_of(statement, reading)
        if outcome != "supported":
            if found := self._in_withheld_words(statement, reading):
                return self._case.off_record(at, found)
            if found := self._in_a_note(statement, reading):
                return self._case.from_note(at, found)
        return _OF_A_CLAIM[outcome]._replace(evidence=_place(reading.passage))

    def _in_withheld_words(self, statement: Statement, without: ModelReading) -> Range | None:
        if not (self._withheld and self._case.withheld):
            return None
        terms, text = terms_of(statement.text), self._case.withheld.text
        stretches = (
            (max(passage.start, each.start), min(passage.end, each.end))
            for passage in self._withheld.best_passages(statement)
            for each in self._case.corpus.blanked_within(passage.start, passage.end)
        )
        found = next((at for at in stretches if terms & terms_of(text[slice(*at)])), None)
        return found if found and _gains(self._withheld.read(statement), without) else None

    def _in_a_note(self, statement: Statement, without: ModelReading) -> Range | None:
        """A note may hold the whole of a claim, or the part that the sources lack."""
        lacking = self._sources.index.lacks(terms_of(statement.text))
        if not self._notes or self._notes.index.lacks(lacking) == lacking:
            return None
        passages = self._notes.best_passages(statement)
        reading = self._sources.read(statement, " ".join(each.text for each in passages))
        return _place(passages[0]) if _gains(reading, without) else None

    def _of_fact(self, fact: str) -> Verdict:
        statement = Statement(fact)
        reading = self._draft.read(statement)
        outcome = outcome_of(statement, reading)
        if outcome == "supported" and (place := _place(reading.passage)):
            at = self._case.draft.prose.origin(*place)
            return Verdict("passed", "covered", f"The draft covers '{fact}'.", at)
        if outcome in ("contradicted", "unsupported"):
            return Verdict("failed", "not_covered", f"The draft does not cover '{fact}'.")
        return Verdict("skipped", "unverified", f"The judge is unsure about '{fact}'.")


def _gains(reading: ModelReading, without: ModelReading) -> bool:
    """Say whether some more text is what bears a statement out."""
    return reading.entailed > without.entailed + 0.5


def _place(passage: ReadablePassage | None) -> Range | None:
    return passage and (passage.start, passage.end)
