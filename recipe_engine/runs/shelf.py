"""The library of RECIPE_WORKSPACE, for a program that may have no database and wants none."""

import os
import re
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from functools import cache
from typing import TYPE_CHECKING
from urllib.parse import unquote

from recipe_engine.common.settings import Settings
from recipe_engine.library.library import Library
from recipe_engine.library.listing import ListedRecipe, RecipeRepository

if TYPE_CHECKING:
    from recipe_engine.db.store import Store

_SQLITE_URL = re.compile(r"sqlite(?:\+\w+)?:///([^?]*)")


class ShelfIfAny:
    """Opens the store only once a database exists: SQLAlchemy is slow to import."""

    def __init__(self, settings: Settings, store: Callable[[], "Store"]) -> None:
        self._settings = settings
        self._store = store

    def get(self, recipe_id: str, version: str | None = None) -> ListedRecipe | None:
        return self._saved().get(recipe_id, version) if _has_database(self._settings) else None

    def all(self) -> list[ListedRecipe]:
        return self._saved().all() if _has_database(self._settings) else []

    def _saved(self) -> RecipeRepository:
        from recipe_engine.library.repository import SavedRecipes

        return SavedRecipes(self._store())


@contextmanager
def open_library(settings: Settings) -> Iterator[Library]:
    @cache
    def store() -> "Store":
        from recipe_engine.db.database import Database
        from recipe_engine.db.store import Store

        return Store(opened.enter_context(closing(Database(settings))), settings.workspace)

    with ExitStack() as opened:
        yield Library(settings.path, ShelfIfAny(settings, store))


def _has_database(settings: Settings) -> bool:
    if settings.database_url is None:
        return os.path.isfile(settings.home / "recipe-engine.db")  # noqa: PTH113 - never raises
    file = _SQLITE_URL.match(settings.database_url.get_secret_value())
    return not file or os.path.isfile(unquote(file[1]))  # noqa: PTH113
