"""Lays out findings for people."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from recipe_engine.common.text import counted

if TYPE_CHECKING:
    from recipe_engine.checks.finding import Evidence, Finding

# These pass, but an editor may want to know.
_MARKED = ("tidied", "rounded", "derived")
_LONGEST_TEXT = 100
# 2 is for a command that was mistyped.
_UNVERIFIED_EXIT = 3


def strict_exit_code(findings: Sequence["Finding"], judge: str | None) -> int:
    from recipe_engine.judges.choice import counts_against

    if any(finding.status == "failed" for finding in findings):
        return 1
    return _UNVERIFIED_EXIT if any(counts_against(each, judge) for each in findings) else 0


def lines(findings: Sequence["Finding"], draft: str, everything: bool = False) -> Iterator[str]:
    """Give the findings in the draft's order and then a count, or nothing if there are none."""
    line, counted_to, last_doubt = 1, 0, ""
    for finding in sorted(findings, key=lambda each: each.span.start if each.span else len(draft)):
        if not everything and finding.status == "passed" and finding.verdict not in _MARKED:
            continue
        status = finding.status.upper() if finding.status == "failed" else finding.status
        heading = f"{status:8}{finding.check} ({finding.verdict.replace('_', ' ')})"
        if finding.span:
            line += draft.count("\n", counted_to, finding.span.start)
            counted_to = finding.span.start
            heading += f", line {line}: {_one_line(finding.text, _LONGEST_TEXT)}"
        yield heading
        if finding.verdict == "unverified" and finding.span and not finding.evidence:
            # A judge that breaks down gives every sentence the same message.
            if finding.message == last_doubt:
                continue
            last_doubt = finding.message
        else:
            last_doubt = ""
        yield from (" " * 8 + _one_line(detail, 500) for detail in _details(finding))
    if counts := Counter(finding.status for finding in findings):
        tally = (f"{counts[status]:,} {status}" for status in ("failed", "skipped", "passed"))
        yield f"Findings: {', '.join(tally)}."
    if doubted := [each for each in findings if each.is_unverified]:
        yield f"Not verified: {', '.join(_unverified_parts(doubted))}. Check that yourself."


def sentence_lines(findings: Sequence["Finding"], draft: str) -> Iterator[str]:
    """Give each sentence with its verdict. It is supported only if nothing in it is in doubt."""
    from recipe_engine.stories.sentences import Sentences

    sentences = Sentences(draft)
    placed = [(each, sentences.around(each)) for each in findings if each.span]
    for at in sentences.places:
        found = [each for each, places in placed if at in places]
        if any(each.status == "failed" for each in found):
            verdict = "FAILED"
        elif any(each.status == "skipped" for each in found):
            verdict = "unverified"
        else:
            verdict = "supported" if any(e.check == "claims" for e in found) else "not judged"
        yield f"{verdict:12}{_one_line(draft[slice(*at)], 500)}"


def _unverified_parts(doubted: Sequence["Finding"]) -> Iterator[str]:
    claims = [each for each in doubted if each.check == "claims"]
    if claims:
        yield counted(len(claims), "sentence") if claims[0].span else "what the sentences claim"
    for check in dict.fromkeys(each.check for each in doubted if each.check != "claims"):
        yield f"{counted(sum(each.check == check for each in doubted), 'finding')} of {check}"


def _details(finding: "Finding") -> Iterator[str]:
    yield finding.message
    if finding.suggestion and finding.suggestion not in finding.message:
        yield f"Suggested: {finding.suggestion}"
    if finding.evidence:
        yield f"{_place(finding.evidence)}: {finding.evidence.passage}"
    elif finding.requirement and not finding.span:
        yield f"Requirement: {finding.requirement}"


def _place(evidence: "Evidence") -> str:
    parts = (
        evidence.source,
        evidence.page and f"page {evidence.page}",
        evidence.slide and f"slide {evidence.slide}",
        evidence.sheet and f"sheet {evidence.sheet}",
        evidence.time_code,
        evidence.machine and f"{evidence.machine} by a machine",
    )
    return ", ".join(str(part) for part in parts if part)


def _one_line(text: str, most: int) -> str:
    text = " ".join(text.split())
    return text if len(text) <= most else text[: most - 1] + "…"
