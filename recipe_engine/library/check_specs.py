"""Read the checks of a requirement, as a recipe spells them."""

from collections.abc import Iterator
from typing import Any

from recipe_engine.checks.catalog import kind_named
from recipe_engine.common.yaml.problems import KeyPath, Mistake, MistakesError
from recipe_engine.common.yaml.section import as_list
from recipe_engine.library.templates import is_template


def named_checks(check: Any) -> Iterator[tuple[KeyPath, str, Any]]:
    """Yield each check's path, name and argument, from a name, a mapping or a list of either."""
    for index, item in enumerate(as_list(check)):
        path: KeyPath = (index,) if isinstance(check, list) else ()
        if isinstance(item, dict):
            for name, argument in item.items():
                yield (*path, name), name, True if argument is None else argument
        else:
            yield path, str(item), True


def templates_in(name: str, argument: Any) -> list[str]:
    if name == "json_schema":
        return []
    if isinstance(argument, dict | list):
        items = argument.values() if isinstance(argument, dict) else argument
        return [template for item in items for template in templates_in(name, item)]
    return [argument] if isinstance(argument, str) and is_template(argument) else []


def read_argument(name: str, argument: Any) -> Any:
    """Return the argument in its one full spelling, or raise ValidationError."""
    kind = kind_named(name)
    if argument is True and kind.takes_argument:
        raise MistakesError(Mistake(f"The check '{name}' needs a value.", f"Write {{{name}: …}}."))
    return kind.argument.dump_python(kind.argument.validate_python(argument), exclude_defaults=True)
