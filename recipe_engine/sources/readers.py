"""Hands a file to the reader of its kind."""

from importlib import import_module

from recipe_engine.sources import refusals
from recipe_engine.sources.extract import Extract
from recipe_engine.sources.kinds import identify

# Modules are named, not imported, so that only the libraries of the kind at hand are loaded.
_READERS = {
    "text": "plain",
    "markdown": "plain",
    "pdf": "pdf",
    "docx": "docx",
    "pptx": "pptx",
    "xlsx": "xlsx",
    "xls": "xls",
    "csv": "delimited",
    "tsv": "delimited",
    "html": "web_page",
    "vtt": "captions",
    "srt": "captions",
    "eml": "mail",
}


def read_into(extract: Extract, data: bytes, name: str) -> str:
    """Fill `extract` from a file and return its kind. Whatever the bytes, only Refusal escapes."""
    try:
        kind = identify(data, name)
        import_module(f"{__package__}.{_READERS[kind]}").read(data, extract)
    except (refusals.Refusal, ImportError):
        raise
    except Exception as error:
        # Parsers meet damage with every kind of exception, few of them documented.
        raise refusals.damaged() from error
    if not extract.passages:
        raise refusals.empty(extract.warnings)
    return kind
