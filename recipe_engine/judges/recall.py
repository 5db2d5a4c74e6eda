"""Keeps a judge from being asked twice: about a run's own draft, or in checks that repeat."""

import hashlib
import json
import secrets
import threading
from bisect import bisect_left
from collections import OrderedDict
from collections.abc import Iterable, Iterator, Sequence

from recipe_engine.checks.case import Case, Verdict
from recipe_engine.checks.document.draft import Draft
from recipe_engine.checks.finding import Finding
from recipe_engine.checks.question import Question, is_unanswered

_MOST_KEPT = 5000


def keys_of(questions: Iterable[Question], draft: Draft) -> dict[Question, str]:
    """Name what each answer hangs on: a claim's words and context, or else the whole draft."""
    whole = hashlib.sha256(draft.raw.encode(errors="replace")).hexdigest()
    return {q: json.dumps([q.kind, q.text, q.context if q.at else whole]) for q in questions}


def answers_in(
    findings: Sequence[Finding], questions: Sequence[Question], draft: Draft
) -> dict[str, Finding]:
    """Find, by key, the findings in which a judge answered a draft's questions."""
    pairs = list(_claims_in(findings, questions, draft))
    of_whole = [each for each in findings if each.check in ("covers", "judged")]
    if len(asked := [each for each in questions if not each.at]) == len(of_whole):
        pairs += zip(asked, of_whole, strict=True)
    keys = keys_of(questions, draft)
    return {keys[question]: finding for question, finding in pairs if not is_unanswered(finding)}


def still_holds(finding: Finding, question: Question, case: Case) -> bool:
    """An embargo may have ended since, and a sentence may have been marked off the record."""
    if not finding.verdict.endswith("off_record"):
        return True
    if not case.withheld:
        return False
    now = case.off_record(question.place_in(case.draft), None)
    reasons = [now.message, *(each.message for each in case.corpus.stretches)]
    return finding.verdict == now.name and finding.message in reasons


def as_verdict(finding: Finding, question: Question, draft: Draft) -> Verdict:
    """Move an earlier answer to where its words now stand."""
    start, end = question.place_in(draft) or (0, len(draft.raw))
    place = draft.raw.find(finding.text, start, end) if finding.text else -1
    at = (place, place + len(finding.text)) if place >= 0 else None
    return Verdict(
        finding.status,
        finding.verdict,
        finding.message,
        at,
        None,
        finding.suggestion,
        finding.evidence,
    )


def _claims_in(
    findings: Sequence[Finding], questions: Sequence[Question], draft: Draft
) -> Iterator[tuple[Question, Finding]]:
    claims = {(f.span.start, f.span.end): f for f in findings if f.check == "claims" and f.span}
    places = sorted(claims)
    for question in questions:
        if not (sentence := question.place_in(draft)):
            continue
        start, end = (bisect_left(places, (edge, 0)) for edge in sentence)
        # An earlier release may have split the sentences otherwise.
        if end == start + 1 and places[start][1] <= sentence[1]:
            finding = claims[places[start]]
            if finding.status != "passed" or places[start] == sentence:
                yield question, finding


class AnswerCache:
    """Holds the latest answers of a process.

    An answer quotes its source, which any process may delete. So each is masked with a stream
    made from `grounds`, a hash of the sources' whole text that is not kept: once a source is gone,
    its words cannot be read from here.
    """

    def __init__(self) -> None:
        self._masked: OrderedDict[bytes, tuple[bytes, bytes]] = OrderedDict()
        self._lock = threading.Lock()

    def get(self, grounds: bytes, key: str) -> Finding | None:
        with self._lock:
            if not (kept := self._masked.get(name := _name(grounds, key))):
                return None
            self._masked.move_to_end(name)
        salt, data = kept
        return Finding.model_validate_json(_toggled(data, grounds + salt))

    def put(self, grounds: bytes, key: str, finding: Finding) -> None:
        salt = secrets.token_bytes(16)
        data = _toggled(finding.model_dump_json().encode(), grounds + salt)
        with self._lock:
            self._masked[_name(grounds, key)] = salt, data
            if len(self._masked) > _MOST_KEPT:
                self._masked.popitem(last=False)


def _name(grounds: bytes, key: str) -> bytes:
    return hashlib.sha256(grounds + key.encode()).digest()


def _toggled(data: bytes, secret: bytes) -> bytes:
    mask = hashlib.shake_256(secret).digest(len(data))
    return (int.from_bytes(data) ^ int.from_bytes(mask)).to_bytes(len(data))
