"""Gives a table's cell the unit, the scale and the sign that its surroundings show."""

from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

from recipe_engine.checks.document.figures import words
from recipe_engine.checks.document.figures.figure import Amount, Figure, Reading, Unit
from recipe_engine.checks.document.figures.patterns import EDGE, Lazy, plainly, starting_with
from recipe_engine.checks.document.figures.tables import TableCell
from recipe_engine.checks.document.figures.units import (
    COUNT,
    CURRENCIES,
    FRACTION,
    MONEY,
    PERCENT,
    UNITS,
    UNSTATED,
)

_SCALES = {
    word + plural: size
    for word, size in (words.SCALES | words.SHORT_SCALES | words.KANJI_SCALES).items()
    for plural in ("", "s")
    if size > 100
} | words.values("heading_scales")
SCALES = sorted({Decimal(1), *map(Decimal, _SCALES.values())})

_CODES = "|".join(words.listed("currency_codes"))
# The part of a heading that can name a unit: (百万円), 単位:人, $ in thousands, Price £.
_NOTE = Lazy(
    rf"""[(\[](?![^()\[\]]*[1-9])[^()\[\]\n]{{1,40}}[)\]] | 単位[ :]*[^\s|]{{1,20}}
    | [$£€¥%]['’]?[a-z0]{{0,4}}
    | \bin[ ](?:thousands|[mb]illions)(?:[ ]of[ ][\w. ]{{3,16}})?
    | \b(?:(?:{_CODES})(?:[ ][kmb])?|{words.ahead("heading_units")}
        |(?<!\d[ ,])(?:thousands?|[mb]illions?|[mb]n|000s))\b
    | (?<![\d{words.KANJI_DIGITS}十百千万数])(?:百万|十億|[千万億兆])(?:[円人]|ドル)"""
)
_TERM = Lazy(
    rf"""(?:(?<=[$£€¥])|(?<=(?:{_CODES})[ ]))(?P<letter>[kmb])\b
    | {EDGE}(?<!\d)(?P<word>{starting_with({*_SCALES, *CURRENCIES, *UNITS})}){EDGE}(?!\d)"""
)
# As in revenue_usd_millions and RevenueUSDMillions.
WORD_BREAK = Lazy(r"_|(?<=[a-z]{3})(?=[A-Z])|(?<=[A-Z]{3})(?=[A-Z][a-z])", flags=0)
_UNSCALED = Lazy(words.ahead("unscaled_rows"))
_EXCEPT = Lazy(r"\bexcept\b([^()]*)|([^、,()]*)[をは]除")
_TO_THE_PENNY = Lazy(r"[\d,]*\.\d\d")
_PLAIN = Lazy(r"[\d.,]+")
MONEY_ROW = Lazy(words.ahead("money_rows"))


class _Heading(NamedTuple):
    units: tuple[Unit, ...]
    scales: tuple[int, ...]


def completed(figure: Figure, cell: TableCell | None) -> Figure:
    """Give the figure with the readings that it has as this cell."""
    if cell is None:
        return figure
    if cell.is_sure and "(" in cell.row.cells[cell.column]:
        figure = figure._replace(sign=-1)
    counts = [each.number for each in figure.amounts if each.unit == COUNT and figure.is_bare]
    sums = [each for each in figure.amounts if each.unit.is_like(MONEY)]
    if not (counts or sums) or not _PLAIN.re.fullmatch(figure.numeral):
        return figure
    beside = [f"({each})" for each in cell.row.cells[:12] if plainly(each[:20]) in UNITS]
    row, column = _heading(" ".join([cell.row.label[:80], *beside])), _heading(cell.heading)
    caption = _heading(cell.caption or cell.far_caption)
    scales = row.scales or column.scales or caption.scales
    is_exempt = not row.scales and _is_exempt(cell)
    has_pence = bool(_TO_THE_PENNY.re.fullmatch(figure.numeral))
    if is_exempt and has_pence:
        scales = ()
    is_stated = row.scales or column.scales or (cell.caption and not (column.units or has_pence))
    is_overruled = is_exempt or (row.units and not row.scales)
    must_scale = bool(scales and cell.is_sure and is_stated and not is_overruled)

    number, units = (counts[0], []) if counts else (sums[0].number, [each.unit for each in sums])
    units = units or [*(row.units or column.units)]
    units = units or [*caption.units, UNSTATED, *([] if caption.units else [MONEY])]
    readings: list[Reading] = [
        Amount(number * scale, unit)
        for unit in units
        for scale in ((1,) if unit.is_like(FRACTION) else scales if must_scale else (1, *scales))
    ]
    if not must_scale:
        readings += [each for each in figure.readings if not (counts and each in sums)]
    elif counts and not (row.units or column.units):
        # Under "in millions of yen", a row may still count staff, and a column be a percentage.
        readings += [Amount(number, unit) for unit in caption.units[1:] if unit != units[0]]
        is_of_money = units[0].is_like(MONEY) or _EXCEPT.re.search(cell.caption)
        if is_of_money and not MONEY_ROW.re.search(cell.row.label):
            readings.append(Amount(number, UNSTATED))
        readings += [Amount(number, PERCENT)] * (number < 1000)
    unique = tuple(dict.fromkeys([*figure.moments, *readings]))
    return figure._replace(readings=unique, scale=scales[0] if must_scale else 1)


def with_note(text: str, figure: Figure) -> Figure:
    """Give `1,250(百万円)` the scale in its brackets."""
    note = text[figure.end : figure.end + 24].lstrip(" ")
    if not note.startswith("(") or not figure.amounts:
        return figure
    units, scales = _heading(note.partition(")")[0] + ")")
    number, own = figure.amounts[-1]
    more = [Amount(number * scale, unit) for scale in scales for unit in units or [own]]
    return figure._replace(readings=(*more, *figure.readings))


def _is_exempt(cell: TableCell) -> bool:
    """Say whether the cell is outside the table's scale, as a sum per share is."""
    names = f"{cell.row.label[:200]} {cell.heading}".lower()
    excepted = " ".join(map("".join, _EXCEPT.re.findall(cell.caption))).lower().split()
    stems = (word[:5] for word in excepted if len(word) > 3 or not word.isascii())
    return bool(_UNSCALED.re.search(names)) or any(stem in names for stem in stems)


@lru_cache(maxsize=256)
def _heading(text: str) -> _Heading:
    units: list[Unit] = []
    scales: list[int] = []
    for note in _NOTE.re.findall(WORD_BREAK.re.sub(" ", text)):
        for term in _TERM.re.finditer(note):
            word = plainly(term["word"] or "")
            if term["letter"] or word in _SCALES:
                scales.append(_SCALES.get(word) or words.LETTER_SCALES[term["letter"].lower()])
            elif word in CURRENCIES:
                units.append(CURRENCIES[word])
            elif word != "位" and not (len(word) == 1 and word in "cfp"):
                units += UNITS[word]
    return _Heading(tuple(dict.fromkeys(units))[:4], tuple(dict.fromkeys(scales))[:3])
