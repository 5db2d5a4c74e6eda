"""Numerals that state nothing: numbering, labels, idioms, names, and "one" as a pronoun."""

from collections import defaultdict
from functools import cache

from recipe_engine.checks.document.figures import words
from recipe_engine.checks.document.figures.casualties import harm_to_one
from recipe_engine.checks.document.figures.figure import Figure
from recipe_engine.checks.document.figures.numerals import numerals
from recipe_engine.checks.document.figures.patterns import Behind, Lazy, starting_with
from recipe_engine.checks.document.figures.tokens import Token
from recipe_engine.checks.document.figures.units import COUNT, FRACTION, ORDINAL
from recipe_engine.checks.lexicon.scripts import KANJI

_NUMBERING = Lazy(
    rf"""(?<![^\n])\d\d?(?:[.)](?!\d)|[、:](?!\d)|/(?:\d\d?)?(?=[.:)]|\s(?!of)|$)
                        |(?<!\d\d)[ ](?=[{KANJI}ぁ-ヶ]{{3}}))
    | (?<![^\n])[{words.KANJI_DIGITS}十]{{1,2}}[、.]
    | (?<=[(\[【〈<])(?<![^\s:、。,;].)(?:1?\d|[{words.KANJI_DIGITS}])(?:/\d\d?)?[)\]】〉>]
    | (?<=\[)\d\d?\] | (?<=[(\[])\d\d?/\d\d?[)\]](?=[ ]*(?:\n|$))
    | (?<=[^\w\s,]\s|.[。!?])\d\d?/\d\d?(?=[ ]*(?:\n|$))
    | (?<=(?<![^\n])[QA])\d\d?(?=[.:)、]|[ ][^a-z]) | (?<=\bQ)\d\d?(?=:)
    | (?<=[(\[])(?:\d\d?:\d\d:\d\d|00:\d\d)[)\]] | 00:\d\d:\d\d""",
    flags=0,
)
_LABEL = Behind(rf"{words.behind('labels')}[ ]?\#?")
_ENDS_LABEL = Lazy(r"[ ]?(?:[:.)\]】、/(–—-](?!\d)|\n|$)|[はがをのと]|[ ][^ -~]|[ ](?:is|has|of)\b")
_OWN_LENGTH = Lazy(r"[ ]?(?:characters|chars|words|文字|字)[)\]]|案|つ目|点目[はに:]")
_VAGUE = Behind(rf"(?:{words.behind('vague')}(?:(?<=[a-z])\s)?|[\#@]\w*)")
_RATE = Lazy(rf"{words.ahead('rates')}|[=約]|(?<=[日週人回帯台個泊食校社])に?\d")
_FRACTION_LEAD = Behind(r"\b(?:by|in|to)\s")
_FRACTION_TAIL = Lazy(rf"\s{words.ahead('after_fraction')}|[-\s](?:price|full|empty)")
_KANJI_NUMERAL = Lazy(f"[{words.KANJI_DIGITS}十百千万億兆]+")
_LONGER_WORD = Lazy(rf"(?!{words.ahead('after_counter')})[{KANJI}]")
_IS_KANJI = Lazy(f"[{KANJI}]")
_LASTS = Lazy(r"間|後|以内|ほど|程度")
_SURE_WORDS = words.listed("sure_words")
_EVERYDAY = Lazy(rf"{starting_with(words.listed('everyday_codes'))}(?![a-z\d])")


@cache
def _idioms() -> dict[str, list[tuple[int, str]]]:
    """Each idiom under its numerals, with their places in it."""
    idioms = defaultdict(list)
    for idiom in words.listed("idioms"):
        for start, end, _ in numerals(idiom):
            idioms[idiom[start:end]].append((start, idiom))
    return dict(idioms)


def numbering_ends(text: str, token: Token) -> int | None:
    """Where the numbering of a list, a thread or a draft's own parts ends, if this is that."""
    if len(token.spelling) > 4 or token.value > 99:
        return None
    if numbering := _NUMBERING.re.match(text, token.start):
        return numbering.end()
    return None


def is_part_of_word(text: str, token: Token, figure: Figure) -> bool:
    """The 九 of 九州 and the 五十 of 五十嵐 count nothing."""
    return (
        figure.end == token.end
        and len(token.spelling) < 3
        and bool(
            _KANJI_NUMERAL.re.fullmatch(token.spelling) and _IS_KANJI.re.match(text, token.end)
        )
    )


def is_doubtful(text: str, token: Token, figure: Figure) -> bool:
    spelling = token.spelling.lower()
    if any(
        token.start >= place
        and text[token.start - place : token.start - place + len(idiom)].lower() == idiom
        for place, idiom in _idioms().get(spelling, ())
    ):
        return not any(each.month and each.day for each in figure.moments)
    if _EVERYDAY.re.match(text, figure.start) or _VAGUE.match(text, token.start):
        return True
    if _OWN_LENGTH.re.match(text, token.end) or _is_label(text, token):
        return True
    if token.value in (1, 100) and _RATE.re.match(text, figure.end):
        return not any(each.month or each.seconds for each in figure.moments)
    if spelling[0].isdecimal() or (token.value == 1 and harm_to_one(text, token.start)):
        return False
    if _KANJI_NUMERAL.re.fullmatch(spelling):
        return _is_doubtful_kanji(text, token, figure)
    return _is_doubtful_word(text, spelling, figure)


def _is_label(text: str, token: Token) -> bool:
    return token.value < 21 and bool(
        _ENDS_LABEL.re.match(text, token.end) and _LABEL.match(text, token.start)
    )


def _is_doubtful_kanji(text: str, token: Token, figure: Figure) -> bool:
    written = text[figure.start : figure.end]
    if len(token.spelling) > 2 or figure.hedge in ("about", "nearly") or len(written) > 3:
        return False
    if written == token.spelling:
        return token.value < 10_000
    if written == "十分":
        return not _LASTS.re.match(text, figure.end)
    if token.value == 1:
        return written not in _SURE_WORDS and figure.start == token.start
    return len(token.spelling) == 1 and bool(_LONGER_WORD.re.match(text, figure.end))


def _is_doubtful_word(text: str, spelling: str, figure: Figure) -> bool:
    if spelling in words.WORDED:
        return spelling not in _SURE_WORDS
    if spelling in ("a", "an"):
        return figure.amounts[0].number == 1
    units = [each.unit for each in figure.amounts]
    if FRACTION in units and (spelling == "half" or spelling.startswith("a ")):
        return not (
            figure.hedge
            or _FRACTION_TAIL.re.match(text, figure.end)
            or (_FRACTION_LEAD.match(text, figure.start) and spelling != "a quarter")
        )
    is_plain = bool(units) and all(unit in (COUNT, ORDINAL) for unit in units)
    return spelling in words.SCALES or (is_plain and spelling in ("one", "first", "second", "zero"))
