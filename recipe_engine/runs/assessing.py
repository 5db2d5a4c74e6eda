"""Holds a draft to a request's requirements, by the rules and by a judge. It stores nothing."""

from collections.abc import Callable, Sequence

from recipe_engine.checks.assessment import Assessment, assess, questions_of
from recipe_engine.checks.case import Verdict
from recipe_engine.checks.finding import Finding
from recipe_engine.checks.question import Question
from recipe_engine.common.threads import stoppable
from recipe_engine.judges.judge import AbsentJudge, Judge
from recipe_engine.judges.recall import answers_in, as_verdict, keys_of, still_holds
from recipe_engine.providers.call import Usage
from recipe_engine.runs.checking import case_of
from recipe_engine.runs.request import RunRequest

# Gives an earlier answer by its key.
Recall = Callable[[str], Finding | None]


class QuestionedDraft:
    """Holds a draft's questions, and the answers to them so far. All of it blocks."""

    def __init__(self, request: RunRequest, text: str, recall: Recall | None = None) -> None:
        self.case = case_of(request, text)
        self._requirements = request.rendered.requirements
        self.questions = questions_of(self.case, self._requirements)
        self.answers: dict[Question, Verdict] = {}
        if recall:
            self.recall(recall)

    @property
    def open_questions(self) -> list[Question]:
        return [each for each in dict.fromkeys(self.questions) if each not in self.answers]

    def recall(self, earlier: Recall) -> None:
        for question, key in keys_of(self.open_questions, self.case.draft).items():
            if (finding := earlier(key)) and still_holds(finding, question, self.case):
                self.answers[question] = as_verdict(finding, question, self.case.draft)

    def answers_in(self, findings: Sequence[Finding]) -> dict[str, Finding]:
        """Find, by key, the judge's answers among findings on this very draft."""
        return answers_in(findings, self.questions, self.case.draft)

    def assessment(self, why_unanswered: str = "No judge was asked.") -> Assessment:
        return assess(self.case, self._requirements, self.answers, why_unanswered)


class Assessor:
    """Assesses a request's drafts with one judge, which is called at most once for each."""

    def __init__(self, request: RunRequest, judge: Judge | AbsentJudge) -> None:
        self.usages: list[Usage] = []
        self.request = request
        self._judge = judge

    @property
    def usage(self) -> Usage | None:
        total = Usage.total(self.usages)
        return None if total == Usage() else total

    async def answers_on(self, text: str, findings: Sequence[Finding]) -> Recall:
        """Give what the judge said of an earlier text, so that it reads only what has changed."""
        found = await stoppable(lambda: QuestionedDraft(self.request, text).answers_in(findings))
        return found.get

    async def assess(self, text: str, recall: Recall | None = None) -> Assessment:
        request, judge = self.request, self._judge
        if isinstance(judge, AbsentJudge):
            return await stoppable(
                lambda: QuestionedDraft(request, text, recall).assessment(judge.why)
            )
        draft = await stoppable(QuestionedDraft, request, text, recall)
        if questions := draft.open_questions:
            verdicts, usage = await judge.answer(draft.case, questions)
            self.usages += [usage] if usage else []
            draft.answers.update(zip(questions, verdicts, strict=True))
        return await stoppable(draft.assessment)
