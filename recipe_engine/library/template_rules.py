"""Check that a template holds only what is allowed.

Jinja's sandbox bounds neither time nor memory. So only listed syntax is allowed, none of which
can call anything or make a value that is much larger than the inputs.
"""

import math
import re
import unicodedata
from collections.abc import Iterator, Mapping

import jinja2
from jinja2 import nodes

from recipe_engine.common.text import closest, suggest
from recipe_engine.common.yaml.problems import Mistake
from recipe_engine.library.templates import ENVIRONMENT, parse_template

MAX_CHARACTERS = 100_000
MAX_TAGS = 500
MAX_DEPTH = 40
MAX_NODES = 3_000
MAX_RECIPE_TOKENS = 20_000
# In a scope, the type of a name that stands for sources.
SLOT = "slot"

_HARMLESS = (
    *(nodes.Template, nodes.Output, nodes.TemplateData, nodes.Const),
    *(nodes.If, nodes.CondExpr, nodes.Compare, nodes.Operand, nodes.And, nodes.Or, nodes.Not),
)
_ARITHMETIC = (nodes.Add, nodes.Sub, nodes.Mul, nodes.Div, nodes.FloorDiv, nodes.Neg)
_ATTRIBUTES = {"loop": ("index", "first", "last", "length"), "date": ("year", "month", "day")}
_NUMERIC_FILTERS = ("length", "round", "int")
_MOST_ARGUMENTS = {"join": 1, "default": 2, "round": 1}
_WHAT_IS_ALLOWED = "Use only inputs, {% if %}, {% for %}, comparisons, arithmetic and filters."
_IN_WORDS: dict[type[nodes.Node], str] = {
    nodes.Call: "a call with ( )",
    nodes.Getitem: "a look-up with [ ]",
    nodes.Assign: "{% set %}",
    nodes.AssignBlock: "{% set %}",
    nodes.Include: "{% include %}",
    nodes.Concat: "'~'",
    nodes.Pow: "'**'",
    nodes.Mod: "'%'",
}
_RAW_TEXT = re.compile(r"\{%[-+]?\s*raw\b.*?(?:endraw|\Z)", re.DOTALL)
_MISTYPED_TAG = re.compile(r"(?:(?<!\{)\{|[{｛]?｛|｛\{)[ \u3000]*(\w+)[ \u3000]*[}｝]")

# The type of each name in scope. "" is a type that could not be read, and fits any use.
Scope = Mapping[str, str]


class TemplateBudget:
    """Limits a recipe's templates together, as many that each pass are still slow to read."""

    def __init__(self) -> None:
        self._tokens = 0

    def covers(self, source: str) -> bool:
        for _, kind, _ in ENVIRONMENT.lex(source):
            self._tokens += kind not in ("data", "whitespace")
            if self._tokens > MAX_RECIPE_TOKENS:
                return False
        return True


def template_mistakes(source: str, inputs: Scope, budget: TemplateBudget) -> list[Mistake]:
    if len(source) > MAX_CHARACTERS or source.count("{{") + source.count("{%") > MAX_TAGS:
        limit = f"{MAX_CHARACTERS:,} characters or {MAX_TAGS} tags"
        return [Mistake(f"The template is past the limit of {limit}.", "Shorten it.")]
    mistyped = list(_mistyped_tags(source, inputs))
    if "{" not in source:
        return mistyped
    try:
        if not budget.covers(source):
            limit = f"{MAX_RECIPE_TOKENS:,} words and signs"
            return [Mistake(f"The recipe's tags are past the limit of {limit}.", "Use fewer.")]
        template = parse_template(source)
        if sum(1 for _ in template.find_all(nodes.Node)) > MAX_NODES:
            raise RecursionError
        return [*mistyped, *_twin_names(template), *_mistakes(template, inputs, 0)]
    except jinja2.TemplateSyntaxError as error:
        return [*mistyped, _syntax_mistake(str(error.message).rstrip("."), error.lineno)]
    except (RecursionError, ValueError):
        return [Mistake("The template is too complex.", "Simplify it.")]


