"""Recipe Engine: expert instructions plus primary sources, in one call to a language model.

The names in `__all__` are the public interface. Everything below this module may change.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from recipe_engine.checks.finding import Finding
    from recipe_engine.common.errors import RecipeEngineError
    from recipe_engine.common.settings import Settings
    from recipe_engine.engine import Engine
    from recipe_engine.library.schema import Recipe
    from recipe_engine.providers.call import Delta, Reset
    from recipe_engine.runs.records import Event, Prompt, Run
    from recipe_engine.sources.reading import read_bytes, read_file, read_text
    from recipe_engine.sources.source import Source
    from recipe_engine.stories.records import Story

__all__ = [
    "Delta",
    "Engine",
    "Event",
    "Finding",
    "Prompt",
    "Recipe",
    "RecipeEngineError",
    "Reset",
    "Run",
    "Settings",
    "Source",
    "Story",
    "read_bytes",
    "read_file",
    "read_text",
]

# Each is imported at first use, so that `recipe --help` loads none of them.
_MODULES = {
    "Engine": "engine",
    "RecipeEngineError": "common.errors",
    "Finding": "checks.finding",
    "Recipe": "library.schema",
    "Settings": "common.settings",
    "Source": "sources.source",
    "Story": "stories.records",
    **dict.fromkeys(("Delta", "Reset"), "providers.call"),
    **dict.fromkeys(("Event", "Prompt", "Run"), "runs.records"),
    **dict.fromkeys(("read_bytes", "read_file", "read_text"), "sources.reading"),
}

if not TYPE_CHECKING:  # A type checker would take any misspelt name for one of these.

    def __getattr__(name: str) -> object:
        if name not in _MODULES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
