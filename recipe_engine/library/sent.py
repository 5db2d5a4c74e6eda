"""YAML from outside must learn nothing of the server's files, even from its errors."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from recipe_engine.common.yaml.problems import InvalidRecipeError, Mistake, MistakesError, Problem
from recipe_engine.common.yaml.tree import YamlTree
from recipe_engine.library.files import no_files
from recipe_engine.library.schema import RecipeFile


def require_shared_part(tree: YamlTree, name: str) -> None:
    """The mistakes of any other file in a recipe folder would quote what it holds."""
    keys = tree.data.keys() if isinstance(tree.data, dict) else None
    if tree.problems or keys is None or not keys <= set(RecipeFile.known_keys()):
        cure = "Name another, or see its mistakes with `recipe validate` on the server."
        raise MistakesError(Mistake(f"'{name}' is not a shared part that works.", cure))


def at_includes(problems: Iterable[Problem], sent: YamlTree) -> Iterator[Problem]:
    """A problem in a shared part goes to the line that includes it, without the part's folder."""
    for each in problems:
        if each.file == sent.file:
            yield each
        else:
            message = f"In {Path(each.file).name}, line {each.line}: {each.message}"
            yield sent.locate(Mistake(message, each.cure, ("include",)))


def refuse_example_files(recipe: RecipeFile, sent: YamlTree) -> None:
    """An official dictionary passes as a file's name, but it is for `style` alone."""
    places = [
        ("examples", index, "sources", slot, position)
        for index, example in enumerate(recipe.examples)
        for slot, sources in example.sources.items()
        for position, source in enumerate(sources)
        if source.file
    ]
    if places:
        raise InvalidRecipeError(sent.locate(no_files()._replace(below=each)) for each in places)
