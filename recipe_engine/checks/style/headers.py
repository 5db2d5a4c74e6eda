"""What newsrooms call the columns of a dictionary."""

import re
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from recipe_engine.checks.lexicon import any_of, word_list


def _words(key: str) -> tuple[str, ...]:
    return word_list("en", f"style_columns.{key}") + word_list("ja", f"style_columns.{key}")


_ROLES = {name: role for role in ("avoid", "use", "note") for name in _words(role)}
# 避ける表記 is 避ける, and "Preferred term (required)" is "preferred".
_PADDING = re.compile(rf"\(.*\)|[\s_'’:*#-]|(?<=.){any_of(_words('padding'))}$")


class Columns(NamedTuple):
    avoid: int
    use: int | None
    note: int | None


def columns_named(cells: Sequence[str]) -> Columns | None:
    """None if the row is no header. "utilise,use" is none: one English word proves nothing."""
    roles = [_role(cell) for cell in cells]
    named = {role: roles.index(role) for role in roles if role}
    others = [index for index, cell in enumerate(cells) if cell and not roles[index]]
    telling = any(not cells[i].isascii() for i in named.values()) or cells[0].lower() == "avoid"
    if not named.keys() & {"avoid", "use"} or not (len(named) > 1 or telling):
        return None
    spare = iter(others)
    avoid, use = (named[role] if role in named else next(spare, None) for role in ("avoid", "use"))
    return None if avoid is None else Columns(avoid, use, named.get("note"))


def _role(cell: str) -> str | None:
    name = unicodedata.normalize("NFKC", cell[:40]).lower()
    return _ROLES.get(_PADDING.sub("", _PADDING.sub("", name)))
