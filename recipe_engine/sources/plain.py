"""Read plain text and Markdown, and decode every kind of text file."""

from recipe_engine.common.encodings import decode
from recipe_engine.sources.extract import Extract
from recipe_engine.sources.refusals import Refusal


def read(data: bytes, extract: Extract) -> None:
    extract.add(text_of(data, extract.encoding))


def text_of(data: bytes, encoding: str | None) -> str:
    if (text := decode(data, encoding)) is None:
        cause = f"is not in the encoding {encoding!a}" if encoding else "does not show its encoding"
        raise Refusal(
            "source_unreadable",
            f"{cause}, or is damaged. Name its encoding, such as Shift_JIS, or save it as UTF-8.",
        )
    return text
