import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from recipe_engine.checks import assessment, bounded, budget
from recipe_engine.checks.assessment import assess
from recipe_engine.checks.case import Case, Verdict
from recipe_engine.checks.catalog import kind_named
from recipe_engine.checks.document.corpus import Corpus
from recipe_engine.checks.document.draft import Draft
from recipe_engine.common.threads import stoppable
from recipe_engine.library.schema import Requirement
from tests.stand_in import PATIENCE_SECONDS, eventually

LARGE = 1_000_000


def endless(*_):
    yield Verdict("passed", "found", "The first is there.", (0, 1))
    while True:
        budget.check()


def assessed(text, *checks):
    requirements = [Requirement.model_construct(text="Pass.", check=[each]) for each in checks]
    return assess(Case(Draft(text), Corpus([], {})), requirements)


def replace_names(monkeypatch, check):
    def kind(name):
        return kind_named(name)._replace(check=check) if name == "names" else kind_named(name)

    monkeypatch.setattr(assessment, "kind_named", kind)


def test_a_check_out_of_time_keeps_its_findings_and_starves_no_other(monkeypatch):
    monkeypatch.setattr(budget, "SECONDS", 0.3)
    replace_names(monkeypatch, endless)
    result = assessed("a b", {"names": True}, {"max_words": 1})
    assert [each.verdict for each in result.findings] == ["found", "too_costly", "too_long"]
    assert result.statuses == ("skipped", "failed")


def test_a_check_stops_at_the_most_findings(monkeypatch):
    monkeypatch.setattr(assessment, "MAX_FINDINGS", 2)
    result = assessed("a a a", {"avoids": ["a"]})
    assert [each.verdict for each in result.findings] == ["used", "used", "too_costly"]


@pytest.mark.parametrize(
    ("short", "blamed"), [(bounded, "The pattern takes too long"), (budget, "The checks ran out")]
)
def test_a_pattern_is_blamed_only_for_its_own_time(monkeypatch, short, blamed):
    monkeypatch.setattr(short, "SECONDS", 0.05)
    [finding] = assessed("a" * 200 + "!", {"pattern": "^(a|aa|a{3})+(?<!b)\\1$"}).findings
    assert finding.verdict == "too_costly"
    assert finding.message.startswith(blamed)


def test_work_stops_when_its_caller_is_cancelled():
    begun, stopped = threading.Event(), threading.Event()

    def work():
        begun.set()
        with pytest.raises(budget.OutOfTimeError):
            list(endless())
        stopped.set()

    async def cancel():
        task = asyncio.create_task(stoppable(work))
        await asyncio.to_thread(begun.wait, PATIENCE_SECONDS)
        task.cancel()

    asyncio.run(cancel())
    assert stopped.wait(PATIENCE_SECONDS)


def test_long_work_runs_one_at_a_time_and_the_smallest_first():
    order = []

    def work(size):
        with budget.Budget(1, size) as time, time.for_next_check():
            budget.check()
            order.append(size)

    with ThreadPoolExecutor() as pool, budget.Budget(1, LARGE) as time, time.for_next_check():
        budget.check()
        pool.map(work, [3 * LARGE, 2 * LARGE])
        eventually(lambda: len(budget._queue) == 3)
        pool.submit(work, 10).result(PATIENCE_SECONDS)
        assert order == [10]
    assert order == [10, 2 * LARGE, 3 * LARGE]
