"""Stores the recipes that a workspace has saved, and the versions that its runs were made with."""

from datetime import UTC, datetime, timedelta
from typing import NamedTuple

import sqlalchemy as sa
from pydantic import BaseModel, ConfigDict

from recipe_engine.common.errors import ConflictError
from recipe_engine.db.store import RowDict, Scope, Store, Where, named
from recipe_engine.db.tables import recipe_versions
from recipe_engine.db.tables import saved_recipes as saves
from recipe_engine.library.cache import FileCache
from recipe_engine.library.listing import ListedRecipe
from recipe_engine.library.schema import Recipe
from recipe_engine.teams.access import Caller

# These tell one save from any other, in any database that this process opens.
_IDENTITY = saves.c.recipe_id, saves.c.number, saves.c.version, saves.c.created_at, saves.c.retired
_SHOWN = [column for column in saves.c if column is not saves.c.content]
_loaded: FileCache[ListedRecipe] = FileCache()


class Save(BaseModel):
    model_config = ConfigDict(use_attribute_docstrings=True)

    number: int
    """From 1. Unlike `version`, it never repeats."""
    version: str
    yaml: str
    """As it was typed."""
    created_at: datetime
    key_id: str | None
    """Null for a save made while the server had no keys."""
    saved_by: str
    """The key's label."""
    restored_from: int | None
    """For a rollback, the number of the save that it brought back."""
    retired: bool
    """True for the entry that took the recipe out of use."""


class SaveList(BaseModel):
    data: list[Save]
    next: str | None


class EditBase(NamedTuple):
    """An edit starts from a hash or a number. Before the first save, that may be a file's."""

    versions: frozenset[str]
    file_version: str | None = None


class RecipeRepository:
    """Reads a workspace's saved recipes. A save is a new row, and no row is ever changed."""

    def __init__(self, store: Store) -> None:
        self._store = store

    def get(self, recipe_id: str, version: str | None = None) -> ListedRecipe | None:
        with self._store.scope() as scope:
            found = _latest(scope, recipe_id, *([] if version is None else [_has(version)]))
            is_wanted = found and (version is not None or not found["retired"])
            return _recipe(scope, found) if found and is_wanted else None

    def all(self, *, retired: bool = False) -> list[ListedRecipe]:
        with self._store.scope() as scope:
            latest = scope.select(saves, saves.c.recipe_id, sa.func.max(saves.c.number))
            is_latest = sa.tuple_(*_IDENTITY[:2]).in_(latest.group_by(saves.c.recipe_id))
            query = scope.select(saves, *_IDENTITY).where(is_latest, saves.c.retired == retired)
            return [_recipe(scope, each) for each in scope.all(query.order_by(saves.c.recipe_id))]

    def yaml_of(self, recipe: ListedRecipe) -> str:
        with self._store.scope() as scope:
            query = scope.select(saves, saves.c.yaml)
            [row] = scope.all(query.filter_by(recipe_id=recipe.id, number=recipe.number))
        return str(row["yaml"])

    def history(self, recipe_id: str, limit: int, cursor: str | None) -> SaveList:
        with self._store.scope() as scope:
            query = scope.select(saves, *_SHOWN, saves.c.recipe_id.label("id"))
            query = query.where(named(saves.c.recipe_id, recipe_id))
            found, following = scope.page(query, limit, cursor)
        return SaveList(data=[Save.model_validate(each) for each in found], next=following)


def add_save(
    scope: Scope,
    recipe: Recipe,
    yaml: str,
    caller: Caller,
    base: EditBase | None,
    restored_from: int | None = None,
) -> ListedRecipe:
    row = {"recipe_id": recipe.id, "version": recipe.version, "content": _content(recipe)}
    typed = {"yaml": yaml, "key_id": caller.key_id, "saved_by": caller.label}
    # Of two saves that want one number, the primary key lets one in. The other looks again.
    while True:
        latest = _latest(scope, recipe.id)
        if base:
            _require_current(base, latest)
        number, time = _after(latest)
        place = {"number": number, "created_at": time, "restored_from": restored_from}
        if scope.insert_if_new(saves, {**row, **typed, **place}):
            return ListedRecipe.of(recipe, "saved", number)


