"""Reads files and pasted text into sources. See docs/sources.md."""
