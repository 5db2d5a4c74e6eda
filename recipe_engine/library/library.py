"""Finds recipes: saved ones first, then those in the team's folders, then the official ones."""

import os
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from recipe_engine.common.errors import NotFoundError, RecipeEngineError
from recipe_engine.common.text import closest, mended
from recipe_engine.common.yaml.problems import InvalidRecipeError, Problem
from recipe_engine.library.cache import FileCache, WatchedFiles
from recipe_engine.library.files import OFFICIAL_FOLDER, SUFFIXES, RecipeFiles, real_path
from recipe_engine.library.listing import BrokenRecipe, ListedRecipe, Origin, RecipeList
from recipe_engine.library.loader import Loader
from recipe_engine.library.schema import Recipe

if TYPE_CHECKING:
    from recipe_engine.library.repository import RecipeRepository

_listings: FileCache[dict[str, Path]] = FileCache()
_recipes: FileCache[tuple[ListedRecipe, set[Path]]] = FileCache()


class Library:
    """Finds recipes, checking for edits at each call to need no restart. Its results are shared."""

    def __init__(
        self, team_folders: Sequence[Path], saved: "RecipeRepository | None" = None
    ) -> None:
        self.folders = (*team_folders, OFFICIAL_FOLDER)
        self._saved = saved

    def get(self, recipe_id: str, version: str | None = None) -> Recipe:
        """Find a recipe by its id only, which is safe for a name that came over HTTP."""
        return self.listed(recipe_id, version).plain()

    def listed(self, recipe_id: str, version: str | None = None) -> ListedRecipe:
        """Find a version by its hash or its save's number. A file has only its present one."""
        if self._saved and (saved := self._saved.get(recipe_id, version)):
            return saved
        if version is None:
            return self._load(self.path_of(recipe_id))
        path = self._paths().get(recipe_id)
        if path and (recipe := self._load(path)).version == version:
            return recipe
        self.listed(recipe_id)  # An unknown id is the first thing to tell.
        raise no_version(recipe_id, version)

    def find(self, name: str | os.PathLike[str]) -> Recipe:
        return self.find_listed(name).plain()

    def find_listed(self, name: str | os.PathLike[str]) -> ListedRecipe:
        if self._saved and _is_id(name) and (saved := self._saved.get(str(name))):
            return saved
        return self._load(self.locate(name))

    def locate(self, name: str | os.PathLike[str]) -> Path:
        """Find a file by id or by path. An id that no folder has may be in the working folder."""
        path = Path(name)
        if _is_id(name):
            if name in self._paths() or name not in _recipe_files(Path()):
                return self.path_of(str(name))
            path = _recipe_files(Path())[str(name)]
        if not os.path.lexists(path):
            message = f"There is no recipe file {mended(str(path))}. Check the name and the folder."
            raise NotFoundError("recipe_not_found", message)
        return path

    def beside(self, path: Path, name: str) -> Path:
        """Find a file that the recipe at `path` names."""
        return RecipeFiles(self.folders, home=path.parent).find(name, beside=path)

    def parse(self, text: str, recipe_id: str = "preview") -> Recipe:
        return Loader(self.folders).from_text(text, recipe_id, self._dictionary_of)

    def all(self, language: str | None = None) -> RecipeList:
        """List the recipes, or those of one language. The language `en` includes en-GB."""
        saved = self._saved_by_id()
        paths = sorted(self._paths().items())
        listing = self.load_each(path for name, path in paths if name not in saved)
        listing.data = sorted([*listing.data, *saved.values()], key=lambda each: each.id)
        if code := (language or "").strip().lower().replace("_", "-"):
            listing.data = [
                each for each in listing.data if f"{each.language}-".lower().startswith(f"{code}-")
            ]
        for folder in self.folders:
            if not (os.access(folder, os.R_OK) and folder.is_dir()):
                problem = Problem(
                    file=str(folder),
                    line=1,
                    message="RECIPE_PATH names this, but it is no folder that can be read.",
                    cure="Create it, or correct RECIPE_PATH.",
                )
                listing.broken.append(
                    BrokenRecipe(id=folder.name, file=str(folder), problems=[problem])
                )
        return listing

    def load_each(self, paths: Iterable[Path], *, with_dictionaries: bool = False) -> RecipeList:
        """Load each file by itself. A shared part is checked, but it is no recipe.

        A recipe can run with mistakes in its style dictionary, so they count only if asked for.
        """
        listing = RecipeList()
        failures: dict[Path, InvalidRecipeError] = {}
        included: set[Path] = set()
        for path in paths:
            try:
                if path.name.startswith("_"):
                    self._check_shared_part(path, included)
                else:
                    recipe = self._load(path, included)
                    if with_dictionaries and recipe.house_style and recipe.house_style.problems:
                        raise InvalidRecipeError(recipe.house_style.problems)
                    listing.data.append(recipe)
            except InvalidRecipeError as error:
                failures[path] = error
        for path, failure in failures.items():
            if not (real_path(path) in included and self._is_shared_part(path)):
                name, file = mended(path.stem), mended(str(path))
                listing.broken.append(BrokenRecipe(id=name, file=file, problems=failure.problems))
        return listing

    def path_of(self, recipe_id: str) -> Path:
        paths = self._paths()
        if recipe_id not in paths:
            near = closest(recipe_id, [*paths, *self._saved_by_id()])
            hint = f"Did you mean '{near}'? " if near else ""
            raise NotFoundError(
                "recipe_not_found",
                f"There is no recipe '{mended(recipe_id)}'. {hint}`recipe list` shows them all; "
                "RECIPE_PATH names the folders of your own.",
            )
        return paths[recipe_id]

    def _dictionary_of(self, recipe_id: str) -> Path | None:
        with suppress(InvalidRecipeError):
            if (path := self._paths().get(recipe_id)) and (style := self._load(path).style):
                return self.beside(path, style)
        return None

    def _load(self, path: Path, included: set[Path] | None = None) -> ListedRecipe:
        """Load a file, and add what it includes to `included`, even if it is broken."""
        seen = set() if included is None else included

        def load(files_seen: WatchedFiles) -> tuple[ListedRecipe, set[Path]]:
            loader = Loader(self.folders, files_seen)
            origin: Origin = "official" if path.parent == OFFICIAL_FOLDER else "file"
            try:
                return ListedRecipe.of(loader.from_file(path), origin), loader.included
            finally:
                seen.update(loader.included)

        recipe, parts = _recipes.get((self.folders, path), load)
        seen.update(parts)
        return recipe

    def _check_shared_part(self, path: Path, included: set[Path]) -> None:
        loader = Loader(self.folders)
        try:
            loader.check_shared_part(path)
        finally:
            included.update(loader.included)

    def _is_shared_part(self, path: Path) -> bool:
        try:
            self._check_shared_part(path, set())
        except InvalidRecipeError:
            return False
        return True

    def _saved_by_id(self) -> dict[str, ListedRecipe]:
        return {each.id: each for each in self._saved.all()} if self._saved else {}

    def _paths(self) -> dict[str, Path]:
        def look(files_seen: WatchedFiles) -> dict[str, Path]:
            paths: dict[str, Path] = {}
            for folder in reversed(self.folders):
                files_seen.add(folder)
                paths |= _recipe_files(folder)
            return paths

        return _listings.get(self.folders, look)


def no_version(recipe_id: str, version: str) -> RecipeEngineError:
    return NotFoundError(
        "version_not_found",
        f"The recipe '{mended(recipe_id)}' has no saved version '{mended(version)}'. "
        "Its /versions route lists them.",
    )


def _is_id(name: str | os.PathLike[str]) -> bool:
    path = Path(name)
    return isinstance(name, str) and path.name == name and path.suffix.lower() not in SUFFIXES


def yaml_files(folder: Path) -> list[Path]:
    try:
        entries = sorted(folder.iterdir())
    except OSError:
        return []
    return [
        path
        for path in entries
        if path.suffix.lower() in SUFFIXES and not path.name.startswith(".")
    ]


def _recipe_files(folder: Path) -> dict[str, Path]:
    files = reversed(yaml_files(folder))
    return {mended(path.stem): path for path in files if not path.name.startswith("_")}
