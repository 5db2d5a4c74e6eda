"""Picks the sentences of a draft that assert something."""

import re
from collections.abc import Iterator

from recipe_engine.checks import budget
from recipe_engine.checks.document.draft import Draft
from recipe_engine.checks.document.marks import without_marks
from recipe_engine.checks.lexicon import any_of, word_list
from recipe_engine.checks.question import Question

_LINK = re.compile(r"https?://\S+|(?<!\S)#\w+")
# An interviewer's line is a question, however it ends.
_QUESTION = re.compile(r"(?:[―—─]{2}|Q\d*[:.]).*|.*(?:\?|[すたんの]か。|でしょうか。)", re.DOTALL)
_LABELS = any_of(word_list("en", "claims.labels")) + r"(?![a-z])"
_LABEL = re.compile(
    rf"(?:{_LABELS}|{any_of(word_list('ja', 'claims.labels'))}|\d{{1,2}}(?![\d%])|[\W_])*+",
    re.IGNORECASE,
)
_POINTER = re.compile(
    rf"""["“「]?(?:{any_of(word_list("en", "claims.pointers"))}\b"""
    rf"|{any_of(word_list('ja', 'claims.pointers'))})",
    re.IGNORECASE,
)


def claims_of(draft: Draft) -> Iterator[Question]:
    before, is_answer = "", False
    for start, end in draft.sentences:
        budget.check()
        text = without_marks(draft.text[start:end])
        block = draft.block_at(start)
        is_question = bool(_QUESTION.fullmatch(text))
        is_label = _LABEL.fullmatch(_LINK.sub("", text)) or (block and block.is_header)
        if not (is_question or is_label):
            leans = is_answer or _POINTER.match(text)
            yield Question("claim", text, (start, end), before if leans else "")
        before, is_answer = text, is_question
