"""Holds a rule to the usable evidence, and explains what only withheld words or notes bear out."""

import re
from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

from recipe_engine.checks import budget
from recipe_engine.checks.case import Case, Verdict
from recipe_engine.checks.document.corpus import Corpus
from recipe_engine.checks.document.mapped import Range, letters
from recipe_engine.checks.lexicon.scripts import HIRAGANA, JAPANESE
from recipe_engine.common.lazy import cached_property

Rule = Callable[[Case], Iterable[Verdict]]

NO_SOURCE = Verdict("skipped", "no_source", "There is no source to check against.")
# The sources have these words and tell against the draft, so a note that repeats them is no excuse.
_REFUTED = ("wrong_speaker", "wrong_direction", "wrong_subject")
_TOKEN = re.compile(rf"[{JAPANESE}]|[^\W_{JAPANESE}]+(?:['’][a-z]+)?")
_HIRAGANA = re.compile(f"[{HIRAGANA}]")
# A copied run has this many words or Japanese letters, and this much that is no grammar.
_RUN, _LEAST_WEIGHT = 5, 20


def against_evidence(case: Case, rule: Rule, *, finds_copies: bool = False) -> Iterator[Verdict]:
    """Run a rule on the corpus and, for what that does not bear out, on the other texts."""
    withheld, notes = _Trial(case, case.withheld, rule), _Trial(case, case.notes, rule)
    given: list[Verdict] = []
    for verdict in rule(case):
        if verdict.status == "passed" and (case.corpus.has_sources or verdict.evidence):
            pass
        elif (held := withheld.passed(verdict.at)) and (
            verdict.status == "failed" or _is_withheld(case, held)
        ):
            verdict = case.off_record(verdict.at, held.evidence)
        elif verdict.name not in _REFUTED and (noted := notes.passed(verdict.at)):
            verdict = case.from_note(verdict.at, noted.evidence)
        elif not case.corpus.has_sources:
            verdict = NO_SOURCE._replace(at=verdict.at)
        given.append(verdict)
        yield verdict
    if not (given or case.corpus.has_sources):
        yield NO_SOURCE
    if case.withheld:
        # A rule may say nothing of words that it cannot find, such as a term in quotation marks.
        unseen = [(v.at, v.evidence) for v in withheld.verdicts if v.at and _is_withheld(case, v)]
        places = _Places(given)
        unseen = [each for each in unseen if not places.over(each[0])]
        reported = [case.off_record(*each) for each in unseen]
        yield from reported
        if finds_copies:
            places = _Places(each for each in given + reported if each.status != "passed")
            copies = _copies(case, case.withheld)
            yield from (case.off_record(*each) for each in copies if not places.over(each[0]))


class _Places:
    def __init__(self, verdicts: Iterable[Verdict]) -> None:
        self._placed = sorted(((v.at, v) for v in verdicts if v.at), key=lambda each: each[0])

    def over(self, at: Range) -> list[Verdict]:
        """Give the verdicts that overlap a stretch of the draft."""
        found = []
        index = bisect_left(self._placed, at[1], key=lambda each: each[0][0]) - 1
        while index >= 0 and self._placed[index][0][1] > at[0]:
            found.append(self._placed[index][1])
            index -= 1
        return found


class _Trial:
    """What a rule says against another text. It runs only if it is asked."""

    def __init__(self, case: Case, corpus: Corpus | None, rule: Rule) -> None:
        self._case, self._corpus, self._rule = case, corpus, rule

    @cached_property
    def verdicts(self) -> list[Verdict]:
        return list(self._rule(replace(self._case, corpus=self._corpus))) if self._corpus else []

    @cached_property
    def _places(self) -> _Places:
        return _Places(self.verdicts)

    def passed(self, at: Range | None) -> Verdict | None:
        found = self._places.over(at) if at else []
        is_borne_out = all(each.status == "passed" and each.evidence for each in found)
        return found[0] if found and is_borne_out else None


def _is_withheld(case: Case, verdict: Verdict) -> bool:
    if not (case.withheld and verdict.status == "passed" and verdict.evidence):
        return False
    stretch = case.withheld.stretch_near(*verdict.evidence)
    return stretch.start < verdict.evidence[1] and verdict.evidence[0] < stretch.end


def _copies(case: Case, withheld: Corpus) -> Iterator[tuple[Range, Range]]:
    """Find the runs of the draft's words that only a withheld stretch holds."""
    tokens = list(_TOKEN.finditer(case.draft.text))
    keys = _keys(tokens)
    openings = {tuple(keys[i : i + _RUN]): -1 for i in range(len(keys) - _RUN + 1)}
    theirs = [t for each in withheld.stretches for t in _TOKEN.finditer(withheld.text, *each[:2])]
    their_keys = _keys(theirs)
    for j in range(len(theirs)):
        budget.check()
        if openings.get(opening := tuple(their_keys[j : j + _RUN])) == -1:
            openings[opening] = j
    i = 0
    while i < len(keys):
        budget.check()
        j, length = openings.get(tuple(keys[i : i + _RUN]), -1), 0
        while (
            j >= 0
            and keys[i + length : i + length + 1] == their_keys[j + length : j + length + 1] != []
        ):
            length += 1
        if length and _is_telling(keys[i : i + length], case.corpus):
            at = case.draft.prose.origin(tokens[i].start(), tokens[i + length - 1].end())
            yield at, (theirs[j].start(), theirs[j + length - 1].end())
        i += max(1, length - _RUN + 1)


def _keys(tokens: list[re.Match[str]]) -> list[str]:
    return [token[0].lower().replace("’", "'") for token in tokens]


def _is_telling(run: list[str], corpus: Corpus) -> bool:
    """Say whether a run is too long for chance, and is more than a usable phrase and a word."""
    weight = sum(len(each) if each.isascii() else 1 if _HIRAGANA.match(each) else 4 for each in run)
    if weight < _LEAST_WEIGHT:
        return False
    text = letters("".join(run)).text
    part = len(text) * 2 // 3
    return text[:part] not in corpus.letters.text and text[-part:] not in corpus.letters.text
