"""Fill in templates that `template_rules` has passed, within a budget of time and text."""

import re
import time
from collections.abc import Callable, Iterator, Mapping
from functools import lru_cache
from typing import Any

import jinja2
from jinja2.filters import FILTERS
from jinja2.sandbox import ImmutableSandboxedEnvironment

from recipe_engine.common.text import mended
from recipe_engine.common.yaml.problems import Mistake, MistakesError
from recipe_engine.library.inputs import Input, InputValue

MAX_OUTPUT_CHARACTERS = 1_000_000
MAX_CPU_SECONDS = 1.0

_ONE_VARIABLE = re.compile(r"\{\{\s*(\w+)\s*\}\}")
# Unlike a misspelt name, an omitted input is false, empty, and prints as nothing.
_OMITTED = jinja2.Undefined(hint="it needs an input that was left out")


def _printed(value: object) -> str:
    if value is None:
        return ""
    if isinstance(value, bool):
        return str(value).lower()
    if type(value) is float:
        return f"{value:.15g}"
    return str(value)


def _on_text(method: Callable[[str], str]) -> Callable[[object], str]:
    return lambda value: method(_printed(value))


def _environment() -> ImmutableSandboxedEnvironment:
    environment = ImmutableSandboxedEnvironment(
        undefined=jinja2.StrictUndefined,
        finalize=_printed,
        optimized=False,
    )
    environment.globals = {}
    environment.filters = {
        **{name: FILTERS[name] for name in ("default", "join", "length", "first", "last")},
        **{name: _on_text(getattr(str, name)) for name in ("upper", "lower", "capitalize")},
        "trim": _on_text(str.strip),
        "round": lambda value, digits=0: round(float(value), digits),
        "int": lambda value: int(float(value)),
    }
    environment.tests = {
        "defined": lambda value: value is not _OMITTED,
        "undefined": lambda value: value is _OMITTED,
        "none": lambda value: value is _OMITTED,
    }
    return environment


ENVIRONMENT = _environment()
# Such a tag leaves no blank line. Jinja's trim_blocks would also join the line after an inline tag.
_BLOCK_ON_ITS_OWN_LINE = re.compile(r"^[ \t]*(\{%(?:(?!%\}).){0,500})%\}[ \t]*\n", re.MULTILINE)


# A template is checked and then compiled. Trees are large, so only the latest are kept.
parse_template = lru_cache(maxsize=32)(ENVIRONMENT.parse)


@lru_cache(maxsize=512)
def _compiled(source: str) -> jinja2.Template:
    return ENVIRONMENT.from_string(parse_template(_BLOCK_ON_ITS_OWN_LINE.sub(r"\1%}", source)))


class _NumberAsTyped(float):
    """Counts as a float and prints as it was typed: 1.10 keeps its zero."""

    def __init__(self, text: str) -> None:
        self._text = text

    def __str__(self) -> str:
        return self._text


class _Date(str):
    """Holds a date as ISO text, which prints as itself and compares rightly with "2027-05-14"."""

    def __init__(self, text: str) -> None:
        self.year, self.month, self.day = map(int, text.split("-"))


class _Items(list[str]):
    """Holds a list input and checks the budget at each turn. Loops go only over these."""

    def __init__(self, items: list[str], spend: Callable[[int], None]) -> None:
        super().__init__(items)
        self._spend = spend

    def __iter__(self) -> Iterator[str]:
        for item in super().__iter__():
            self._spend(0)
            yield item

    def __str__(self) -> str:
        return ", ".join(self)


class Renderer:
    """Fills in any number of templates with one run's inputs, on one budget."""

    def __init__(self, declared: Mapping[str, Input], inputs: Mapping[str, InputValue]) -> None:
        self._inputs = inputs
        self._characters_left = MAX_OUTPUT_CHARACTERS
        self._deadline = time.thread_time() + MAX_CPU_SECONDS
        self._variables = {
            name: self._variable(spec, inputs.get(name)) for name, spec in declared.items()
        }

    @property
    def exhausted(self) -> bool:
        return self._characters_left < 0 or time.thread_time() > self._deadline

    def text(self, source: str) -> str:
        parts = []
        try:
            for part in _compiled(source).generate(self._variables) if "{" in source else [source]:
                self._spend(len(part))
                parts.append(part)
        except MistakesError:
            raise
        except (
            *(jinja2.TemplateError, TypeError, ValueError),
            *(ArithmeticError, RecursionError, SyntaxError),
        ) as error:
            message = f"The template cannot be filled in: {str(error)[:200].rstrip('.')}."
            cure = "Put {% if NAME %} around the use of an optional input, and check the types."
            raise MistakesError(Mistake(message, cure)) from None
        return mended("".join(parts)).strip("\n").rstrip()

    def value(self, source: Any) -> Any:
        """Fill in the text inside `source`. A lone {{ name }} of a list input stays a list."""
        if isinstance(source, dict):
            return {key: self.value(item) for key, item in source.items()}
        if isinstance(source, list):
            return [self.value(item) for item in source]
        if not isinstance(source, str) or not is_template(source):
            return source
        if (lone := _ONE_VARIABLE.fullmatch(source)) and isinstance(
            items := self._inputs.get(lone[1]), list
        ):
            return items
        return self.text(source)

    def _variable(self, spec: Input, value: InputValue | None) -> object:
        if value is None:
            return _OMITTED
        if isinstance(value, list):
            return _Items(value, self._spend)
        if spec.type == "date":
            return _Date(str(value))
        if spec.type == "number" and not isinstance(value, int):
            return _NumberAsTyped(str(value))
        return value

    def _spend(self, characters: int) -> None:
        self._characters_left -= characters
        if self.exhausted:
            limit = f"{MAX_OUTPUT_CHARACTERS:,} characters or {MAX_CPU_SECONDS:g} second"
            message = f"Filling in the templates goes past the limit of {limit}."
            raise MistakesError(Mistake(message, "Shorten the loops or the inputs."))


def is_template(text: str) -> bool:
    return "{{" in text or "{%" in text
