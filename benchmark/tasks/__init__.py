"""Holds the tasks: one module each, named after the task, whose `TASK` is its instruction class."""

from importlib import import_module

from recipe_engine.benchmark.instruction import Instruction

TASK_NAMES = ("math", "actions", "database", "code", "data2text", "summary", "translation")


def instruction_type(task: str) -> type[Instruction]:
    """Imports a task's class on demand, as some tasks need libraries that are slow to load."""
    kind: type[Instruction] = import_module(f"{__name__}.{task}").TASK
    return kind
