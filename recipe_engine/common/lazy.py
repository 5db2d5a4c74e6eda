"""A cached property that one thread can work out while another works out that of another object."""

import functools
from collections.abc import Callable
from contextlib import nullcontext
from typing import Any, TypeVar

Value = TypeVar("Value")


class cached_property(functools.cached_property[Value]):
    """Python 3.11 has one lock for all objects of a class, so a long check would stop the rest."""

    def __init__(self, work_out: Callable[[Any], Value]) -> None:
        super().__init__(work_out)
        self.lock = nullcontext()
