"""To whom the words around a quote give it."""

import re
from collections.abc import Iterator

from recipe_engine.checks.document.people import NAME_OPENING, ROLE_JA, has_title, name_parts
from recipe_engine.checks.lexicon import speech as v
from recipe_engine.checks.lexicon.scripts import HIRAGANA, KANJI, KATAKANA, is_japanese
from recipe_engine.checks.quotes.quotations import OTHER, Quotation, sentence_ends

# The names that the speaker could have. None for "she", "a spokesman" or 同氏.
Names = tuple[str, ...]

_VERB = re.compile(rf"\b(?:{v.SAYS}|{v.DESCRIBES})\b")
_INVERTED = re.compile(rf",? ?(?:(?!told|tell){v.SAYS}|according to|[—–―]+|--) ?(?=\w)")
_ACCORDING = re.compile(r"(?:[Aa]ccording to|[Ii]n the words of) ([^,]+)")
_SUBJECT_END = re.compile(
    rf"\b(?:who|when|after|before|as|while|during|adding|but|and(?= [a-z]))\b|[{OTHER};:]"
)
_PRONOUN = re.compile(r"\b(?:he|she|they|it)(?: \w+)? ?\Z", re.IGNORECASE)
_SAME_SUBJECT = re.compile(r"\b(?:and|but|then)(?: also| later)? \Z")
_CAPITALS = re.compile(
    rf"(?:\b(?!{NAME_OPENING})(\w+) )?(\b{NAME_OPENING}[\w.'’-]*(?: {NAME_OPENING}[\w.'’-]*)*)"
)
_NOT_THE_SUBJECT = v.english_set("speech.prepositions")

_LETTER = f"[{KANJI}{KATAKANA}・=A-Za-z]"
# A given name in hiragana shows by the title after it: 倉本さやかさん, 妻のさやかさん.
_GIVEN = rf"(?!の)[{HIRAGANA}]{{2,4}}?(?:{ROLE_JA.pattern})"
_PERSON = (
    rf"(?:{_LETTER}{{1,24}}(?:{_GIVEN}|さん|ちゃん|くん)?"
    rf"|(?<![^\W{KANJI}のとはも])(?![とはも][{HIRAGANA}]{{3}}さん){_GIVEN})"
)
# 山田社長のコメント: names 山田社長.
_REMARK_JA = re.compile(
    rf"(?:から)?の?{v.japanese('speech.remarks')}(?:[】>)]?:|[】>)]|は?[、,]?)\Z"
)
_AGE = r"(?:\([^()]{1,20}\))?"
_OF = rf"(?:[^、,。{OTHER}]{{1,20}}の)?"
_SUBJECT_JA = re.compile(
    rf"(?<!{_LETTER})({_PERSON})ら?{_AGE}(は|によると|によれば|(?:[がもの:]|から[はも]?)(?=[、,]?\Z)|\Z)"
)
_LATER_SUBJECT_JA = re.compile(
    rf"""[、,]?(?:など)?と[、,]? (?:
          {_OF}({_PERSON}){_AGE}(?:[はがも。]|\Z)                         # と山田氏は話す
        | [^、,。{OTHER}]{{1,12}}?[するたう](?:の[はが])?[、,]?{_OF}       # と話すのは山田さん
          ({_PERSON})(?<=[氏ん長授督手将士事員]){_AGE}(?:だ|です)?(?:[。は]|\Z))
      | \({_OF}({_PERSON})\)
      | 。{_OF}({_PERSON}){_AGE}は(?![^。]*(?:こ[のれ]|そ[のれ]|{OTHER}))
        [^。]*?(?:そう|こう|{v.SAYS_JA})
      | [—―]+({_PERSON})。?\Z""",
    re.VERBOSE,
)
_ANOTHER_CLAUSE_JA = re.compile(r"(?:が[、,]|一方)(?=.*は)")


def attributed(quotations: list[Quotation], index: int, *, follow_pronouns: bool = False) -> Names:
    """A quote with no attribution of its own shares that of the one it goes on from."""
    for each in range(index, max(-1, index - 8), -1):
        quotation = quotations[each]
        names = _own(quotation)
        if names or (names is not None and not (follow_pronouns and _has_pronoun(quotation))):
            return names or ()
        if not _goes_on(quotation, across_paragraphs=names is not None):
            break
    if index + 1 < len(quotations) and quotations[index + 1].continues:
        return _own(quotations[index + 1]) or ()
    return ()


def _has_pronoun(quotation: Quotation) -> bool:
    frame = quotation.before + " " + quotation.after
    return re.search(rf"\b(?:[Hh]e|[Ss]he) (?:\w+ )?{v.SAYS}", frame) is not None


