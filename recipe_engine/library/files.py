"""Find and read the files that a recipe is made of, among those that it may name."""

import os
from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from itertools import product
from pathlib import Path, PureWindowsPath

from recipe_engine import recipes as official
from recipe_engine.common.encodings import decode
from recipe_engine.common.text import mended
from recipe_engine.common.yaml.problems import Mistake, MistakesError
from recipe_engine.common.yaml.tree import (
    MAX_CHARACTERS,
    TOO_LARGE,
    YamlTree,
    parse_yaml,
    unreadable,
)
from recipe_engine.library.cache import WatchedFiles

OFFICIAL_FOLDER = Path(official.__file__).parent.resolve()
SUFFIXES = (".yaml", ".yml")
# Before the id of a recipe, it stands for that recipe's dictionary.
BORROWED = "recipe:"
_MAX_BYTES = 4 * MAX_CHARACTERS
_OUTSIDE = (
    "is outside the recipe folders",
    "Move it under the recipe's folder, or add its folder to RECIPE_PATH.",
)
_MISSING = "does not exist", "Create it, or correct the path, which starts at the recipe's folder."


def real_path(path: Path) -> Path:
    """Resolve a path even through a loop of links, on which Path.resolve raises."""
    return Path(os.path.realpath(path))


def leaves_its_folder(name: str) -> bool:
    path = PureWindowsPath(name.replace("\0", ""))  # It takes both kinds of slash.
    return bool(path.anchor) or ".." in path.parts


@cache
def official_dictionaries() -> dict[str, Path]:
    return {f"style/{path.name}": path for path in sorted((OFFICIAL_FOLDER / "style").iterdir())}


def read_tree(path: Path) -> YamlTree:
    """Read the file every time, so that an edit takes effect; only the parsing is cached."""
    file = mended(str(path))
    try:
        with path.open("rb") as stream:
            return _parsed(stream.read(_MAX_BYTES + 1), file)
    except OSError as error:
        cure = "Check its name, and that you may read it."
        return unreadable(file, Mistake(f"The file cannot be read: {error.strerror}.", cure))


@lru_cache(maxsize=512)
def _parsed(data: bytes, file: str) -> YamlTree:
    if len(data) > _MAX_BYTES:
        return unreadable(file, TOO_LARGE)
    if (text := decode(data)) is None:
        return unreadable(file, Mistake("The file is not text.", "Save it as UTF-8."))
    return parse_yaml(text, file)


def no_files() -> Mistake:
    names = ", ".join(official_dictionaries())
    cure = (
        f"Give an example's text itself, as 'text: …'. For 'style', name {names}, or {BORROWED}ID."
    )
    return Mistake("A recipe that is sent or saved cannot name a file.", cure)


class RecipeFiles:
    """Finds the files that a recipe names, only under its own folder, `home`, or under `folders`.

    Otherwise a recipe from someone else could send any file on this machine to a provider.
    YAML that was sent has no file to be `beside`. It may name includes, the official dictionaries,
    and the dictionary of any recipe in `folders`, which `dictionary_of` finds by the recipe's id.
    """

    def __init__(
        self,
        folders: Sequence[Path],
        home: Path | None = None,
        files_seen: WatchedFiles | None = None,
        dictionary_of: Callable[[str], Path | None] = lambda _: None,
    ) -> None:
        self._dictionary_of = dictionary_of
        self._folders = folders
        self._roots = [real_path(folder) for folder in (*folders, *([home] if home else []))]
        self._files_seen = files_seen or WatchedFiles()

    def find(self, name: str, beside: Path | None) -> Path:
        if beside is not None:
            return self._first(name, [beside.parent], [""])
        if name.startswith(BORROWED) and (
            found := self._dictionary_of(name.removeprefix(BORROWED))
        ):
            return found
        if name not in official_dictionaries():
            raise MistakesError(no_files())
        return official_dictionaries()[name]

    def find_include(self, name: str, beside: Path | None) -> Path:
        if beside is None and leaves_its_folder(name):
            # Whether such a path leads back in would tell where the folders are.
            cure = "Give the name of a shared part, such as _facts-en."
            raise MistakesError(Mistake(f"The file '{name}' is outside the recipe folders.", cure))
        folders = [*([beside.parent] if beside else []), *self._folders]
        return self._first(name, folders, [""] if name.lower().endswith(SUFFIXES) else SUFFIXES)

    def name_in_folders(self, path: Path) -> str:
        real = real_path(path)
        return next(real.relative_to(r) for r in self._roots if real.is_relative_to(r)).as_posix()

    def _first(self, name: str, folders: Sequence[Path], suffixes: Sequence[str]) -> Path:
        relative = name.replace("\\", "/").replace("\0", "")
        fault, cure = _OUTSIDE
        for folder, suffix in product(folders, suffixes):
            path = folder / (relative + suffix)
            if any(map(real_path(path).is_relative_to, self._roots)):
                self._files_seen.add(path)
                if os.path.isfile(path):  # noqa: PTH113 - Path.is_file raises on too long a name
                    return path
                fault, cure = _MISSING
        raise MistakesError(Mistake(f"The file '{name}' {fault}.", cure))
