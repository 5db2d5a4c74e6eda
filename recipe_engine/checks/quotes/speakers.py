"""Whether a quote is plainly given to someone who did not say it. Any doubt is silence."""

import re
from collections.abc import Iterator
from functools import cache

from rapidfuzz import fuzz

from recipe_engine.checks import budget
from recipe_engine.checks.document.corpus import Corpus
from recipe_engine.checks.document.mapped import Range, letters
from recipe_engine.checks.document.people import are_namesakes, are_one_person, name_parts
from recipe_engine.checks.lexicon import speech as v
from recipe_engine.checks.lexicon.scripts import is_japanese
from recipe_engine.checks.quotes.attribution import Names, attributed
from recipe_engine.checks.quotes.quotations import in_text

_OPENING_MARK = re.compile(r"""["“‘「『〝]|'(?<!\w')""")
_REPORTS = re.compile(rf"\b{v.SAYS}\b|(?:と|って)(?:言|い[うっい]|話|おっしゃ|述べ)")
_ROLE_JA = re.compile(rf"{v.ROLES_JA}\Z")
_HONORIFIC_JA = re.compile(rf"{v.HONORIFICS_JA}\Z")
_ANYBODY = re.compile(
    rf"\d|^a$|{v.english('speech.anybody')}|{v.japanese('speech.anybody')}", re.IGNORECASE
)
# The opening of a line up to a mark that parts it from speech, or a line that is no sentence.
_LIKE_A_LABEL = re.compile(r"\n[^\n。?!]{1,120}?(?:[:「)\]】>—–]|[ ]-[ ]|(?<![.,、])(?=\n))")
_REACH = 1200
_NEAR = 400


