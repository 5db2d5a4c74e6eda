"""These models define the keys of a recipe file."""

import hashlib
import json
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated, Any, Literal, Self

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    PlainValidator,
    ValidationInfo,
    field_validator,
    model_validator,
)
from pydantic.json_schema import SkipJsonSchema

from recipe_engine.checks.arguments import JsonSchema
from recipe_engine.checks.catalog import CHECK_NAMES
from recipe_engine.checks.style.rules import HouseStyle
from recipe_engine.common.text import suggest
from recipe_engine.common.yaml.problems import Mistake, MistakesError, raise_any
from recipe_engine.common.yaml.section import Section, as_list, as_phrases, lower_case
from recipe_engine.library.check_specs import (
    named_checks,
    read_argument,
    templates_in,
)
from recipe_engine.library.choices import choice_mistakes
from recipe_engine.library.explain import explain
from recipe_engine.library.inputs import Input
from recipe_engine.library.template_rules import SLOT, TemplateBudget, template_mistakes

FORMAT = 1
DEFAULT_SLOT = "source"
MAX_ENTRIES = 200
_TAKEN_BY_JINJA = re.compile(r"true|false|none|loop|self|if|else|and|or|not|in|is", re.IGNORECASE)


@dataclass(frozen=True)
class RecipeContext:
    """Tells validators about the rest of the file. A stored recipe is read without it."""

    input_types: Mapping[str, str]
    slots: Sequence[str] | None  # None where `sources` could not be read.
    require_file: Callable[[str], object]
    budget: TemplateBudget
    choices: Mapping[str, Sequence[str]]


def _safe_template(source: str, info: ValidationInfo) -> str:
    if isinstance(info.context, RecipeContext):
        slots = dict.fromkeys(("source", "sources", *(info.context.slots or ())), SLOT)
        scope = {**slots, **info.context.input_types}
        raise_any(template_mistakes(source, scope, info.context.budget))
        raise_any(list(choice_mistakes(source, info.context.choices)))
    return source


def _not_blank(text: str) -> str:
    if not text.strip():
        raise MistakesError(Mistake("The text is blank.", "Write it, indented below its key."))
    return text


def _declared_input(name: str, info: ValidationInfo) -> str:
    if isinstance(info.context, RecipeContext) and name not in info.context.input_types:
        cure = suggest(name, info.context.input_types, "Declare it under 'inputs', or remove it.")
        raise MistakesError(Mistake(f"There is no input '{name}'.", cure))
    return name


def _declared_slot(name: str, info: ValidationInfo) -> str:
    slots = info.context.slots if isinstance(info.context, RecipeContext) else None
    if slots is not None and name not in slots:
        raise MistakesError(Mistake(f"There is no source slot '{name}'.", suggest(name, slots)))
    return name


def _existing_file(name: str, info: ValidationInfo) -> str:
    if isinstance(info.context, RecipeContext):
        info.context.require_file(name)
    return name


def _usable_name(name: str) -> str:
    if not name.isidentifier() or _TAKEN_BY_JINJA.fullmatch(name):
        cure = "Use letters, digits and _, and no word that templates use, such as 'loop'."
        raise MistakesError(Mistake(f"'{name}' cannot be a name.", cure))
    return name


def _read_checks(check: Any, info: ValidationInfo) -> list[dict[str, Any]]:
    """Validate a requirement's checks, except for arguments that must be filled in first."""
    checks, mistakes = [], []
    for path, name, argument in named_checks(check):
        if name not in CHECK_NAMES:
            cure = suggest(name, CHECK_NAMES)
            if re.search(r"[\s,、:：]", name):
                cure = "Write checks as in [quotes, numbers] or {max_words: 150}."
            mistakes.append(Mistake(f"Unknown check '{name}'.", cure, path))
            continue
        try:
            templates = [_safe_template(each, info) for each in templates_in(name, argument)]
            checks.append({name: argument if templates else read_argument(name, argument)})
        except ValueError as error:
            mistakes += explain(error, path)
    raise_any(mistakes)
    return checks


Name = Annotated[str, AfterValidator(_usable_name)]
Template = Annotated[str, AfterValidator(_not_blank), AfterValidator(_safe_template)]
FileName = Annotated[str, Field(min_length=1), AfterValidator(_existing_file)]


class Slot(Section):
    """A named place for one or more sources."""

    label: str | None = None
    """Its name in a form and in the prompt."""
    description: str | None = None
    required: bool = True
    evidence: bool = True
    """False for material that shows tone and proves no fact."""
    time_codes: bool = False
    """True to show the model where each passage of a recording or its captions starts."""


class Requirement(Section):
    """One sentence that the draft must meet."""

    shorthand = "text"

    text: Template
    check: Annotated[
        list[dict[str, Any]],
        PlainValidator(_read_checks, json_schema_input_type=Any),
    ] = []
    """A check's name, a mapping of checks to their arguments, or a list of either."""


class ExampleSource(Section):
    file: FileName | None = None
    """A path from the recipe's folder."""
    text: str | None = None

    @model_validator(mode="after")
    def _one_of_the_two(self) -> Self:
        if (self.file is None) == (self.text is None):
            raise MistakesError(Mistake("A source is a file or a text.", "Give one of the two."))
        return self


