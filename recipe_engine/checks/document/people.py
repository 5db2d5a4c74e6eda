"""The names of speakers, without their titles and roles."""

import re
import unicodedata
from functools import lru_cache

from recipe_engine.checks.lexicon import speech as v

ROLE_JA = re.compile(f"{v.ROLES_JA}|{v.HONORIFICS_JA}")
_PARTICLES = "al ap ben bin bint da das de del della den der di do dos du el ibn la le ter van von"
_PARTICLE = v.either(_PARTICLES)
_CAPITAL = f"[{''.join(filter(str.isupper, map(chr, range(0x250))))}]"
# How a word of a name opens: Lee, Łukasz, deGrasse, van der Berg, al-Sisi, d'Arcy.
NAME_OPENING = rf"(?:(?:{_PARTICLE}[ -]?){{1,2}}|[dl]['’])?{_CAPITAL}"
# Ann van Dyke and Tom van Berg have no name in common. Ben Lee and Al Gore keep theirs.
_LEADING_PARTICLE = re.compile(rf"\b(?!Ben |Al )(?i:{_PARTICLE})[ -](?=\w)")
_PART = re.compile(r"[a-zß-ɏ]+|[ァ-ー]{2,}|[一-龥々ヶ]+")
_OFFICE = re.compile(rf"{v.OFFICES_JA}\Z|\A[同前元両各]|\A彼女?\Z|\A私\Z")
_NO_NAMES = v.TITLES | v.ROLES | v.FUNCTION_WORDS


@lru_cache(maxsize=1024)
def name_parts(label: str) -> tuple[str, ...]:
    """("dale", "pruitt") of "SHERIFF DALE PRUITT", and nothing of "Speaker 2" or 広報部長."""
    bare = _LEADING_PARTICLE.sub("", ROLE_JA.sub(" ", label)).lower()
    parts = [part for part in _PART.findall(bare) if len(part) > 1 or not part.isascii()]
    if v.BODIES.intersection(parts[-1:]):
        return ()
    return tuple(part for part in parts if part not in _NO_NAMES and not _is_office(part))


def _is_office(part: str) -> bool:
    """Surnames end as places do (中村, 高市), and a name may stand before an office (柳沢財政)."""
    office = _OFFICE.search(part)
    return office is not None and office.start() == 0 and (len(part) <= 2 or part[0] == "同")


def are_one_person(one: str, other: str) -> bool:
    """Whether two labels could name the same person."""
    ours, theirs = name_parts(one), name_parts(other)
    if not (ours and theirs):
        return one.lower() in other.lower() or other.lower() in one.lower()
    return any(_are_alike(a, b) for a in ours for b in theirs)


def _are_alike(one: str, other: str) -> bool:
    if one < "\u3000":
        return _unaccented(one) == _unaccented(other)
    return one in other or other in one or one[:2] in other or other[:2] in one


def _unaccented(word: str) -> bytes:
    return unicodedata.normalize("NFKD", word).encode("ascii", "ignore")


def has_title(label: str) -> bool:
    return bool(v.TITLES.intersection(re.findall("[a-z]+", label.lower())) or ROLE_JA.search(label))
