"""The figures of the sources, looked up by the value of any numeral in them."""

import re
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator
from decimal import Decimal

from recipe_engine.checks import budget
from recipe_engine.checks.document.figures.cell_units import completed
from recipe_engine.checks.document.figures.figure import Figure
from recipe_engine.checks.document.figures.patterns import Behind
from recipe_engine.checks.document.figures.reader import FigureReader
from recipe_engine.checks.document.figures.tables import Tables
from recipe_engine.checks.document.figures.tokens import Tokens, token_value
from recipe_engine.checks.document.figures.words import KANJI_DIGITS
from recipe_engine.checks.document.mapped import Mapped, unchanged
from recipe_engine.checks.lexicon.scripts import JAPANESE
from recipe_engine.common.lazy import cached_property

_NUMERAL = f"[{KANJI_DIGITS}十百千]"
# A heading or a row may end in digits, but a sentence does not stop at は1.
_MID_SENTENCE = "|".join(rf"(?<=[ぁ-ん、約][\d,.]{{{size}}}\n)" for size in range(1, 7))
# Each opens with a fixed character, which makes the search quick.
_WRAPS = re.compile(
    rf"""\n(?:(?<=[a-z]-\n)(?=[a-z])
           |(?<=[^\n|]{{14}}\n)(?:(?<=[{JAPANESE}]\n)(?=[\d{JAPANESE}])
                                 |(?<=\d\n)(?=[{JAPANESE}]|[.,]\d)|(?<=\d[.,]\n)(?=\d+[{JAPANESE}])
                                 |(?<=\d\n)(?=\d[\d,.]*+[%a-z{JAPANESE}])(?:{_MID_SENTENCE})
                                 |(?<={_NUMERAL}\n)(?=・{_NUMERAL})|(?<={_NUMERAL}・\n)(?={_NUMERAL}))
            (?![^\n:|]{{0,80}}+[:|]))""",
    re.VERBOSE,
)
_ENDS_ROW = Behind(r"\d%?[ ]+[△▲−-]?[\d,.]+")
# A date or a time that looks like a decimal: 14.5.2027, 10.30am.
_DOTTED = re.compile(r"[0-9]+\.[0-9]+(?=\.[0-9]|(?<=\.[0-5][05])[-– .,\n]|[ ]?[apAP]\.?[mM])")
_EMPHASIS = re.compile(r"\*\*")
# So many characters after a numeral tell which of its uses a draft has in mind.
_SEQUEL = 3
# After so many uses of a value, one is read only if so many characters on each side are new.
_MANY_USES, _SURROUNDINGS = 500, 20
# Plain searches may cover so many characters in all. Each counts as at least so many.
_MOST_SEARCHED, _LEAST_SEARCH = 8_000_000, 40_000
_SEARCH_TRIES, _MARGIN = 4, 64


def sequel_of(text: str, figure: Figure) -> str:
    end = text.find(figure.numeral, figure.start, figure.end) + len(figure.numeral)
    return text[end : end + _SEQUEL] if figure.numeral else ""


def unwrapped(corpus: str) -> Mapped:
    """Make wrapped words and numbers whole again, and take out the marks of bold type."""
    wraps = (
        (wrap.start() - (corpus[wrap.start() - 1] == "-"), wrap.end(), "")
        for wrap in _WRAPS.finditer(corpus)
        if not _ENDS_ROW.match(corpus, wrap.start())
    )
    marks = ((*mark.span(), "") for mark in _EMPHASIS.finditer(corpus)) if "*" in corpus else ()
    return unchanged(corpus).edited(sorted([*wraps, *marks]))


