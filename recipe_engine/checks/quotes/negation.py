"""Negations, and whether leaving words out of a quote loses one."""

import re

from recipe_engine.checks.lexicon.speech import either

_NOT = r"""(?:\b(?:not(?!\s+(?:only|just)\b)|no|never|cannot|nobody|none|nothing|nowhere|neither
    |nor|hardly|scarcely|barely|without|non(?=-))|n['’]t)\b"""
_NOT_JA = r"(?:な(?:い|かっ|く(?![なしすさ])|けれ)|ません|無い|無く|(?<![まはわ必])ず(?![っつれ]))"
_NEGATION = re.compile(f"{_NOT}|{_NOT_JA}", re.IGNORECASE | re.VERBOSE)
# Negative in form only.
_IDIOMS = re.compile(
    r"""な(?:ければ|くては|いと)(?:な[らり]|いけ)(?:ない|ません)|(?:じゃ|では)ない(?:です|でしょう)?か(?!ら)
      | (?:しか|かも[し知]れ|[をも][え得]|違い|てなら|少|危|もったい|申し訳|すみ)(?:あり|ござい)?
        (?:ない|なく|なかっ|ません)
      | \bor\s+not\b | \bno\s+doubt\b""",
    re.VERBOSE,
)
_REFUSAL = re.compile(
    r"\b(?:den[iy]|refus|reject|rul\w+ out|disput|doubt|dismiss)|否定|拒|打ち消", re.IGNORECASE
)
_CLAUSE_END = re.compile(
    r"""[.,;:!?。、—–()]|\b(?:and|but|because|although|though|while|which|who|when|if)\b
      | から|ので|けど|けれど|のに|ため|ように|(?<=[すたるだ])が""",
    re.VERBOSE,
)
_AUXILIARY = either("am is are was were do does did have has had will would can could should must")
# Words that pass a negation on to what follows: "not going to …", "don't think that …".
_BRIDGE = either("""
    a an the any to be been that going gonna think believe say saying true mean expect plan
    planning intend want ever even really yet at all one longer way will would is are was has have
""")
_DENIES_WHAT_FOLLOWS = re.compile(
    rf"""(?:{_NOT}-?(?:\s+{_BRIDGE}\b){{0,4}}[\s"'“‘]*|[不非未無])\Z""", re.IGNORECASE | re.VERBOSE
)
_ENDS_WITH_AUXILIARY = re.compile(rf"(?:\b{_AUXILIARY}|['’](?:m|re|s|ve|ll|d))\Z", re.IGNORECASE)
_OPENS_WITH_NOT = re.compile(rf"\s*{_NOT}", re.IGNORECASE | re.VERBOSE)
_DENIES_WHAT_PRECEDES = re.compile(rf"」?(?:[ぁ-ん思考言訳]|予定|必要|出来){{0,10}}?{_NOT_JA}")
_NEW_SENTENCE = re.compile(r"""(?!I\b)[A-Z]""")
_PRONOUN = re.compile(r"(?:I|we|you|he|she|it|they|that|the)\b", re.IGNORECASE)


def negations(text: str) -> int:
    return len(_NEGATION.findall(_IDIOMS.sub(" ", text)))


def denies(text: str) -> bool:
    """Whether the reporter's own words could carry a negation that the quote leaves outside."""
    return bool(negations(text) or _REFUSAL.search(text))


def negation_before(text: str, start: int) -> int | None:
    """The start of a negation that governs the words at `start`."""
    lowest = max(0, start - 50)
    if not (found := _DENIES_WHAT_FOLLOWS.search(text, lowest, start)):
        return None
    # A heading ends without a full stop, and captions write "no we will" without a comma.
    if "\n" in found[0] and (_NEW_SENTENCE.match(text, start) or found[0][-1] in '"“'):
        return None
    if found[0].strip().lower() == "no" and _PRONOUN.match(text, start):
        return None
    return found.start()


def negation_after(text: str, end: int) -> int | None:
    """The end of a negation that governs the words up to `end`."""
    if found := _OPENS_WITH_NOT.match(text, end, end + 40):
        return found.end() if _ENDS_WITH_AUXILIARY.search(text, max(0, end - 8), end) else None
    after = text[end : end + 30]
    found = _DENIES_WHAT_PRECEDES.match(_clauses(after.replace("\n", ""))[0])
    return end + found.end() + after.count("\n", 0, found.end()) if found else None


def drops_negation(gap: str) -> bool:
    """Whether an ellipsis takes a negation from a clause that it keeps a part of."""
    clauses = _clauses(gap)
    if re.search("[ぁ-ん]", gap):
        # A negation ends its clause; an earlier one belongs to a word that is left out too.
        return bool(re.search(rf"{_NOT_JA}(?:た|です|でした|[よね])*\s*\Z", clauses[0]))
    dangling = any(_DENIES_WHAT_FOLLOWS.search(each[-50:]) for each in clauses if "." not in gap)
    return dangling or bool(negations(clauses[0]) or negations(clauses[-1]))


def _clauses(text: str) -> list[str]:
    return _CLAUSE_END.split(_IDIOMS.sub("、", text))
