"""Plain text and Markdown, and the one place where bytes become text."""

import charset_normalizer

from recipe_engine.sources.extract import Extract
from recipe_engine.sources.refusals import Refusal

# Left to choose among every encoding, the detector misreads short Japanese.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp932", "euc_jp", "cp1252"]


def decode(data: bytes) -> str:
    match = charset_normalizer.from_bytes(data, cp_isolation=_ENCODINGS).best()
    if match is None:
        raise Refusal(
            "source_unreadable",
            "is not text in a known encoding, or is damaged. Save it again as UTF-8.",
        )
    return str(match)


def read(data: bytes, extract: Extract) -> None:
    extract.add(decode(data))
