"""Negations, and whether an ellipsis loses one."""

import re

from recipe_engine.checks.lexicon.scripts import is_japanese
from recipe_engine.checks.lexicon.speech import english, japanese

NOT = rf"(?:\b(?:not(?!\s+(?:only|just)\b)|{english('sense.negations')}|non(?=-))|n['’]t)\b"
NOT_JA = r"(?:な(?:い|かっ|く(?![なしすさ])|けれ)|ません|無い|無く|(?<![まはわ必])ず(?![っつれ]))"
# This may be one, as in 分からん and できへん.
DIALECT_NOT = re.compile("(?<=[らかわたまえれせけきへ])ん|ねえ")
DENIES_WHAT_FOLLOWS = re.compile(
    rf"""(?:{NOT}-?(?:\s+{english("sense.bridges")}\b){{0,6}}[\s"'“‘]*|[不非未無])\Z""",
    re.IGNORECASE,
)
_NEGATION = re.compile(f"{NOT}|{NOT_JA}", re.IGNORECASE)
_IDIOMS = re.compile(
    rf"""な(?:ければ|くては|いと)(?:な[らり]|いけ)(?:ない|ません)|(?:じゃ|では)ない(?:です|でしょう)?か(?!ら)
      | (?:しか|(?:(?<=る)|^)(?:ほか|他)は?|かも[し知]れ|[をも][え得]|違い|てなら
          |少|危|もったい|申し訳|すみ)(?:あり|ござい)?(?:ない|なく|なかっ|ません)
      | \b{english("sense.idioms")}\b""",
    re.VERBOSE | re.IGNORECASE,
)
_CLAUSE_END = re.compile(
    rf"""[.,;:!?。、—–()]|\b{english("sense.conjunctions")}\b
      | {japanese("sense.conjunctions")}|(?<=[すたるだ])が""",
    re.VERBOSE,
)


def without_idioms(text: str) -> str:
    """Put commas in place of what is negative in form only, so that positions stay."""
    return _IDIOMS.sub(lambda idiom: "、" * len(idiom[0]), text)


def negations(text: str) -> int:
    return len(_NEGATION.findall(without_idioms(text))) if _NEGATION.search(text) else 0


def clauses(text: str) -> list[str]:
    return _CLAUSE_END.split(without_idioms(text))


def drops_negation(gap: str) -> bool:
    """Say whether an ellipsis takes a negation from a clause that it keeps a part of."""
    parts = clauses(gap)
    if is_japanese(gap):
        # A negation ends its clause; an earlier one belongs to a word that is left out too.
        return bool(re.search(rf"{NOT_JA}(?:た|です|でした|[よね])*\s*\Z", parts[0]))
    dangling = any(DENIES_WHAT_FOLLOWS.search(each[-50:]) for each in parts if "." not in gap)
    return dangling or bool(negations(parts[0]) or negations(parts[-1]))
