"""What a source puts under an embargo that has not yet ended."""

import calendar
import re
from collections.abc import Iterator
from datetime import datetime, timedelta, timezone, tzinfo

from recipe_engine.checks.document.mapped import Range
from recipe_engine.checks.document.withheld.cues import FLAGS, LANGUAGES, CuedText, pattern, words
from recipe_engine.checks.document.withheld.stretch import Stretch
from recipe_engine.checks.lexicon import any_of, topic
from recipe_engine.checks.lexicon.scripts import language_of

_MONTHS = [name.lower() for name in calendar.month_abbr]
_MONTH = rf"(?P<month>{'|'.join(_MONTHS[1:])})[a-z]*\.?"
_DAY = r"(?<![\d:.])(?P<day>\d\d?)(?:st|nd|rd|th)?(?![\d:])"
_YEAR = r"(?:,?\s(?P<year>20\d\d))?"
_DATES = (
    rf"{_DAY}\s(?:of\s)?{_MONTH}{_YEAR}",
    rf"\b{_MONTH}\s{_DAY}{_YEAR}",
    r"(?P<year>20\d\d)[-/.](?P<month>\d\d?)[-/.](?P<day>\d\d?)",
    r"(?:(?P<year>20\d\d|(?<=令和)\d\d?)年\s?)?(?P<month>\d\d?)月\s?(?P<day>\d\d?)日",
)
_TIME = re.compile(
    r"(?P<afternoon>午後)?(?<![\d.])(?P<hour>\d\d?)(?=:\d\d|時|(?:\.\d\d)?\s?[ap]\.?m\b)"
    r"(?:[:.時](?P<minute>\d\d?))?\s?(?P<half>[ap](?=\.?m\b))?",
    FLAGS,
)
_ZONES = {
    name: hours for each in LANGUAGES for name, hours in topic(each, "withheld")["zones"].items()
}
_UNTIL = re.compile(r"\b(?:until|till|before)\b:?(.+)|(?:(?<=:)|(?=\d|令和))(.+)", FLAGS)
_OPENING = re.compile(r"(?:^|[.。!(\[【<*:|—–-])[^\w\n]*\Z", re.MULTILINE)
_PROSE = re.compile(r"[a-z]{2}[.!?][\"”]?(?:\s|$)|。")
# A heading, a rule, or a short line that stands over another story.
_SECTION = re.compile(r"^(?:#{1,6} |[-=*_]{3,}$|[■◆【])|(?<=\n\n)[^\n.。:|]{3,70}\n(?=.)", FLAGS)
_HEAD, _YEAR_BEFORE_REIWA = 400, 2018
# A date with no year is the next such day, unless it fell this lately.
_LATELY = timedelta(days=30)


def embargoed(source: CuedText, now: datetime | None) -> Iterator[Stretch]:
    text = source.text
    for found in source.find("embargoes"):
        start, end = source.line_at(found.start())
        if not _OPENING.search(text, max(start, found.start() - 20), found.start()):
            continue
        notice = text[found.start() : min(end, source.sentence_at(found.end() - 1)[1])]
        if not re.search(r"\w", text[found.end() : end]) and not re.search(r"\d", notice):
            # The time may stand on the next line.
            below = text[end : source.line_at(min(end + 1, source.end))[1]]
            notice += below if re.search(r"\d", below) and not _PROSE.search(below) else ""
        if _is_no_embargo(source, found, notice):
            continue
        ends = _ending(text[found.start() : max(end, found.start() + len(notice))][:200], now)
        if not (now and ends and ends <= now):
            until = _UNTIL.search(notice.removesuffix("解禁"))
            when = (until[1] or until[2]).strip(" .。*])】>")[:80] if until else ""
            yield Stretch(*_scope(source, found), "embargoed", when)


def _is_no_embargo(source: CuedText, found: re.Match[str], notice: str) -> bool:
    if found[0].startswith("解禁") or (found[0].endswith("解禁") and found[0][0].isdigit()):
        # With no word of the press, only the source's subject tells a notice from a season's.
        notice = source.text[max(source.start, found.start() - 100) : found.end() + 60]
        return bool(pattern("seasons").search(notice))
    return bool(pattern("no_embargoes").search(notice, len(found[0]), len(found[0]) + 20))


def _scope(source: CuedText, found: re.Match[str]) -> Range:
    text, (start, end) = source.text, source.line_at(found.start())
    is_at_top = start - source.start < _HEAD and not _PROSE.search(text, source.start, start)
    is_spoken = source.after_label(start) in range(start + 1, found.start() + 1)
    close = pattern("embargo_ends").search(text, end, source.end)
    sentence_end = source.sentence_at(found.end() - 1)[1]
    if pattern("whole_source").match(found[0]) or not text[sentence_end : source.end].strip():
        if not is_spoken:
            return source.start, source.end
        return source.answer_start(found.start()), end
    if close and not (is_at_top and not _PROSE.search(text, end, close.start())):
        return found.start(), close.start()
    if is_spoken:
        return found.start(), source.answer_end(found.start())
    if is_at_top and not _PROSE.search(text, start, found.start()):
        return source.start, source.end
    body = _PROSE.search(text, sentence_end, source.end)
    section = _SECTION.search(text, body.end(), source.end) if body else None
    return found.start(), section.start() if section else source.end


def _ending(notice: str, now: datetime | None) -> datetime | None:
    """Read the last moment that a notice names. A date such as 3/4/2027 could be either."""
    dates = [each for form in _DATES for each in re.finditer(form, notice, FLAGS)]
    if not (dates and now):
        return None
    zone = re.search(rf"(?<![A-Za-z]){any_of(_ZONES)}(?![A-Za-z])", notice)
    hours = _ZONES[zone[0]] if zone else _ZONES["JST"] if language_of(notice) == "ja" else None
    local = now.tzinfo if hours is None else timezone(timedelta(hours=hours))
    year = next((int(each["year"]) for each in dates if each["year"]), None)
    try:
        return max(_day(each, year, now, local) for each in dates) + _time_of_day(notice)
    except ValueError:
        return None


def _day(date: re.Match[str], year: int | None, now: datetime, zone: tzinfo | None) -> datetime:
    month = int(date["month"]) if date["month"].isdigit() else _MONTHS.index(date["month"].lower())
    year = int(date["year"] or year or 0)
    if not year:
        lately = now - _LATELY
        year = lately.year + ((month, int(date["day"])) < (lately.month, lately.day))
    return datetime(year + _YEAR_BEFORE_REIWA * (year < 100), month, int(date["day"]), tzinfo=zone)


def _time_of_day(notice: str) -> timedelta:
    if time := _TIME.search(notice):
        hour = int(time["hour"])
        if time["half"] or time["afternoon"]:
            hour = hour % 12 + 12 * (time["half"] not in ("a", "A"))
        return timedelta(hours=hour, minutes=int(time["minute"] or 0))
    for hour, key in ((12, "noon"), (24, "midnight")):
        if re.search(rf"(?<![a-z]){any_of(words(key))}", notice, FLAGS):
            return timedelta(hours=hour)
    return timedelta()
