"""Read YAML as dicts, lists and text exactly as typed, remembering the line of everything.

Only the schema gives a value its type, so `no`, `14:30` and `1.10` are never reinterpreted.
"""

import json
import math
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from ruamel.yaml import YAML, events
from ruamel.yaml.error import MarkedYAMLError
from ruamel.yaml.reader import ReaderError

from recipe_engine.common.text import mended
from recipe_engine.common.yaml.problems import KeyPath, Mistake, MistakesError, Problem
from recipe_engine.common.yaml.typing_slips import BARE_TEMPLATE, lost_text, mend_slips, syntax_cure

MAX_CHARACTERS = 1_000_000
MAX_DEPTH = 32
MAX_VALUES = 10_000
TOO_LARGE = Mistake(
    f"The recipe is past the limit of {MAX_CHARACTERS:,} characters or {MAX_VALUES:,} values.",
    "Move long examples into files.",
)

_NULLS = {"", "~", "null", "Null", "NULL"}


class Unquoted(str):
    """Marks a value typed without quotes, which a JSON schema may read as a number or a boolean."""

    __slots__ = ()


def as_json(value: Any) -> Any:
    """Give JSON's types to a part of the tree that has no schema of ours."""
    if isinstance(value, dict):
        return {key: as_json(item) for key, item in value.items()}
    if isinstance(value, list):
        return [as_json(item) for item in value]
    if isinstance(value, Unquoted):
        try:
            typed = json.loads(value.lower() if value.lower() in ("true", "false") else value)
        except ValueError:
            return str(value)
        return str(value) if isinstance(typed, float) and not math.isfinite(typed) else typed
    return value


@dataclass
class YamlTree:
    """Holds a file's values with their lines. It is `readable` if it was parsed to its end."""

    file: str
    data: Any = None
    readable: bool = False
    problems: list[Problem] = field(default_factory=list)
    lines: dict[KeyPath, int] = field(default_factory=dict)
    text_blocks: set[KeyPath] = field(default_factory=set)
    # YAML joins the lines of any text but a `|` block, so these are kept as typed, by number.
    folded: dict[KeyPath, dict[int, str]] = field(default_factory=dict)

    def at_line(self, line: int, mistake: Mistake) -> Problem:
        return Problem(file=self.file, line=line, message=mistake.message, cure=mistake.cure)

    def report(self, line: int, mistake: Mistake) -> None:
        self.problems.append(self.at_line(line, mistake))

    def locate(self, mistake: Mistake) -> Problem:
        """Place a mistake at the nearest part of its path that the file really has."""
        path: KeyPath = ()
        for part in mistake.below:
            if (*path, part) in self.lines:
                path = (*path, part)
            elif part != 0:  # One item may stand for a list of one.
                break
        for number, line in self.folded.get(path, {}).items():
            if mistake.word and re.search(rf"[{{｛][^}}]{{0,200}}{re.escape(mistake.word)}", line):
                return self.at_line(number, mistake)
        offset = mistake.template_line if path in self.text_blocks else 0
        return self.at_line(self.lines.get(path, 1) + offset, mistake)


def parse_yaml(text: str, file: str) -> YamlTree:
    if len(text) > MAX_CHARACTERS:
        return unreadable(file, TOO_LARGE)
    text = text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    tree = _parse(text, file, tab_width=2)
    # A wrong guess at the width of a tab must not be reported as the author's mistake.
    if not tree.readable and re.search(r"^ *[\t\u3000]", text, re.MULTILINE):
        wider = _parse(text, file, tab_width=4)
        return wider if wider.readable else tree
    return tree


def unreadable(file: str, mistake: Mistake) -> YamlTree:
    tree = YamlTree(file)
    tree.report(1, mistake)
    return tree


def _parse(text: str, file: str, tab_width: int) -> YamlTree:
    tree = YamlTree(file)
    text, slips = mend_slips(text, tab_width)
    for line, mistake in slips:
        tree.report(line, mistake)
    builder = _TreeBuilder(tree, text)
    try:
        tree.data = builder.document()
        tree.readable = True
    except MistakesError as error:
        tree.report(builder.line, error.mistakes[0])
    except MarkedYAMLError as error:
        tree.report(*_syntax_mistake(error, text))
    except ReaderError as error:
        mistake = Mistake("The line holds a control character.", "Delete it.")
        tree.report(text.count("\n", 0, error.position) + 1, mistake)
    except (ValueError, OverflowError, AssertionError):
        # ruamel.yaml raises these for an escape past Unicode and for an unknown %YAML version.
        mistake = Mistake("This is not valid YAML.", "Check the escapes and directives near here.")
        tree.report(builder.line, mistake)
    return tree


