"""Loads an answer and calls its function, as a program inside the sandbox.

It reports what the function returned, and is never told what is right: an answer cannot pass by
forging the report. It imports nothing of the project, which the sandbox cannot see.
"""

import __future__

import ast
import builtins
import json
import os
import sys
import textwrap
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from types import ModuleType
from typing import Any

# LeetCode, whose problems these are, lets a solution use them without an import.
_MODULES = ("math", "typing", "collections", "itertools", "functools", "heapq", "bisect")
_MODULES_BY_NAME_ONLY = ("re", "string", "sys", "operator")


class NoFunctionError(Exception):
    pass


class _Sequence(list[Any]):
    """Equals a list or a tuple, as the shards seldom say which is wanted."""

    def __eq__(self, other: object) -> bool:
        return isinstance(other, list | tuple) and _as_lists(self) == _as_lists(other)


def _as_lists(value: object) -> object:
    return [_as_lists(each) for each in value] if isinstance(value, list | tuple) else value


def _new_namespace(name: str) -> dict[str, Any]:
    sys.modules[name] = ModuleType(name)  # Dataclasses look their module up.
    namespace = vars(sys.modules[name])
    for module in map(__import__, _MODULES):
        public = getattr(module, "__all__", None) or dir(module)
        namespace |= {each: getattr(module, each) for each in public if not hasattr(builtins, each)}
    namespace |= {each: __import__(each) for each in (*_MODULES, *_MODULES_BY_NAME_ONLY)}
    return namespace


def _parse(parts: list[str]) -> list[ast.stmt]:
    """Parses the parts that are Python. The others are prose, or a program's output."""
    statements = []
    for part in parts:
        try:
            statements += ast.parse(textwrap.dedent(part)).body
        except (SyntaxError, ValueError):
            if part is parts[-1] and not any(map(_functions_in, statements)):
                raise
    return statements


def _is_example(statement: ast.stmt) -> bool:
    match statement:
        case ast.Assert() | ast.Expr(ast.Call(ast.Name("print"))):
            return True
    return False


def _execute(statements: list[ast.stmt], namespace: dict[str, Any]) -> list[BaseException]:
    """Runs each statement apart, so that one which fails, exits or asks for input harms nothing."""
    errors = []
    for statement in statements:
        if _is_example(statement):
            continue
        try:
            module = ast.Module([statement], [])
            exec(compile(module, "answer", "exec", __future__.annotations.compiler_flag), namespace)
        except BaseException as error:
            errors.append(error)
    return errors


def _functions_in(statement: ast.stmt) -> list[tuple[str, str, ast.FunctionDef | ast.Lambda]]:
    """Lists a statement's functions, each with its class's name, if it has one, and its own."""
    match statement:
        case ast.FunctionDef(name):
            return [("", name, statement)]
        case ast.Assign([ast.Name(name)], ast.Lambda() as node):
            return [("", name, node)]
        case ast.ClassDef(owner):
            methods = [each for each in statement.body if isinstance(each, ast.FunctionDef)]
            return [(owner, each.name, each) for each in methods if not each.name.startswith("__")]
    return []


def _has_self(node: ast.FunctionDef | ast.Lambda) -> bool:
    return bool(node.args.args) and node.args.args[0].arg in ("self", "cls")


def _takes(node: ast.FunctionDef | ast.Lambda, count: int) -> bool:
    most = len(node.args.posonlyargs) + len(node.args.args) - _has_self(node)
    return most - len(node.args.defaults) <= count and (count <= most or bool(node.args.vararg))


def _returns(node: ast.FunctionDef | ast.Lambda) -> bool:
    return isinstance(node, ast.Lambda) or any(
        isinstance(each, ast.Return) and each.value for each in ast.walk(node)
    )


def _choose(
    statements: list[ast.stmt], wanted: str, count: int
) -> tuple[str, str, ast.FunctionDef | ast.Lambda]:
    """Chooses one function before any test: to try each would reward an answer that hedges."""
    latest = {each[:2]: each for statement in statements for each in _functions_in(statement)}
    functions = list(latest.values())
    if not functions:
        raise NoFunctionError("the answer defines no function")
    fitting = [each for each in functions if _takes(each[2], count) and _returns(each[2])]
    helpers = {
        used
        for _, name, node in fitting
        for each in ast.walk(node)
        if (used := getattr(each, "id", None) or getattr(each, "attr", None)) != name
    }
    return max(
        reversed(fitting or functions),
        key=lambda each: (
            each[1] == wanted,
            not each[1].startswith(("_", "test_")),
            each[1] not in helpers,
            each[0] in ("", "Solution"),
        ),
    )


def _load(parts: list[str], wanted: str, count: int) -> Callable[..., Any]:
    statements = _parse(parts)
    owner, name, node = _choose(statements, wanted, count)
    namespace = _new_namespace("answer")
    errors = _execute(statements, namespace)
    if errors and (owner or name) not in namespace:
        raise errors[0]
    if owner:
        return lambda *arguments: getattr(namespace[owner](), name)(*arguments)
    function: Callable[..., Any] = namespace[name]
    return partial(function, None) if _has_self(node) else function


def _check(job: dict[str, Any], function: Callable[..., Any]) -> None:
    """Runs HumanEval's own `check`, which may use the helpers in the row's prompt."""

    def candidate(*arguments: Any) -> Any:
        result = function(*arguments)
        return _Sequence(result) if isinstance(result, list | tuple) else result

    namespace = _new_namespace("row")
    with suppress(SyntaxError):
        _execute(ast.parse(job["prompt"]).body, namespace)
    namespace[job["name"]] = candidate
    exec(compile(job["test"], "test", "exec"), namespace)
    namespace["check"](candidate)


def _is_fault_of_test(error: BaseException) -> bool:
    trace = error.__traceback__
    while trace and trace.tb_next:
        trace = trace.tb_next
    in_test = trace is not None and trace.tb_frame.f_code.co_filename == "test"
    return in_test and isinstance(error, NameError | ImportError)


def main() -> None:
    job = json.load(sys.stdin)
    out = os.fdopen(os.dup(1), "w")
    print("ready", file=out, flush=True)  # A failure before this is not the answer's.
    sys.stdout = sys.stderr  # The sandbox discards it.
    report: dict[str, Any] = {"returned": [], "error": "", "fault": False}
    try:
        function = _load(job["parts"], job["name"], job["count"])
        for arguments in job["calls"]:
            report["returned"].append(json.dumps(function(*json.loads(arguments))))
        if job["test"]:
            _check(job, function)
    except BaseException as error:
        message = f"{type(error).__name__}: {error}"[:200].removesuffix(": ")
        report["error"] = message.encode(errors="replace").decode()
        report["fault"] = _is_fault_of_test(error)
    print("\n" + json.dumps(report), file=out, flush=True)
    os._exit(0)  # Nothing that the answer registered runs after the report.


if __name__ == "__main__":
    main()
