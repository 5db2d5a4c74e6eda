"""Loads the catalog, and matches one of its English templates to a stretch of text."""

import re
import tomllib
from functools import cache
from pathlib import Path
from string import Formatter
from typing import Literal

from recipe_engine.common.lazy import cached_property

Table = Literal["sentences", "phrases"]
# The stop of "Mr." or of an initial ends no sentence.
_SENTENCE_END = r"(?:\Z|(?<!\b[A-Z]\.)(?<!\b(?i:mr|ms|dr|st)\.)(?<!\b(?i:mrs)\.)(?=\s))"
# Commands, settings, options, routes, fields and ids, which mean nothing to a journalist.
_TECHNICAL = re.compile(
    r"`|[A-Z]_[A-Z]|--[a-z]|/v1|/docs|embedded:|\{(?!recipe_id)(\w+_)?id\}"
    r"|max_output_tokens|base_version|max_cost|error_causes|^Add checks on|as the judge\.$"
)


class Template:
    def __init__(self, english: str, entry: str | dict[str, str], table: Table) -> None:
        self.japanese = entry if isinstance(entry, str) else entry["ja"]
        self.code = None if isinstance(entry, str) else entry["code"]
        self.is_technical = bool(_TECHNICAL.search(english))
        self._parts = list(Formatter().parse(english))
        self._end = _SENTENCE_END if table == "sentences" else r"\Z"
        self.opening = self._parts[0][0]
        self.fixed_characters = sum(len(text) for text, *_ in self._parts)
        self.numbers = {name for _, name, spec, _ in self._parts if spec}
        self.nested = {name for _, name, _, conversion in self._parts if conversion}
        self.names = [name for _, name, _, _ in self._parts if name]

    @cached_property
    def pattern(self) -> re.Pattern[str]:
        """Each value ends at the first place where the next words fit, so no text makes it slow."""
        groups = [""]
        for text, name, spec, _ in self._parts:
            groups[-1] += re.escape(text)
            if name:
                # A value that opens a sentence must not take in the lines before it.
                anything = "(?s:.*?)" if any(groups) else ".+?"
                groups.append(f"(?P<{name}>{r'[0-9][0-9,.]*?' if spec else anything})")
        groups[-1] += r"\Z" if self._parts[-1][1] else self._end
        return re.compile("".join(f"(?>{each})" for each in groups))


@cache
def templates(table: Table) -> list[Template]:
    return [Template(english, entry, table) for english, entry in _catalog()[table].items()]


@cache
def opening_with(table: Table, start: str) -> list[Template]:
    """Give the templates that begin with a letter, or with "" those that begin with a value."""
    return [each for each in templates(table) if each.opening[:1] == start]


def is_fixed(message: str) -> bool:
    """Say whether a message is one sentence with no value, as most findings' are."""
    return "{" not in message and message in _catalog()["sentences"]


@cache
def _catalog() -> dict[str, dict[str, str | dict[str, str]]]:
    tables: dict[str, dict[str, str | dict[str, str]]] = {"sentences": {}, "phrases": {}}
    for file in sorted(Path(__file__).with_name("catalog").glob("*.toml")):
        for table, entries in tomllib.loads(file.read_text("utf-8")).items():
            tables[table] |= entries
    return tables
