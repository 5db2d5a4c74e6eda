"""The checks that there are: one for each file in `kinds`."""

import pkgutil
from collections.abc import Callable, Iterable
from functools import cache
from importlib import import_module
from typing import Any, NamedTuple

from pydantic import TypeAdapter

from recipe_engine.checks import kinds
from recipe_engine.checks.arguments import ClaimsArgument, NoArgument
from recipe_engine.checks.case import Case, Verdict
from recipe_engine.checks.question import Question

CHECK_NAMES = tuple(module.name for module in pkgutil.iter_modules(kinds.__path__))


class Kind(NamedTuple):
    argument: TypeAdapter[Any]
    takes_argument: bool
    check: Callable[[Case, Any], Iterable[Verdict]]
    # None for a check that needs no judge.
    questions: Callable[[Case, Any, str], Iterable[Question]] | None


@cache
def kind_named(name: str) -> Kind:
    module = import_module(f"{kinds.__name__}.{name}")
    return Kind(
        TypeAdapter(module.Argument),
        module.Argument not in (NoArgument, ClaimsArgument),
        getattr(module, "check", lambda case, argument: ()),
        getattr(module, "questions", None),
    )
