"""What newsrooms call the columns of a dictionary."""

import re
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

_NAMES = {
    "avoid": """avoid|wrong|incorrect|bad|dont|dontuse|donotuse|dontwrite|not|insteadof|from|before
        |find|pattern|ng|banned|deprecated|misspelling|error|誤|誤り|誤用|誤表記|誤った|間違い|×|✕
        |避ける|使わない|禁止|非推奨|不可|修正前|変更前|置換前|変換前|訂正前|検索|ゆれ|揺れ""",
    "use": """use|right|correct|good|do|write|prefer|preferred|useinstead|instead|to|after|expected
        |replace|replacewith|replacement|suggestion|correction|ok|正|正しい|正解|正表記|○|〇|◯|使う
        |推奨|統一|言い換え|言いかえ|修正後|変更後|置換後|変換後|訂正後|置換""",
    "note": """note|notes|comment|comments|reason|why|remark|remarks|explanation|description
        |備考|メモ|注|注記|理由|説明|補足|コメント|解説""",
}
_ROLES = {name.strip(): role for role, names in _NAMES.items() for name in names.split("|")}
# 避ける表記 is 避ける, and "Preferred term (required)" is "preferred".
_PADDING = re.compile(
    r"\(.*\)|[\s_'’:*#-]|(?<=.)(?:表記|表現|用語|語句|言葉|語|例|words?|terms?|spelling|form)$"
)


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
