"""Decides whether a repaired text is better than the one that it was made from."""

from collections.abc import Sequence

from recipe_engine.checks.finding import Finding
from recipe_engine.checks.question import is_unanswered
from recipe_engine.stories.sentences import Sentences

# Of the text that had no fault. To delete most of a story is no way to mend it.
_LEAST_KEPT = 0.5
_CUT_SHORT = ("too_costly", "unchecked")


def is_better(
    text: str, findings: Sequence[Finding], old_text: str, old_findings: Sequence[Finding]
) -> bool:
    """It must fail less, fail no new requirement, and be checked as fully as the old one was."""
    old_failed = [each for each in old_findings if each.status == "failed"]
    # A judge may now fail a sentence that it left unverified before. The repair did not cause that.
    doubted = {each.text for each in old_findings if each.check == "claims" and each.is_unverified}
    failed = [
        each
        for each in findings
        if each.status == "failed" and not (each.check == "claims" and each.text in doubted)
    ]
    return (
        len(failed) < len(old_failed)
        and {each.requirement for each in failed} <= {each.requirement for each in old_failed}
        and _unfinished(findings) <= _unfinished(old_findings)
        and len(text) >= _LEAST_KEPT * _sound_characters(old_text, old_failed)
    )


def _unfinished(findings: Sequence[Finding]) -> set[str]:
    return {each.check for each in findings if is_unanswered(each) or each.verdict in _CUT_SHORT}


def _sound_characters(text: str, failed: Sequence[Finding]) -> int:
    sentences = Sentences(text)
    faulty = {place for each in failed for place in sentences.around(each)}
    return len(text) - sum(end - start for start, end in faulty)