def _syntax_mistake(problem: str, line: int) -> Mistake:
    cure = (
        "Mend the tag, as in {{ name }} or {% if name == 'a' %}…{% elif … %}…{% endif %}, "
        "or keep braces as text with {% raw %}…{% endraw %}."
    )
    if unclosed := re.match(r"Unexpected end of template.*closed is '(\w+)'", problem):
        problem, cure = f"{{% {unclosed[1]} %}} is never closed", f"Add {{% end{unclosed[1]} %}}."
    elif re.match("unexpected char '[“”‘’「」＝｜（）]", problem):
        cure = "Inside a tag, type straight quotes and half-width signs."
    return Mistake(f"The template is broken: {problem}.", cure, template_line=line)


def _mistyped_tags(source: str, scope: Scope) -> Iterator[Mistake]:
    """Find {angle} and ｛｛ angle ｝｝, which Jinja takes for text and never fills in."""
    for number, line in enumerate(_RAW_TEXT.sub(_only_breaks, source).split("\n"), 1):
        for name in _MISTYPED_TAG.findall(line):
            if scope.get(name, SLOT) != SLOT:
                cure = f"Write {{{{ {name} }}}} with half-width braces, or put it in {{% raw %}}."
                yield Mistake(f"These braces do not print '{name}'.", cure, (), number, name)


def _only_breaks(match: re.Match[str]) -> str:
    return "\n" * match[0].count("\n")


def _twin_names(template: nodes.Template) -> Iterator[Mistake]:
    """Find names such as n and ｎ, which compile to one variable and so could swap types."""
    spellings: dict[str, str] = {}
    for node in template.find_all(nodes.Name):
        twin = spellings.setdefault(unicodedata.normalize("NFKC", node.name), node.name)
        if twin != node.name:
            message = f"The names '{twin}' and '{node.name}' differ only in width."
            yield Mistake(message, "Use one spelling, or rename one.", (), node.lineno, node.name)


def _mistakes(node: nodes.Node, scope: Scope, depth: int) -> Iterator[Mistake]:
    if depth > MAX_DEPTH:
        raise RecursionError
    if fault := _fault(node, scope):
        named = node if isinstance(node, nodes.Name) else node.find(nodes.Name)
        yield Mistake(*fault, template_line=node.lineno or 1, word=named.name if named else "")
        if not isinstance(node, nodes.Filter | nodes.Test):
            return
    if isinstance(node, nodes.For) and isinstance(node.target, nodes.Name):
        inner = {**scope, node.target.name: "string", "loop": "loop"}
        for child in node.body:
            yield from _mistakes(child, inner, depth + 1)
        for child in (node.iter, *node.else_):
            yield from _mistakes(child, scope, depth + 1)
    elif not isinstance(node, nodes.Getattr):
        for child in node.iter_child_nodes():
            yield from _mistakes(child, scope, depth + 1)


def _fault(node: nodes.Node, scope: Scope) -> tuple[str, str] | None:
    match node:
        case nodes.Name(name=name) if name not in scope:
            near = closest(name, (each for each in scope if scope[each] != SLOT))
            cure = f"Did you mean '{near}'? If not, declare" if near else "Declare"
            return f"The variable '{name}' is not declared.", f"{cure} it under 'inputs'."
        case nodes.Name(name=name) if scope[name] == SLOT:
            cure = "Remove the tag: the engine places the sources in the prompt for you."
            return f"A template cannot use the source '{name}'.", cure
        case nodes.Getattr(node=nodes.Name(name=name) as owner) if scope.get(name, SLOT) == SLOT:
            if name == "inputs":
                return "An input is named by itself.", f"Write {{{{ {node.attr} }}}}."
            return _fault(owner, scope)
        case nodes.List(items=items) | nodes.Tuple(items=items):
            # A list of inputs could repeat a long one thousands of times.
            if not all(isinstance(each, nodes.Const) and each.value is not None for each in items):
                return "A list in a template holds fixed values only.", "Write ['a', 'b']."
        case nodes.Name(name=name) if scope[name] == "loop":
            return "A template cannot use 'loop' by itself.", "Use loop.index or loop.last."
        case nodes.Getattr(node=owner, attr=attribute):
            if attribute not in _ATTRIBUTES.get(_type_of(owner, scope) or "", ()):
                return f"A template cannot use '.{attribute}' here.", _WHAT_IS_ALLOWED
        case nodes.Compare(expr=nodes.Name(name=name), ops=[only]) if only.op in ("eq", "ne"):
            return _equality_fault(name, only.expr, scope)
        case nodes.Const(value=float(number)) if math.isinf(number):
            return "The number is too large.", "Use a smaller one."
        case nodes.For():
            return _loop_fault(node, scope)
        case nodes.Filter() | nodes.Test():
            return _filter_fault(node, scope)
        case _ if isinstance(node, _ARITHMETIC):
            if not _is_number(node, scope):
                return "Arithmetic works on numbers only.", "Use integer or number inputs."
        case _ if not isinstance(node, (nodes.Name, *_HARMLESS)):
            what = _IN_WORDS.get(type(node), f"this ({type(node).__name__.lower()})")
            return f"A template cannot use {what}.", _WHAT_IS_ALLOWED
    return None


