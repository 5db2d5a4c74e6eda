"""Show a spreadsheet's number as its format does, except that dates and times are ISO."""

import math
import operator
import re
from datetime import datetime, timedelta
from decimal import ROUND_HALF_UP, Context, Decimal
from functools import lru_cache
from typing import NamedTuple

# Formats that files name by number alone. Only a date's kind matters, not its layout.
# Those from 27 to 36 and from 50 to 58 are the Japanese dates and times.
BUILT_IN = {
    **dict.fromkeys([14, 15, 27, 28, 29, 30, 31, 36, 50, 51, 54, 57, 58], "y-m-d"),
    **dict.fromkeys([17, 34, 52, 55], "y-m"),
    **{16: "d-mmm", 35: "m月d日", 53: "m月d日", 56: "m月d日"},
    **dict.fromkeys([18, 19, 20, 21, 32, 33], "h:mm"),
    # The currency of 5 to 8, 42 and 44 is the viewer's own, unless the file spells the format out.
    **dict.fromkeys([3, 5, 6, 37, 38, 41, 42], "#,##0"),
    **dict.fromkeys([4, 7, 8, 39, 40, 43, 44], "#,##0.00"),
    **{1: "0", 2: "0.00", 9: "0%", 10: "0.00%", 22: "y-m-d h:mm"},
    **{45: "mm:ss", 46: "[h]:mm:ss", 47: "mm:ss.0"},
}

FORMAT_COLOUR = re.compile(r"\[(?:black|blue|cyan|green|magenta|red|white|yellow|color)", re.I)
_TOKEN = re.compile(r'"[^"]*"|\[[^\]]*\]|[\\_*].|general|G/標準|e[+-]|.', re.IGNORECASE | re.DOTALL)
_CONDITION = re.compile(r"\[(<=|>=|<>|<|>|=)(-?\d+(?:\.\d+)?)\]")
_COMPARISONS = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "=": operator.eq,
    "<>": operator.ne,
}
# "g" and "e" are the Japanese era and its year, and "a" is the day of the week.
_MOMENT_CODES = {*"ymdegahs", "[h]", "[hh]", "[m]", "[mm]", "[s]", "[ss]"}
_MONTHS = "January February March April May June July August September October November December"
_DIGITS = ("0", "#", "?")
_GENERAL = ("general", "g/標準", "@")
_ROUNDING = Context(prec=1000, rounding=ROUND_HALF_UP)
_LAST_DAY = 2_957_003  # 31 December 9999, counted from 1904.


class _FormatSection(NamedTuple):
    """Holds one of a format's parts between semicolons."""

    tokens: tuple[str, ...]
    codes: frozenset[str]
    condition: re.Match[str] | None


def show_number(stored: str | float, code: str, *, from_1904: bool = False) -> str:
    """Show `stored` under the format `code`. What is not a number comes back unchanged."""
    try:
        number = float(stored)
    except ValueError:
        return str(stored)
    if code == "General" or not math.isfinite(number):
        return _general(number)
    sections = _sections(code)
    section = _choose(sections, number)
    if section.codes & _MOMENT_CODES:
        return _moment(number, section, from_1904)
    shown = _decimal(abs(number), section)
    # A section for negatives brings its own sign, unless that is only the colour red.
    signed = section is not sections[0] and re.search("[-−－(（▲△▼▽]", shown)
    return f"-{shown}" if number < 0 and shown and not signed else shown


def hides_text(code: str) -> bool:
    """Say whether a format shows nothing for text, as ;;; does."""
    sections = _sections(code)
    return len(sections) == 4 and not sections[3].tokens


def is_moment(code: str) -> bool:
    return bool(_sections(code)[0].codes & _MOMENT_CODES)


@lru_cache(maxsize=1024)
def _sections(code: str) -> list[_FormatSection]:
    groups: list[list[str]] = [[]]
    for token in _TOKEN.findall(code[:255] or "General"):
        if token == ";":
            groups.append([])
        else:
            groups[-1].append(token)
    return [
        _FormatSection(
            tuple(tokens),
            frozenset(map(str.lower, tokens)),
            next(filter(None, map(_CONDITION.fullmatch, tokens)), None),
        )
        for tokens in groups
    ]


def _choose(sections: list[_FormatSection], number: float) -> _FormatSection:
    if sections[0].condition:
        for section in sections:
            test = section.condition
            if test is None or _COMPARISONS[test[1]](number, float(test[2])):
                return section
    index = 1 if number < 0 else 2 if number == 0 else 0
    fits = index < len(sections) and "@" not in sections[index].codes
    return sections[index if fits else 0]