class FigureIndex:
    def __init__(self, text: str) -> None:
        self.text = text
        self.tables = Tables(text)
        self._figures: dict[int, Figure | None] = {}
        self._by_sequel: dict[Decimal, dict[str, int]] = {}
        self._distinct: dict[Decimal, list[int]] = {}
        self._searched = 0

    def written_with(self, *spellings: str) -> Iterator[Figure]:
        """Give a few figures that hold these characters, without finding all the numerals first.

        Most figures are copied as they stand, so that a short draft often needs no index.
        """
        text = self.text
        for spelling in spellings:
            self._searched += max(len(text), _LEAST_SEARCH)
            at = -1
            for _ in range(_SEARCH_TRIES if self._searched < _MOST_SEARCHED else 0):
                if (at := text.find(spelling, at + 1)) < 0:
                    break
                if not (
                    text[at - 1 : at].isdecimal()
                    or text[at + len(spelling) : at + len(spelling) + 1].isdecimal()
                ):
                    reader = FigureReader(text, max(0, at - _MARGIN), at + _MARGIN)
                    place = bisect_right(reader.tokens.starts, at) - 1
                    if place >= 0 and (figure := reader.figure(place)) and at < figure.end:
                        yield completed(figure, self.tables.cell(figure))

    def between(self, start: int, end: int, most: int) -> list[Figure]:
        starts = self._reader.tokens.starts
        places = range(bisect_left(starts, start), bisect_left(starts, end))[:most]
        return list(dict.fromkeys(self._read(places)))

    def holding(self, value: Decimal | int, sequel: str = "") -> Iterator[Figure]:
        """The figures with a numeral of this value. One that goes on as `sequel` comes first."""
        places = self._places(Decimal(value))
        if sequel and len(places) > 1:
            likeliest = self._sequels(Decimal(value)).get(sequel)
            if likeliest is not None and (figure := self.figure(likeliest)):
                yield figure
        yield from self._read(places)

    def shares(self, value: Decimal) -> Iterator[Figure]:
        """Those of `holding` in which the numeral could be a part of a share: one in five."""
        return self._read(filter(self._reader.may_be_in_share, self._places(value)))

    def times(self, hour: int) -> Iterator[Figure]:
        """Those of `holding` in which it could be an hour."""
        return self._read(filter(self._reader.may_be_in_time, self._places(Decimal(hour))))

    def spelt(self, written: str, value: int) -> Iterator[Figure]:
        """Those of `holding` that are written just so."""
        tokens = self._reader.tokens
        return self._read(
            place
            for place in self._places(Decimal(value))
            if (offset := written.find(tokens.spellings[place])) >= 0
            and self.text.startswith(written, tokens.starts[place] - offset)
        )

    def values(self, low: Decimal, high: Decimal, aim: Decimal, most: int) -> list[Decimal]:
        """The values of numerals from `low` to `high`, those nearest to `aim` first."""
        middle = bisect_left(self._values, aim)
        first = max(bisect_left(self._values, low), middle - most)
        last = min(bisect_right(self._values, high), middle + most)
        return sorted(self._values[first:last], key=lambda value: abs(value - aim))[:most]

    def uses(self, value: Decimal | int, most: int) -> Iterator[tuple[int, int, int]]:
        """The place, start and end of a value's first numerals. They are not read."""
        tokens = self._reader.tokens
        places = self._by_value.get(Decimal(value), [])[:most]
        return ((place, tokens.starts[place], tokens.end(place)) for place in places)

    def opening(self, most: int) -> Iterator[Figure]:
        return filter(None, map(self.figure, range(min(most, len(self._reader.tokens)))))

    @cached_property
    def _reader(self) -> FigureReader:
        # The index is now the quicker way.
        self._searched = _MOST_SEARCHED
        return FigureReader(self.text)

    @cached_property
    def _by_value(self) -> dict[Decimal, list[int]]:
        return _by_value(self.text, self._reader.tokens)

    @cached_property
    def _values(self) -> list[Decimal]:
        return sorted(self._by_value)

    def _read(self, places: Iterable[int]) -> Iterator[Figure]:
        return filter(None, map(self.figure, places))

    def _places(self, value: Decimal) -> list[int]:
        places = self._by_value.get(value, [])
        if len(places) <= _MANY_USES:
            return places
        if value not in self._distinct:
            tokens, firsts = self._reader.tokens, dict[str, int]()
            for at in places[_MANY_USES:]:
                start = max(0, tokens.starts[at] - _SURROUNDINGS)
                firsts.setdefault(self.text[start : tokens.end(at) + _SURROUNDINGS], at)
            self._distinct[value] = [*places[:_MANY_USES], *firsts.values()]
        return self._distinct[value]

    def _sequels(self, value: Decimal) -> dict[str, int]:
        if value not in self._by_sequel:
            ends = ((self._reader.tokens.end(at), at) for at in reversed(self._places(value)))
            self._by_sequel[value] = {self.text[end : end + _SEQUEL]: at for end, at in ends}
        return self._by_sequel[value]

    def figure(self, place: int) -> Figure | None:
        budget.check()
        if place not in self._figures:
            figure = self._reader.figure(place)
            self._figures[place] = figure and completed(figure, self.tables.cell(figure))
        return self._figures[place]


def _by_value(text: str, tokens: Tokens) -> dict[Decimal, list[int]]:
    by_spelling = defaultdict(list)
    for place, spelling in enumerate(tokens.spellings):
        by_spelling[spelling].append(place)
    by_value: dict[Decimal, list[int]] = defaultdict(list)
    for spelling, places in by_spelling.items():
        budget.check()
        by_value[token_value(spelling)] += places
        for place in places if "." in spelling else ():
            if dotted := _DOTTED.match(text, tokens.starts[place]):
                for part in dotted[0].split("."):
                    by_value[Decimal(part)].append(place)
    return by_value
