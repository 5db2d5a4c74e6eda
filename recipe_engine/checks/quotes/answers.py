"""A verdict for each sentence of an interview's answers, or of a cleaned transcript.

Readers know that these are edited. So words may be cut with no ellipsis, and a sentence fails
only if it changes the sense, or if the speaker said nothing like it.
"""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import chain, islice

from recipe_engine.checks import budget
from recipe_engine.checks.case import Verdict
from recipe_engine.checks.document.draft import Draft
from recipe_engine.checks.document.languages import Languages
from recipe_engine.checks.document.mapped import Range, letters
from recipe_engine.checks.document.people import are_one_person, name_parts
from recipe_engine.checks.document.sentences import sentences
from recipe_engine.checks.lexicon.scripts import HIRAGANA, KANJI, KATAKANA, is_japanese
from recipe_engine.checks.lexicon.speech import FUNCTION_WORDS, english, japanese
from recipe_engine.checks.quotes.alignment import Phrase
from recipe_engine.checks.quotes.differences import change_of_sense
from recipe_engine.checks.quotes.interviews import INTERVIEW_NOTE, QUESTIONER, Answer, is_short
from recipe_engine.checks.quotes.matching import Matcher
from recipe_engine.checks.quotes.nearest import Nearest, nearest
from recipe_engine.checks.quotes.negation import negations
from recipe_engine.checks.quotes.omissions import Reader, Reading
from recipe_engine.checks.quotes.sense import Frame
from recipe_engine.checks.quotes.speakers import Speakers
from recipe_engine.checks.quotes.verdicts import TRANSLATED, faulty, passed, shown, wrong_speaker
from recipe_engine.common.lazy import cached_property

_FIRST_PERSON = re.compile(
    rf"\b{english('speech.first_person')}\b|{japanese('speech.first_person')}"
)
# Not "Yeah, no, …", nor the はい with which a Japanese speaker takes the floor.
_YES_OR_NO = re.compile(
    rf"\s*(?:(?P<yes>{english('speech.yes')})|(?P<no>{english('speech.no')}))"
    r"[,.!](?!\s*(?:no|ye\w+)\b)",
    re.IGNORECASE,
)
_EDITORS_MARK = re.compile(r"【[^【】]{1,20}】")
_CLAUSE = re.compile(r"(?:\[[^\]]{0,120}\]|\([^)]{0,120}\)|\d[,.:]\d|[^,;:、。—–.!?])+")
_CONTENT = re.compile(rf"[a-z]{{3,}}+(?!['’]t)|[{KANJI}]|[{KATAKANA}]{{2,}}")
_BRACKETED = re.compile(r"\[[^\]]{0,120}\]|\([^)]{0,120}\)")
_ENDING = re.compile(f"(?:(?!{japanese('sense.conjunctions')})[{HIRAGANA}知]){{1,16}}")
_QUESTION = re.compile(r"(?:\?|か。)\Z")
# This many sentences decide whether the draft is speech, and whose.
_SAMPLE = 40
_AROUND = 200
_LONGEST = 1000


