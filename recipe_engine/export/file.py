"""Make the file to hand over, with its bytes, name and type."""

import re
from typing import Literal, NamedTuple

from recipe_engine.checks.document.draft import Draft
from recipe_engine.common.errors import ConflictError, RecipeEngineError, TooLargeError
from recipe_engine.common.text import mended, suggest
from recipe_engine.common.tokens import japanese_characters
from recipe_engine.runs.records import RunSummary

Format = Literal["md", "txt", "html", "docx"]

MAX_LINES = 10_000
MEDIA_TYPES: dict[Format, str] = {
    "md": "text/markdown",
    "txt": "text/plain",
    "html": "text/html",
    "docx": "application/vnd.openxmlformats-officedocument.wordprocessingml.document",
}
FORMAT_NAMES: dict[str, Format] = {
    **{name: name for name in MEDIA_TYPES},
    **{"markdown": "md", "text": "txt", "htm": "html"},
}
_NOT_IN_A_NAME = re.compile(r'[\\/:*?"<>|\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]+')
_LONGEST_NAME = 60


class File(NamedTuple):
    content: bytes
    name: str
    media_type: str


def format_named(name: str) -> Format:
    if (found := FORMAT_NAMES.get(name.lower().removeprefix("."))) is None:
        message = f"There is no format '{mended(name[:50])}'. {suggest(name, MEDIA_TYPES)}"
        raise RecipeEngineError("invalid_request", message)
    return found


def whole_draft(run: RunSummary) -> str:
    """Return a run's draft only if it is complete, as a file would not show that it was cut."""
    if run.status != "succeeded":
        message = f"The run has no whole draft: its status is '{run.status}'. Run it again."
        raise ConflictError("no_draft", message)
    return run.output


def export(text: str, form: Format, name: str | None = None, language: str | None = None) -> File:
    """Make a file of `text`. By default its first line gives the name, its script the language."""
    draft = Draft(text)
    title = draft.title
    stem = " ".join(_NOT_IN_A_NAME.sub(" ", mended(name or title)).split()).removesuffix(f".{form}")
    language = language or ("ja" if japanese_characters(text) * 5 > len(text) else "en")
    content = _content(draft, form, title, language)
    return File(content, f"{stem[:_LONGEST_NAME].strip('. ') or 'draft'}.{form}", MEDIA_TYPES[form])


def _content(draft: Draft, form: Format, title: str, language: str) -> bytes:
    if form == "md" or (form == "txt" and draft.is_json):
        return (draft.raw.rstrip("\n") + "\n").encode()
    if len(draft.raw.splitlines()) > MAX_LINES:
        message = f"The draft is past the limit of {MAX_LINES:,} lines. Export it as Markdown."
        raise TooLargeError("request_too_large", message)
    # Most commands need none of these, and they are slow to import.
    from recipe_engine.export import markdown, word

    tree = markdown.parse(
        f"~~~\n{draft.unwrapped.text.strip()}\n~~~" if draft.is_json else draft.raw
    )
    if form == "docx":
        return word.word_file(tree, title, language)
    if form == "html":
        return markdown.web_page(tree, title, language).encode()
    return (markdown.plain_text(tree) + "\n").encode()