_ExampleSources = Annotated[
    tuple[ExampleSource, ...],
    BeforeValidator(as_list, json_schema_input_type=ExampleSource | list[ExampleSource]),
]


class Example(Section):
    """A case to try the recipe on."""

    name: str | None = None
    inputs: dict[Annotated[str, AfterValidator(_declared_input)], Any] = {}
    sources: dict[Annotated[str, AfterValidator(_declared_slot)], _ExampleSources] = {}
    """The sources for each slot."""
    requirements: tuple[Requirement, ...] = ()
    """Added to the recipe's own, for this case."""
    key_facts: tuple[Annotated[str, Field(min_length=1, max_length=2000)], ...] = Field(
        default=(), max_length=100
    )
    """What a good draft says. They score it in a benchmark, and the model never sees them."""


class Output(Section):
    shorthand = "format"

    json_schema: JsonSchema | None = Field(default=None, alias="schema")
    """The JSON Schema that the reply must meet."""
    format: Annotated[Literal["markdown", "json"], BeforeValidator(lower_case)] = Field(
        default_factory=lambda data: "markdown" if data.get("json_schema") is None else "json"
    )

    @model_validator(mode="after")
    def _schema_is_for_json(self) -> Self:
        if self.format != "json" and self.json_schema is not None:
            raise MistakesError(Mistake("A schema is for JSON output.", "Write 'format: json'."))
        return self


class ModelOptions(Section):
    shorthand = "name"

    name: str | None = None
    """Wins over RECIPE_MODEL, and yields to the model named for a run."""
    temperature: float | None = Field(default=None, ge=0, le=2)
    max_output_tokens: int | None = Field(default=None, ge=1, le=10_000_000)


class SharedPart(Section):
    """The keys that one file can include from another."""

    format: int = FORMAT
    """The version of the file format."""
    description: str | None = None
    include: Annotated[
        tuple[str, ...], BeforeValidator(as_list, json_schema_input_type=str | list[str])
    ] = Field(default=(), exclude=True)
    """Files whose requirements and inputs this one shares."""
    inputs: dict[Name, Input] = Field(default={}, max_length=MAX_ENTRIES)
    requirements: tuple[Requirement, ...] = ()

    @field_validator("format")
    @classmethod
    def _known_format(cls, number: int) -> int:
        if number != FORMAT:
            message = f"This version of Recipe Engine reads format {FORMAT}, not {number}."
            raise MistakesError(Mistake(message, f"Upgrade it, or write 'format: {FORMAT}'."))
        return number


class RecipeFile(SharedPart):
    """Expert instructions, which the engine joins with sources into one prompt."""

    title: str | None = None
    keywords: Annotated[
        tuple[str, ...], BeforeValidator(as_phrases, json_schema_input_type=str | list[str])
    ] = Field(default=(), max_length=MAX_ENTRIES)
    """Other words that people may search for it by, in any language."""
    language: str | None = Field(default=None, pattern=r"^[A-Za-z]{2,3}([-_][A-Za-z0-9]+)*$")
    """The language of the recipe, such as en or ja."""
    sources: dict[Name, Slot] = Field(
        default={DEFAULT_SLOT: Slot(required=False)}, max_length=MAX_ENTRIES
    )
    """Named slots. Left out, there is one optional slot, called `source`."""
    instructions: Template
    """The job, as a template over the inputs."""
    examples: tuple[Example, ...] = Field(default=(), max_length=MAX_ENTRIES)
    style: FileName | None = None
    """The house style dictionary: a path from the recipe's folder."""
    hide_withheld: bool = False
    """True to leave passages that are off the record or under embargo out of the prompt."""
    output: Output = Output()
    model: ModelOptions = ModelOptions()
    candidates: int = Field(default=1, ge=1, le=10)
    """The most drafts to make for one run."""
    repairs: int = Field(default=0, ge=0, le=5)
    """The most calls to make to mend a draft that fails a check."""

    @field_validator("title")
    @classmethod
    def _has_words(cls, title: str | None, info: ValidationInfo) -> str | None:
        if isinstance(info.context, RecipeContext) and title is not None and not title.strip():
            raise MistakesError(Mistake("The title is empty.", "Write one, or remove the key."))
        return title

    @field_validator("language")
    @classmethod
    def _usual_spelling(cls, code: str) -> str:
        language, dash, region = code.replace("_", "-").partition("-")
        return language.lower() + dash + region


class Recipe(RecipeFile):
    """A recipe with its includes resolved. `version` is a hash of its content."""

    id: str
    version: str
    house_style: SkipJsonSchema[HouseStyle | None] = Field(default=None, exclude=True)
    """The rules in the `style` file, as they were when the recipe was loaded."""


def content_hash(recipe: RecipeFile, style: bytes = b"") -> str:
    # Without defaults, a key that a later release adds changes no recipe's version.
    unsent = {"id", "version", "keywords"}
    content = recipe.model_dump(mode="json", exclude_defaults=True, exclude=unsent)
    return hashlib.sha256(json.dumps(content).encode() + style).hexdigest()[:16]
