"""Run a recipe's examples, and count how often each requirement is met."""

from collections.abc import Callable, Sequence

from pydantic import BaseModel, computed_field

from recipe_engine.judges.choice import counts_against
from recipe_engine.providers.call import Usage
from recipe_engine.runs.assessing import QuestionedDraft
from recipe_engine.runs.examples import ExampleRequest
from recipe_engine.runs.records import CANCELLED, Run, RunError
from recipe_engine.runs.request import RunRequest


class Tally(BaseModel):
    """Counts a requirement's results. With no check it has no rate, and a skip is not a pass."""

    text: str
    checks: list[str]
    passed: int = 0
    failed: int = 0
    skipped: int = 0
    # Of those skipped, the ones that a judge was asked about and did not verify.
    unverified: int = 0

    @computed_field  # type: ignore[prop-decorator]
    @property
    def pass_rate(self) -> float | None:
        """Give the share of drafts that passed, from 0 to 100."""
        drafts = self.passed + self.failed + self.skipped
        return 100 * self.passed / drafts if drafts else None

    def falls_below(self, rate: float) -> bool:
        """Say if the rate is too low. One always skipped, like translated quotes, has no cure."""
        return bool(self.passed or self.failed or self.unverified) and (self.pass_rate or 0) < rate


class ExampleRun(BaseModel):
    example: str
    id: str
    error: RunError | None
    failed_requirements: list[str]


class ExampleReport(BaseModel):
    """Reports a test, which fails if a run failed, a rate is too low, or nothing was judged."""

    recipe_id: str
    passed: bool
    requirements: list[Tally]
    runs: list[ExampleRun]
    usage: Usage
    judge_usage: Usage | None


def try_examples(
    examples: Sequence[ExampleRequest],
    run: Callable[[RunRequest], Run],
    times: int,
    least_rate: float,
) -> ExampleReport:
    tallies: dict[str, Tally] = {}
    runs, usages, judges = [], [], []
    for name, request, _ in (example for example in examples for _ in range(times)):
        made = run(request)
        failed, error = [], None
        if made.status == "succeeded":
            usages.append(made.usage)
            judges += [made.judge_usage] if made.judge_usage else []
            failed = _count(request, made, tallies)
        else:
            error = made.error or CANCELLED
        runs.append(ExampleRun(example=name, id=made.id, error=error, failed_requirements=failed))
    judged = any(each.passed or each.failed for each in tallies.values())
    too_low = any(each.falls_below(least_rate) for each in tallies.values())
    return ExampleReport(
        recipe_id=examples[0].request.recipe.id,
        passed=judged and not too_low and len(usages) == len(runs),
        requirements=list(tallies.values()),
        runs=runs,
        usage=Usage.total(usages),
        judge_usage=Usage.total(judges) if judges else None,
    )


def _count(request: RunRequest, run: Run, tallies: dict[str, Tally]) -> list[str]:
    """Add a draft to the tallies, and give the requirements that it fails."""
    draft = QuestionedDraft(request, run.output)
    draft.recall(draft.answers_in(run.findings).get)  # The run has paid for these.
    findings, statuses = draft.assessment()
    doubted = {each.check for each in findings if counts_against(each, run.judge)}
    outcomes = list(zip(request.rendered.requirements, statuses, strict=True))
    for requirement, status in outcomes:
        names = [name for check in requirement.check for name in check]
        tally = tallies.setdefault(requirement.text, Tally(text=requirement.text, checks=names))
        if status:
            setattr(tally, status, getattr(tally, status) + 1)
        if status == "skipped" and doubted.intersection(names):
            tally.unverified += 1
    return [requirement.text for requirement, status in outcomes if status == "failed"]