def _syntax_mistake(error: MarkedYAMLError, text: str) -> tuple[int, Mistake]:
    unclosed = error.context_mark and not str(error.context).startswith("while parsing a block")
    index = (error.context_mark if unclosed else error.problem_mark).line
    lines = text.split("\n")
    if "escape" in str(error.problem):
        index = error.problem_mark.line
    index = min(index, len(lines) - 1)
    cure = syntax_cure(str(error.problem), lines[index])
    return index + 1, Mistake(f"This is not valid YAML: {error.problem}.", cure)


class _TreeBuilder:
    """Builds the tree from parser events, so that limits apply before the work is done."""

    def __init__(self, tree: YamlTree, text: str) -> None:
        self.line = 1
        self._tree = tree
        self._text = text
        self._events: Iterator[Any] = YAML(typ="safe", pure=True).parse(text)
        self._anchors: dict[str, Any] = {}
        self._values = 0
        self._characters = 0

    def document(self) -> Any:
        documents = []
        for event in self._events:
            if isinstance(event, events.NodeEvent):
                documents.append(self._value(event, ()))
            if len(documents) > 1 and documents.pop() is not None:
                self._report(event, "A second document starts here.", "Remove the '---' line.")
        return documents[0] if documents else None

    def _value(self, event: Any, path: KeyPath) -> Any:
        self.line = event.start_mark.line + 1
        self._tree.lines.setdefault(path, self.line)
        if isinstance(event, events.AliasEvent):
            if event.anchor not in self._anchors:
                self._report(event, f"*{event.anchor} names no anchor.", "Put the text in quotes.")
            return self._copy(self._anchors.get(event.anchor, ""), len(path))
        self._count(len(path), getattr(event, "value", ""))
        if event.tag not in (None, "tag:yaml.org,2002:str"):
            self._report(event, "A recipe takes no YAML tags.", "Remove it, or put text in quotes.")
        value: Any
        if isinstance(event, events.ScalarEvent):
            value = self._scalar(event, path)
        elif isinstance(event, events.SequenceStartEvent):
            value = [self._value(item, (*path, n)) for n, item in enumerate(self._children())]
        else:
            value = self._mapping(path)
        if event.anchor:
            self._anchors[event.anchor] = value
        return value

    def _scalar(self, event: Any, path: KeyPath) -> str | None:
        start, end = event.start_mark, event.end_mark
        if event.style == "|":
            self._tree.text_blocks.add(path)
        elif end.line > start.line:
            lines = self._text[start.index : end.index].split("\n")
            self._tree.folded[path] = dict(enumerate(lines, start.line + 1))
        if event.style or event.tag:
            return mended(event.value)
        if mistake := lost_text(path, event.value, self._text[end.index : end.index + 5]):
            self._tree.report(end.line + 1, mistake)
        return None if event.value in _NULLS else Unquoted(event.value)

    def _mapping(self, path: KeyPath) -> Any:
        mapping: dict[str, Any] = {}
        for event in self._children():
            if not isinstance(event, events.ScalarEvent):
                # To YAML, a bare {{ name }} is a mapping whose key is a mapping.
                self._report(event, BARE_TEMPLATE.message, BARE_TEMPLATE.cure)
                self._value(event, (*path, ""))
                for rest in self._children():
                    self._value(rest, (*path, ""))
                return "{{ 1 }}"
            key = mended(event.value)
            self._count(len(path), key)
            first = self._tree.lines.setdefault((*path, key), event.start_mark.line + 1)
            if key in mapping:
                cure = f"Merge it with the one on line {first}, or delete one."
                self._report(event, f"Duplicate key '{key}'.", cure)
            mapping.setdefault(key, self._value(next(self._events), (*path, key)))
        return mapping

    def _children(self) -> Iterator[Any]:
        while not isinstance(event := next(self._events), events.CollectionEndEvent):
            yield event

    def _copy(self, value: Any, depth: int) -> Any:
        """Copy what an alias names, counting it in full each time that it is used."""
        self._count(depth, value if isinstance(value, str) else "")
        if isinstance(value, dict):
            return {self._copy(k, depth): self._copy(v, depth + 1) for k, v in value.items()}
        if isinstance(value, list):
            return [self._copy(item, depth + 1) for item in value]
        return value

    def _count(self, depth: int, text: str) -> None:
        self._values += 1
        self._characters += len(text)
        if depth > MAX_DEPTH:
            message = f"The nesting is past the limit of {MAX_DEPTH} levels."
            raise MistakesError(Mistake(message, "Flatten it."))
        if self._values > MAX_VALUES or self._characters > MAX_CHARACTERS:
            raise MistakesError(TOO_LARGE)

    def _report(self, event: Any, message: str, cure: str) -> None:
        self._tree.report(event.start_mark.line + 1, Mistake(message, cure))
