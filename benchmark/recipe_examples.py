"""Turns a recipe's examples into instructions: requirements are shards, and checks give a score."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import ClassVar

from pydantic import Field, InstanceOf

from recipe_engine.benchmark.instruction import Ask, Instruction, Score, Shard
from recipe_engine.benchmark.records import ExampleRecord, RequirementRecord, share_passed
from recipe_engine.benchmark.simulation import prompts
from recipe_engine.checks.assessment import Assessment
from recipe_engine.checks.case import Verdict
from recipe_engine.checks.json_validation import json_fault
from recipe_engine.checks.question import is_unanswered
from recipe_engine.common.errors import RecipeEngineError
from recipe_engine.judges.choice import NONE, judge_on_this_machine
from recipe_engine.judges.judge import AbsentJudge, Judge
from recipe_engine.judges.model.judge import ModelJudge
from recipe_engine.providers.reply_checks import unfenced
from recipe_engine.runs.assessing import Assessor, QuestionedDraft, Recall
from recipe_engine.runs.request import RunRequest

_MOST_FAULTS_SHOWN = 3
_COPIED = Verdict("passed", "supported", "A source has these very words.")


class RecipeExample(Instruction):
    """Splits an example into shards: the instructions with the sources, then each requirement."""

    ends_when_solved: ClassVar[bool] = False
    is_draft: ClassVar[bool] = True

    request: InstanceOf[RunRequest] = Field(exclude=True)
    # The shards show neither checks nor the dictionary. This brings them into the hash.
    version: str

    @classmethod
    def of(cls, name: str, request: RunRequest) -> "RecipeExample":
        texts = [prompts.opening(request), *(each.text for each in request.rendered.requirements)]
        return cls(
            task=request.recipe.id,
            task_id=name,
            shards=tuple(Shard(shard_id=n, shard=text) for n, text in enumerate(texts, 1)),
            request=request,
            version=request.recipe.version,
        )

    def language(self) -> str | None:
        return self.request.recipe.language

    def context(self) -> str:
        return ""

    def original(self) -> str:
        return prompts.opening(
            self.request, [each.text for each in self.request.rendered.requirements]
        )

    def find_answer(self, reply: str) -> str:
        """Take the code fence off JSON as the engine does, so that a chat is not faulted."""
        if self.request.recipe.output.format != "json":
            return reply
        bare = unfenced(reply)
        return reply if json_fault(bare, None) else bare

    async def score(self, answer: str, judge: Ask | None = None) -> Score:
        """Score with no judge. A conversation brings its own, in an `ExampleAssessor`."""
        return await ExampleAssessor(self.request, judge_on_this_machine(NONE)).score(answer)

    def record(self) -> ExampleRecord:
        """Note the requirements, and how far the checks let a draft go with no work done."""
        slots = self.request.recipe.sources
        copies = [
            self._score_with_no_call(source.text)
            for slot, source in self.request.sources
            if slots[slot].evidence
        ]
        return ExampleRecord(
            requirements=tuple(
                RequirementRecord(text=each.text, checked=bool(each.check))
                for each in self.request.rendered.requirements
            ),
            empty_draft=self._score_with_no_call("").statuses,
            copied_source=max(copies, key=lambda each: each.value).statuses if copies else None,
        )

    def _score_with_no_call(self, draft: str) -> Score:
        """Score an empty draft or a copy of a source, whose every claim that source supports."""
        with _reported(self.request):
            asked = QuestionedDraft(self.request, draft)
            asked.answers = {each: _COPIED for each in asked.questions if each.kind == "claim"}
            return _score(self.request, asked.assessment())


class ExampleAssessor(Assessor):
    """Assesses by the whole request and no notes, so every condition has the same evidence.

    Within one conversation, a draft that comes again is not judged again.
    """

    def __init__(self, request: RunRequest, judge: Judge | AbsentJudge) -> None:
        super().__init__(request, judge)
        self._assessed: dict[str, Assessment] = {}

    async def assess(self, text: str, recall: Recall | None = None) -> Assessment:
        if text not in self._assessed:
            with _reported(self.request):
                assessment = await super().assess(text, recall)
            self._require_answers(assessment)
            self._assessed[text] = assessment
        return self._assessed[text]

    async def score(self, draft: str) -> Score:
        return _score(self.request, await self.assess(draft))

    def _require_answers(self, assessment: Assessment) -> None:
        """A local judge that is down is an error, as a provider that is down is: never a score."""
        if isinstance(self._judge, AbsentJudge | ModelJudge):
            return
        for finding in assessment.findings:
            if finding.check == "claims" and is_unanswered(finding):
                raise RecipeEngineError("check_failed", finding.message)


@contextmanager
def _reported(request: RunRequest) -> Iterator[None]:
    try:
        yield
    except RecipeEngineError:
        raise
    except Exception as error:
        message = f"A check of {request.recipe.id} broke down: {error!r}. Please report this."
        raise RecipeEngineError("check_failed", message) from error


def _score(request: RunRequest, assessment: Assessment) -> Score:
    findings, statuses = assessment
    lines = []
    for requirement, status in zip(request.rendered.requirements, statuses, strict=True):
        if status in ("failed", "skipped"):
            reasons = [
                f"  {each.text}: {each.message}" if each.text else f"  {each.message}"
                for each in findings
                if (each.requirement, each.status) == (requirement.text, status)
            ]
            lines += [f"{status.title()}: {requirement.text}", *reasons[:_MOST_FAULTS_SHOWN]]
    return Score(share_passed(statuses), "\n".join(lines), statuses)
