"""The unit and scale that a table's header or caption gives to a bare cell."""

from bisect import bisect_right
from decimal import Decimal
from functools import cached_property, lru_cache
from itertools import accumulate
from typing import NamedTuple

from recipe_engine.checks.document.figures import number_words as words
from recipe_engine.checks.document.figures.figure import Amount, Figure, Unit
from recipe_engine.checks.document.figures.patterns import Lazy, any_of, plainly
from recipe_engine.checks.document.figures.units import COUNT, CURRENCIES, MONEY, UNITS, UNSTATED

_SCALES = (
    {f"{word}{s}": size for word, size in words.SCALES.items() for s in ("", "s") if size > 100}
    | words.SHORT_SCALES
    | {"000": 10**3, "000s": 10**3, "千": 10**3, "万": 10**4, "百万": 10**6, "億": 10**8}
    | {"十億": 10**9, "兆": 10**12}
)
SCALES = sorted({Decimal(1), *map(Decimal, _SCALES.values())})

_CODES = "usd|gbp|eur|jpy"
# The part of a heading that can name a unit: (百万円), 単位:人, $ in thousands, Price £.
_NOTE = Lazy(
    rf"""[(\[][^()\[\]\n]{{1,40}}[)\]] | 単位[ :]*[^\s|]{{1,20}} | [$£€¥%]['’]?[a-z0]{{0,4}}
    | \bin[ ](?:thousands|[mb]illions)(?:[ ]of[ ][\w. ]{{3,16}})?
    | \b(?:(?:{_CODES})(?:[ ][kmb])?|dollars|euros|yen|percent|pct
        |thousands?|[mb]illions?|[mb]n|000s)\b
    | (?<![\d{words.KANJI_DIGITS}十百千万数])(?:百万|十億|[千万億兆])(?:[円人]|ドル)"""
)
_TERM = Lazy(
    rf"""(?:(?<=[$£€¥])|(?<=(?:{_CODES})[ ]))(?P<letter>[kmb])\b
    | (?!(?<=[a-z])[a-z])(?<!\d)(?P<word>{any_of({*_SCALES, *CURRENCIES, *UNITS})})
      (?!(?<=[a-z])[a-z]|\d)"""
)
# As in revenue_usd_millions and RevenueUSDMillions.
_WORD_BREAK = Lazy(r"_|(?<=[a-z]{3})(?=[A-Z])|(?<=[A-Z]{3})(?=[A-Z][a-z])", flags=0)
_CAPTION = Lazy(r"単位|\bin[ ](?:thousands|[mb]illions)|[(\[](?:[$£€¥]|[百千万億]+[円人]|%)")
_ENDS_ROW = Lazy(r"[\d\s.,()%▲△−—-]{0,200}?(?:\n|$)")


class _Heading(NamedTuple):
    units: tuple[Unit, ...]
    scales: tuple[int, ...]


class _Row(NamedTuple):
    cells: list[str]
    # Of each cell, in the line.
    ends: list[int]


class Tables:
    def __init__(self, text: str) -> None:
        self._text = text
        self._rows: dict[int, _Row] = {}
        self._tops: dict[int, int] = {}
        self._captions: dict[int, _Heading] = {}

    def completed(self, figure: Figure) -> Figure:
        """With the readings that it has as a cell, if it is one."""
        counts = [each.number for each in figure.amounts if each.unit == COUNT]
        sums = [each for each in figure.amounts if each.unit.is_like(MONEY)]
        if not ((figure.is_bare and counts) or sums):
            return figure
        line = bisect_right(self._starts, figure.start) - 1
        row = self._row(line)
        if len(row.cells) == 1 and not _ENDS_ROW.re.match(self._text, figure.end):
            return figure
        own = self._own_heading(line, bisect_right(row.ends, figure.start - self._starts[line]))
        caption = self._caption(line)
        scales = own.scales or (1, *caption.scales)
        if figure.is_bare and counts:
            units = own.units or (*caption.units, UNSTATED, *([] if caption.units else [MONEY]))
            more = [Amount(counts[0] * scale, unit) for unit in units for scale in scales]
        else:
            more = [Amount(each.number * scale, each.unit) for each in sums for scale in scales]
        kept = [each for each in figure.readings if not (figure.is_bare and each in sums)]
        return figure._replace(readings=tuple(dict.fromkeys([*kept, *more])))

    @cached_property
    def _lines(self) -> list[str]:
        return self._text.split("\n")

    @cached_property
    def _starts(self) -> list[int]:
        return [0, *accumulate(len(line) + 1 for line in self._lines)]

    def _row(self, line: int) -> _Row:
        if line not in self._rows:
            text = self._lines[line]
            cells = text.split("|" if "|" in text else "\t")
            self._rows[line] = _Row(cells, list(accumulate(len(cell) + 1 for cell in cells)))
        return self._rows[line]

    def _top(self, line: int) -> int:
        """The first line of the table, or of the paragraph."""
        top = line
        while top not in self._tops and top and self._goes_on(top - 1, line):
            top -= 1
        known = self._tops.get(top, top)
        self._tops.update(dict.fromkeys(range(top, line + 1), known))
        return known

    def _goes_on(self, above: int, line: int) -> bool:
        if len(self._row(line).cells) == 1:
            return bool(self._lines[above].strip())
        return len(self._row(above).cells) > 1

    def _own_heading(self, line: int, column: int) -> _Heading:
        """From the top of its column, the start of its row, and a unit in a cell of its own."""
        cells = self._row(line).cells
        if len(cells) == 1:
            return _heading(self._lines[line][:80])
        top = self._top(line)
        rows = (self._row(each).cells for each in range(top, min(line, top + 3)))
        above = [row[column] for row in rows if column < len(row)][:1]
        beside = [f"({cell.strip()})" for cell in cells[:12] if plainly(cell[:20]) in UNITS]
        return _heading(" ".join([*above, cells[0][:80], *beside])[:200])

    def _caption(self, line: int) -> _Heading:
        top = self._top(line)
        if top not in self._captions:
            start = self._starts[top]
            near = self._text[max(0, start - 400) : start].rpartition("\f")[2]
            lines = (near + self._text[start : start + 400].partition("\f")[0]).split("\n")
            cells = (cell for each in lines for cell in each.split("|"))
            self._captions[top] = _heading(" ".join(c for c in cells if _CAPTION.re.search(c)))
        return self._captions[top]


@lru_cache(maxsize=256)
def _heading(text: str) -> _Heading:
    units: list[Unit] = []
    scales: list[int] = []
    for note in _NOTE.re.findall(_WORD_BREAK.re.sub(" ", text)):
        for term in _TERM.re.finditer(note):
            word = plainly(term["word"] or "")
            if term["letter"] or word in _SCALES:
                scales.append(_SCALES.get(word) or words.LETTER_SCALES[term["letter"].lower()])
            elif word in CURRENCIES:
                units.append(CURRENCIES[word])
            elif word != "位" and not (len(word) == 1 and word in "cfp"):
                units += UNITS[word]
    return _Heading(tuple(dict.fromkeys(units))[:4], tuple(dict.fromkeys(scales))[:3])
