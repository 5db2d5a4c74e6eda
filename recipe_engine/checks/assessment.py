"""Run the checks that requirements name, and say how each requirement fared."""

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain
from typing import Any, NamedTuple, Protocol

from recipe_engine.checks.case import Case, Verdict
from recipe_engine.checks.catalog import kind_named
from recipe_engine.checks.document.spans import Spans
from recipe_engine.checks.finding import Finding, Status
from recipe_engine.checks.question import Question, unanswered

FACT_CHECKS = ("quotes", "numbers", "names")


class Checkable(Protocol):
    """A requirement has a sentence, and its checks, each as {name: argument}."""

    @property
    def text(self) -> str: ...

    @property
    def check(self) -> Sequence[Mapping[str, Any]]: ...


class Assessment(NamedTuple):
    findings: tuple[Finding, ...]
    # Each requirement has a status here, which is None if it has no check.
    statuses: tuple[Status | None, ...]

    @property
    def faults(self) -> tuple[int, int]:
        """Count the failed requirements, then the failed findings. Fewer is better."""
        return self.statuses.count("failed"), sum(f.status == "failed" for f in self.findings)

    @property
    def unverified(self) -> int:
        return sum(finding.verdict == "unverified" for finding in self.findings)


class _NamedCheck(NamedTuple):
    name: str
    # In JSON.
    argument: str
    questions: tuple[Question, ...]


def needs_a_judge(requirements: Iterable[Checkable]) -> bool:
    names = (name for each in requirements for check in each.check for name in check)
    return any(kind_named(name).questions for name in names)


def questions_of(case: Case, requirements: Iterable[Checkable]) -> list[Question]:
    """Gather what the checks ask of a judge, in the order of their findings."""
    checks = dict.fromkeys(check for each in requirements for check in _checks_of(case, each))
    return [question for check in checks for question in check.questions]


def assess(
    case: Case,
    requirements: Iterable[Checkable],
    answers: Mapping[Question, Verdict] | None = None,
    why_unanswered: str = "No judge was asked.",
) -> Assessment:
    """Hold a draft to its requirements. A check that several name is run, and listed, once."""
    spans = Spans(case.draft.raw)
    found: dict[_NamedCheck, list[Finding]] = {}
    statuses: list[Status | None] = []
    for requirement in requirements:
        of_checks = []
        for check in _checks_of(case, requirement):
            if check not in found:
                kind = kind_named(check.name)
                verdicts = chain(
                    _answered(case, check.questions, answers or {}, why_unanswered),
                    kind.check(case, kind.argument.validate_python(json.loads(check.argument))),
                )
                found[check] = [_finding(case, spans, check.name, requirement, v) for v in verdicts]
            of_checks.append(_status_of_check(found[check]))
        statuses.append(min(of_checks, key=("failed", "skipped", "passed").index, default=None))
    return Assessment(tuple(each for some in found.values() for each in some), tuple(statuses))


def _checks_of(case: Case, requirement: Checkable) -> Iterator[_NamedCheck]:
    for check in requirement.check:
        [(name, argument)] = check.items()
        kind, questions = kind_named(name), tuple[Question, ...]()
        if ask := kind.questions:
            questions = tuple(ask(case, kind.argument.validate_python(argument), requirement.text))
        yield _NamedCheck(name, json.dumps(argument), questions)


def _answered(
    case: Case, questions: Sequence[Question], answers: Mapping[Question, Verdict], why_not: str
) -> Iterator[Verdict]:
    """Give a verdict for each question or, if there is no judge at all, one for the lot."""
    if questions and not any(question in answers for question in questions):
        yield unanswered(why_not)
        return
    for question in questions:
        verdict = answers.get(question) or unanswered(why_not)
        # A judge may point at the faulty part of a sentence, but what passes is all of it.
        if question.at and (verdict.at is None or verdict.status == "passed"):
            verdict = verdict._replace(at=question.place_in(case.draft))
        yield verdict


def _status_of_check(findings: Sequence[Finding]) -> Status:
    """Sum up a check. A draft with no quotes passes `quotes`; one with all skipped does not."""
    statuses = {finding.status for finding in findings}
    if "failed" in statuses:
        return "failed"
    is_unverified = any(finding.verdict == "unverified" for finding in findings)
    return "skipped" if is_unverified or statuses == {"skipped"} else "passed"


def _finding(
    case: Case, spans: Spans, check: str, requirement: Checkable, verdict: Verdict
) -> Finding:
    return Finding(
        check=check,
        status=verdict.status,
        verdict=verdict.name,
        text=case.draft.raw[slice(*verdict.at)] if verdict.at else "",
        message=verdict.message,
        span=spans.of(*verdict.at) if verdict.at else None,
        evidence=case.corpus.evidence(*verdict.evidence) if verdict.evidence else None,
        suggestion=verdict.suggestion,
        requirement=requirement.text,
    )
