"""Sorts what was said in a chat into sources and notes. A document is never an instruction."""

import base64
import mimetypes
import re
from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

from pydantic import BaseModel

from recipe_engine.api.routes.chat import open_webui
from recipe_engine.common.errors import RecipeEngineError
from recipe_engine.common.tokens import estimate_tokens
from recipe_engine.sources.reading import read_bytes, read_text
from recipe_engine.sources.source import Source

_LABEL = re.compile(r"(?i)\s*(?:(source|資料)|note|指示)[:：]\s*")
_LEAD_IN = re.compile(r"\s*(\S.{0,200}[:：])[ \t]*\r?\n")
_DATA_URL = re.compile(r"data:([^,;]*)[^,]*;base64,")
# A text is a document from so many tokens on, or from half as many if it has several paragraphs.
_DOCUMENT_TOKENS = 80
_REQUEST_TOKENS = 25


class AttachedFile(BaseModel):
    filename: str | None = None
    file_data: str | None = None
    file_id: str | None = None
    """The id of an upload to /v1/sources."""


class ImageUrl(BaseModel):
    url: str


class ContentPart(BaseModel):
    type: str
    text: str = ""
    file: AttachedFile | None = None
    image_url: ImageUrl | None = None


class ChatMessage(BaseModel):
    role: Literal["system", "developer", "user", "assistant", "tool", "function"]
    content: str | list[ContentPart] | None = None

    @property
    def text(self) -> str:
        if not isinstance(self.content, list):
            return self.content or ""
        return "\n\n".join(part.text for part in self.content if part.type == "text")

    @property
    def attachments(self) -> list[ContentPart]:
        parts = self.content if isinstance(self.content, list) and self.role != "assistant" else []
        return [part for part in parts if part.type != "text"]


class Said(NamedTuple):
    sources: list[Source]
    notes: list[str]
    warnings: list[str]


def unsupported(field: str, message: str) -> RecipeEngineError:
    return RecipeEngineError("unsupported_parameter", message, param=field)


def read_attachment(part: ContentPart, stored: Callable[[str], Source]) -> Source:
    file = part.file or AttachedFile(file_data=part.image_url and part.image_url.url)
    if file.file_id:
        return stored(file.file_id)
    content = file.file_data or ""
    url = _DATA_URL.match(content)
    try:
        data = base64.b64decode(content[url.end() :] if url else content, validate=True)
    except ValueError:
        data = b""
    if not data:
        message = "A message can hold text, and files or pictures as base64. No address is fetched."
        raise unsupported("messages", message)
    suffix = mimetypes.guess_extension(url[1]) if url else None
    return read_bytes(data, (file.filename or f"Attached file{suffix or ''}")[:500])


def sort_out(messages: Sequence[ChatMessage], files: list[Source], takes_sources: bool) -> Said:
    if any(each.role in ("tool", "function") for each in messages):
        raise unsupported("messages", "A recipe calls no tools. Leave out their messages.")
    if not any(each.role == "user" for each in messages):
        message = "There is no user message. Send the source as the first one."
        raise RecipeEngineError("invalid_request", message, param="messages")
    attached, texts = list(files), []
    for number, each in enumerate(messages, 1):
        if each.role != "assistant":
            documents, text = open_webui.documents_in(each.text)
            attached += documents
            texts.append((number, each.role == "user" and takes_sources, text))
    first = next((number for number, is_users, _ in texts if is_users), None)
    has_more = bool(attached) or any(
        is_users and number != first and _is_document(text) for number, is_users, text in texts
    )
    said = Said([], [], [])
    for number, is_users, text in texts:
        label = _LABEL.match(text) if is_users else None
        # Before a file or a document, a short first message only asks for the work.
        is_first_source = number == first and not (
            has_more and (attached or estimate_tokens(text) < _REQUEST_TOKENS)
        )
        if is_first_source and not has_more:
            said.sources.append(read_text(text, "First message"))
        elif not (is_users and (is_first_source or _is_document(text))):
            said.notes.extend(filter(str.strip, [text[label.end() :] if label else text]))
        else:
            if lead_in := None if label or is_first_source else _LEAD_IN.match(text):
                said.notes.append(lead_in[1])
            start = label or lead_in
            name = "First message" if number == first else f"Message {number}"
            said.sources.append(read_text(text[start.end() :] if start else text, name))
            if not label and number != first:
                said.warnings.append(
                    f"Message {number} was read as a source. Begin a long note with 'Note:'."
                )
    said.sources.extend({each.id: each for each in attached}.values())
    return said


def _is_document(text: str) -> bool:
    if label := _LABEL.match(text):
        return bool(label[1])
    has_paragraphs = re.search(r"\n\r?\n|[:：] ?\r?\n", text.strip()) is not None
    return estimate_tokens(text) >= _DOCUMENT_TOKENS / (2 if has_paragraphs else 1)
