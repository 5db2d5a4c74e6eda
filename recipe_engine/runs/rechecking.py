"""Checks a text from outside, and has a judge look only at what it has not answered before."""

import hashlib
import json
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from recipe_engine.checks.finding import Finding
from recipe_engine.common.threads import stoppable
from recipe_engine.judges.choice import NONE, JudgeChoice
from recipe_engine.judges.judge import AbsentJudge, Judge
from recipe_engine.judges.recall import AnswerCache
from recipe_engine.runs.assessing import Assessor, QuestionedDraft, Recall
from recipe_engine.runs.records import CheckResult
from recipe_engine.runs.request import (
    MAX_DRAFT_CHARACTERS,
    RunRequest,
    check_text,
    new_notes,
    printable_name,
)

_cache = AnswerCache()


class Checked(NamedTuple):
    """Holds an earlier text with its findings, which hold for the sentences that are unchanged."""

    text: str
    findings: Sequence[Finding]
    judge: str | None
    judge_provider: str | None = None


@dataclass(frozen=True)
class TextCheck:
    """Asks for a check. `request.judge` is the judge that the caller named, if any."""

    request: RunRequest
    text: str
    earlier: Checked | None = None

    async def result(
        self, workspace: str, choice: JudgeChoice | None, judge: Judge | AbsentJudge
    ) -> CheckResult:
        assessor = Assessor(self.request, judge)
        if choice is None:
            return CheckResult(findings=(await assessor.assess(self.text)).findings)
        stored, grounds = await stoppable(
            lambda: (
                self._stored(workspace, choice),
                self._grounds(workspace, choice.name, choice.provider_name),
            )
        )
        assessment = await assessor.assess(
            self.text, lambda key: stored(key) or _cache.get(grounds, key)
        )
        if not isinstance(judge, AbsentJudge):
            await stoppable(self._remember, grounds, assessment.findings, stored)
        return CheckResult(
            findings=assessment.findings, judge=choice.name, judge_usage=assessor.usage
        )

    def _stored(self, workspace: str, choice: JudgeChoice) -> Recall:
        """Give the answers of the run's judge, then or since, unless the caller wants another's."""
        earlier = self.earlier
        if not earlier or (self.request.judge and choice.name not in (earlier.judge, NONE)):
            return lambda _: None
        answers = QuestionedDraft(self.request, earlier.text).answers_in(earlier.findings)
        grounds = self._grounds(workspace, earlier.judge, earlier.judge_provider)
        return lambda key: answers.get(key) or _cache.get(grounds, key)

    def _grounds(self, workspace: str, judge: str | None, provider: str | None) -> bytes:
        """Hash all that an answer hangs on, apart from its question."""
        request = self.request
        facts = [
            *(workspace, judge, provider),
            *(request.recipe.version, request.rendered.inputs),
            [note.text for note in request.notes],
            [
                (slot, each.id, each.revision, each.name, each.text)
                for slot, each in request.sources
            ],
        ]
        return hashlib.sha256(json.dumps(facts, default=str).encode()).digest()

    def _remember(self, grounds: bytes, findings: Sequence[Finding], stored: Recall) -> None:
        for key, finding in QuestionedDraft(self.request, self.text).answers_in(findings).items():
            if not stored(key):  # Those may be another judge's.
                _cache.put(grounds, key, finding)


def new_check(
    request: RunRequest,
    text: str,
    notes: Sequence[str] = (),
    judge: str | None = None,
    earlier: Checked | None = None,
) -> TextCheck:
    """Check what was given. The text may be empty, and a run's own judge is not carried over."""
    check_text("draft", text, MAX_DRAFT_CHARACTERS, may_be_empty=True)
    request = replace(
        request, notes=(*request.notes, *new_notes(notes)), judge=printable_name(judge)
    )
    # A further note may change an answer.
    return TextCheck(request, text, None if notes else earlier)
