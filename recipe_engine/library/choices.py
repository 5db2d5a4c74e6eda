"""Finds a comparison with a choice that its input does not have, which would never be true."""

from collections.abc import Iterator, Mapping, Sequence

from jinja2 import nodes

from recipe_engine.common.text import suggest
from recipe_engine.common.yaml.problems import Mistake
from recipe_engine.library.templates import parse_template


def choice_mistakes(source: str, choices: Mapping[str, Sequence[str]]) -> Iterator[Mistake]:
    if "{" not in source or not any(choices.values()):
        return
    template = parse_template(source)
    looped = {
        each.target.name
        for each in template.find_all(nodes.For)
        if isinstance(each.target, nodes.Name)
    }
    for comparison in template.find_all(nodes.Compare):
        for name, value in _compared(comparison):
            known = () if name in looped else choices.get(name, ())
            # An input that is left out is compared with "".
            if known and value and value not in known:
                message = f"'{value}' is not a choice of '{name}'."
                yield Mistake(message, suggest(value, known), (), comparison.lineno, value)


def _compared(comparison: nodes.Compare) -> Iterator[tuple[str, str]]:
    for operand in comparison.ops[:1]:
        match comparison.expr, operand.op, operand.expr:
            case (nodes.Name(name=name), "eq" | "ne", nodes.Const(value=str(value))) | (
                nodes.Const(value=str(value)),
                "eq" | "ne",
                nodes.Name(name=name),
            ):
                yield name, value
            case nodes.Name(name=name), "in" | "notin", nodes.List(items=items) | nodes.Tuple(
                items=items
            ):
                yield from ((name, str(each.as_const())) for each in items)