class AnswerJudge:
    def __init__(self, draft: Draft, matcher: Matcher, speakers: Speakers) -> None:
        self._draft, self._corpus = draft, matcher.corpus
        self._matcher, self._reader, self._speakers = matcher, Reader(matcher), speakers
        self._languages = Languages(self._corpus)
        # Where in the sources the last sentence that was found ends.
        self._heard_to = 0

    def verdicts(self, answers: list[Answer]) -> Iterator[Verdict]:
        judged = ((answer, self._verdict(answer)) for answer in answers)
        sample = list(islice(judged, _SAMPLE))
        if not self._is_speech(sample):
            return
        heard = Counter(self._speaker_of(verdict) for _, verdict in sample)
        interviewee = next((each for each, _ in heard.most_common() if self._is_named(each)), "")
        for answer, verdict in chain(sample, judged):
            speaker = "" if answer.speaker else self._speaker_of(verdict)
            if isinstance(said := verdict.evidence, tuple) and self._is_another(
                speaker, interviewee
            ):
                verdict = wrong_speaker(speaker, interviewee, said)
            yield verdict._replace(at=self._draft.prose.origin(answer.start, answer.end))

    def _is_speech(self, sample: list[tuple[Answer, Verdict]]) -> bool:
        """An explainer has questions too, and a list of options has labels."""
        text = self._draft.text
        if INTERVIEW_NOTE.search(text):
            return True
        sure = (verdict.evidence for _, verdict in sample if verdict.status != "skipped")
        copied = [each for each in sure if isinstance(each, tuple)]
        personal = sum(bool(_FIRST_PERSON.search(text, each.start, each.end)) for each, _ in sample)
        if 3 * len(copied) >= len(sample):
            return personal > 0 or any(self._corpus.speaker_at(start) for start, _ in copied)
        is_asked = any(QUESTIONER.match(each.question) or not each.speaker for each, _ in sample)
        if not (is_asked and 3 * personal >= len(sample)):
            return False
        return any(turn.speaker for turn in self._corpus.turns.between(0, len(self._corpus.text)))

    def _speaker_of(self, verdict: Verdict) -> str:
        if verdict.status != "passed" or not isinstance(verdict.evidence, tuple):
            return ""
        return self._corpus.speaker_at(verdict.evidence[0]) or ""

    def _is_named(self, speaker: str) -> bool:
        names = chain([speaker], self._corpus.people.other_names(speaker))
        return any(part in self._lower_text for name in names for part in name_parts(name))

    @cached_property
    def _lower_text(self) -> str:
        return self._draft.text.lower()

    def _is_another(self, speaker: str, interviewee: str) -> bool:
        """An answer with no label is that of the person whom the draft presents."""
        if not (speaker and interviewee) or are_one_person(speaker, interviewee):
            return False
        is_unnamed = bool(name_parts(speaker)) and not self._is_named(speaker)
        return is_unnamed or QUESTIONER.fullmatch(speaker) is not None

    def _verdict(self, answer: Answer) -> Verdict:
        budget.check()
        text = self._draft.text
        words = _EDITORS_MARK.sub("", text[answer.start : answer.end])
        around = text[max(answer.line[0], answer.start - 60) : min(answer.line[1], answer.end + 60)]
        within, replied = None, _YES_OR_NO.match(words.lstrip())
        if is_short(words) or (replied and answer.is_first):
            asked = nearest(self._matcher, Phrase(answer.question[-_AROUND:]))
            if replied and asked and (opposite := self._opposite(replied, answer.question, asked)):
                return opposite
            if is_short(words):
                # "Yes" counts only where the source has the same question or the same turn before.
                start = asked.end if asked and asked.likeness > 0.5 else self._heard_to
                within = start, start + _AROUND // 2 * bool(start)
        misattributed = None
        for reading in self._readings(words, Frame("", around), within):
            verdict = self._found(answer, [reading])
            if verdict.name != "wrong_speaker":
                return verdict
            misattributed = misattributed or verdict
        if misattributed:
            return misattributed
        if not self._languages.in_sources(words):
            return TRANSLATED
        near = None if within else nearest(self._matcher, Phrase(words))
        if (
            near
            and len(words) <= _LONGEST
            and (edited := self._by_clause(answer, words, around, near))
        ):
            return edited
        if not (near and near.likeness > 0.7) and self._is_invented(answer, words):
            return Verdict("failed", "not_found", "No source has these words, or any like them.")
        return self._reworded(near[1:] if near else None)

    def _opposite(self, replied: re.Match[str], question: str, asked: Nearest) -> Verdict | None:
        """Fail a "yes" for a "no", where the question is the source's own."""
        text = self._corpus.text
        if asked.likeness < 0.85 or negations(question) != negations(text[asked.start : asked.end]):
            return None
        turn = next(
            self._corpus.turns.between(text.find("\n", asked.end), asked.end + _AROUND), None
        )
        said = _YES_OR_NO.match(text, turn.words) if turn else None
        if not said or said.lastgroup == replied.lastgroup:
            return None
        message = f"The speaker answered “{said[said.lastgroup or 0]}”."
        return Verdict("failed", "not_found", message, evidence=said.span(said.lastgroup or 0))

    def _readings(self, words: str, frame: Frame, within: Range | None) -> Iterator[Reading]:
        readings = self._reader.readings(words, frame, is_edited=True, within=within)
        return (each for each in readings if not each.fault)

    def _found(self, answer: Answer, readings: list[Reading]) -> Verdict:
        said = readings[0].start, readings[-1].end
        self._heard_to = said[1]
        for reading in readings if name_parts(answer.speaker) else ():
            if people := self._speakers.instead_of((answer.speaker,), reading[:2]):
                return wrong_speaker(*people, reading[:2])
        if any(reading.loses_hedge for reading in readings):
            message = "The speaker hedged this, and the draft does not. Compare the two yourself."
            return Verdict("skipped", "reworded", message, evidence=said)
        return passed(self._corpus, said, is_exact=len(readings) == 1 and readings[0].exact)

    def _by_clause(self, answer: Answer, words: str, around: str, near: Nearest) -> Verdict | None:
        """Look for each clause near the likeliest passage, as those between may have been cut."""
        reach = _AROUND + len(words)
        within = max(0, near.start - reach), near.end + reach
        found: list[Reading] = []
        is_whole = True
        for clause in _CLAUSE.finditer(words):
            phrase = Phrase(clause[0])
            if not phrase.letters:
                continue
            beside = (
                words[max(0, clause.start() - 12) : clause.start()] + words[clause.end() :][:12]
            )
            readings = sorted(
                self._reader.readings(
                    clause[0], Frame(beside, around), is_edited=True, within=within
                ),
                key=lambda each: each.start,
            )
            sound = [each for each in readings if not each.fault]
            later = [each for each in sound if not found or each.start >= found[-1].end]
            if later:
                found.append(
                    later[0] if found else min(later, key=lambda each: abs(each.start - near.start))
                )
                continue
            is_whole = False
            if sound or (is_short(phrase.text) and len(_content(phrase.text)) < 2):
                continue
            if turned := next((each for each in readings if each.is_turned), None):
                return faulty(self._corpus, turned)
            if changed := self._changed(phrase, words, within):
                return changed
        if not (is_whole and found):
            return None
        speakers = {self._corpus.speaker_at(each.start) for each in found}
        return self._found(answer, found) if len(speakers) == 1 else None

    def _changed(self, clause: Phrase, sentence: str, within: Range) -> Verdict | None:
        # Grammar alone makes many clauses alike, so the words that matter choose the sentence.
        content, text = _content(clause.text), self._corpus.text[slice(*within)]
        candidates = [
            nearest(self._matcher, clause, (within[0] + start, within[0] + end))
            for start, end in sentences(text, lambda _: False)
            if 3 * len(content & _content(text[start:end])) >= 2 * len(content)
        ]
        near = max(filter(None, candidates), default=None)
        if not near or near.likeness < (0.55 if content and not is_japanese(clause.text) else 0.7):
            return None
        # A Japanese clause has its negation and its doubt at its very end.
        if ending := _ENDING.match(self._corpus.text, near.end):
            near = near._replace(end=ending.end())
        speaker = self._corpus.speaker_at(near.start) or ""
        change = change_of_sense(clause.text, self._corpus.text[near.start : near.end], sentence)
        if not change or QUESTIONER.fullmatch(speaker):
            return None
        message = f"It changes {change}. The source has “{shown(self._corpus, *near[1:])}”."
        return Verdict("failed", "not_found", message, evidence=near[1:])

    def _is_invented(self, answer: Answer, words: str) -> bool:
        """Most of its words are in no source. A reporter's own question or remark may be so."""
        if _QUESTION.search(words) or not (answer.is_first or _FIRST_PERSON.search(words)):
            return False
        content = _content(words)
        index = (self._corpus.withheld or self._corpus).index
        missing = sum(not any(index.occurrences(letters(each).text)) for each in content)
        return missing >= 2 and 2 * missing > len(content)

    def _reworded(self, near: Range | None) -> Verdict:
        message = "The speaker did not put it in these words. Compare it with the source yourself."
        return Verdict("skipped", "reworded", message, evidence=near)


def _content(words: str) -> set[str]:
    """Give the openings of the words that carry meaning, other than the editor's in brackets."""
    found = _CONTENT.findall(_BRACKETED.sub(" ", words).lower())
    return {each[:5] for each in found if each not in FUNCTION_WORDS}
