"""Works out which input or source slot a column stands for."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from typing import Literal, NamedTuple

from recipe_engine.common.errors import RecipeEngineError
from recipe_engine.common.text import closest
from recipe_engine.library.schema import Recipe


class Field(NamedTuple):
    kind: Literal["input", "source"]
    name: str
    label: str | None
    required: bool

    def __str__(self) -> str:
        return f"'{self.name}' ({self.label})" if self.label else f"'{self.name}'"


def folded(text: str) -> str:
    """Drop case, width, spaces and hyphens, so that Max Words matches max_words."""
    return re.sub(r"[\s_\-\u200b]+", "", unicodedata.normalize("NFKC", text).casefold())


class TableColumns:
    """Matches columns to a recipe. The `given` inputs apply to every row, and so need no column."""

    def __init__(self, recipe: Recipe, given: Collection[str]) -> None:
        self._fields = [
            *(Field("source", name, s.label, s.required) for name, s in recipe.sources.items()),
            *(
                Field("input", name, each.label, each.required and name not in given)
                for name, each in recipe.inputs.items()
            ),
        ]
        by_label, by_name = defaultdict(list), defaultdict(list)
        for field in self._fields:
            by_label[folded(field.label or field.name)].append(field)
            by_name[folded(field.name)].append(field)
        self._by_heading = {key: each for key, each in (by_label | by_name).items() if key}

    def count_named(self, header: Iterable[str]) -> int:
        return len(self._named(header))

    def missing(self, header: Iterable[str]) -> list[Field]:
        named = self._named(header)
        return [field for field in self._fields if field.required and field not in named]

    def offer(self) -> str:
        return f"It takes: {', '.join(map(str, self._fields)) or 'none'}."

    def match(self, header: Sequence[str]) -> dict[int, Field]:
        """Map column places to fields. A slot may have several columns, an input only one."""
        faults = [
            f"No column is headed {field}. Add or rename one." for field in self.missing(header)
        ]
        used: dict[int, Field] = {}
        for place, heading in enumerate(header):
            match self._by_heading.get(folded(heading), []):
                case [field] if field.kind == "input" and field in used.values():
                    faults.append(f"Two columns are for the input {field}. Rename one.")
                case [field]:
                    used[place] = field
                case [first, second, *_]:
                    faults.append(f"The column '{heading}' may be {first} or {second}. Rename it.")
        if faults:
            has = f"The columns are: {', '.join(filter(None, header))}."
            raise RecipeEngineError("invalid_table", "\n".join([*faults, has]))
        return used

    def notes(self, header: Sequence[str]) -> list[str]:
        """Name the columns that are only carried through, since one may be misspelt."""
        named = self._named(header)
        left = {key: each[0] for key, each in self._by_heading.items() if each[0] not in named}
        unused = [heading for heading in header if folded(heading) not in self._by_heading]
        shown = []
        for heading in unused:
            near = closest(folded(heading), left)
            hint = f" (did you mean '{left[near].name}'?)" if near else ""
            shown.append(f"'{heading}'{hint}" if heading else "one with no heading")
        return [f"Columns not used, and carried through: {', '.join(shown)}."] if unused else []

    def _named(self, header: Iterable[str]) -> set[Field]:
        return {field for each in header for field in self._by_heading.get(folded(each), [])}
