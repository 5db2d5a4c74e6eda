"""Read captions as a passage for each cue, naming the speaker where the speaker changes.

Real caption files bend their formats, so a cue is simply what follows a line of timings.
"""

import html
import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from recipe_engine.sources import limits
from recipe_engine.sources.extract import Extract, tidy
from recipe_engine.sources.plain import text_of

_TIME = r"\d{1,4}:\d{1,2}(?::\d{1,2})?"
_SETTING = r"[ \t]+(?:align|line|position|region|size|vertical|[XY][12]|[ADLST]):\S+"
_TIMINGS = re.compile(
    rf"^[ \t]*({_TIME})(?:[.,:]\d+)?[ \t]*--?>[ \t]*{_TIME}(?:[.,:]\d+)?(?:{_SETTING})*",
    re.MULTILINE,
)
# YouTube's SBV, and the two forms in which Zoom saves captions, with what they are in WebVTT.
_OTHER_TIMINGS = [
    (rf"^({_TIME}\.\d+),({_TIME}\.\d+)[ \t]*$", r"\1 --> \2"),
    (r"^\[([^\]\n<>]{1,80})\] (\d\d?:\d\d:\d\d)[ \t]*\n", r"\2 --> \2\n<v \1>"),
    (r"^(\d\d:\d\d:\d\d)[ \t]+(?=\S)(?!-+>)", r"\1 --> \1\n"),
]
_COUNTER = re.compile(r"\d+|[0-9a-f-]{36}(/[\d-]+)?")  # Teams numbers its cues with a UUID.
_COMMENT = re.compile(r"(?<=\n\n)(?:NOTE|STYLE|REGION)(?:[ \t].*)?$(?:\n.+)*", re.MULTILINE)
_WORD_TIME = re.compile(r"<\d+:[\d:.]+>")
_VOICE = re.compile(r"<v(?:\.[^\s<>]*)?[ \t]([^<>]*)>")
_MARKUP = re.compile(
    r"<rt>[^<]*|</?(?:[bcisuv]|font|lang|ruby|rt|span)(?:[. ][^<>]*)?>|<\d+:[\d:.]+>|\{\\[^{}]*\}",
    re.IGNORECASE,
)
# "Ann Lee: …" from Zoom, "[SPEAKER_00]: …" from Whisper, "山田：…".
_LABEL = re.compile(r"\[?([^\W\d][^:：\n\[\]。、?!]{0,59})\]?(?::\s|：)\s*")


class _Cue(NamedTuple):
    start: str
    lines: list[str]


def read(data: bytes, extract: Extract) -> None:
    text = tidy(text_of(data, extract.encoding))
    for timings, as_vtt in _OTHER_TIMINGS:
        if re.match(timings, text.lstrip(), re.MULTILINE):
            text = re.sub(timings, as_vtt, text.lstrip(), flags=re.MULTILINE)
    limits.CUES.check(text.count("->"))
    opening, *pieces = _TIMINGS.split(text)
    is_vtt = opening.lstrip().startswith("WEBVTT")
    if not pieces:
        extract.add(opening.strip().removeprefix("WEBVTT").strip())
        if extract.passages:
            extract.warn("No time codes were found, so the file was read as plain text.")
        return
    last_line = opening.strip().rpartition("\n")[2].strip()
    numbered = _COUNTER.fullmatch(last_line) is not None
    if is_vtt:
        # What follows the header is a title, or a cue whose timings are mistyped.
        after_header = "\n\n" + opening.lstrip().partition("\n\n")[2]
        extract.add(_COMMENT.sub("", after_header).rpartition("\n\n")[0])
    else:
        extract.add(opening.strip().removesuffix(last_line if numbered else ""))
    bodies = pieces[1::2]
    cues = [
        _Cue(time_code(start), _lines(body, is_vtt, numbered, is_last=index == len(bodies)))
        for index, (start, body) in enumerate(zip(pieces[::2], bodies, strict=True), 1)
    ]
    _add_turns(_without_roll_up(cues), extract)


def time_code(time: str) -> str:
    """Write a time such as 4:05 or 0:4:5 as HH:MM:SS."""
    return ":".join(f"{int(part):02}" for part in ["0", *time.split(":")][-3:])


def _lines(body: str, is_vtt: bool, numbered: bool, *, is_last: bool) -> list[str]:
    """Pick a cue's own lines from all that stands between its timings and the next cue's."""
    if is_vtt:
        body = _COMMENT.sub("", body)
    lines = [line.strip() for line in body.split("\n")]
    filled = list(filter(None, lines))
    if filled and not is_last:
        has_name = is_vtt and len(filled) > 1 and lines[-2] and not lines[-3]
        if has_name or (numbered and _COUNTER.fullmatch(filled[-1])):
            filled.pop()
    return [line for line in filled if _plain(line) or _VOICE.search(line)]


def _without_roll_up(cues: list[_Cue]) -> list[_Cue]:
    """Keep only a line's first showing, as live and automatic captions repeat it above the next.

    The file as a whole must roll: elsewhere, a second "Yes." was said a second time.
    """
    overlaps = [(_overlap(before, cue), before, cue) for before, cue in pairwise(cues)]
    scrolls = sum(0 < count < max(len(a.lines), len(b.lines)) for count, a, b in overlaps)
    word_times = any(_WORD_TIME.search(line) for cue in cues for line in cue.lines)
    if not (scrolls >= max(2, len(cues) / 3) or (scrolls and word_times)):
        return cues
    return [cues[0], *(_Cue(cue.start, cue.lines[count:]) for count, _, cue in overlaps)]


def _overlap(before: _Cue, cue: _Cue) -> int:
    """Count the lines at the top of `cue` that were at the bottom of the one before."""
    earlier, later = list(map(_plain, before.lines[-3:])), list(map(_plain, cue.lines[:3]))
    counts = range(min(len(earlier), len(later)), 0, -1)
    return next((count for count in counts if earlier[-count:] == later[:count]), 0)


def _add_turns(cues: list[_Cue], extract: Extract) -> None:
    speeches = [(cue.start, *speech) for cue in cues for speech in _voices("\n".join(cue.lines))]
    # A colon names a speaker only where most cues have one; otherwise it is part of what was said.
    labelled = sum(bool(_LABEL.match(text)) for _, _, text in speeches) * 2 > len(speeches)
    previous = None
    for start, speaker, text in speeches:
        if labelled and not speaker and (label := _LABEL.match(text)):
            speaker, text = label[1].strip(), text[label.end() :]
        name = f"{speaker}: " if speaker and speaker != previous else ""
        extract.add(name + text, time_code=start, speaker=speaker)
        previous = speaker


def _voices(text: str) -> Iterator[tuple[str | None, str]]:
    pieces = ["", *_VOICE.split(text)]
    for speaker, speech in zip(pieces[::2], pieces[1::2], strict=True):
        if said := _plain(speech):
            yield tidy(html.unescape(speaker)).strip() or None, said


def _plain(text: str) -> str:
    return html.unescape(_MARKUP.sub("", text)).strip()
