"""The quotations of a text, each with the reporter's words around it."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from recipe_engine.checks.document.draft import Draft
from recipe_engine.checks.lexicon.speech import SAYS, SAYS_JA, english_set
from recipe_engine.checks.quotes.marks import Marked, marked

# Stands for another quote of the same sentence.
OTHER = "\ufffc"
BLOCK = ">"

_REACH = 240
_SENTENCE_END = re.compile(
    r"[.!?。\f\n](?:(?<=[.!?])(?=\s+[^a-z\d\s]|\s*\Z)|(?<=[。\f])|(?<=\n)(?:\s*\n|(?=\ufffc|\Z)))"
)
_LAST_WORD = re.compile(r"\w*\Z")
_ABBREVIATIONS = english_set("sentences.abbreviations") - {"No"}
_SIGNATURE = re.compile(r"(?:^|\n|(?<=[.!?。]) ?)(?:[—–―]+|--|- )[^\n.。]{1,80}\s*\Z")
_INTERRUPTION = re.compile(rf"(?!.*\b(?:and|but|adding)\b)(?=.*\b{SAYS}\b).{{1,80}},\s*")
_CALLOUT = re.compile(r"\s*(?:\[!|※|[\w' ]{1,20}:)")
_CLOSING_FORGOTTEN = re.compile(rf"(?<=[.!?。])\s|(?<=。)|,(?=(?: \w+){{0,3}} {SAYS}\b)")
_OPENS_SENTENCE = re.compile(r"\s+[A-ZÀ-Þ]")
# As in "We will." Lee said., where the stop is a slip for a comma.
_BARE_ATTRIBUTION = re.compile(rf" (?:[A-ZÀ-Þ][\w.'’-]* ){{1,4}}{SAYS}\.")
_SAME_SPEAKER = re.compile(rf"\b{SAYS}\b.*\b(?:and|but|then|before|adding)\b", re.DOTALL)
_LABEL_BELOW = re.compile(r"\s*\n\s*\([^()\n]+\)[ :]*")
_AS_FOLLOWS_JA = re.compile(rf"(?:こう|次のように){SAYS_JA}[^。]{{0,8}}(。)\n?\Z")
_ATTRIBUTED_JA = re.compile(r"[、,]?(?:など)?と|\(")


class Quotation(NamedTuple):
    start: int
    end: int
    words: str
    mark: str
    # The rest of its sentence.
    before: str
    after: str
    # All that stands between it and the quotation before, if that is near.
    link: str | None
    # Whether that quotation left its mark open, as one does that goes on in a new paragraph.
    continues: bool


def in_text(text: str) -> list[Quotation]:
    return list(_framed(text, list(marked(text))))


def in_draft(draft: Draft) -> list[Quotation]:
    text = draft.prose.text
    found = sorted([*marked(text), *_blocks(draft)])
    apart: list[Marked] = []
    for each in found:
        if not apart or each.start >= apart[-1].end:
            apart.append(each)
    return list(_framed(text, apart))


def is_split(first: Quotation, second: Quotation) -> bool:
    """Whether they are one sentence, as in "We will," she said, "go on"."""
    if first.before or not second.link or not _INTERRUPTION.fullmatch(second.link):
        return False
    return first.words.endswith(",") or second.link.startswith(",")


def _blocks(draft: Draft) -> Iterator[Marked]:
    """Markdown's block quotes, where no marks within them show which words are quoted."""
    if not re.search(r"(?m)^[ \t]*>", draft.raw):
        return
    text = draft.prose.text
    blocks: list[list[int]] = []
    for line in re.finditer(r"[^\n]+", text):
        if BLOCK in draft.opening_marks(line.start()):
            if blocks and blocks[-1][1] + 1 == line.start():
                blocks[-1][1] = line.end()
            else:
                blocks.append(list(line.span()))
    for start, end in blocks:
        if signature := _SIGNATURE.search(text[start:end]):
            end = start + signature.start()
        within = sum(each.end - each.start for each in marked(text[start:end]))
        if within * 4 < end - start and not _CALLOUT.match(text, start):
            yield Marked(start, end, BLOCK)


