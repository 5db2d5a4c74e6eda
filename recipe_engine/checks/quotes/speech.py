"""Whether words in quotation marks are given as speech, or are a title, a term or a label."""

import re
from enum import Enum

from recipe_engine.checks.lexicon import speech as v
from recipe_engine.checks.lexicon.scripts import KANJI, KATAKANA, is_japanese
from recipe_engine.checks.quotes.quotations import BLOCK, OTHER, Quotation


class Use(Enum):
    SPEECH = "speech"
    TERM = "term"
    # Checked, but not failed unless it is nearly what a source says.
    UNSURE = "unsure"


_VERB = re.compile(rf"\b(?:{v.SAYS}|{v.DESCRIBES}|[Aa]ccording to|words|put it)\b")
_INTRODUCED = re.compile(rf"\b{v.SAYS}(?: [\w ]{{1,40}}[,:]|[,:])?\Z")
_ATTRIBUTED = re.compile(rf",? ?(?:[\w.'’-]+,? ){{0,8}}?(?:{v.SAYS}|according to)\b")
_NAMED = re.compile(rf"\b(?:{v.english('speech.names_a_thing speech.works')})s?,?\Z", re.IGNORECASE)
_NAMED_AFTER = re.compile(rf"{v.english('speech.works')}s?\b")
_VERB_FOLLOWS = re.compile(r"(?:is|are|was|were|has|have|had|will|would|could|may)\b")
_CALLED_BY_SOMEONE = re.compile(r"(?:\b(?:he|she|they)|\bwhat(?: [\w.]+){1,4}) called\Z")
# Nobody in particular speaks in: what economists call "trading down".
_JARGON = re.compile(r"\b(?:what [a-z]+s (?:call|term)|in the jargon,?)\Z")
_DEFINITE = re.compile(
    r"(?:\b(?:the|its|their|his|her|this|these|new)|\w['’]s|s['’])\Z", re.IGNORECASE
)
_CHARACTERISED = re.compile(
    rf"\b{v.english('speech.characterises')}(?: (?:the|an?|its|their|his|her|this|that))?"
    r"(?: (?:\w+ )?\w+(?:['’]s|s['’]))?(?: own)?\Z"
)
_AS_SAID = re.compile(
    r",? ?(?:as (?:[\w.'’-]+ ){1,4}(?:put|called|described) it|in [\w '’]+ words)"
)
_PREDICATE = re.compile(r"\b(?:as|it|is|was|were|are) \w+\Z")
_MINOR_WORD = re.compile(r"[a-z]{1,3}|with|from|into|over")

_NAMED_JA = re.compile(
    rf"""と(?:{v.japanese("speech.names_a_thing")}|して(?![いお])|[「『])
      | と(?:いう|の)(?![。、,]|\Z|の[はがも]) | と(?:思|感じ|考え)\w{{1,3}}[人方]""",
    re.VERBOSE,
)
_UTTERED_JA = re.compile(
    rf"(?:など)?(?:と(?:いう|いった|の)|の)\w{{0,4}}?{v.japanese('speech.utterances')}"
)
_CHARACTERISED_JA = re.compile(
    rf"(?:(?:だった|であった|である|だ)(?:こと|の)?)?[をと](?:\w{{1,4}}[にくて]|自ら)?"
    rf"{v.japanese('speech.characterises')}|(?:だった|であった|である|だ)と{v.SAYS_JA}"
)
_REPORTED_JA = re.compile(
    rf"[、,]?(?:など)?(?:と|って)[^。]{{0,40}}?{v.SAYS_JA}|。[^。]*?(?:そう|こう)"
)
_SPEAKER_JA = re.compile(rf"(?:{v.ROLES_JA}|{v.HONORIFICS_JA}) ?\Z")
_QUOTATIVE = re.compile(r"[、,]?(?:など)?と")
_PARTICLE = re.compile(f"[をのがはにでもやへ{KANJI}{KATAKANA}]|から|など")
_POLITE = re.compile(r"(?:です|ます|ました|でした|ません|ください)[よねか]?\Z|。.")
_PREDICATE_JA = re.compile(r"[うくぐすつぶむるいただんねよか][。!?]?\Z")