class Speakers:
    def __init__(self, corpus: Corpus) -> None:
        self._corpus, self._text = corpus, corpus.text
        self._turns, self._people = corpus.turns, corpus.people
        self._called = cache(self._speakers_called)
        self._could_be = cache(self._could_be_the_same)
        # A source that repeats itself offers every quote the same places, and the same passages.
        self._quoted_at = cache(self._quoted_by_source)
        self._quotations_in = cache(in_text)

    def instead_of(self, names: Names, said: Range) -> tuple[str, str] | None:
        """Who spoke and who is said to have, if they are different people."""
        quoted = self._quoted_at(said[0])
        if any(self._could_be(name, each) for name in names for each in quoted or ()):
            return None
        label = self._turns.speaker_at(said[0])
        if label and any(self._could_be(name, label) for name in names):
            return None
        if quoted is not None:
            speaker = next(filter(self._is_person, quoted), None)
        elif label and not _ANYBODY.search(label):
            if self._is_reported(names, said) or self._may_have_a_turn(names, said[0]):
                return None
            # Whatever the label is, it is not that of someone who has turns of their own.
            if other := next((name for name in names if any(self._turns_of(name))), None):
                return label, other
            is_caption = self._corpus.passage_at(said[0]).speaker is not None
            speaker = (
                label if (is_caption and name_parts(label)) or self._is_regular(label) else None
            )
        else:
            return None
        others = (name for name in names if speaker and self._is_another(name, speaker))
        return (speaker, other) if (other := next(others, None)) and speaker else None

    def _quoted_by_source(self, position: int) -> Names | None:
        """Whom the source itself quotes here. None if it gives these words to nobody."""
        lowest = max(0, position - _REACH)
        lowest = max(lowest, self._text.rfind("\f", lowest, position) + 1)
        paragraph = max(lowest, self._text.rfind("\n\n", lowest, position))
        if not _OPENING_MARK.search(self._text, paragraph, position):
            return None
        text = self._text[position : position + _REACH].partition("\f")[0]
        end = position + len(text.partition("\n\n")[0])
        # The paragraph is enough, unless its quote is a part of a longer one.
        for first, last in ((paragraph, end), (lowest, position + len(text))):
            quotations = self._quotations_in(self._text[first:last])
            holds = [each.start <= position - first < each.end for each in quotations]
            if not any(holds):
                return None
            if names := attributed(quotations, holds.index(True), follow_pronouns=True):
                return names
        return () if _REPORTS.search(self._text, paragraph, end) else None

    def _is_reported(self, names: Names, said: Range) -> bool:
        """As in a speaker's "Khan told me we will not close"."""
        turn = self._turns.turn_at(said[0])
        lowest = max(said[0] - 100, turn.start if turn else 0)
        around = self._text[lowest : said[0]] + self._text[said[1] : said[1] + 30].split("\n")[0]
        is_named = any(part[:4] in around.lower() for name in names for part in name_parts(name))
        return is_named and _REPORTS.search(around) is not None

    def _may_have_a_turn(self, names: Names, position: int) -> bool:
        """Since the last label, a line names them as a label of some unknown layout would."""
        turn = self._turns.turn_at(position)
        if not turn or self._corpus.passage_at(position).speaker:
            return False
        labels = " ".join(_LIKE_A_LABEL.findall(self._text, turn.start, position)).lower()
        words = set(re.findall(r"\w+", labels))
        parts = (part for name in names for part in name_parts(name))
        return any(part in (labels if is_japanese(part) else words) for part in parts)

    def _could_be_the_same(self, name: str, speaker: str) -> bool:
        ours, theirs = name_parts(name), name_parts(speaker)
        if are_one_person(name, speaker):
            return not self._are_namesakes(name, speaker)
        if len(speaker) <= 3 and speaker[0] + speaker[-1] == (ours[0][0] + ours[-1][0]).upper():
            return True
        # Ann is not Tom Lee, though she is Ann Lee.
        if not is_japanese(name) and self._speaks_apart(name, speaker):
            return False
        # One may be the other's role or given name: 市長 and 鵜飼, where a source has 鵜飼信之市長.
        wanted = theirs[-1] if theirs else speaker.lower()
        return any(wanted in each.lower() for each in (name, *self._people.other_names(name)))

    def _speaks_apart(self, name: str, speaker: str) -> bool:
        return any(are_namesakes(each, speaker) for each in self._called(name))

    def _are_namesakes(self, name: str, speaker: str) -> bool:
        """Ann Lee and Tom Lee, or 山田太郎 and 山田花子, where the sources have both of them."""
        if not are_namesakes(name, speaker):
            return False
        ours, theirs = ("".join(name_parts(each)) for each in (name, speaker))
        mentions = [letters(each).text for each in self._people.other_names(name)]
        if any(theirs in each and ours in each for each in mentions):
            return False
        # Before a Japanese title there may be a department, and not a given name.
        if not is_japanese(name) or _HONORIFIC_JA.search(name):
            return any(ours in each for each in mentions)
        return ours in {"".join(name_parts(each)) for each in self._called(name)}

    def _turns_of(self, name: str) -> Iterator[str]:
        """Give the label of each turn that a transcript has under this name."""
        for start, _ in self._people.mentions(name):
            turn = self._turns.turn_at(start)
            if turn and start < turn.words and are_one_person(name, turn.speaker or "?"):
                yield turn.speaker

    def _speakers_called(self, name: str) -> list[str]:
        """List those of this name who speak in a transcript, or are quoted in a source."""
        if labels := list(self._turns_of(name)):
            return labels
        quoted: list[str] = []
        for start, end in self._people.mentions(name):
            budget.check()
            near = in_text(self._text[max(0, start - _NEAR) : end + _NEAR])
            quoted += (each for index in range(len(near)) for each in attributed(near, index))
        return [each for each in quoted if are_one_person(name, each)]

    def _is_regular(self, label: str) -> bool:
        """A person, and not a heading that ends in a colon."""
        return self._people.is_person(label) or len(list(self._turns_of(label))) > 1

    def _is_person(self, name: str) -> bool:
        return self._people.is_person(name) or bool(self._called(name))

    def _is_another(self, name: str, speaker: str) -> bool:
        """Not a misspelling, a name in another script, or the same office."""
        if is_japanese(name) != is_japanese(speaker) or not self._is_person(name):
            return False
        if (role := _ROLE_JA.search(name)) and role[0] in speaker:
            return bool(self._called(name))
        if self._people.mentions(name):
            return True
        ours, theirs = name_parts(name), name_parts(speaker)
        # "Ms Lee" may be the transcript's "Ann".
        is_full = len(ours) + len(theirs) > 2 or is_japanese(name)
        return is_full and all(fuzz.ratio(a, b) < 60 for a in ours for b in theirs)