def _general(number: float) -> str:
    """Show 15 digits as Excel does, which hides binary noise such as 0.30000000000000004."""
    return f"{Decimal(f'{number:.15g}'):f}" if 1e-10 < abs(number) < 1e21 else f"{number:.15g}"


def _moment(days: float, section: _FormatSection, from_1904: bool) -> str:
    if not 0 <= days <= _LAST_DAY:
        return _general(days)
    seconds = round(days * 86400)
    has_time = any(code.strip("[]") in ("h", "hh", "s", "mm") for code in section.codes)
    if has_time and not section.codes & {"y", "d", "e"}:
        elapsed = days < 1 or any(code.startswith(("[h", "[m", "[s")) for code in section.codes)
        if elapsed or days < 366:
            fraction = "0" in section.codes and round(days * 86400 % 1, 3) % 1
            whole = math.floor(days * 86400) if fraction else seconds
            clock = f"{whole // 3600:02}:{whole // 60 % 60:02}:{whole % 60:02}"
            return clock + (str(fraction)[1:] if fraction else "")
    # Excel counts a 29 February 1900 that never was.
    epoch = "1904-01-01" if from_1904 else "1899-12-31" if days < 60 else "1899-12-30"
    moment = datetime.fromisoformat(epoch) + timedelta(seconds=seconds)
    if has_time:
        return moment.isoformat(" ") if seconds % 86400 else moment.date().isoformat()
    return _date(moment, section)


def _date(moment: datetime, section: _FormatSection) -> str:
    """Give only the parts that the cell shows. Excel fills in the rest, and may guess wrong."""
    has_year, has_day = bool(section.codes & {"y", "e"}), "d" in section.codes
    if "m" not in section.codes:
        return str(moment.year) if has_year and not has_day else moment.date().isoformat()
    if has_year:
        return moment.date().isoformat()[: 10 if has_day else 7]
    if any("月" in token for token in section.tokens):
        return f"{moment.month}月" + f"{moment.day}日" * has_day
    return f"{moment.day} " * has_day + _MONTHS.split()[moment.month - 1]


def _decimal(number: float, section: _FormatSection) -> str:
    tokens = section.tokens
    places = [index for index, token in enumerate(tokens) if token in _DIGITS]
    if not places:
        shown = (_general(number) if t.lower() in _GENERAL else _literal(t) for t in tokens)
        return "".join(shown).strip()
    if section.codes & {"e+", "e-", "/"}:  # Powers of ten and fractions.
        return _general(number)
    start = places[0] - (tokens[places[0] - 1 : places[0]] == (".",))
    end = places[-1] + 1
    thousands = len(tokens[end:]) - len("".join(t[0] for t in tokens[end:]).lstrip(","))
    value = Decimal(f"{number:.15g}").scaleb(2 * tokens.count("%") - 3 * thousands)
    prefix, suffix = (
        "".join(map(_literal, t)) for t in (tokens[:start], tokens[end + thousands :])
    )
    return f"{prefix}{_digits(value, tokens[start:end])}{suffix}".strip()


def _digits(value: Decimal, pattern: tuple[str, ...]) -> str:
    point = pattern.index(".") if "." in pattern else len(pattern)
    before, after = pattern[:point], [token for token in pattern[point:] if token in _DIGITS]
    rounded = _ROUNDING.quantize(value, Decimal(1).scaleb(-len(after)))
    whole, _, decimals = f"{rounded:f}".partition(".")
    if not value and "0" not in pattern and "#" not in pattern:
        return ""  # The padding after the dash that accounts show for nothing.
    whole = whole.zfill(before.count("0"))
    if any(token not in (*_DIGITS, ",") for token in before):
        whole = _interleave(whole, before)
    elif "," in before:
        whole = f"{int(whole):,}"
    decimals = decimals.rstrip("0").ljust(after.count("0"), "0")
    return f"{whole}.{decimals}" if decimals else whole


def _interleave(digits: str, pattern: tuple[str, ...]) -> str:
    """Fill a pattern with text among its digits, such as a postcode's 000-0000, from the right."""
    left = list(digits)
    shown = []
    for token in reversed(pattern):
        if token in _DIGITS:
            shown.append(left.pop() if left else "")
        elif token != "," and left:
            shown.append(_literal(token))
    return "".join(left) + "".join(reversed(shown))


def _literal(token: str) -> str:
    if token.startswith("[$"):  # A currency and a locale, as in [$€-407].
        return token[2:-1].partition("-")[0]
    if token.startswith(("[", "_", "*")):  # Colours, conditions and padding.
        return ""
    return token[1:] if token.startswith("\\") else token.strip('"')