def use_of(quotation: Quotation) -> Use:
    if quotation.mark == BLOCK or quotation.continues:
        return Use.SPEECH
    if is_japanese(quotation.before[-10:] + quotation.after[:10] or quotation.words):
        return _in_japanese(quotation)
    return _in_english(quotation)


def _in_english(quotation: Quotation) -> Use:
    before, after, text = quotation.before, quotation.after, quotation.words
    words = re.findall(r"\w[\w'’-]*", text)
    is_punctuated = text[-1] in ",.!?" or after.startswith(",")
    attributed = is_punctuated and _ATTRIBUTED.match(after)
    opens_sentence = not before or before.endswith(OTHER)
    if (attributed and opens_sentence) or (is_punctuated and _INTRODUCED.search(before)):
        return Use.SPEECH
    if _NAMED.search(before[-20:]) and not _CALLED_BY_SOMEONE.search(before):
        return Use.TERM
    if _is_title(words, text) or _NAMED_AFTER.match(after) or _JARGON.search(before[-50:]):
        return Use.TERM
    if _CHARACTERISED.search(before[-60:]) or _AS_SAID.match(after):
        return Use.SPEECH
    if len(words) <= 3 and _DEFINITE.search(before[-8:]) and not _PREDICATE.search(before[-16:]):
        return Use.UNSURE
    if re.search(r"\ban?\Z", before[-4:]) and (following := re.match(r"[a-z]+", after)):
        # As an adjective or a subject, and not as what something is said to be.
        modifies_a_noun = len(words) <= 2 and following[0] not in v.FUNCTION_WORDS
        if modifies_a_noun or (len(words) <= 3 and _VERB_FOLLOWS.match(after)):
            return Use.UNSURE
    if _VERB.search(before) or attributed or (len(words) > 2 and _VERB.search(after)):
        return Use.SPEECH
    is_sentence = text[0].isupper() and (before.endswith(":") or (opens_sentence and is_punctuated))
    return Use.SPEECH if len(words) >= (2 if is_sentence else 6) else Use.UNSURE


def _is_title(words: list[str], text: str) -> bool:
    """In title case, or a name. A sentence in capitals is neither."""
    major = [word for word in words[1:] if not _MINOR_WORD.fullmatch(word)]
    if (text.isupper() and len(words) > 4) or (len(words) > 1 and not major):
        return False
    return not any(word[0].islower() for word in [*words[:1], *major])


def _in_japanese(quotation: Quotation) -> Use:
    after, text = quotation.after.lstrip(OTHER), quotation.words
    is_clause = _PREDICATE_JA.search(text) is not None or not is_japanese(text)
    if _UTTERED_JA.match(after):
        return Use.SPEECH if is_clause or after.startswith("との") else Use.UNSURE
    if _NAMED_JA.match(after):
        is_reported = re.match("として|とは", after) and is_clause and len(text) > 7
        return Use.SPEECH if is_reported else Use.TERM
    if quotation.mark != "『" and _CHARACTERISED_JA.match(after):
        return Use.SPEECH
    if reported := _REPORTED_JA.match(after):
        # と also means "and": 「きりのり」と路線バスについて説明した.
        return (
            Use.SPEECH if is_clause or not re.search("[をのに]", reported[0][:-3]) else Use.UNSURE
        )
    if _QUOTATIVE.match(after):
        return Use.SPEECH if is_clause else Use.UNSURE
    if quotation.mark != "「" and is_japanese(text) and "。" not in text:
        return Use.TERM
    if _PARTICLE.match(after):
        return Use.SPEECH if _POLITE.search(text) and len(text) > 14 else Use.TERM
    is_sentence = is_clause and len(text) > 7 and (after or quotation.before[-1:] in "はも、:")
    is_headline = is_clause and _SPEAKER_JA.search(quotation.before[-10:])
    return Use.SPEECH if is_sentence or is_headline or _POLITE.search(text) else Use.UNSURE
