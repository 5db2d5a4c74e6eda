"""Read an input's value as people type it. Each reader raises ValueError with what it expects."""

import datetime
import re
import unicodedata
from collections.abc import Sequence
from contextlib import suppress

from recipe_engine.common.text import is_whole

MAX_TEXT_CHARACTERS = 100_000
MAX_LIST_ITEMS = 200

_NUMBER = re.compile(r"[+-]?(?:[0-9]{1,18}|[1-9][0-9]{0,2}(?:,[0-9]{3}){1,5})?(?:\.[0-9]{1,18})?")
_BOOLEANS = {
    **dict.fromkeys(("true", "yes", "on", "1", "はい"), True),
    **dict.fromkeys(("false", "no", "off", "0", "いいえ"), False),
}
_DATE_FORMATS = (
    *("%Y-%m-%d", "%Y/%m/%d", "%Y.%m.%d", "%Y年%m月%d日"),
    *("%d %B %Y", "%d %b %Y", "%B %d %Y", "%b %d %Y"),
)
# A comma between digits belongs to a number, such as 1,200.
_LIST_SEPARATOR = re.compile(r"[\n、]|(?<!\d)[,，]|[,，](?!\d{3}(?!\d))")


def read_text(value: object) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    if not isinstance(value, str | int | float) or not is_whole(text := str(value)):
        raise ValueError("text")
    if len(text) > MAX_TEXT_CHARACTERS:
        raise ValueError(f"at most {MAX_TEXT_CHARACTERS:,} characters (give long text as a source)")
    return text


def read_number(value: object) -> int | float | str:
    """Read a number, keeping its text where a float would be spelt otherwise, as 1.10 would."""
    if isinstance(value, float) and 0 < abs(value) < 1e18:
        return value
    text = _plain(value)
    if not _NUMBER.fullmatch(text) or not text.strip("+-"):
        raise ValueError("a number, such as 12.5")
    text = text.replace(",", "")
    if "." not in text:
        return int(text)
    return float(text) if str(float(text)) == text else text


def read_integer(value: object) -> int:
    with suppress(ValueError):
        number = read_number(value)
        if isinstance(number, int) or float(number).is_integer():
            return number if isinstance(number, int) else int(float(number))
    raise ValueError("a whole number, such as 150")


def read_boolean(value: object) -> bool:
    try:
        return _BOOLEANS[_plain(value).lower()]
    except KeyError:
        raise ValueError("true or false") from None


def read_date(value: object) -> str:
    if isinstance(value, datetime.date):
        return value.isoformat()[:10]
    text = re.sub(r"(?<=\d)(?:st|nd|rd|th)\b|,", "", _plain(value))
    for pattern in _DATE_FORMATS:
        with suppress(ValueError):
            return datetime.datetime.strptime(text, pattern).date().isoformat()  # noqa: DTZ007
    raise ValueError("a date with the year first, such as 2027-05-14")


def read_choice(value: object, choices: Sequence[str]) -> str:
    if isinstance(value, str) and value in choices:
        return str(value)
    for choice in choices:
        if _plain(choice).casefold() == _plain(value).casefold():
            return choice
    raise ValueError(f"one of: {', '.join(choices)}")


def read_list(value: object) -> list[str]:
    if isinstance(value, list | tuple):
        items = [read_text(item) for item in value]
    else:
        items = [item.strip() for item in _LIST_SEPARATOR.split(read_text(value)) if item.strip()]
    if len(items) > MAX_LIST_ITEMS or sum(map(len, items)) > MAX_TEXT_CHARACTERS:
        raise ValueError(f"at most {MAX_LIST_ITEMS} items and {MAX_TEXT_CHARACTERS:,} characters")
    return items


def _plain(value: object) -> str:
    return unicodedata.normalize("NFKC", str(value)).strip()
