"""The figures of a text. Only those that are asked for, and their neighbours, are read."""

from bisect import bisect_left
from collections.abc import Iterator

from recipe_engine.checks import budget
from recipe_engine.checks.document.figures.amounts import amount_at
from recipe_engine.checks.document.figures.codes import code_at
from recipe_engine.checks.document.figures.dates import date_at
from recipe_engine.checks.document.figures.doubts import (
    is_doubtful,
    is_part_of_word,
    numbering_ends,
)
from recipe_engine.checks.document.figures.figure import Amount, Figure, Moment, Reading, Unit
from recipe_engine.checks.document.figures.neighbours import joined
from recipe_engine.checks.document.figures.patterns import Behind, Lazy
from recipe_engine.checks.document.figures.quarters import quarter_at
from recipe_engine.checks.document.figures.times import HOUR, either_half, time_at
from recipe_engine.checks.document.figures.tokens import Token, Tokens
from recipe_engine.checks.document.figures.units import AGE, COUNT, MONEY, ORDINAL
from recipe_engine.checks.document.figures.words import MONTHS
from recipe_engine.checks.document.figures.years import as_year, year_at
from recipe_engine.checks.lexicon.scripts import KANJI

# Tokens further apart than this have no bearing on each other.
_NEAR = 40
# An endless run of them is read a block at a time, with a margin on each side.
_BLOCK, _MARGIN = 64, 24
_APART = Lazy(r"[|。;]|\n\n|[a-z]{5}\.\s|\d\n\d|\n.{6}|.{7}\n")
_SHARE_LINK = Lazy(r"[-\s](?:in|out\sof)[-\s]|[/割に中]")
_POINTS_TO_HOUR = Behind(r"\b(?:at|until|till)\s(?:about\s|around\s)?")
_DAY = Lazy(r"\d\d?(?:st|nd|rd|th)(?![ -](?!(?:and|at|to|in|when)\b)[a-z])")
_KANJI = Lazy(f"[{KANJI}]")


class FigureReader:
    """Reads the figures whose numerals start in a stretch of a text, or in all of it."""

    def __init__(self, text: str, start: int = 0, end: int | None = None) -> None:
        self.text = text
        self.tokens = Tokens(text, start, len(text) if end is None else end)
        self._figures: dict[int, Figure | None] = {}

    def __iter__(self) -> Iterator[Figure]:
        return self.between(0, len(self.text))

    def between(self, start: int, end: int) -> Iterator[Figure]:
        """Give the figures here, without those that are too often none, such as "one"."""
        starts, last = self.tokens.starts, None
        for index in range(bisect_left(starts, start), bisect_left(starts, end)):
            if (figure := self.figure(index)) and figure != last and not figure.is_doubtful:
                yield (last := figure)

    def figure(self, index: int) -> Figure | None:
        """The figure that a token is part of."""
        if index not in self._figures:
            budget.check()
            first = last = index
            block = range(index - index % _BLOCK, index - index % _BLOCK + _BLOCK)
            while first > block.start - _MARGIN and self._is_near_next(first - 1):
                first -= 1
            while last < block.stop + _MARGIN and self._is_near_next(last):
                last += 1
            figures = _read(self.text, [self.tokens[at] for at in range(first, last + 1)])
            for place in reversed(range(max(first, block.start), min(last + 1, block.stop))):
                start = self.tokens.starts[place]
                while figures and figures[-1].start > start:
                    figures.pop()
                self._figures[place] = figures[-1] if figures and start < figures[-1].end else None
        return self._figures[index]

    def may_be_in_share(self, index: int) -> bool:
        """Without reading it: whether a token could be a part of "one in five", 1/5 or 3割半."""
        tokens, end = self.tokens, self.tokens.end(index)
        return "割" in self.text[end : end + _NEAR // 2] or any(
            _SHARE_LINK.re.search(self.text, tokens.end(left), tokens.starts[left + 1])
            for left in (index - 1, index)
            if self._is_near_next(left)
        )

    def may_be_in_time(self, index: int) -> bool:
        """Without reading it: whether a token could be the hour of 7:30, 7-9pm or "at 7"."""
        beside = [index - 1] * self._is_near_next(index - 1) + [index + 1] * self._is_near_next(
            index
        )
        return bool(_POINTS_TO_HOUR.match(self.text, self.tokens.starts[index])) or any(
            time_at(self.text, self.tokens[each]) for each in (index, *beside)
        )

    def _is_near_next(self, index: int) -> bool:
        starts = self.tokens.starts
        if not 0 <= index < len(starts) - 1:
            return False
        end, start = self.tokens.end(index), starts[index + 1]
        return start - end <= _NEAR and not _APART.re.search(self.text, end - 1, start + 1)


def _read(text: str, run: list[Token]) -> list[Figure]:
    figures: list[Figure] = []
    done = 0
    for token in run:
        if token.start < done:
            continue
        if end := numbering_ends(text, token):
            done = end
        elif figure := _figure_at(text, token):
            if figure.start < done:
                # What looked like its sign or its letters belongs to the last: 5km-8km.
                figure = figure._replace(start=token.start, sign=0)
            figures[-1:] = joined(text, figures[-1], figure) if figures else [figure]
            done = figure.end
    return [_with_unsaid_units(text, figure) for figure in figures]


def _figure_at(text: str, token: Token) -> Figure | None:
    if quarter := quarter_at(text, token):
        return quarter
    figure = date_at(text, token) or time_at(text, token) or year_at(text, token)
    if figure is None and token.spelling.lower() in MONTHS:
        return None
    figure = figure or code_at(text, token) or as_year(text, token, amount_at(text, token))
    if figure.end == token.end and _KANJI.re.match(text, token.end):
        # A counter that is not listed: 三部作 bears out 3部作, but 九州 does not bear out 9人.
        own = Amount(token.value, Unit(f"unlisted/{text[token.end]}"))
        if is_part_of_word(text, token, figure):
            return figure._replace(readings=(own,), is_bare=False, is_doubtful=True)
        figure = figure._replace(readings=(own, *figure.readings))
    return figure._replace(is_doubtful=True) if is_doubtful(text, token, figure) else figure


def _with_unsaid_units(text: str, figure: Figure) -> Figure:
    """An age, a large sum, an hour and a day of the month often go without a unit."""
    unsaid: list[Reading] = []
    for number, unit in figure.amounts:
        if unit == ORDINAL and 1 <= number <= 31 and _DAY.re.match(text, figure.start):
            unsaid.append(Moment(day=int(number)))
        elif unit == COUNT and number >= 10_000 and (figure.is_bare or len(figure.readings) > 1):
            unsaid.append(Amount(number, MONEY))
        elif unit == COUNT and figure.is_bare and number < 120:
            unsaid.append(Amount(number, AGE))
            if number < 13 and _POINTS_TO_HOUR.match(text, figure.start):
                seconds = int(number) * HOUR + int(number % 1 * 100) * 60
                unsaid += [Moment(seconds=each) for each in either_half(seconds)]
    return figure._replace(readings=(*figure.readings, *unsaid)) if unsaid else figure
