"""Load one recipe with its includes, collecting every problem on the way."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Any, TypeVar, get_args

from pydantic import ValidationError

from recipe_engine.common.yaml.problems import (
    InvalidRecipeError,
    KeyPath,
    Mistake,
    MistakesError,
    Problem,
)
from recipe_engine.common.yaml.section import as_list
from recipe_engine.common.yaml.tree import YamlTree, parse_yaml
from recipe_engine.library.cache import WatchedFiles
from recipe_engine.library.explain import explain
from recipe_engine.library.files import RecipeFiles, no_files, read_tree, real_path
from recipe_engine.library.inputs import Input, InputType
from recipe_engine.library.schema import (
    DEFAULT_SLOT,
    Recipe,
    RecipeContext,
    RecipeFile,
    SharedPart,
    content_hash,
)
from recipe_engine.library.style_files import hashed_content, read_house_style
from recipe_engine.library.template_rules import TemplateBudget
from recipe_engine.library.trial_render import trial_render

MAX_INCLUDES = 50

_Part = TypeVar("_Part", bound=SharedPart)


class Loader:
    """Loads one recipe. Afterwards `included` holds the files that it includes."""

    def __init__(self, folders: Sequence[Path], files_seen: WatchedFiles | None = None) -> None:
        self.included: set[Path] = set()
        self._folders = folders
        self._files_seen = files_seen or WatchedFiles()
        self._is_untrusted = False
        self._files = RecipeFiles(folders)
        self._budget = TemplateBudget()
        self._problems: list[Problem] = []
        self._trees: list[tuple[YamlTree, Path | None]] = []

    def from_file(self, path: Path) -> Recipe:
        self._gather_file(path)
        return self._recipe(path.stem)

    def from_text(
        self, text: str, recipe_id: str, dictionary_of: Callable[[str], Path | None]
    ) -> Recipe:
        """Load YAML from outside, which can name only shared parts and known dictionaries.

        Its sender must learn nothing of the server's files, even from its errors.
        """
        self._is_untrusted = True
        self._files = RecipeFiles(self._folders, dictionary_of=dictionary_of)
        tree = parse_yaml(text, f"{recipe_id}.yaml")
        try:
            self._gather(tree, None, ())
            recipe = self._recipe(recipe_id)
        except InvalidRecipeError as error:
            raise InvalidRecipeError(_at_includes(error.problems, tree)) from None
        _refuse_example_files(recipe, tree)
        return recipe

    def check_shared_part(self, path: Path) -> None:
        self._gather_file(path)
        self._validate_all(SharedPart)

    def _gather_file(self, path: Path) -> None:
        self._files_seen.add(path)
        self._files = RecipeFiles(self._folders, path.parent, self._files_seen)
        self._gather(read_tree(path), path, (real_path(path),))

    def _gather(self, tree: YamlTree, path: Path | None, chain: tuple[Path, ...]) -> None:
        """Collect `tree` after everything that it includes."""
        self._problems += tree.problems
        names = _mapping(tree.data).get("include")
        for index, name in enumerate(as_list(names)):
            if not isinstance(name, str):
                continue
            try:
                self._include(name, path, chain)
            except MistakesError as error:
                self._report(tree, error, ("include", index))
        self._trees.append((tree, path))

    def _include(self, name: str, path: Path | None, chain: tuple[Path, ...]) -> None:
        target = self._files.find_include(name, path)
        real = real_path(target)
        if real in chain:
            cycle = " → ".join(each.name for each in (*chain[chain.index(real) :], real))
            raise MistakesError(Mistake(f"The includes form a cycle: {cycle}.", "Remove one."))
        if real in self.included:
            return
        if len(self.included) >= MAX_INCLUDES:
            message = f"The recipe is past the limit of {MAX_INCLUDES} included files."
            raise MistakesError(Mistake(message, "Merge some of them."))
        self.included.add(real)
        tree = read_tree(target)
        if self._is_untrusted:
            _require_shared_part(tree, name)
        self._gather(tree, target, (*chain, real))

    def _validate_all(self, schema: type[_Part]) -> tuple[list[SharedPart], _Part]:
        inputs = {
            name: spec
            for tree, _ in self._trees
            for name, spec in _mapping(_mapping(tree.data).get("inputs")).items()
        }
        parts = [
            self._validate(_schema_of_include(tree), tree, path, inputs)
            for tree, path in self._trees[:-1]
        ]
        own = self._validate(schema, *self._trees[-1], inputs)
        if own is None or self._problems:
            raise InvalidRecipeError(self._problems)
        return [part for part in parts if part is not None], own

    def _validate(
        self, schema: type[_Part], tree: YamlTree, path: Path | None, inputs: dict[str, Any]
    ) -> _Part | None:
        if not tree.readable:
            return None
        context = RecipeContext(
            {name: _input_type(spec) for name, spec in inputs.items()},
            _slot_names(tree),
            partial(self._files.find, beside=path),
            self._budget,
            {name: _choices(spec) for name, spec in inputs.items()},
        )
        try:
            return schema.model_validate(tree.data, context=context)
        except ValidationError as error:
            self._report(tree, error)
            return None

    def _recipe(self, recipe_id: str) -> Recipe:
        included, own = self._validate_all(RecipeFile)
        parts = [*included, own]
        # The recipe's own inputs come first in a form, and win over included ones.
        inputs = own.inputs | {name: spec for part in parts for name, spec in part.inputs.items()}
        requirements = tuple(each for part in parts for each in part.requirements)
        resolved = {"include": (), "inputs": inputs, "requirements": requirements}
        whole = own.model_copy(update=resolved)
        if problems := [self._locate(mistake, parts) for mistake in trial_render(whole)]:
            raise InvalidRecipeError(problems)
        return self._versioned(recipe_id, whole)

    def _locate(self, mistake: Mistake, parts: Sequence[SharedPart]) -> Problem:
        """Trace a mistake in the resolved recipe back to the file that it came from."""
        if mistake.below[0] == "requirements":
            index = int(mistake.below[1])
            for part, (tree, _) in zip(parts, self._trees, strict=True):
                if index < len(part.requirements):
                    below = ("requirements", index, *mistake.below[2:])
                    return tree.locate(mistake._replace(below=below))
                index -= len(part.requirements)
        return self._trees[-1][0].locate(mistake)

    def _versioned(self, recipe_id: str, recipe: RecipeFile) -> Recipe:
        house_style, content = None, b""
        if recipe.style:
            path = self._files.find(recipe.style, beside=self._trees[-1][1])
            house_style, content = read_house_style(path, self._files), hashed_content(path)
        version = content_hash(recipe, content)
        return Recipe.model_construct(
            id=recipe_id, version=version, house_style=house_style, **dict(recipe)
        )

    def _report(self, tree: YamlTree, error: ValueError, path: KeyPath = ()) -> None:
        self._problems += [tree.locate(mistake) for mistake in explain(error, path)]


def _schema_of_include(tree: YamlTree) -> type[SharedPart]:
    return RecipeFile if "instructions" in _mapping(tree.data) else SharedPart


def _slot_names(tree: YamlTree) -> list[str] | None:
    slots = _mapping(tree.data).get("sources")
    if slots is None:
        return [DEFAULT_SLOT]
    return list(slots) if isinstance(slots, dict) else None


def _mapping(value: Any) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def _input_type(spec: Any) -> str:
    name = str((spec if isinstance(spec, str) else _mapping(spec).get("type")) or "string").lower()
    return name if name in get_args(InputType) else ""


def _choices(spec: Any) -> Sequence[str]:
    try:
        return Input.model_validate(spec).choices
    except ValidationError:  # It is reported where the input stands.
        return ()


def _require_shared_part(tree: YamlTree, name: str) -> None:
    # The mistakes of any other file in a recipe folder would quote what it holds.
    keys = tree.data.keys() if isinstance(tree.data, dict) else None
    if tree.problems or keys is None or not keys <= set(RecipeFile.known_keys()):
        cure = "Name another, or see its mistakes with `recipe validate` on the server."
        raise MistakesError(Mistake(f"'{name}' is not a shared part that works.", cure))


def _at_includes(problems: Iterable[Problem], tree: YamlTree) -> Iterator[Problem]:
    """Move each problem of a shared part to the line that includes it, without its folder."""
    for each in problems:
        if each.file == tree.file:
            yield each
        else:
            message = f"In {Path(each.file).name}, line {each.line}: {each.message}"
            yield tree.locate(Mistake(message, each.cure, ("include",)))


def _refuse_example_files(recipe: RecipeFile, tree: YamlTree) -> None:
    # An official dictionary passes as a file's name, but it is for `style` alone.
    places = [
        ("examples", index, "sources", slot, position)
        for index, example in enumerate(recipe.examples)
        for slot, sources in example.sources.items()
        for position, source in enumerate(sources)
        if source.file
    ]
    if places:
        raise InvalidRecipeError(tree.locate(no_files()._replace(below=each)) for each in places)
