"""Read plain text and Markdown, and decode every kind of text file."""

from recipe_engine.common.text import decode
from recipe_engine.sources.extract import Extract
from recipe_engine.sources.refusals import Refusal


def read(data: bytes, extract: Extract) -> None:
    extract.add(text_of(data))


def text_of(data: bytes) -> str:
    text = decode(data)
    if text is None:
        raise Refusal(
            "source_unreadable",
            "is not text in a known encoding, or is damaged. Save it again as UTF-8.",
        )
    return text
