"""The people whom a text mentions, and their names without titles and roles."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import islice

from recipe_engine.checks.document.index import LetterIndex
from recipe_engine.checks.document.mapped import Range
from recipe_engine.checks.lexicon import speech as v
from recipe_engine.checks.lexicon.scripts import HIRAGANA, KANJI, KATAKANA, is_japanese

ROLE_JA = re.compile(f"{v.ROLES_JA}|{v.HONORIFICS_JA}")
# A letter of a Japanese name. A given name may also be in hiragana.
LETTER_JA = f"[{KANJI}{KATAKANA}・=A-Z]"
_PARTICLE = v.english("people.particles")
_CAPITAL = f"[{''.join(filter(str.isupper, map(chr, range(0x250))))}]"
# How a word of a name opens: Lee, Łukasz, deGrasse, van der Berg, al-Sisi, d'Arcy.
NAME_OPENING = rf"(?:(?:{_PARTICLE}[ -]?){{1,2}}|[dl]['’])?{_CAPITAL}"

# Ann van Dyke and Tom van Berg have no name in common. Ben Lee and Al Gore keep theirs.
_LEADING_PARTICLE = re.compile(rf"\b(?!Ben |Al )(?i:{_PARTICLE})[ -](?=\w)")
_PART = re.compile(
    rf"[a-zß-ɏ]{{2,}}|[{KATAKANA}]{{2,}}(?<!ヶ)|[{KANJI}ヶ]+|(?!の)[{HIRAGANA}]{{2,}}"
)
_OFFICE = re.compile(rf"{v.japanese('people.offices')}\Z|\A[同前元両各]|\A彼女?\Z|\A私\Z")
_ALSO_NAMES = v.english_set("people.also_names")
_NO_NAMES = v.TITLES | v.FUNCTION_WORDS | v.english_set("people.roles people.suffixes")
_NO_NAME_JA = re.compile(v.japanese("speech.no_names"))

_HONORIFIC_JA = re.compile(rf"{v.HONORIFICS_JA}\Z")
_TITLE = f"(?i:{v.english('people.honorifics people.titles people.also_names')})"
_ROLE_BEFORE = re.compile(rf"(?:\b{_TITLE}[.,]?\s(?:[A-Z][\w-]+\s)?|{v.ROLES_JA}[の: ・])\Z")
_ROLE_AFTER = re.compile(
    rf",\s(?:\d\d,|(?:[\w'’]+\s){{0,4}}?{_TITLE}\b)|{LETTER_JA}{{0,6}}?(?:{ROLE_JA.pattern})"
)
_NAME_BEFORE = re.compile(rf"(?:[A-Z][\w-]*+[ ]|[A-Z]\w?\.[ ]|[{KANJI}{KATAKANA}・]|(?<=長)の)*\Z")
_NAME_AFTER = re.compile(
    rf"(?:[ ][A-Z][\w-]*|[ ]?[{KANJI}{KATAKANA}・]|[ ]?\([^()]*\)|,[ ][a-z][\w '’]*)*"
    rf"(?:[ ]?[{HIRAGANA}]{{2,4}})?"
)
_MOST_MENTIONS = 12


class People:
    """What a text shows of a name: whether it is a person's, and what else they are called."""

    def __init__(self, text: str, index: LetterIndex) -> None:
        self._text, self._index = text, index
        self.mentions = cache(self._mentions)

    def _mentions(self, name: str) -> list[Range]:
        """Find the first few places that have the last part of a name."""
        parts = name_parts(name)
        found = self._index.occurrences(parts[-1]) if parts else ()
        whole = (each for each in found if is_japanese(name) or self._is_capital_word(*each))
        return list(islice(whole, _MOST_MENTIONS))

    def _is_capital_word(self, start: int, end: int) -> bool:
        return not self._text[start:end].islower() and not self._text[end : end + 1].isalpha()

    def other_names(self, name: str) -> Iterator[str]:
        """Give each mention with the names and titles that adjoin it."""
        for start, end in self.mentions(name):
            before = _NAME_BEFORE.search(self._text, max(0, start - 24), start)
            after = _NAME_AFTER.match(self._text, end, end + 50)
            yield self._text[before.start() if before else start : after.end() if after else end]

    def is_person(self, name: str) -> bool:
        """Go by a title or a role. Capitals alone could be a company's, or a heading's."""
        if not (parts := name_parts(name)):
            return False
        mentions = self.mentions(name)
        if _HONORIFIC_JA.search(name):
            # Hiragana before さん may be any word, unless the text has it too.
            return bool(mentions) or not re.match(f"[{HIRAGANA}]", parts[0])
        if has_title(name) and not is_japanese(name):
            return True
        if not mentions and is_japanese(name):
            # A full name, or a surname before a role, as against a place before one: 霞ヶ原市長.
            return has_title(name) and len(parts[-1]) in (2, 4)
        return (not mentions and len(parts) == 2) or any(
            _ROLE_BEFORE.search(self._text, max(0, start - 40), start)
            or _ROLE_AFTER.match(self._text, end)
            for start, end in mentions
        )


@lru_cache(maxsize=1024)
def name_parts(label: str) -> tuple[str, ...]:
    """Give ("dale", "pruitt") of "SHERIFF DALE PRUITT", and nothing of "Speaker 2" or 広報部長."""
    bare = _LEADING_PARTICLE.sub("", ROLE_JA.sub(" ", _NO_NAME_JA.sub(" ", label))).lower()
    parts = _PART.findall(bare)
    if v.BODIES.intersection(parts[-1:]):
        return ()
    # Judge is a title before a name, and a name after one.
    parts = [part for part in parts[:-1] if part not in _ALSO_NAMES] + parts[-1:]
    return tuple(part for part in parts if part not in _NO_NAMES and not _is_office(part))


def _is_office(part: str) -> bool:
    """Surnames end as places do (中村, 高市), and a name may stand before an office (柳沢財政)."""
    office = _OFFICE.search(part)
    return office is not None and office.start() == 0 and (len(part) <= 2 or part[0] == "同")


def are_one_person(one: str, other: str) -> bool:
    """Say whether two labels could name the same person."""
    ours, theirs = name_parts(one), name_parts(other)
    if not (ours and theirs):
        return one.lower() in other.lower() or other.lower() in one.lower()
    return any(_are_alike(a, b) for a in ours for b in theirs)


def are_namesakes(one: str, other: str) -> bool:
    """Tell Ann Lee from Tom Lee, and 山田太郎 from 山田花子. "Lee" alone could be either."""
    ours, theirs = name_parts(one), name_parts(other)
    is_full = min(len(ours), len(theirs)) > 1 or is_japanese(one)
    first, second = "".join(ours), "".join(theirs)
    return is_full and first not in second and second not in first


def _are_alike(one: str, other: str) -> bool:
    if not is_japanese(one):
        return _unaccented(one) == _unaccented(other)
    shares_surname = one[0] > "ん" and (one[:2] in other or other[:2] in one)
    return one in other or other in one or shares_surname


def _unaccented(word: str) -> bytes:
    return unicodedata.normalize("NFKD", word).encode("ascii", "ignore")


def has_title(label: str) -> bool:
    words = re.findall("[a-z]+", label.lower())
    is_titled = v.TITLES.intersection(words) or _ALSO_NAMES.intersection(words[:-1])
    return bool(is_titled or ROLE_JA.search(label))
