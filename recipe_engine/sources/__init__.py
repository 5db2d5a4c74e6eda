"""Reading files and pasted text into sources. See docs/sources.md."""

from recipe_engine.sources.limits import MAX_FILE_BYTES
from recipe_engine.sources.reading import read_bytes, read_file, read_text

__all__ = ["MAX_FILE_BYTES", "read_bytes", "read_file", "read_text"]
