"""Finds the values in an error, a warning or a finding, and puts its sentences into Japanese.

Messages are written and stored in English, and recognised here by the templates in catalog/.
So those that an earlier release stored get their values and their Japanese too. Words that no
template knows, such as a provider's own, stay as they are.

In a template, {name} is a value, {name:,} a number, and {name!t} words of the engine's own, from
either table. The names of values are public. A sentence that opens a warning also has its code.
"""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from pydantic import Field, computed_field

from recipe_engine.common.messages.templates import Table, Template, is_fixed, opening_with
from recipe_engine.common.record import Record

Values = dict[str, int | float | str]

_UNKNOWN_SENTENCE = re.compile(r".+?(?:[.?](?= )|$)", re.MULTILINE)
_SPACE = re.compile(r"\s*")
# A message may repeat any amount of a user's text. Only so much of it is looked into.
_MOST_SENTENCES, _DEEPEST = 200, 12


class MessagePart(NamedTuple):
    """Holds a sentence or a phrase. One that no template knows is its own Japanese."""

    japanese: str
    values: Values
    code: str | None = None
    is_known: bool = True
    # The English of what is for programmers and operators, here or within.
    technical: tuple[str, ...] = ()


class WarningDetail(Record):
    code: str
    message: str
    values: Values


class WithValues(Record):
    """The base of a record that has a `message`."""

    message: str

    @computed_field(description="What `message` tells, apart from its words.")  # type: ignore[prop-decorator]
    @property
    def values(self) -> Values:
        return values_in(self.message)


class WithWarnings(Record):
    warnings: tuple[str, ...] = Field(default=(), description="Sentences to show to the user.")

    @computed_field(description="Each warning, with its code and values.")  # type: ignore[prop-decorator]
    @property
    def warning_details(self) -> tuple[WarningDetail, ...]:
        joined = ((each, _joined(list(parts_of(each)))) for each in self.warnings)
        return tuple(
            WarningDetail(code=whole.code or "other", message=text, values=whole.values)
            for text, whole in joined
        )


def values_in(message: str) -> Values:
    return {} if is_fixed(message) else _joined(list(parts_of(message))).values


def in_japanese(message: str) -> str:
    return _joined(list(parts_of(message))).japanese.strip(" ")


def in_plain_words(message: str) -> str:
    """Leave out each sentence that names a command, a setting, a route or an id."""
    for sentence in _joined(list(parts_of(message))).technical:
        message = message.replace(f" {sentence}", "").replace(sentence, "")
    return message.strip()


def parts_of(message: str, depth: int = 0) -> Iterator[MessagePart]:
    at = 0
    for _ in range(_MOST_SENTENCES):
        if space := _SPACE.match(message, at):
            at = space.end()
            if "\n" in space[0]:
                yield MessagePart("\n", {})
        if at == len(message):
            return
        if found := _best("sentences", message, at):
            yield _filled(*found, depth)
            at = found[1].end()
        elif unknown := _UNKNOWN_SENTENCE.match(message, at):
            yield MessagePart(f"{unknown[0]} ", {}, is_known=False)
            at = unknown.end()
    yield MessagePart(message[at:], {}, is_known=False)


def _best(table: Table, text: str, at: int) -> tuple[Template, re.Match[str]] | None:
    """Prefer the template whose own words begin first, and then the one that has the most."""
    for start in (text[at] if text[at].isascii() else "", ""):
        fitting = (t for t in opening_with(table, start) if text.startswith(t.opening, at))
        if found := [(t, match) for t in fitting if (match := t.pattern.match(text, at))]:
            return min(
                found, key=lambda each: (0 if start else each[1].end(1), -each[0].fixed_characters)
            )
    return None


def _filled(template: Template, match: re.Match[str], depth: int) -> MessagePart:
    shown, code = match.groupdict(), template.code
    values: Values = {}
    technical: tuple[str, ...] = (match[0],) if template.is_technical else ()
    for name, text in match.groupdict().items():
        values[name] = _number(text) if name in template.numbers else text
        if name in template.nested and text and depth < _DEEPEST:
            inner = _nested(text, depth + 1)
            shown[name], code = inner.japanese, code or inner.code
            technical += inner.technical
            if inner.values:
                del values[name]
            values = inner.values | values
    return MessagePart(template.japanese.format_map(shown), values, code, technical=technical)


def _nested(text: str, depth: int) -> MessagePart:
    if found := _best("phrases", text, 0):
        return _filled(*found, depth)
    parts = list(parts_of(text, depth)) if text.endswith(".") else []
    return (
        _joined(parts) if parts and all(each.is_known for each in parts) else MessagePart(text, {})
    )


def _joined(parts: Sequence[MessagePart]) -> MessagePart:
    """Where two sentences use one name, the first has it."""
    values = {name: value for each in reversed(parts) for name, value in each.values.items()}
    code = next((each.code for each in parts if each.code), None)
    technical = tuple(sentence for each in parts for sentence in each.technical)
    return MessagePart("".join(each.japanese for each in parts), values, code, technical=technical)


def _number(text: str) -> int | float | str:
    for kind in (int, float):
        with suppress(ValueError):
            return kind(text.replace(",", ""))
    return text