def _equality_fault(name: str, other: nodes.Node, scope: Scope) -> tuple[str, str] | None:
    """Refuse to compare text with a number or a boolean, which would skip a branch in silence."""
    if not isinstance(other, nodes.Const) or other.value is None:
        return None
    is_text, type_ = isinstance(other.value, str), scope.get(name)
    if is_text and type_ == "boolean":
        return f"'{name}' is true or false, never text.", f"Write {{% if {name} %}}."
    if is_text and type_ in ("integer", "number") and other.value:
        return f"'{name}' is a number, never text.", "Remove the quotes."
    if not is_text and type_ in ("string", "text", "choice", "date"):
        return f"'{name}' is text.", "Put quotes around the value, or give the input another type."
    return None


def _loop_fault(loop: nodes.For, scope: Scope) -> tuple[str, str] | None:
    if "loop" in scope or loop.recursive:
        return "A loop cannot be inside a loop.", "Put one after the other."
    if not _is_list(loop.iter, scope) or not isinstance(loop.target, nodes.Name) or loop.test:
        return "A loop can only go over an input of type list.", "Write {% for item in NAME %}."
    return None


def _filter_fault(node: nodes.Filter | nodes.Test, scope: Scope) -> tuple[str, str] | None:
    known = ENVIRONMENT.filters if isinstance(node, nodes.Filter) else ENVIRONMENT.tests
    if node.name not in known:
        kind = type(node).__name__.lower()
        return f"A template cannot use the {kind} '{node.name}'.", suggest(node.name, known)
    if node.dyn_args or node.dyn_kwargs or len(node.args) > _MOST_ARGUMENTS.get(node.name, 0):
        return f"'{node.name}' has too many arguments.", "Remove them."
    if node.name == "join" and not _is_list(node.node, scope):
        return "'join' works on an input of type list only.", "Write {{ NAME | join(', ') }}."
    if node.name in ("join", "round") and not all(map(_is_short_constant, node.args)):
        return f"'{node.name}' takes a short, fixed argument.", "Write join(', ') or round(1)."
    return None


def _is_short_constant(node: nodes.Node) -> bool:
    if not isinstance(node, nodes.Const):
        return False
    return bool(len(node.value) <= 20 if isinstance(node.value, str) else node.value in range(19))


def _type_of(node: nodes.Node | None, scope: Scope) -> str | None:
    return scope.get(node.name, "") if isinstance(node, nodes.Name) else None


def _is_list(node: nodes.Node | None, scope: Scope) -> bool:
    return _type_of(node, scope) in ("list", "")


def _is_number(node: nodes.Node | None, scope: Scope) -> bool:
    match node:
        case nodes.Const(value=value):
            return isinstance(value, int | float) and abs(value) < 1e18
        case nodes.Filter(name="default"):
            return all(_is_number(child, scope) for child in node.iter_child_nodes())
        case nodes.Filter(name=name):
            return name in _NUMERIC_FILTERS
        case nodes.Getattr():
            return True
        case _ if isinstance(node, _ARITHMETIC):
            return all(_is_number(child, scope) for child in node.iter_child_nodes())
    return _type_of(node, scope) in ("integer", "number", "")
