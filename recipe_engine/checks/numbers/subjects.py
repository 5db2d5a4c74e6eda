"""Finds a table's figure that a draft gives to another row, or to another period."""

import re

from recipe_engine.checks.document.analysed import AnalysedText
from recipe_engine.checks.document.figures import words
from recipe_engine.checks.document.figures.cell_units import MONEY_ROW
from recipe_engine.checks.document.figures.directions import CHANGE_COLUMN
from recipe_engine.checks.document.figures.figure import Figure
from recipe_engine.checks.document.figures.patterns import Behind, Lazy
from recipe_engine.checks.document.figures.tables import TableCell, TableRow, Tables
from recipe_engine.checks.lexicon.scripts import KANJI, KATAKANA
from recipe_engine.checks.numbers.context import sentences_to, terms

# A label stands within so many characters before its figure.
_REACH = 120
# In the words between them, this stands for each character of another figure.
_FIGURE = "¤"
_LINKS = words.ahead(
    "subject_links", "up_verbs", "down_verbs", "up_after", "down_after", "change_hedges"
)
_LINK = Lazy(
    rf"""(?:[ ][a-z]+|[{KANJI}{KATAKANA}]{{1,4}}(?=[はがも]))??
    (?:[ ,、:|(){_FIGURE}]|{_LINKS}|[加少しりて])*+(?<!{_FIGURE},[ ])"""
)
_OPENS_SUBJECT = Behind(
    rf"""(?<![^\n])[ ]*|[^\w\s&{KANJI}{KATAKANA}-][ ]*|[ぁ-ん]
    |(?:['’]s|{words.behind("before_subject")})[ ]"""
)
_NOTES = Lazy(r"[ ]*[(\[][^()\[\]]*[)\]]|[*:※]")
_YEAR = Lazy(r"(?<!\d)(?:19|20)\d\d(?!\d)|(?<=令和)\d\d?|(?<=fy)\d\d(?!\d)")
_PAST_COLUMN = Lazy(rf"{words.ahead('past_columns')}")
_FORECAST = Lazy(words.ahead("forecast_columns"))
# 前年比 only compares with the past.
_PAST = Lazy(rf"{words.ahead('past')}(?![同期度月]*(?:比|に比|と比|から|より))")
_STARTING_POINT = Lazy(r"\bfrom[ a-z]*¤+(?![^¤]*¤)|¤(?![^¤]*¤)から")
_TOTALS = frozenset(words.listed("total_rows"))


def misplacement(draft: AnalysedText, figure: Figure, tables: Tables, cell: TableCell) -> str:
    """Say where the table has the figure, if the draft plainly puts it elsewhere."""
    if not cell.is_sure or figure.moments or _name(cell.row) in _TOTALS:
        return ""
    earlier, start, end = sentences_to(draft, figure, _REACH)
    sentence = draft.text[start:end].lower()
    if len(sentence) != end - start:
        return ""
    for each in draft.figures.between(start, figure.end):
        if each.amounts and not each.moments and each.start >= start:
            size = each.end - each.start
            sentence = (
                sentence[: each.start - start] + _FIGURE * size + sentence[each.end - start :]
            )
    before = sentence[: figure.start - start]
    rows = (row for row in tables.rows_near(cell) if len(_name(row)) > 1 and _name(row) in before)
    # The nearest label, and of two that end together, the longer.
    row = max(
        rows, key=lambda r: (before.rindex(_name(r)) + len(_name(r)), len(_name(r))), default=None
    )
    if row is None:
        return ""
    at = before.rindex(name := _name(row))
    if not (_OPENS_SUBJECT.match(before, at) and _LINK.re.fullmatch(before, at + len(name))):
        return ""
    if name == _name(cell.row):
        is_start = _STARTING_POINT.re.search(sentence[: figure.end - start + 2])
        context = draft.text[max(0, start - 2 * _REACH) : end]
        is_wrong = not is_start and "|" not in before and _is_other_period(cell, sentence, context)
        return f"under “{cell.heading.strip()}”" if is_wrong else ""
    # "The bakery did well. Revenue rose 5%" is still about the bakery.
    may_be_its_part = MONEY_ROW.re.search(name) and not MONEY_ROW.re.search(cell.row.label)
    clause = (
        before[before.rfind(_FIGURE, 0, at) + 1 :]
        + re.split(r"[,、;]|\d", sentence[figure.end - start :])[0]
    )
    context = draft.text[earlier:end].lower() if may_be_its_part else clause
    own = set(terms(" ".join(cell.row.cells[:30]))) - set(terms(name))
    has_own_value = any(map(str.isdecimal, "".join(row.cells[cell.column : cell.column + 1])))
    if name in map(str.lower, cell.row.cells) or not has_own_value:
        return ""
    return "" if any(term in context for term in own) else f"for “{cell.row.label}”"


def is_of_another_row(draft: AnalysedText, figure: Figure, tables: Tables, cell: TableCell) -> bool:
    return bool(misplacement(draft, figure, tables, cell._replace(headings=[])))


def is_past(cell: TableCell) -> bool:
    """Say whether a cell is in the earlier of two columns, the later of which is no forecast."""
    if CHANGE_COLUMN.re.search(cell.heading) or _FORECAST.re.search(" ".join(cell.headings)):
        return False
    own, years = _years(cell.heading), _years(" ".join(cell.headings))
    return bool(_PAST_COLUMN.re.search(cell.heading)) or (len(years) == 2 and own == {min(years)})


def _is_other_period(cell: TableCell, sentence: str, context: str) -> bool:
    own = _years(cell.heading)
    if own & _years(context) or _PAST.re.search(sentence):
        return False
    if own and not CHANGE_COLUMN.re.search(cell.heading):
        # The draft names another column's year, and only that.
        named = _years(sentence)
        if named and named <= _years(" ".join(cell.headings)):
            return True
    # With no year named, the earlier of two plain years may be the present one.
    is_dated = not own or any(map(CHANGE_COLUMN.re.search, cell.headings))
    return is_dated and is_past(cell) and not _PAST.re.search(context) and not _years(sentence)


def _years(text: str) -> set[int]:
    return {int(year) % 100 for year in _YEAR.re.findall(text)}


def _name(row: TableRow) -> str:
    name = _NOTES.re.sub("", row.label[:80]).lower().strip()
    return name.removeprefix("total ") if any(map(str.isalpha, name)) else ""
