"""Run the checks that requirements name, and say how each requirement fared."""

import json
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple, Protocol

from recipe_engine.checks.case import Case, Verdict
from recipe_engine.checks.catalog import kind_named
from recipe_engine.checks.document.spans import Spans
from recipe_engine.checks.finding import Finding, Status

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


def assess(case: Case, requirements: Iterable[Checkable]) -> Assessment:
    """Judge a draft by its requirements. A check that several name is run, and listed, once."""
    spans = Spans(case.draft.raw)
    found: dict[str, list[Finding]] = {}
    statuses: list[Status | None] = []
    for requirement in requirements:
        of_checks = []
        for check in requirement.check:
            [(name, argument)] = check.items()
            if (key := json.dumps(check)) not in found:
                kind = kind_named(name)
                verdicts = kind.check(case, kind.argument.validate_python(argument))
                found[key] = [_finding(case, spans, name, requirement, each) for each in verdicts]
            of_checks.append(_status_of_check(found[key]))
        statuses.append(min(of_checks, key=("failed", "skipped", "passed").index, default=None))
    return Assessment(tuple(each for some in found.values() for each in some), tuple(statuses))


def _status_of_check(findings: Sequence[Finding]) -> Status:
    """Sum up a check. A draft with no quotes passes `quotes`; one with all skipped does not."""
    statuses = {finding.status for finding in findings}
    if "failed" in statuses:
        return "failed"
    return "skipped" if statuses == {"skipped"} else "passed"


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
