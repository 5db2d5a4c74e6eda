"""Reads one statement against the passages of a text that bear on it."""

from typing import NamedTuple

from recipe_engine.checks import budget
from recipe_engine.checks.document.analysed import AnalysedText
from recipe_engine.checks.document.languages import language_name
from recipe_engine.common.tokens import estimate_tokens
from recipe_engine.judges.local.figures import NO_FIGURES, ClaimFigures
from recipe_engine.judges.local.loading import ENGLISH, MULTILINGUAL, Models
from recipe_engine.judges.local.passages import ReadablePassage, passages_of
from recipe_engine.judges.local.retrieval import PassageIndex
from recipe_engine.judges.local.terms import terms_of

# The sizes of a premise, in tokens. A short one is quick to read, and has less to mislead.
_SHORT, _LONG = 70, 200
# From here up, nothing more is read. Only the English model is trusted so with a conflict.
_CLEARLY_ENTAILED, _CLEARLY_CONTRADICTED = 0.95, 0.98
# A shorter sentence, such as "It is.", means little apart from its place.
_SHORTEST_COPY = 8
# Words find nothing in another language. So many long premises are then tried by their place.
_GUESSES = 3


class Statement(NamedTuple):
    text: str
    # The sentence before, if this one leans on it.
    context: str = ""
    figures: ClaimFigures = NO_FIGURES
    # How far into its draft it stands, from 0 to 1. A translation keeps its source's order.
    place: float = 0


class ModelReading(NamedTuple):
    # The highest score of any premise.
    entailed: float
    # The lowest score of those in the statement's language, or 0 if there was none.
    contradicted: float
    # None if no passage was found to bear on the statement.
    passage: ReadablePassage | None
    by_english_model: bool
    terms: int
    # The terms that the text has nowhere. None if it may have them in another language.
    novel_terms: int | None


class StatementReader:
    def __init__(self, document: AnalysedText, languages: set[str], models: Models) -> None:
        self.index = PassageIndex(passages_of(document))
        self._text, self._languages, self._models = document.text, languages, models

    def best_passages(self, statement: Statement) -> list[ReadablePassage]:
        numbers = self.index.choose(_search_terms(statement), _SHORT)
        return [self.index.passages[number] for number in numbers]

    def read(self, statement: Statement, beside: str = "") -> ModelReading:
        """`beside` is added to each premise."""
        index, figures, language = self.index, statement.figures, language_name(statement.text)
        wanted, first = (
            _search_terms(statement),
            [index.number_at(at) for at, _ in figures.operands],
        )
        short, long = (index.choose(wanted, size, first) for size in (_SHORT, _LONG))
        terms = terms_of(statement.text) - terms_of(" ".join([*figures.known, beside]))
        # Sudachi may cut one Japanese word in two ways.
        novel = sum(term.isascii() or term not in self._text for term in index.lacks(terms))
        is_searchable = language in ("English", "Japanese") and self._languages <= {language}
        best = index.passages[short[0]] if first or index.lacks(wanted) != wanted else None
        reading = ModelReading(0, 0, best, False, len(terms), novel if is_searchable else None)
        if not short or (best and _is_a_copy(statement, best)):
            return reading._replace(entailed=float(bool(short)), by_english_model=True)

        # The English model is slow, so it gets a short premise only if that is likely to do.
        skips_short = language == "English" and len(index.lacks(terms, short)) > len(terms) / 4
        premises = [long] if skips_short or short == long else [short, long]
        guesses = [] if is_searchable else index.runs_near(statement.place, _LONG)[:_GUESSES]
        text = f"{statement.context} {statement.text}" if len(terms) < 2 else statement.text
        contradictions = []
        for numbers in (*premises, *guesses):
            budget.check()
            premise = f"{figures.respelt(index.premise(numbers))} {beside}".strip()
            languages = {language, language_name(premise)} - {""}
            is_english = languages <= {"English"}
            model = self._models.get(ENGLISH if is_english else MULTILINGUAL)
            scores = model.score(premise, text.strip())
            if best and numbers in premises and len(languages) == 1:
                contradictions.append(scores.contradicted)
            if scores.entailed >= reading.entailed:
                reading = reading._replace(entailed=scores.entailed, by_english_model=is_english)
            if scores.entailed >= _CLEARLY_ENTAILED:
                if not best or numbers not in premises:
                    run = index.passages[min(numbers)], index.passages[max(numbers)]
                    reading = reading._replace(passage=run[0]._replace(end=run[1].end))
                break
            if is_english and is_searchable and scores.contradicted >= _CLEARLY_CONTRADICTED:
                break
        return reading._replace(contradicted=min(contradictions, default=0))


def _search_terms(statement: Statement) -> set[str]:
    terms = terms_of(statement.text)
    context = statement.context if len(terms) < 4 else ""
    return terms | terms_of(" ".join([*statement.figures.spellings, context]))


def _is_a_copy(statement: Statement, passage: ReadablePassage) -> bool:
    stands_alone = not statement.context and estimate_tokens(statement.text) >= _SHORTEST_COPY
    return stands_alone and statement.text == passage.text
