"""Rewrite a recipe file's YAML for saving, so that it names no file that must stay behind."""

import io
import re
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap, CommentedSeq
from ruamel.yaml.emitter import RoundTripEmitter
from ruamel.yaml.nodes import ScalarNode
from ruamel.yaml.resolver import VersionedResolver
from ruamel.yaml.scalarstring import LiteralScalarString

from recipe_engine.common.encodings import decode
from recipe_engine.common.yaml.section import as_list
from recipe_engine.common.yaml.tree import MAX_CHARACTERS
from recipe_engine.common.yaml.typing_slips import mend_slips
from recipe_engine.library.files import (
    BORROWED,
    RecipeFiles,
    leaves_its_folder,
    official_dictionaries,
)


class _AsTyped(VersionedResolver):
    """Writes `True` and `010` back as typed, as a recipe's values have no YAML types."""

    def resolve(self, kind: Any, value: Any, implicit: Any) -> Any:
        if kind is ScalarNode and value:
            return self.DEFAULT_SCALAR_TAG
        return super().resolve(kind, value, implicit)


class _WithBraces(RoundTripEmitter):
    """Writes every brace, or [{a: b}] would come back as [a: b]."""

    def expect_flow_mapping(
        self, single: bool | None = False, force_flow_indent: bool | None = False
    ) -> None:
        super().expect_flow_mapping(False, force_flow_indent)


def portable_yaml(path: Path, folders: Sequence[Path], text_of: Callable[[Path], str]) -> str:
    """Return a valid recipe file's YAML in a form that can be saved, with its comments kept."""
    text = (decode(path.read_bytes()) or "").removeprefix("\ufeff")
    # A valid recipe may hold unseen spaces that YAML itself refuses.
    text, _ = mend_slips(re.sub(r"\r\n?", "\n", text), tab_width=2)
    files, yaml = RecipeFiles(folders, home=path.parent), _round_trip()
    recipe = next(yaml.load_all(text))  # A closing '---' starts an empty document.
    before = _dumped(yaml, recipe)
    for example in filter(_is_mapping, as_list(recipe.get("examples"))):
        if _is_mapping(example.get("sources")):
            _inline(example["sources"], lambda name: text_of(files.find(name, path)))
    names = [str(name) for name in as_list(recipe.get("include") or [])]
    if any(map(leaves_its_folder, names)):
        recipe["include"] = [files.name_in_folders(files.find_include(n, path)) for n in names]
    _name_the_dictionary(recipe, files, path)
    after = _dumped(yaml, recipe)
    return text if after == before else after


def _inline(node: CommentedMap | CommentedSeq, text_of: Callable[[str], str]) -> None:
    """Put text for each file below `node`, in a layout that can hold a block of lines."""
    node.fa.set_block_style()
    if isinstance(node, CommentedMap) and _is_given(node.get("file")):
        text = text_of(node.pop("file"))
        node["text"] = LiteralScalarString(text.rstrip("\n") + "\n")
        if comment := node.ca.items.pop("file", None):
            node.ca.items["text"] = comment
    for child in node.values() if isinstance(node, CommentedMap) else node:
        if isinstance(child, CommentedMap | CommentedSeq):
            _inline(child, text_of)


def _name_the_dictionary(recipe: CommentedMap, files: RecipeFiles, path: Path) -> None:
    if not _is_given(recipe.get("style")):
        return
    dictionary = files.find(recipe["style"], path)
    official = (n for n, p in official_dictionaries().items() if p.samefile(dictionary))
    if (name := next(official, BORROWED + path.stem)) != recipe["style"]:
        recipe["style"] = name


def _is_mapping(value: object) -> bool:
    return isinstance(value, CommentedMap)


def _is_given(value: object) -> bool:
    return isinstance(value, str) and value.lower() not in ("~", "null")


def _round_trip() -> YAML:
    yaml = YAML()
    yaml.Resolver = _AsTyped
    yaml.Emitter = _WithBraces
    yaml.preserve_quotes = True
    yaml.width = MAX_CHARACTERS
    yaml.indent(mapping=2, sequence=4, offset=2)
    return yaml


def _dumped(yaml: YAML, recipe: CommentedMap) -> str:
    stream = io.StringIO()
    yaml.dump(recipe, stream)
    return stream.getvalue()
