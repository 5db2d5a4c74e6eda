"""Run the checks that requirements name, and say how each requirement fared."""

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple, Protocol

from recipe_engine.checks import budget
from recipe_engine.checks.case import Case, Verdict
from recipe_engine.checks.catalog import kind_named
from recipe_engine.checks.document.spans import Spans
from recipe_engine.checks.finding import Finding, Status
from recipe_engine.checks.question import Question, unanswered

FACT_CHECKS = ("quotes", "numbers", "names")
# More of one check's findings would make a reply that is too large to send promptly, or to read.
MAX_FINDINGS = 20_000

_TOO_MANY = f"The check stopped after {MAX_FINDINGS:,} findings. Check a shorter text."
_TOO_COSTLY = Verdict(
    "skipped",
    "too_costly",
    "The checks ran out of time, so this one has not read the whole draft. "
    "Check a shorter text, or use fewer sources.",
)
_UNCONFIRMED = {
    "heard": "This matches what a machine heard. Listen to the recording, and confirm it.",
    "read": "This matches what a machine read. Compare it with the original, and confirm it.",
}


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
        return sum(finding.is_unverified for finding in self.findings)


class _NamedCheck(NamedTuple):
    name: str
    # In JSON.
    argument: str
    # None if there was no time to list them.
    questions: tuple[Question, ...] | None


def needs_a_judge(requirements: Iterable[Checkable]) -> bool:
    names = (name for each in requirements for check in each.check for name in check)
    return any(kind_named(name).questions for name in names)


def questions_of(case: Case, requirements: Iterable[Checkable]) -> list[Question]:
    """Gather what the checks ask of a judge, in the order of their findings."""
    with budget.Budget(1, case.size) as time, time.for_next_check():
        checks = dict.fromkeys(check for each in requirements for check in _checks_of(case, each))
    return [question for check in checks for question in check.questions or ()]


def assess(
    case: Case,
    requirements: Sequence[Checkable],
    answers: Mapping[Question, Verdict] | None = None,
    why_unanswered: str = "No judge was asked.",
) -> Assessment:
    """Hold a draft to its requirements. A check that several name is run, and listed, once."""
    spans = Spans(case.draft.raw)
    found: dict[_NamedCheck, list[Finding]] = {}
    statuses: list[Status | None] = []
    # Listing the questions counts as one check.
    with budget.Budget(1 + sum(len(each.check) for each in requirements), case.size) as time:
        with time.for_next_check():
            named = [list(_checks_of(case, requirement)) for requirement in requirements]
        for requirement, checks in zip(requirements, named, strict=True):
            for check in checks:
                with time.for_next_check():
                    if check not in found:
                        verdicts = _verdicts(case, check, answers or {}, why_unanswered)
                        found[check] = [
                            _finding(case, spans, check.name, requirement, v) for v in verdicts
                        ]
            of_checks = (_status_of_check(found[check]) for check in checks)
            statuses.append(min(of_checks, key=("failed", "skipped", "passed").index, default=None))
    return Assessment(tuple(each for some in found.values() for each in some), tuple(statuses))


def _checks_of(case: Case, requirement: Checkable) -> Iterator[_NamedCheck]:
    for check in requirement.check:
        [(name, argument)] = check.items()
        kind, questions = kind_named(name), tuple[Question, ...]()
        try:
            if ask := kind.questions:
                given = kind.argument.validate_python(argument)
                questions = tuple(ask(case, given, requirement.text))
        except budget.OutOfTimeError:
            yield _NamedCheck(name, json.dumps(argument), None)
        else:
            yield _NamedCheck(name, json.dumps(argument), questions)


def _verdicts(
    case: Case, check: _NamedCheck, answers: Mapping[Question, Verdict], why_not: str
) -> Iterator[Verdict]:
    """Give the verdicts that are reached in time, and then say if there were more to reach."""
    if check.questions is None:
        yield unanswered(_TOO_COSTLY.message)
        return
    yield from _answered(case, check.questions, answers, why_not)
    kind = kind_named(check.name)
    try:
        budget.check()
        argument = kind.argument.validate_python(json.loads(check.argument))
        for number, verdict in enumerate(kind.check(case, argument)):
            if number >= MAX_FINDINGS:
                yield _TOO_COSTLY._replace(message=_TOO_MANY)
                return
            yield verdict
            if number % 100 == 99:  # A few that are ready are worth more than the time they take.
                budget.check()
    except budget.OutOfTimeError:
        yield _TOO_COSTLY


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
    is_unfinished = any(finding.is_unverified for finding in findings)
    return "skipped" if is_unfinished or statuses == {"skipped"} else "passed"


def _finding(
    case: Case, spans: Spans, check: str, requirement: Checkable, verdict: Verdict
) -> Finding:
    evidence = case.evidence(verdict)
    if evidence and evidence.machine and check in FACT_CHECKS and verdict.status == "passed":
        # A machine errs most in just these: a word, a figure, the spelling of a name.
        name, message = f"machine_{evidence.machine}", _UNCONFIRMED[evidence.machine]
        verdict = verdict._replace(status="skipped", name=name, message=message)
    return Finding(
        check=check,
        status=verdict.status,
        verdict=verdict.name,
        text=case.draft.raw[slice(*verdict.at)] if verdict.at else "",
        message=verdict.message or f"Not met: {requirement.text}",
        span=spans.of(*verdict.at) if verdict.at else None,
        evidence=evidence,
        suggestion=verdict.suggestion,
        requirement=requirement.text,
    )
