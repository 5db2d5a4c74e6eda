"""Works out which judge a name stands for, and makes it ready."""

import logging
from collections.abc import Awaitable, Callable, Sequence
from functools import cache, partial
from typing import NamedTuple

from recipe_engine.checks.case import Case
from recipe_engine.checks.catalog import CHECK_NAMES, kind_named
from recipe_engine.checks.finding import Finding
from recipe_engine.checks.question import Question, unanswered
from recipe_engine.common.errors import RecipeEngineError
from recipe_engine.common.settings import Settings
from recipe_engine.judges.judge import AbsentJudge, Answers, Judge
from recipe_engine.judges.local.install import is_installed
from recipe_engine.judges.model.judge import ModelJudge
from recipe_engine.providers.call import Call, Reply
from recipe_engine.providers.choice import Choice
from recipe_engine.providers.embedded.catalog import asks_for_embedded

LOCAL, NONE = "local", "none"

_TURNED_OFF = AbsentJudge(f"The judge is turned off. Name '{LOCAL}' or a model as the judge.")
_NOT_INSTALLED = AbsentJudge(
    "The local judge is not installed. In a copy of Recipe Engine, run "
    '`pip install ".[embedded]"`; or name a model with --judge or RECIPE_JUDGE, and its provider '
    "is sent the sources."
)

_log = logging.getLogger(__name__)


class JudgeChoice(NamedTuple):
    name: str
    # None for `local` and `none`, which call no provider and cost nothing.
    model: Choice | None = None

    @property
    def provider_name(self) -> str | None:
        return self.model.provider_name if self.model else None


def judge_name(asked: str | None, settings: Settings, writer: str | None = None) -> str:
    """Give the judge that was asked for, or else that of the settings, or else the usual one."""
    # The writer has been sent the sources already. With no writer, nothing is sent anywhere.
    usual = writer if writer and not asks_for_embedded(writer) else LOCAL
    name = asked or settings.judge or usual
    return name if is_a_model(name) else name.lower()


def is_a_model(name: str) -> bool:
    return name.lower() not in (LOCAL, NONE)


def counts_against(finding: Finding, judge: str | None) -> bool:
    """What is unverified is no pass, unless it needs the judge that the user has turned off."""
    is_judged = finding.check in CHECK_NAMES and kind_named(finding.check).questions
    return finding.is_unverified and not (judge == NONE and is_judged)


def models_in(writer: str, judge: str | None) -> list[str]:
    """List the models that a run calls, which its workspace must allow."""
    return [writer, judge] if judge and is_a_model(judge) else [writer]


async def choose_judge(name: str, choose: Callable[[str], Awaitable[Choice]]) -> JudgeChoice:
    if not is_a_model(name):
        return JudgeChoice(name)
    model = await choose(name)
    return JudgeChoice(model.name, model)


def open_judge(
    choice: JudgeChoice | None, ask: Callable[[Choice, Call], Awaitable[Reply]]
) -> Judge | AbsentJudge:
    """Make a judge ready. `ask` makes the calls of one that is a language model."""
    if choice and choice.model:
        return ModelJudge(choice.model, partial(ask, choice.model))
    return judge_on_this_machine(choice.name if choice else NONE)


def judge_on_this_machine(name: str) -> Judge | AbsentJudge:
    """Give the judge called `local` or `none`."""
    if name == NONE:
        return _TURNED_OFF
    return _GuardedJudge(judge) if (judge := local_judge()) else _NOT_INSTALLED


@cache
def local_judge() -> Judge | None:
    """Give the process's one local judge, if it is installed."""
    if not is_installed():
        return None
    # Its runtime is slow to import, and only the extra has it.
    from recipe_engine.judges.local.judge import LocalJudge

    return LocalJudge()


class _GuardedJudge:
    """Keeps a judge that breaks down from costing the draft its other findings."""

    def __init__(self, judge: Judge) -> None:
        self._judge = judge

    async def answer(self, case: Case, questions: Sequence[Question]) -> Answers:
        try:
            return await self._judge.answer(case, questions)
        except RecipeEngineError as error:
            why = error.message
        except Exception:
            _log.exception("The local judge broke down.")
            why = "The local judge broke down. The engine's log has the cause."
        return Answers([unanswered(why)] * len(questions))
