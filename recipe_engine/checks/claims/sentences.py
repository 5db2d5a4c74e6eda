"""Picks the sentences of a draft that assert something."""

from collections.abc import Iterator

from recipe_engine.checks.document.draft import Draft
from recipe_engine.checks.question import Question


def claims_of(draft: Draft) -> Iterator[Question]:
    for start, end in draft.sentences:
        text = " ".join(draft.text[start:end].split())
        if any(map(str.isalpha, text)) and not text.endswith("?"):
            yield Question("claim", text, (start, end))
