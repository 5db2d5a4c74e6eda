"""Knows the prompts that Open WebUI wraps around a chat, as they are by default."""

import json
import re

from recipe_engine.sources.reading import read_text
from recipe_engine.sources.source import Source

_TASK = "### Task:"
_OPENING = re.compile(r'<source id="[^"<>]*"(?: name="([^"]{1,500})")?[^<>]*>')
_TITLE_CHARACTERS = 40


def answer_to_chore(text: str) -> str | None:
    """Answer its request for a title, tags, follow-ups or search words, which needs no model."""
    if not (text.lstrip().startswith(_TASK) and text.rstrip().endswith("</chat_history>")):
        return None
    history = text.partition("<chat_history>")[2].removesuffix("</chat_history>")
    opening = history.strip().removeprefix("USER:").strip().partition("\n")[0]
    empty: dict[str, list[str]] = {"tags": [], "follow_ups": [], "queries": []}
    return json.dumps({"title": opening[:_TITLE_CHARACTERS], **empty})


def documents_in(text: str) -> tuple[list[Source], str]:
    """Take the attached files out of a message, and give what the user wrote beside them."""
    before, _, rest = text.partition(_TASK)
    context, closing, after = rest.partition("<context>")[2].rpartition("</context>")
    if not closing:
        return [], text
    _, *pieces = _OPENING.split(context)
    extracts: dict[str, list[str]] = {}
    for name, piece in zip(pieces[::2], pieces[1::2], strict=True):
        extracts.setdefault(name or "Attached file", []).append(piece.rpartition("</source>")[0])
    sources = [read_text("\n\n".join(parts), name) for name, parts in extracts.items()]
    # Older versions repeat the user's words in a tag.
    own = before + after.rpartition("</user_query>")[2]
    return (sources, own.strip()) if sources else ([], text)
