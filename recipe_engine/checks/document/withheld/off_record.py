"""What a speaker asks to keep off the record, or takes back."""

import re
from bisect import bisect_left
from collections.abc import Iterator

from recipe_engine.checks import budget
from recipe_engine.checks.document.mapped import Range
from recipe_engine.checks.document.withheld.cues import CuedText, pattern, says_something
from recipe_engine.checks.document.withheld.stretch import Stretch

_WORDS = re.compile(r"\w")
_WORD = re.compile(r"\w+")
_SECTION = re.compile(r"^(?:#{1,6} |[-=*_]{3,}$)", re.MULTILINE)
_STOP = re.compile(r"[.!。]")
_TITLE = re.compile(r"Off [Tt]he Record(?![:\])])")
# Between a request and the words that it is for, a reporter may agree.
_TURNS_TO_AGREE = 3


def off_record(source: CuedText) -> Iterator[Stretch]:
    requests = {
        found.start(): found
        for found in (*source.find("reported", opens_clause=False), *source.find("forward"))
        if not _TITLE.match(found[0])
    }
    backward = [each for each in source.find("backward") if not _is_refused(source, each)]
    requests |= {each.start(): each for each in backward if pattern("both_ways").search(each[0])}
    for found in [each for each in requests.values() if _is_afterthought(source, each)]:
        backward.append(found)
        end = source.answer_end(found.start())
        # If the reporter agrees, it may be meant for the next answer as well.
        if _is_agreed_to(source, end):
            continue
        del requests[found.start()]
        # So few words may be a courtesy or the secret itself: "Off the record, Stroud quit."
        if len(_WORD.findall(source.text, found.end(), end)) > 1:
            yield Stretch(found.start(), end, "off_record")
    if not (requests or backward):
        return
    starts = sorted(requests)
    closes = [found.start() for found in source.find("closes", opens_clause=False)]
    covered: list[Range] = []
    for start, following in zip(starts, [*starts[1:], source.end], strict=False):
        budget.check()
        if _is_refused(source, requests[start]):
            continue
        close = closes[i] if (i := bisect_left(closes, start + 1)) < len(closes) else source.end
        covered.append(_after(source, requests[start], close, is_closed=close < following))
    yield from (Stretch(*each, "off_record") for each in covered)
    for found in backward:
        budget.check()
        # "This is off the record, but…" looks only ahead.
        looks_ahead = found.start() in requests and (
            (
                source.answer_start(found.start()) >= source.sentence_at(found.start())[0]
                and says_something(source.text[found.end() : source.answer_end(found.start())])
            )
            or says_something(source.text[found.end() : source.sentence_at(found.start())[1]])
        )
        if not looks_ahead and (before := _before(source, found)):
            yield Stretch(*before, "off_record")


def retracted(source: CuedText, slips: list[Range]) -> Iterator[Stretch]:
    """Find statements that are taken back. In one of the `slips`, only the figure is."""
    for found in source.find("retractions"):
        if quoted := re.match("「(.+)」", found[0]):
            for said in re.compile(re.escape(quoted[1])).finditer(source.text, 0, found.end()):
                yield Stretch(*said.span(), "corrected")
        elif not any(start <= found.start() < end for start, end in slips) and (
            before := source.statement_before(found.start())
        ):
            yield Stretch(*before, "corrected")


def _is_afterthought(source: CuedText, request: re.Match[str]) -> bool:
    """Say whether it closes an answer, as in "The bank wants out. Off the record, obviously."."""
    text, start = source.text, request.start()
    if not pattern("afterthoughts").match(text, start) or pattern("reported").match(text, start):
        return False
    rest = text[request.end() : source.answer_end(start)]
    if says_something(rest) or rest.rstrip().endswith(("?", ":", "か。")):
        return False
    return says_something(text[source.answer_start(start) : start])


def _is_agreed_to(source: CuedText, end: int) -> bool:
    """Say whether the turn after `end` accepts a request, as "Understood." and "Mm-hm." do."""
    if not (following := _WORDS.search(source.text, end, source.end)):
        return False
    line_start, line_end = source.line_at(following.start())
    start = source.after_label(line_start)
    reply = source.text[start:line_end].rstrip()
    is_brief = start > line_start and not (says_something(reply) or reply.endswith(("?", "か。")))
    return is_brief or bool(pattern("agreements").match(_STOP.split(reply)[0]))


def _after(source: CuedText, request: re.Match[str], close: int, *, is_closed: bool) -> Range:
    text, start = source.text, request.start()
    if pattern("reported").match(text, start):
        start = source.after_label(source.sentence_at(start)[0])
    if is_closed:
        return start, close
    end = source.answer_end(request.start())
    line_start, line_end = source.line_at(start)
    if not _WORDS.search(text, request.end(), line_end) and _is_heading(text[line_start:line_end]):
        section = _SECTION.search(text, line_end, source.end)
        end = end if source.speaker_at(start) else section.start() if section else source.end
    elif start == request.start() and not pattern("backward").match(text, start):
        said = request.end()
        for _ in range(_TURNS_TO_AGREE):
            words = text[said:end].strip()
            is_statement = says_something(words) and not words.endswith("?")
            if is_statement and not pattern("agreements").fullmatch(words):
                break
            if following := _WORDS.search(text, end, source.end):
                said = source.after_label(source.line_at(following.start())[0])
                end = source.answer_end(following.start())
    resumed = pattern("resumes").search(text, request.end(), end)
    return start, min(resumed.start() if resumed else end, close)


def _is_heading(line: str) -> bool:
    return ":" not in line.rstrip(": ") and not line.rstrip().endswith(tuple(".?。"))


def _before(source: CuedText, request: re.Match[str]) -> Range | None:
    before = source.statement_before(request.start())
    if before and pattern("whole_answer").search(request[0]):
        return min(before[0], source.answer_start(before[0])), before[1]
    return before


def _is_refused(source: CuedText, request: re.Match[str]) -> bool:
    """Say whether it is a question, to which the next speaker says no."""
    end = source.sentence_at(request.start())[1]
    reply = _WORDS.search(source.text, end, source.end)
    if not reply or not source.text.endswith(("?", "か。"), 0, end):
        return False
    if says_something(source.text[request.end() : end]):
        return False
    start = source.after_label(source.line_at(reply.start())[0])
    return start >= end and bool(pattern("refusals").match(source.text, start))