def _framed(text: str, found: list[Marked]) -> Iterator[Quotation]:
    trimmed = [_trimmed(text, each, later) for each, later in _with_next(found)]
    # The text between quotations, with one more piece than there are of them.
    edges = [0]
    for each in trimmed:
        width = each.mark != BLOCK
        edges += [each.start - width, each.end + (width and each.closed)]
    edges.append(len(text))
    between = [text[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True)]
    between = _with_breaks([text[each.start : each.end].strip() for each in trimmed], between)
    for index, each in enumerate(trimmed):
        words = text[each.start : each.end]
        start = each.start + len(words) - len(words.lstrip())
        link = between[index] if index and len(between[index]) <= _REACH else None
        before = OTHER.join(piece[-_REACH:] for piece in between[max(0, index - 2) : index + 1])
        after = OTHER.join(piece[:_REACH] for piece in between[index + 1 : index + 3])
        yield Quotation(
            start=start,
            end=start + len(words.strip()),
            words=words.strip(),
            mark=each.mark,
            before=_last_sentence(before[-_REACH:]),
            after=_first_sentence(after[:_REACH]),
            link=link,
            continues=link is not None and not link.strip() and not found[index - 1].closed,
        )


def _with_breaks(quotes: list[str], between: list[str]) -> list[str]:
    """Marks the ends of sentences that the text between the quotes does not show by itself."""
    pieces = between.copy()
    for index, piece in enumerate(between):
        following = quotes[index] if index < len(quotes) else ""
        is_break = index > 0 and _ends_sentence(quotes[index - 1], piece[:_REACH], following)
        stop = _AS_FOLLOWS_JA.search(piece, max(0, len(piece) - _REACH))
        if stop and following and not _ATTRIBUTED_JA.match(between[index + 1]):
            piece = piece[: stop.start(1)] + ":"
            # こう points back as well, unless the last quote goes on from one before it.
            is_break = is_break or (index > 1 and "\n" not in between[index - 1])
        pieces[index] = "\f" * is_break + piece
    return pieces


def _ends_sentence(words: str, after: str, following: str) -> bool:
    """By its own full stop, or because what comes after it introduces the following quote."""
    if following and _LABEL_BELOW.fullmatch(after):
        return True
    if not _OPENS_SENTENCE.match(after):
        return False
    if words.endswith("."):
        is_stop = len(words[-_REACH:]) in sentence_ends(words[-_REACH:])
        return is_stop and not _BARE_ATTRIBUTION.match(after)
    on_new_line = after.lstrip(" ").startswith("\n")
    may_end = words.endswith(("!", "?")) or (on_new_line and not words.endswith(","))
    runs_on = not any(sentence_ends(after.strip())) and not _SAME_SPEAKER.search(after)
    return may_end and runs_on and bool(following) and (on_new_line or following[0].isupper())


def _with_next(found: list[Marked]) -> Iterable[tuple[Marked, Marked | None]]:
    return zip(found, [*found[1:], None], strict=False)


def _trimmed(text: str, quoted: Marked, later: Marked | None) -> Marked:
    """Where a closing mark was forgotten, only the first sentence is sure to be quoted."""
    if quoted.closed or (later and not text[quoted.end : later.start - 1].strip()):
        return quoted
    end = _CLOSING_FORGOTTEN.search(text, quoted.start, quoted.end)
    return quoted._replace(end=end.start()) if end else quoted


def sentence_ends(text: str) -> Iterator[int]:
    for found in _SENTENCE_END.finditer(text):
        if found[0] == ".":
            word = _LAST_WORD.search(text, max(0, found.start() - 6), found.start())
            if word and (word[0].title() in _ABBREVIATIONS or re.fullmatch("[A-Za-z]", word[0])):
                continue
        yield found.end()


def _last_sentence(text: str) -> str:
    # A colon introduces a quote in the paragraph below.
    text = text.rstrip() if text.rstrip().endswith(":") else text
    return " ".join(text[max(sentence_ends(text), default=0) :].split())


def _first_sentence(text: str) -> str:
    # Go on to a signature below the quote, or to the rest of 「…」。山田さんはそう話す。
    least = lead.end() if (lead := re.match(r"\s*(?:[—–―]|--)|。(?=\w)", text)) else 0
    end = next((end for end in sentence_ends(text) if end > least), len(text))
    return " ".join(text[:end].split())
