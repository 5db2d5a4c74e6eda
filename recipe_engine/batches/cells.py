"""Turns a row's cells into a request."""

import os
import re
import unicodedata
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from functools import cached_property
from pathlib import Path, PureWindowsPath

from recipe_engine.batches.columns import Field, folded
from recipe_engine.batches.table import Row
from recipe_engine.common.errors import NotFoundError, RecipeEngineError
from recipe_engine.common.text import closest
from recipe_engine.library.schema import Recipe
from recipe_engine.runs.request import RunRequest, new_request
from recipe_engine.sources.grids import Number
from recipe_engine.sources.reading import read_file, read_text
from recipe_engine.sources.source import Source

_LONGEST_NAME = 255
_SUFFIXES = (
    "txt|md|markdown|csv|tsv|x?html?|vtt|srt|eml|msg|pdf|docx?|pptx?|xls[xm]?|rtf|od[tsp]|json|xml"
    "|zip|png|jpe?g|mp[34]|m4a|wav"
)
# Words and a usual suffix, or one word and any suffix. No sentence ends like that.
_LIKE_A_FILE = re.compile(
    rf"(?!.*(。|://))(.+\.({_SUFFIXES})|\S+\.[a-z][a-z0-9]{{0,4}})", re.IGNORECASE
)
_ADDRESS = re.compile(r"https?://[!-~]+", re.IGNORECASE)
_FORMULA_FAULT = re.compile(r"#(N/A|(REF|VALUE|DIV/0|NUM|NULL|SPILL|CALC)!|NAME\?)")
_TIME_OF_DAY = re.compile(r"[ T]\d\d?:\d\d(:\d\d)?$")


class NamedFiles(ABC):
    """Holds the files that a table's cells may name."""

    def sources_in(self, cell: str, label: str) -> list[Source]:
        """Read the files that the cell names, one a line, or else take its text as the source."""
        lines = [line.strip().strip('"') for line in cell.splitlines() if line.strip()]
        if _ADDRESS.fullmatch(cell.strip()):
            message = f"{cell.strip()} is not fetched. Save the page beside the table, and name it."
            raise NotFoundError("source_not_found", message)
        if all(map(self._is_meant_as_a_file, lines)):
            return [self._source(line) for line in lines]
        return [read_text(cell, label)]

    def _is_meant_as_a_file(self, line: str) -> bool:
        if len(line) > _LONGEST_NAME:
            return False
        looks_so = _LIKE_A_FILE.fullmatch(unicodedata.normalize("NFKC", line))
        return bool(looks_so) or self._has(line)

    @abstractmethod
    def _has(self, name: str) -> bool: ...

    @abstractmethod
    def _source(self, name: str) -> Source: ...


class Uploads(NamedFiles):
    def __init__(self, sources: Sequence[Source]) -> None:
        self._sources = sources

    def _has(self, name: str) -> bool:
        return bool(self._named(name))

    def _source(self, name: str) -> Source:
        match self._named(name):
            case [source]:
                return source
            case []:
                message = f"The file '{name}' has not been added. Add it, or check its name."
            case _:
                message = f"Several of the files may be '{name}'. Give each a name of its own."
        raise NotFoundError("source_not_found", message)

    def _named(self, name: str) -> list[Source]:
        # An upload has no folder, so a cell's is left out.
        wanted = _letters(PureWindowsPath(name).name)
        whole = [each for each in self._sources if _letters(each.name) == wanted]
        return whole or [each for each in self._sources if _letters(Path(each.name).stem) == wanted]


class Folder(NamedFiles):
    """Reads the files beside a table and no others, as the table may be someone else's."""

    def __init__(self, path: Path) -> None:
        self._path = path.resolve()
        self.read: dict[Path, Source] = {}
        self.named: set[Path] = set()

    def _has(self, name: str) -> bool:
        return _letters(name) in self._by_letters or bool(self._file(name))

    def _file(self, name: str) -> Path | None:
        # Windows writes \ between folders, and macOS may store が as two characters.
        plain = name.replace("\\", "/")
        spellings = name, *(unicodedata.normalize(form, plain) for form in ("NFC", "NFD"))
        paths = (self._path / each for each in spellings)
        return next((path for path in paths if os.path.isfile(path)), None)  # noqa: PTH113 - Path.is_file raises on a long name

    def _source(self, name: str) -> Source:
        if (file := self._file(name)) is None:
            near = _letters(name) if _letters(name) in self._by_letters else None
            near = near or closest(_letters(name), self._by_letters)
            cure = f"Did you mean '{self._by_letters[near]}'?" if near else "Check the name."
            message = f"There is no file '{name}' beside the table. {cure}"
            raise NotFoundError("source_not_found", message)
        self.named.add(file)
        if not file.resolve().is_relative_to(self._path):
            message = f"'{name}' is outside the table's folder. Copy it there."
            raise NotFoundError("source_not_found", message)
        if file not in self.read:
            self.read[file] = read_file(file)
        return self.read[file]

    @cached_property
    def _by_letters(self) -> dict[str, str]:
        """Index the files by their letters, to find a name that lacks its suffix or its dot."""
        files = sorted(filter(os.path.isfile, self._path.glob("*")))
        found = {_letters(name): file.name for file in files for name in (file.stem, file.name)}
        return {letters: name for letters, name in found.items() if letters}


class RowReader:
    """Makes each row's request. A cell that is filled in wins over the `shared` inputs."""

    def __init__(
        self,
        recipe: Recipe,
        used: Mapping[int, Field],
        shared: Mapping[str, object],
        files: NamedFiles,
    ) -> None:
        self._recipe = recipe
        self._used = used
        self._shared = shared
        self._files = files

    def request_for(self, row: Row) -> RunRequest:
        if row.spills:
            raise _invalid_row(
                "It has more cells than the header. Put a cell that holds the separator in quotes."
            )
        filled = [(field, row.cells[at]) for at, field in self._used.items() if row.cells[at]]
        if not filled:
            names = ", ".join(dict.fromkeys(map(str, self._used.values())))
            raise _invalid_row(f"It has nothing under {names}. Fill it in, or remove it.")
        inputs, sources = dict(self._shared), list[tuple[str | None, Source]]()
        for field, cell in filled:
            if _FORMULA_FAULT.fullmatch(cell):
                raise _invalid_row(f"The cell under {field} shows {cell}. Mend its formula.")
            if field.kind == "input":
                inputs[field.name] = _value(cell, self._recipe.inputs[field.name].type)
            else:
                found = self._files.sources_in(cell, field.label or field.name)
                sources += [(field.name, source) for source in found]
        return new_request(self._recipe, inputs, sources, None)


def _value(cell: str, kind: str) -> str:
    # 12.5% is stored as 0.125, and either number may be meant.
    if kind in ("integer", "number") and isinstance(cell, Number) and "%" not in cell:
        return cell.plain
    return _TIME_OF_DAY.sub("", cell.strip()) if kind == "date" else cell.strip()


def _letters(name: str) -> str:
    return re.sub(r"[.,](?=.)", "", folded(name))


def _invalid_row(message: str) -> RecipeEngineError:
    return RecipeEngineError("invalid_row", message)
