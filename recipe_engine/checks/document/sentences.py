"""Splits normalised text into sentences, in English and Japanese."""

import re
from collections.abc import Callable, Iterator

from recipe_engine.checks import budget
from recipe_engine.checks.document.mapped import Range
from recipe_engine.checks.lexicon import word_list
from recipe_engine.checks.lexicon.scripts import JAPANESE

# A bracket that is open for longer was never closed, or holds a whole speech.
_LONGEST_BRACKET = 200
# A shorter line was not broken for want of room.
_FULL_LINE = {False: 50, True: 25}
_MARK = re.compile(
    rf"""「[^「」\n]{{0,{_LONGEST_BRACKET}}}(?:(?<=。)(?P<closed>」)(?![と、のをがはに。])|」)
      | (?P<stop>。[」』)]*|(?<=[{JAPANESE}])[!?]+(?![と、」』)]))
      | (?P<latin>(?<![.!?])[.!?]++["'”’)\]]*+)(?=\s+[^\sa-z]|\s*\Z)
      | (?P<line>\n\s*)""",
    re.VERBOSE,
)
_LAST_WORD = re.compile(r"[A-Za-z][A-Za-z.]*\Z")
_NEXT_WORD = re.compile(r"\s+[\"“‘']?(\w*)")
_OPENS_A_LINE = re.compile(
    r"[-*•・●■◆○#|>―—【]|\(?\d{1,2}[.)]\s|\[?\d+:\d\d|[^\n:,、。]{1,30}:(?!\d)"
)
_IS_JAPANESE = re.compile(f"[{JAPANESE}、]")
_TRIMMED = re.compile(r"\S(?:.*\S)?", re.DOTALL)


def sentences(text: str, opens_a_block: Callable[[int], bool]) -> Iterator[Range]:
    """Give each sentence, heading or row, without the space around it."""
    start = 0
    for mark in _MARK.finditer(text):
        budget.check()
        if _ends_a_sentence(mark, opens_a_block):
            if found := _TRIMMED.search(text, start, mark.end()):
                yield found.span()
            start = mark.end()
    if found := _TRIMMED.search(text, start):
        yield found.span()


def _ends_a_sentence(mark: re.Match[str], opens_a_block: Callable[[int], bool]) -> bool:
    text = mark.string
    if mark["line"]:
        return not _is_wrapped(mark) or opens_a_block(mark.start() - 1) or opens_a_block(mark.end())
    if mark["latin"] != ".":
        return mark.lastgroup is not None
    last = _LAST_WORD.search(text, max(0, mark.start() - 12), mark.start())
    word = last[0] if last else ""
    if word in word_list("en", "sentences.abbreviations") and word != "No":
        return False
    following = found[1] if (found := _NEXT_WORD.match(text, mark.end())) else ""
    if word == "No":
        return not following.isdigit()
    is_initial = len(word) == 1 and word.isupper() and not text[mark.start() - 2].isdigit()
    if is_initial or "." in word or word in word_list("en", "sentences.may_end"):
        return following in word_list("en", "sentences.openers")
    return True


def _is_wrapped(gap: re.Match[str]) -> bool:
    """Say whether a line only broke at the margin, as those of a PDF or an email do."""
    text = gap.string
    line = text[max(0, gap.start() - 200) : gap.start()].rpartition("\n")[2].rstrip()
    if gap[0].count("\n") > 1 or "|" in line or "\t" in line or not line:
        return False
    if _OPENS_A_LINE.match(text, gap.end()):
        return False
    is_full = len(line) >= _FULL_LINE[bool(_IS_JAPANESE.match(line[-1]))]
    return is_full or line[-1] in ",、" or text[gap.end() : gap.end() + 1].islower()
