"""Reads whether a figure is a rise or a fall, a profit or a loss, where the text is explicit."""

from typing import Literal, NamedTuple

from recipe_engine.checks.document.figures import words
from recipe_engine.checks.document.figures.figure import Figure
from recipe_engine.checks.document.figures.patterns import Behind, Lazy
from recipe_engine.checks.document.figures.tables import TableCell
from recipe_engine.checks.document.figures.units import FRACTION, MONEY

_Kind = Literal["change", "level", "balance", "sign"]


class Direction(NamedTuple):
    # "Rose 5%" is a change, "rose to 5%" a level, and "a loss of £5" a balance. A bare minus
    # sign may be either a change or a balance.
    kind: _Kind
    sign: int

    @property
    def described(self) -> str:
        rise, fall = {
            "change": ("as a rise", "as a fall"),
            "level": ("as the level after a rise", "as the level after a fall"),
            "balance": ("as a profit", "as a loss"),
            "sign": ("as positive", "as negative"),
        }[self.kind]
        return rise if self.sign > 0 else fall

    def opposes(self, other: "Direction") -> bool:
        kinds = {self.kind, other.kind}
        return self.sign != other.sign and (
            len(kinds) == 1 or ("sign" in kinds and "level" not in kinds)
        )


_HEDGE = rf"(?:{words.behind('change_hedges')}\s?)?"
_VERB = rf"(?P<word>(?P<up>{words.behind('up_verbs')})|{words.behind('down_verbs')})"
_NOUN = rf"(?:(?P<up>{words.behind('up_after')})|{words.behind('down_after')})"
_BALANCE = rf"(?:(?P<up>{words.behind('profit')})|{words.behind('loss')})"
_FILLER = rf"(?:\s(?!{words.ahead('conjunctions')})(?:[\w$£€¥%'’-]|(?<=\d)[.,](?=\d))+(?<!ed))"
_BEFORE = {
    "change": Behind(
        rf"""(?:{_VERB}(?:\s[a-z]+ly)?\s | {_VERB}{_FILLER}{{0,3}}?\s(?P<by>by)\s
          | {_NOUN}(?:\sof\s|[加少]?[率幅額]は?)){_HEDGE}"""
    ),
    "level": Behind(
        rf"(?:{_VERB}(?<!\bup){_FILLER}{{0,6}}?\s(?P<by>to)\s|[%割円人件]{_NOUN}の){_HEDGE}"
    ),
    "balance": Behind(rf"{_BALANCE}(?:\s(?:of|was|were)\s|額?[はが]?){_HEDGE}"),
}
_NO_CHANGE = Behind(
    rf"(?:{words.behind('negations')}|n['’]t|(?P<verb>{words.behind('phrasal_verbs')}))\s"
)
_TAKES_OBJECT = frozenset(words.listed("takes_object"))
_AFTER_HEDGE = rf"(?:{words.ahead('change_hedges')})?"
_MOVES = rf"(?!増減|減価)(?:(?P<up>{words.ahead('up_after')})|{words.ahead('down_after')})"
# As in "a 5% pay rise". After a count, the next word is its noun: "40 prices rise".
_MODIFIER = rf"(?:(?<![\d])\s(?!{words.ahead('function_words')})[a-z-]+)??"
# "5% lower than Leeds" is the same as Leeds being higher.
_COMPARES = rf"(?![a-z ]{{0,24}}\sthan\s(?!(?:\w+\s){{0,3}}(?:{words.ahead('past')}|\d)))"
_AFTER = {
    "change": Lazy(rf"{_AFTER_HEDGE}(?:{_MODIFIER}\s|も|の(?:大幅な?)?)?{_MOVES}{_COMPARES}"),
    "level": Lazy(rf"{_AFTER_HEDGE}(?:に|へと?|まで)(?=[^ -~]){_MOVES}"),
    "balance": Lazy(
        rf"""{_AFTER_HEDGE}(?:{_MODIFIER}\s|の[^\sぁ-ん、。]{{0,4}}?)?
        (?:(?P<up>{words.ahead("profit")})|{words.ahead("loss")})
        (?![ ]?{words.ahead("up_after", "down_after")})"""
    ),
}
_PROFIT, _LOSS = Lazy(words.ahead("profit", "profit_or_loss")), Lazy(words.ahead("loss", "costs"))
CHANGE_COLUMN = Lazy(words.ahead("change_columns"))


def direction_of(text: str, figure: Figure, cell: TableCell | None = None) -> Direction | None:
    if not figure.amounts:
        return None
    if cell and cell.is_sure:
        return _of_cell(figure, cell)
    is_money = any(each.unit.is_like(MONEY) for each in figure.amounts)
    kinds: list[_Kind] = ["change", "balance", "level"] if is_money else ["change", "level"]
    for kind in kinds:
        # 純利益は5億円の赤字: what follows has the last word.
        if after := _AFTER[kind].re.match(text, figure.end):
            return Direction(kind, 1 if after["up"] else -1)
    if figure.sign:
        return Direction("sign" if figure.sign < 0 else "change", figure.sign)
    for kind in kinds:
        if (before := _BEFORE[kind].match(text, figure.start)) and _is_meant(
            text, before.groupdict(), before.start()
        ):
            return Direction(kind, 1 if before["up"] else -1)
    return None


def _is_meant(text: str, parts: dict[str, str | None], start: int) -> bool:
    """Rule out "did not rise 5%", "made up 5%" and "raised £5"."""
    word = (parts.get("word") or "").lower()
    if (lead := _NO_CHANGE.match(text, start)) and (not lead["verb"] or word in ("up", "down")):
        return False
    return bool(parts.get("by")) or word not in _TAKES_OBJECT


def _of_cell(figure: Figure, cell: TableCell) -> Direction | None:
    label, written = cell.row.label[:200], cell.row.cells[cell.column]
    is_profit = bool(_PROFIT.re.search(label))
    # Accounts put costs and losses in brackets even as they grow, and in English ▲ points up.
    if (_LOSS.re.search(label) and not is_profit) or ("▲" in written and label.isascii()):
        return None
    if CHANGE_COLUMN.re.search(cell.heading):
        # A table of unsigned changes may show a fall by colour, or in a cell of its own.
        is_marked = any(mark in cell.row.cells for mark in "▼▽↓")
        return None if is_marked else Direction("change", figure.sign or 1)
    is_sum = not figure.amounts[0].unit.is_like(FRACTION)
    if is_profit and is_sum and (cell.heading or figure.sign >= 0):
        return Direction("balance", figure.sign or 1)
    return Direction("sign", figure.sign) if figure.sign else None
