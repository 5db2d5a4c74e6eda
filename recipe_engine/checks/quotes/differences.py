"""How a quote differs from what was said."""

import re

from recipe_engine.checks.document.figures.numerals import numerals
from recipe_engine.checks.document.people import ROLE_JA
from recipe_engine.checks.lexicon.scripts import KANJI, KATAKANA, is_japanese
from recipe_engine.checks.lexicon.speech import BODIES, FUNCTION_WORDS, TITLES
from recipe_engine.checks.quotes.negation import DIALECT_NOT, negations
from recipe_engine.checks.quotes.sense import has_doubt, is_hedged

_NOT_NAMES = FUNCTION_WORDS | TITLES | BODIES
_NAME = re.compile(
    rf"""\b[A-ZÀ-Þ][^\W\d_]+|(?!ー)[{KATAKANA}]{{3,}}
      | [{KANJI}ヶ]{{2,8}}?(?={ROLE_JA.pattern}|地区|大学|[市町村県区島駅川社線])""",
    re.VERBOSE,
)


def names_in(text: str) -> set[str]:
    return {name for name in _NAME.findall(text) if name.lower() not in _NOT_NAMES}


def numbers_in(text: str) -> list[str]:
    return [f"{each.value.normalize():f}" for each in numerals(text)]


def changed_by_brackets(
    added: str, replaced: str, sources: str, following: str, *, at_edge: bool = False
) -> str | None:
    """Brackets may explain a word, but not put another negation, number or name in its place."""
    ours, theirs = bool(negations(added)), bool(negations(replaced))
    if ours > theirs or (ours < theirs and not at_edge):
        return "a negation"
    new, old = set(numbers_in(added)), set(numbers_in(replaced)) - {"1"}
    if new and old and not (new <= old or old <= new):
        return "a number"
    suffix = following if is_japanese(following) else ""
    new, old = names_in(added + suffix), names_in(replaced + suffix)
    if new and old and not any(_go_together(a, b, sources) for a in new for b in old):
        # An opening word has a capital whether it is a name or not.
        is_name = any(not name.isascii() or f" {name.lower()} " not in sources for name in old)
        return "a name" if is_name else None
    return None


def _go_together(one: str, other: str, sources: str) -> bool:
    """As "[Lee]" does for "Ann", where a source has "Ann Lee"."""
    pairs = (f"{a}{joint}{b}" for a, b in ((one, other), (other, one)) for joint in (" ", "", "・"))
    return one in other or other in one or any(pair in sources for pair in pairs)


def change_between(quoted: str, said: str) -> str | None:
    """The gravest kind of difference between two wordings that are much alike."""
    if negations(quoted) != negations(said):
        return "a negation"
    if set(numbers_in(quoted)) - set(numbers_in(said)) and numbers_in(said):
        return "a number"
    new = {name for name in names_in(quoted) if name.lower() not in said.lower()}
    old = {name for name in names_in(said) if name.lower() not in quoted.lower()}
    return "a name" if new and old else None


def change_of_sense(clause: str, said: str, sentence: str) -> str | None:
    """Name what an edited clause changes that no editing may. Its `sentence` may keep a doubt."""
    is_turned = bool(negations(clause)) != bool(negations(said))
    if is_turned and not DIALECT_NOT.search(f"{clause} {said}"):
        return "a negation"
    ours, theirs = (set(numbers_in(each)) - {"1"} for each in (clause, said))
    if ours - theirs and theirs - set(numbers_in(sentence)):
        return "a number"
    return "how sure the speaker was" if has_doubt(said) and not is_hedged(sentence) else None
