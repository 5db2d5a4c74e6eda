"""Turns the checks on a draft's structure into a grammar (GBNF) that a server can enforce.

The grammar counts blocks, and leaves their order and their words to the model. Each of its rules
stands for the numbers of headings, paragraphs and items that have been written so far.
"""

from collections.abc import Iterator, Sequence
from itertools import product
from math import inf, prod

from recipe_engine.library.bounds import range_of
from recipe_engine.library.schema import Requirement

_MOST_RULES = 200
# Each kind of block: what may stand before it, and its rule.
_BLOCKS = {
    "headings": ("gap", "heading"),
    "paragraphs": ("gap", "paragraph"),
    "list items": ('("\\n" | gap)', "item"),
}
_PARTS = r"""
gap ::= "\n\n"
words ::= [^\n]+
visible ::= [^\n\r\t \u00A0\u3000]
headline ::= "# " [^*#\n\r\t \u00A0\u3000] [^\n。]+
heading ::= "#"+ " " visible [^\n]*
item ::= ("- " | "* " | [0-9]+ ". ") visible [^\n]*
paragraph ::= opening words
plain ::= [^-#*+|`~0-9\n\r\t \u00A0\u3000・【■] | [\u3000] visible
opening ::= plain | [0-9]+ ([^0-9.)\n] | "." [0-9]) | "**" [^*\n]+ "**" [^\n]
table ::= "|" words ("\n|" words)+
"""

_Counts = tuple[int, ...]
_Range = tuple[int, float]


def grammar_of(requirements: Sequence[Requirement]) -> str | None:
    """Give a grammar, or None if the checks ask for no shape, or for one too large to list."""
    checks = [item for each in requirements for check in each.check for item in check.items()]
    has_headline = any(name == "headline" for name, _ in checks)
    found = [each for check in checks if (each := range_of(*check))]
    ranges: list[_Range] = [
        (
            int(max((least for what, least, _ in found if what == kind), default=0)),
            min((most for what, _, most in found if what == kind), default=inf),
        )
        for kind in _BLOCKS
    ]
    if all(least <= 1 and most == inf for least, most in ranges):
        return f"root ::= headline gap [^\\x00]+{_PARTS}" if has_headline else None
    # With no maximum, counting stops at the minimum.
    tops = [least if most == inf else int(most) for least, most in ranges]
    if prod(top + 1 for top in tops) > _MOST_RULES or any(a > b for a, b in ranges):
        return None
    openings = [
        f"{'headline' if has_headline else _BLOCKS[kind][1]} {_name(counts)}"
        for kind, counts in _next_blocks((0, 0, 0), ranges)
        if kind == "headings" or not has_headline
    ]
    rules = [_rule(counts, ranges) for counts in product(*(range(top + 1) for top in tops))]
    return "\n".join([f"root ::= {' | '.join(openings)}", *rules]) + _PARTS if openings else None


def _rule(counts: _Counts, ranges: Sequence[_Range]) -> str:
    ways = [f"{' '.join(_BLOCKS[k])} {_name(then)}" for k, then in _next_blocks(counts, ranges)]
    if ways:  # Once the draft is full, the model must end it.
        ways.append(f"gap table {_name(counts)}")
    if all(count >= least for count, (least, _) in zip(counts, ranges, strict=True)):
        ways.append('""')
    return f"{_name(counts)} ::= {' | '.join(ways)}"


def _next_blocks(counts: _Counts, ranges: Sequence[_Range]) -> Iterator[tuple[str, _Counts]]:
    for place, (kind, count, (least, most)) in enumerate(zip(_BLOCKS, counts, ranges, strict=True)):
        if count < most:
            then = min(count + 1, least) if most == inf else count + 1
            yield kind, (*counts[:place], then, *counts[place + 1 :])


def _name(counts: _Counts) -> str:
    return f"after-{'-'.join(map(str, counts))}"
