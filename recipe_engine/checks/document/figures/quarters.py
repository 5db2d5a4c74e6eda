"""A quarter of a year, as in Q3, 3Q27, "third quarter" and 第3四半期."""

from recipe_engine.checks.document.figures import words
from recipe_engine.checks.document.figures.figure import Figure
from recipe_engine.checks.document.figures.patterns import JOIN, Behind, Lazy
from recipe_engine.checks.document.figures.tokens import Token

_ORDINAL = rf"(?:[1-4](?:st|nd|rd|th)|{words.ahead('first_ordinals')})"
_AFTER = Lazy(
    rf"""[1-4]q(?![a-z]{{3}}|[^\Wf\d]) | [1-4][ ]?四半期 | [一二三四]四半期
    | {_ORDINAL}(?:(?:{JOIN}fiscal)?{JOIN}quarters?\b(?!-?[ ]?(?:final|century))
                  |(?=-?,?(?:\s(?:{_ORDINAL},?|and|or|to|the)){{1,5}}{JOIN}quarters?\b))"""
)
_BEFORE = Behind(rf"(?<![a-z])f?q|{words.behind('quarter')}\s|第")
_QUARTERS = tuple(f"quarter {number}" for number in range(1, 5))


def quarter_at(text: str, token: Token) -> Figure | None:
    if not 1 <= token.value <= 4 or token.value % 1:
        return None
    before, after = _BEFORE.match(text, token.start), _AFTER.re.match(text, token.start)
    is_named = before and before[0] != "第" and text[token.end : token.end + 1] != "%"
    if not after and not (is_named and len(token.spelling) == 1):
        return None
    start, end = before.start() if before else token.start, after.end() if after else token.end
    return Figure(start, end, (_QUARTERS[int(token.value) - 1],), token.spelling)


def is_quarter(figure: Figure) -> bool:
    return figure.readings[0] in _QUARTERS
