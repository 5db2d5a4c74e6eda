"""Finds the figures of the sources that a draft's figure may have been worked out from."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations, pairwise
from typing import NamedTuple

from recipe_engine.checks import budget
from recipe_engine.checks.document.figures import words
from recipe_engine.checks.document.figures.directions import direction_of
from recipe_engine.checks.document.figures.figure import Figure
from recipe_engine.checks.document.figures.patterns import Behind, Lazy
from recipe_engine.checks.document.figures.units import ORDINAL
from recipe_engine.checks.document.mapped import Range
from recipe_engine.checks.numbers.context import terms
from recipe_engine.checks.numbers.index import FigureIndex
from recipe_engine.checks.numbers.subjects import is_past

# So many sentences are searched, and so many figures of each. The first few are about the subject.
_SENTENCES, _FIGURES, _ON_SUBJECT = 12, 10, 2
# A term that the sources use more often than this points nowhere.
_MOST_USES = 40
# So many characters of a sentence are read for its words.
_LONGEST = 600
_BEFORE_OLD = Behind(
    rf"{words.behind('before_old')}(?:同期|度)?[\sはの]?(?:{words.behind('change_hedges')}\s?)?"
)
_AFTER_OLD = Lazy(words.ahead("after_old"))
_AFTER_OUTCOME = Lazy(words.ahead("after_outcome"))
_MULTIPLES = frozenset(words.listed("multiples"))


class Operands(NamedTuple):
    """The figures of one sentence or row, or of two that belong together."""

    figures: Sequence[Figure]
    # They share a sentence or a table, and the draft's sentence is about them.
    are_close: bool


class OperandFinder:
    def __init__(self, index: FigureIndex, sentences: list[Range], today: Figure | None) -> None:
        self._index, self._sentences, self.text, self.today = index, sentences, index.text, today
        # No other letter grows in lower case.
        self._lower = index.text.replace("İ", "I").lower()
        self._uses: dict[str, set[int]] = {}

    def near(self, sentence: str, earlier: str, repeated: list[Figure]) -> Iterator[Operands]:
        """Give the likeliest first. The draft states those `repeated` beside its figure."""
        count, ranked = len(self._sentences), self._ranked(sentence, earlier, repeated)
        # A sentence may name the subject, and leave the figures to the next.
        ranked = [at if self._figures(at) else at + 1 for at in ranked]
        rest = range(count if count <= _MOST_USES else 0)
        # A source of a few sentences has one subject.
        likely = [*ranked, *rest] if count <= 3 else ranked
        on_subject = list(dict.fromkeys(filter(self._figures, likely)))[:_ON_SUBJECT]
        yield Operands(repeated, True)
        for at in on_subject:
            yield Operands(self._figures(at), True)
        for first, second in combinations(on_subject, 2):
            yield from self._columns(first, second)
        for at in on_subject[:1]:
            # A margin is a share of the table's first row.
            for cell in filter(None, map(self._index.tables.cell, self._figures(at)[:1])):
                for top in self._index.tables.rows_near(cell)[:1]:
                    yield from self._columns(self._sentence_at(top.edges[1]), at)
        for at in list(dict.fromkeys(filter(self._figures, [*ranked, *rest])))[:_SENTENCES]:
            yield Operands(self._figures(at), False)
            for first, second in pairwise((at - 1, at, at + 1)):
                both = [*self._figures(first), *self._figures(second)]
                if not any(map(self._index.tables.cell, both)):
                    yield Operands(both, False)

    def on_subject(self, sentence: str, earlier: str) -> list[str]:
        """Give the sentences that the draft's is likeliest to retell."""
        ranked = self._ranked(sentence, earlier, [])[:_ON_SUBJECT]
        return [self.text[slice(*self._sentences[at])][:_LONGEST] for at in ranked]

    def change_sign(self, figure: Figure) -> int:
        direction = direction_of(self.text, figure, self._index.tables.cell(figure))
        return direction.sign if direction and direction.kind == "change" else 0

    def is_in_table(self, figure: Figure) -> bool:
        return bool((cell := self._index.tables.cell(figure)) and cell.heading)

    def is_outcome(self, level: Figure, change: Figure) -> bool:
        """Say whether the source shows that a level came after a change."""
        direction = direction_of(self.text, level)
        between = level.end, min(change.start, level.end + _LONGEST)
        is_level = direction is not None and direction.kind == "level"
        return is_level or bool(_AFTER_OUTCOME.re.search(self.text, *between))

    def in_order(self, first: Figure, second: Figure) -> tuple[Figure, Figure] | None:
        """Give the old figure and then the new, if the source says which is which."""
        if self._is_old(first) == self._is_old(second):
            return None
        return (first, second) if self._is_old(first) else (second, first)

    def _ranked(self, sentence: str, earlier: str, repeated: list[Figure]) -> list[int]:
        scores: dict[int, float] = defaultdict(float)
        for text, weight in ((sentence, 1), (earlier, 0.3)):
            for term in terms(text):
                for at in (uses := self._using(term)):
                    scores[at] += weight / len(uses)
        for figure in repeated:
            scores[self._sentence_at(figure.start)] += 1
        return sorted(scores, key=lambda at: -scores[at])[:_MOST_USES]

    def _is_old(self, figure: Figure) -> bool:
        if (cell := self._index.tables.cell(figure)) and cell.heading:
            return is_past(cell)
        text = self._index.text
        return bool(_BEFORE_OLD.match(text, figure.start) or _AFTER_OLD.re.match(text, figure.end))

    def _columns(self, first: int, second: int) -> Iterator[Operands]:
        """Pair the cells of two rows that stand one above the other."""
        for pair in zip(self._figures(first), self._figures(second), strict=False):
            one, other = map(self._index.tables.cell, pair)
            if one and other and (one.column, one.headings) == (other.column, other.headings):
                yield Operands(pair, True)

    def _figures(self, at: int) -> list[Figure]:
        budget.check()
        if not 0 <= at < len(self._sentences):
            return []
        return [
            figure
            for figure in self._index.between(*self._sentences[at], 3 * _FIGURES)
            if (not figure.is_doubtful or figure.numeral.lower() in _MULTIPLES)
            and (figure.moments or (figure.amounts and figure.amounts[0].unit != ORDINAL))
        ][:_FIGURES]

    def _using(self, term: str) -> set[int]:
        if term not in self._uses:
            budget.check()
            places, at = list[int](), -1
            while len(places) <= _MOST_USES and (at := self._lower.find(term, at + 1)) >= 0:
                if not (term.isascii() and self._lower[at - 1 : at].isalpha()):
                    places.append(at)
            self._uses[term] = set(map(self._sentence_at, places * (len(places) <= _MOST_USES)))
        return self._uses[term]

    def _sentence_at(self, position: int) -> int:
        return bisect_right(self._sentences, position, key=lambda each: each[0]) - 1