def set_retired(scope: Scope, recipe_id: str, caller: Caller, retired: bool) -> ListedRecipe | None:
    """Save the latest version again, in or out of use. Give None if there has been no save."""
    while latest := _latest(scope, recipe_id):
        if latest["retired"] == retired:
            return _recipe(scope, latest)
        [row] = scope.all(
            scope.select(saves).filter_by(recipe_id=recipe_id, number=latest["number"])
        )
        number, time = _after(latest)
        row |= {"number": number, "created_at": time, "retired": retired, "restored_from": None}
        scope.insert_if_new(saves, row | {"key_id": caller.key_id, "saved_by": caller.label})
    return None


def add_version(scope: Scope, recipe: Recipe) -> None:
    """Keep the recipe that a run is made with, so that the run outlives changes to its file."""
    key = {"recipe_id": recipe.id, "version": recipe.version}
    ours = [recipe_versions.c[name] == value for name, value in key.items()]
    known = scope.select(recipe_versions, recipe_versions.c.version).where(*ours)
    if recipe.house_style:  # A version that was stored at migration 0001 lacks its dictionary.
        known = known.where(
            sa.cast(recipe_versions.c.content, sa.Text).contains('"house_style":{"')
        )
    if scope.first(known) is None:
        content = {"content": _content(recipe)}
        if not scope.insert_if_new(
            recipe_versions, {**key, **content, "created_at": datetime.now(UTC)}
        ):
            scope.update(recipe_versions, content, *ours)


def read_version(scope: Scope, recipe_id: str, version: str) -> Recipe:
    [row] = scope.all(scope.select(recipe_versions).filter_by(recipe_id=recipe_id, version=version))
    return Recipe.model_validate(row["content"])


def _content(recipe: Recipe) -> RowDict:
    content = recipe.model_dump(mode="json", exclude_defaults=True)
    if recipe.house_style:
        content["house_style"] = recipe.house_style.model_dump(mode="json")
    return content


def _latest(scope: Scope, recipe_id: str, *where: Where) -> RowDict | None:
    query = scope.select(saves, *_IDENTITY).where(named(saves.c.recipe_id, recipe_id), *where)
    return scope.first(query.order_by(saves.c.number.desc()).limit(1))


def _has(version: str) -> Where:
    # A hash has 16 characters, so a number is never taken for one.
    if version.isdecimal() and len(version) < 10:
        return saves.c.number == int(version)
    return named(saves.c.version, version)


def _recipe(scope: Scope, identity: RowDict) -> ListedRecipe:
    def load(_: object) -> ListedRecipe:
        query = scope.select(saves, saves.c.content)
        [row] = scope.all(
            query.filter_by(recipe_id=identity["recipe_id"], number=identity["number"])
        )
        return ListedRecipe.of(Recipe.model_validate(row["content"]), "saved", identity["number"])

    return _loaded.get((scope.workspace, *identity.values()), load)


def _after(latest: RowDict | None) -> tuple[int, datetime]:
    # Saves are paged by time, so it must rise with the number whatever a server's clock says.
    now = datetime.now(UTC)
    if latest is None:
        return 1, now
    return latest["number"] + 1, max(now, latest["created_at"] + timedelta(microseconds=1))


def _require_current(base: EditBase, latest: RowDict | None) -> None:
    version, number = (latest["version"], latest["number"]) if latest else (base.file_version, 0)
    if (
        latest and latest["retired"]
    ):  # Whoever edits now has started from the file, or from nothing.
        version = base.file_version
        if "0" in base.versions:
            return
    if base.versions & {version, str(number)} or (version and "*" in base.versions):
        return
    state = f"is now at version {version}" if version else "does not exist"
    raise ConflictError(
        "version_conflict",
        f"The recipe {state}, so nothing was saved. Compare your text with what is there, "
        f"and save again with {number} as 'base_version'.",
        current_version=version,
        current_number=number,
    )
