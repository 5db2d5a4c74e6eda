"""Turns a recipe's examples into instructions: each requirement is a shard."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import ClassVar

from pydantic import Field, InstanceOf

from recipe_engine.benchmark.draft_score import NOT_COVERED, draft_score, has_its_figures
from recipe_engine.benchmark.instruction import Ask, Instruction, Score, Shard
from recipe_engine.benchmark.records import ExampleRecord, RequirementRecord, Statuses, share_passed
from recipe_engine.benchmark.simulation import prompts
from recipe_engine.checks.assessment import Assessment
from recipe_engine.checks.case import Verdict
from recipe_engine.checks.finding import Finding
from recipe_engine.checks.json_validation import json_fault
from recipe_engine.checks.question import Question, is_unanswered, unanswered
from recipe_engine.common.errors import RecipeEngineError
from recipe_engine.common.threads import stoppable
from recipe_engine.judges.choice import NONE, judge_on_this_machine
from recipe_engine.judges.judge import AbsentJudge, Judge
from recipe_engine.judges.model.judge import ModelJudge
from recipe_engine.providers.reply_checks import unfenced
from recipe_engine.runs.assessing import Assessor, QuestionedDraft, Recall
from recipe_engine.runs.checking import case_of
from recipe_engine.runs.request import RunRequest
from recipe_engine.runs.stated_requirements import stated_requirements

_MOST_FAULTS_SHOWN = 3
_COPIED = Verdict("passed", "supported", "A source has these very words.")


class RecipeExample(Instruction):
    """Splits an example into shards: the instructions with the sources, then each requirement."""

    ends_when_solved: ClassVar[bool] = False
    is_draft: ClassVar[bool] = True

    request: InstanceOf[RunRequest] = Field(exclude=True)
    # The shards show neither checks nor the dictionary. This brings them into the hash.
    version: str
    # They are no part of the request, so no prompt, selection or repair can see them.
    key_facts: tuple[str, ...] = ()

    @classmethod
    def of(cls, name: str, request: RunRequest, key_facts: tuple[str, ...] = ()) -> "RecipeExample":
        texts = [prompts.opening(request), *stated_requirements(request)]
        return cls(
            task=request.recipe.id,
            task_id=name,
            shards=tuple(Shard(shard_id=n, shard=text) for n, text in enumerate(texts, 1)),
            request=request,
            version=request.recipe.version,
            key_facts=key_facts,
        )

    @property
    def needs_a_judge(self) -> bool:
        return bool(self.key_facts) or self.request.needs_a_judge

    def language(self) -> str | None:
        return self.request.recipe.language

    def context(self) -> str:
        return ""

    def original(self) -> str:
        return prompts.opening(self.request, stated_requirements(self.request))

    def find_answer(self, reply: str) -> str:
        """Take the code fence off JSON as the engine does, so that a chat is not faulted."""
        if self.request.recipe.output.format != "json":
            return reply
        bare = unfenced(reply)
        return reply if json_fault(bare, None) else bare

    async def score(self, answer: str, judge: Ask | None = None) -> Score:
        """Score with no judge. A conversation brings its own, in an `ExampleAssessor`."""
        return await ExampleAssessor(self, judge_on_this_machine(NONE)).score(answer)

    def record(self) -> ExampleRecord:
        """Note the requirements, and how far the checks let a draft go with no work done."""
        empty = self._score_with_no_call("")
        copies = (self._score_with_no_call(source.text) for source in self.request.evidence)
        copy = max(copies, key=lambda each: each.value, default=None)
        return ExampleRecord(
            requirements=tuple(
                RequirementRecord(text=each.text, checked=bool(each.check))
                for each in self.request.rendered.requirements
            ),
            empty_draft=empty.statuses,
            copied_source=copy.statuses if copy else None,
            empty_draft_score=empty.value if self.key_facts else None,
            copied_source_score=copy.value if copy and self.key_facts else None,
        )

    def _score_with_no_call(self, draft: str) -> Score:
        """Score an empty draft, or a copy of a source, which is true and has every key fact."""
        with _reported(self.request):
            asked = QuestionedDraft(self.request, draft)
            asked.answers = {each: _COPIED for each in asked.questions if each.kind == "claim"}
            on_key_facts = [_COPIED if draft else NOT_COVERED for _ in self.key_facts]
            return _score(self, draft, asked.assessment(), on_key_facts)


class ExampleAssessor(Assessor):
    """Assesses by the whole request and no notes, so every condition has the same evidence.

    Within one conversation, a draft that comes again is not judged again.
    """

    def __init__(self, example: RecipeExample, judge: Judge | AbsentJudge) -> None:
        super().__init__(example.request, judge)
        self._example = example
        self._assessed: dict[str, Assessment] = {}

    async def assess(self, text: str, recall: Recall | None = None) -> Assessment:
        if text not in self._assessed:
            with _reported(self.request):
                assessment = await super().assess(text, recall)
            self._require_answers(each for each in assessment.findings if each.check == "claims")
            self._assessed[text] = assessment
        return self._assessed[text]

    async def statuses_by_the_rules(self, draft: str) -> Statuses:
        """For a chat's earlier drafts, which give no score and so are not worth a judge's time."""
        with _reported(self.request):
            return await stoppable(lambda: QuestionedDraft(self.request, draft).assessment()[1])

    async def score(self, draft: str) -> Score:
        assessment = await self.assess(draft)
        with _reported(self.request):
            on_key_facts = await self._on_key_facts(draft)
            return await stoppable(_score, self._example, draft, assessment, on_key_facts)

    async def _on_key_facts(self, draft: str) -> list[Verdict]:
        facts = self._example.key_facts
        asked = await stoppable(lambda: [each for each in facts if has_its_figures(draft, each)])
        verdicts = [unanswered("No judge was asked.")] * len(asked)
        if asked and not isinstance(self._judge, AbsentJudge):
            questions = [Question("covers", each) for each in asked]
            answers = await self._judge.answer(case_of(self.request, draft), questions)
            self._require_answers(verdicts := list(answers[0]))
        found = dict(zip(asked, verdicts, strict=True))
        # A judge that never answered is not a judge that was unsure.
        answered = {fact: each for fact, each in found.items() if not is_unanswered(each)}
        return [answered.get(each, NOT_COVERED) for each in facts]

    def _require_answers(self, answers: Iterable[Finding | Verdict]) -> None:
        """A local judge that is down is an error, as a provider that is down is: never a score."""
        if isinstance(self._judge, AbsentJudge | ModelJudge):
            return
        for answer in filter(is_unanswered, answers):
            raise RecipeEngineError("check_failed", answer.message)


@contextmanager
def _reported(request: RunRequest) -> Iterator[None]:
    try:
        yield
    except RecipeEngineError:
        raise
    except Exception as error:
        message = f"A check of {request.recipe.id} broke down: {error!r}. Please report this."
        raise RecipeEngineError("check_failed", message) from error


def _score(
    example: RecipeExample, draft: str, assessment: Assessment, on_key_facts: Sequence[Verdict]
) -> Score:
    request, (findings, statuses) = example.request, assessment
    lines = []
    for requirement, status in zip(request.rendered.requirements, statuses, strict=True):
        if status in ("failed", "skipped"):
            reasons = [
                f"  {each.text}: {each.message}" if each.text else f"  {each.message}"
                for each in findings
                if (each.requirement, each.status) == (requirement.text, status)
            ]
            lines += [f"{status.title()}: {requirement.text}", *reasons[:_MOST_FAULTS_SHOWN]]
    if not example.key_facts:
        return Score(share_passed(statuses), "\n".join(lines), statuses)
    score = draft_score(request, draft, assessment, on_key_facts)
    for fact, verdict in zip(example.key_facts, on_key_facts, strict=True):
        if verdict.status != "passed":
            lines.append(f"{'Not' if verdict.status == 'failed' else 'Perhaps'} covered: {fact}")
    return Score(score.value, "\n".join([str(score), *lines]), statuses)