def _goes_on(quotation: Quotation, *, across_paragraphs: bool) -> bool:
    if (link := quotation.link) is None or quotation.continues:
        return quotation.continues
    if not across_paragraphs and ("\n\n" in link or link.endswith("\n") or not link.strip()):
        return False
    # Nothing stands between them but the rest of the first one's sentence.
    rest = link[next(sentence_ends(link.rstrip()), len(link)) :]
    return not rest.strip() or (across_paragraphs and " ".join(rest.split()) == quotation.before)


def _own(quotation: Quotation) -> Names | None:
    """None if nobody at all is said to speak."""
    if is_japanese(quotation.before + quotation.after):
        if quotation.before and quotation.after.startswith("。"):
            return _in_japanese(quotation.before.replace(" ", ""), "")
        return _in_japanese(quotation.before.replace(" ", ""), quotation.after.replace(" ", ""))
    is_whole = (
        quotation.words[-1:] in ",!?" or quotation.after[:1] in ",—–―-" or not quotation.before
    )
    is_introduced = _VERB.search(quotation.before.rpartition(OTHER)[2]) is not None
    subject = _subject_after(quotation.after) if is_whole and not is_introduced else None
    if subject is None:
        subject = _subject_before(quotation.before)
    return None if subject is None else tuple(_names(subject))


def _subject_after(after: str) -> str | None:
    if inverted := _INVERTED.match(after):
        return _SUBJECT_END.split(after[inverted.end() :])[0]
    verb = _VERB.search(after.partition(OTHER)[0])
    if not verb or re.match(r",? ?(?:and|but|while|which|although)\b", after):
        return None
    return _subject_of(after[: verb.start()])


def _subject_before(before: str) -> str | None:
    if according := _ACCORDING.search(before):
        return according[1]
    verbs = list(_VERB.finditer(before))
    if not verbs:
        # "Lee was blunt: …", but "Lee heard from Khan: …" could be either.
        return before if before.endswith(":") else None
    subjects, done = [], 0
    for verb in verbs:
        clause = before[done : verb.start()]
        if verb[0].endswith("ing"):
            subjects.append(re.sub(r"\b(?:for|of|at) ", "", clause))
        elif not (done or clause.strip()):
            subjects.append(before[verb.end() :])
        elif done and _SAME_SUBJECT.search(clause):
            subjects.append(clause)
        elif any(_names(subject := _subject_of(clause))):
            subjects.append(subject)
        else:
            return ""
        done = verb.end()
    # "Lee said Khan wanted "…"" may quote either.
    return " ; ".join([*subjects, "" if before[-1] in ",:" else before[done:]])


def _subject_of(clause: str) -> str:
    """Without what leads up to it, or a clause that describes it."""
    clause = re.sub(r", (?:who|whose|which)\b[^,]*,", ",", clause)
    if pronoun := _PRONOUN.search(clause):
        return pronoun[0]
    return clause if clause.rstrip().endswith(",") else re.split(r"[,;] |\bbut ", clause)[-1]


def _names(subject: str) -> Iterator[str]:
    for found in _CAPITALS.finditer(subject):
        words = found[2].rstrip(".").split()
        lead = (found[1] or "").lower()
        while words and words[0].lower() in v.FUNCTION_WORDS:
            lead = words.pop(0).lower()
        name = re.split(r"['’]s\b|(?<=s)['’]", " ".join(words))[-1].strip()
        is_subject = lead not in _NOT_THE_SUBJECT or (lead == "the" and has_title(name))
        if is_subject and name_parts(name):
            yield re.sub(r"- ", "", name)


def _in_japanese(before: str, after: str) -> Names | None:
    if later := _LATER_SUBJECT_JA.match(after.lstrip(OTHER)):
        name = later[later.lastindex or 0]
        # Not the subject in と笑顔。 or と期待は大きい。
        if ROLE_JA.search(name) or not _SUBJECT_JA.search(before):
            return (name,) if name_parts(name) else ()
    names: list[str] = []
    before = _REMARK_JA.sub(":", before)
    subjects = list(_SUBJECT_JA.finditer(_ANOTHER_CLAUSE_JA.split(before)[-1]))
    for subject in reversed(subjects):
        is_person = ROLE_JA.search(subject[1]) is not None
        if name_parts(subject[1]):
            names.append(subject[1])
        elif is_person or subject[1].startswith(("同", "彼")):
            break
        if is_person and not subject[2].startswith(("が", "も", "から")):
            break
    return tuple(names) if subjects else None
