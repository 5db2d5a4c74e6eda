"""The report's figures. Each expected value is worked out in the test or its comment."""

import random

import pytest

from recipe_engine.benchmark.records import Conversation, Manifest, Method, Turn
from recipe_engine.benchmark.report.build import build_report
from recipe_engine.benchmark.report.differences import estimate
from recipe_engine.benchmark.results import Results
from recipe_engine.providers.call import Usage
from recipe_engine.runs.records import RunError

BUSY = RunError(code="rate_limited", message="Wait a minute.")


def chat(condition="full", score=100, instruction="q0", run=1, task="math", model="tiny", **more):
    """A score of None makes it an error."""
    more = {"turns": [turn()], "error": BUSY if score is None else None} | more
    names = {"task": task, "instruction_id": instruction, "model": model, "run": run}
    return Conversation(condition=condition, score=score, **names, **more)


def turn(sent=None, got=None, cost=None, **more):
    usage = Usage(input_tokens=sent, output_tokens=got, cost_usd=cost)
    return Turn(**{"user": "How many?", "reply": "Three.", "usage": usage} | more)


def chats(condition, scores, **more):
    """`scores` has, for each instruction, a score or a list of its runs' scores."""
    return [
        chat(condition, score, f"q{number}", run, **more)
        for number, runs in enumerate(scores)
        for run, score in enumerate(runs if isinstance(runs, list) else [runs], 1)
    ]


def results_of(conversations, datasets=(), **method):
    return Results(Manifest(method=Method(**method), datasets=datasets), conversations)


def report_of(conversations, **settings):
    return build_report(results_of(conversations, **settings))


def scores_of(figures):
    return figures.performance, figures.aptitude, figures.unreliability


def against_zero(gaps):
    return estimate([(gap, 0) for gap in gaps])


def test_percentiles_are_linear_and_taken_for_each_instruction():
    # 0 10 50 100: the 90th is 0.7 of the way from 50 to 100, 85; the 10th is 3; the mean is 40.
    # 0 100: 90, 10 and 50. Each instruction then weighs the same, whatever its runs.
    [cell] = report_of(chats("full", [[50, 0, 100, 10], [100, 0]])).cells
    assert scores_of(cell) == pytest.approx((45, 87.5, 81))
    assert (cell.instructions, cell.fewest_runs, cell.most_runs) == (2, 2, 4)
    assert cell.performance_by_instruction == {"q0": 40, "q1": 50}


def test_an_error_is_counted_and_is_no_score():
    report = report_of(chats("full", [[100, None], [None, None]]))
    [cell] = report.cells
    assert (cell.trials, cell.errors, cell.instructions) == (4, 3, 1)
    assert scores_of(cell) == (100, 100, 0)
    assert [(each.code, each.conversations) for each in report.error_causes] == [(BUSY.code, 3)]


def test_a_cell_of_errors_has_nulls():
    report = report_of([chat(score=None, turns=[turn(5, 5, 1)])])
    for figures in (*report.cells, *report.summaries):
        assert (*scores_of(figures), figures.input_tokens, figures.cost_usd) == (None,) * 5
    assert report.spending.assistant_usd == 1


def test_a_conversation_with_neither_score_nor_error_is_an_error():
    report = report_of([chat(score=None, error=None)])
    assert (report.errors, report.error_causes[0].code) == (1, "no_score")


def test_tokens_and_cost_are_the_assistants_for_a_conversation():
    helper = Usage(input_tokens=900, output_tokens=100, cost_usd=4)
    long = [turn(10, 5, 0.25), turn(30, 7, 0.5, cut_off=True)]
    report = report_of(
        [
            chat("sharded", run=1, turns=long, helper_usage=helper),
            chat(
                "sharded", run=2, turns=[turn(20, 2, 0.25)], helper_usage=helper, stopped_early=True
            ),
            chat("sharded", None, run=3, turns=[turn(1, 1, 1)], helper_usage=helper),
        ]
    )
    [cell] = report.cells
    assert (cell.input_tokens, cell.output_tokens, cell.cost_usd) == (30, 7, 0.5)
    assert (cell.helper_cost_usd, cell.turns, cell.cut_off_replies) == (4, 1.5, 1)
    assert cell.stopped_early_share == 0.5
    assert [tuple(each.model_dump().values()) for each in cell.tokens_by_turn] == [
        (1, 2, 15, 3.5),
        (2, 1, 30, 7),
    ]
    assert dict(report.spending) == {"assistant_usd": 2, "helpers_usd": 12, "helper_tokens": 3000}


def test_unknown_usage_is_null_and_a_free_call_is_zero():
    unknown, free = report_of([chat("full"), chat("concat", turns=[turn(1, 1, 0)])]).cells
    assert (unknown.input_tokens, unknown.output_tokens, unknown.cost_usd) == (None, None, None)
    assert (unknown.helper_cost_usd, unknown.stopped_early_share) == (None, None)
    assert free.cost_usd == 0


def test_a_conversation_that_is_partly_counted_does_not_lower_the_mean():
    report = report_of(
        [
            chat("sharded", run=1, turns=[turn(10, 1, 1), turn(20, 1, 1)]),
            chat("sharded", run=2, turns=[turn(10, 1, 1), turn()]),
        ]
    )
    assert (report.cells[0].input_tokens, report.spending.assistant_usd) == (30, None)
    assert "Tokens are unknown for 1 conversation." in " ".join(report.notes)


def test_a_summary_weighs_each_scored_model_the_same():
    report = report_of(
        chats("full", [100, 100, 100], model="a", turns=[turn(10, 1, 1)])
        + chats("full", [[0, 100]], model="b", turns=[turn(30, 1)])
        + chats("full", [None], model="c")
    )
    [summary] = report.summaries
    assert scores_of(summary) == pytest.approx((75, 95, 40))
    assert (summary.models, summary.trials, summary.errors) == (2, 6, 1)
    assert (summary.input_tokens, summary.cost_usd) == (20, None)


def test_like_for_like_pairs_come_first():
    conditions = ["revise", "recipe", "sharded", "concat", "full"]
    overall = list(report_of([chat(each) for each in conditions]).overall.values())
    assert [(each.condition, each.against, each.like_for_like) for each in overall[:4]] == [
        ("concat", "sharded", True),
        ("recipe", "concat", True),
        ("revise", "sharded", True),
        ("recipe", "sharded", False),
    ]


def test_a_difference_uses_only_the_instructions_that_both_sides_have():
    report = report_of(
        chats("concat", [[100, 100], [100, 0], 0, 0], turns=[turn(10, 5)])
        + chats("sharded", [[0, 100], [0, 0], None], turns=[turn(10, 5), turn(30, 5)])
    )
    [found] = report.overall.values()
    assert (found.performance.instructions, found.conversations) == (2, 8)
    assert (found.performance.value, found.performance.against) == (75, 25)
    # A is 100 and 90 against 90 and 0; U is 0 and 80 against 80 and 0.
    assert (found.aptitude.difference, found.unreliability.difference) == (50, 0)
    assert found.tokens.difference == 15 - 50
    assert "Not every condition and model" in " ".join(report.notes)


def test_one_run_gives_no_difference_of_unreliability():
    [found] = report_of([chat("concat"), chat("sharded")]).overall.values()
    assert (found.unreliability, found.tokens) == (None, None)


def test_more_models_are_not_more_instructions_and_more_tasks_are():
    report = report_of(
        [
            each
            for task in ("math", "code")
            for model, score in (("a", 100), ("b", 60), ("c", 20))
            for condition, scores in (("concat", [score] * 2), ("sharded", [0, 0]))
            for each in chats(condition, scores, task=task, model=model)
        ]
    )
    found = {
        (each.task, each.model): (each.performance.instructions, each.performance.difference)
        for each in report.differences
    }
    assert len(found) == 1 + 2 + 3 + 6
    assert (found[None, None], found["math", None]) == ((4, 60), (2, 60))
    assert (found[None, "c"], found["code", "a"]) == ((4, 20), (2, 100))


def test_the_interval_is_that_of_the_binomial():
    # Of 20 fair coins, 5 or fewer fall heads 2.1% of the time, and 6 or fewer 5.8%.
    found = against_zero([100, 0] * 10)
    assert (found.difference, found.low, found.high, found.verdict) == (50, 30, 70, "higher")


def test_the_interval_is_paired():
    # Instructions differ by up to 90 points, but each gains 4 or 6.
    found = estimate([(10 * n + 4 + 2 * (n % 2), 10 * n) for n in range(10)])
    assert 4 < found.low < 5 < found.high < 6


@pytest.mark.parametrize(
    ("gaps", "no_interval", "verdict"),
    [
        ([100], "too_few", "unclear"),
        ([100] * 5, "too_few", "unclear"),
        ([100, 90, 80, 70, 60], "too_few", "unclear"),
        ([100] * 6, "all_equal", "higher"),
        ([-100] * 6, "all_equal", "lower"),
        ([0] * 50, "all_equal", "unclear"),
        ([0.1 + 0.2 - 0.3] * 50, "all_equal", "unclear"),
        # The interval leaves out 0, but four coins fall alike one time in eight.
        ([100] * 4 + [0] * 4, None, "unclear"),
        ([100, -100] * 5, None, "unclear"),
    ],
)
def test_a_small_or_uniform_sample_gives_no_false_certainty(gaps, no_interval, verdict):
    found = against_zero(gaps)
    assert (found.no_interval, found.verdict) == (no_interval, verdict)
    assert (found.low is None, found.high is None) == (bool(no_interval),) * 2


def test_the_report_does_not_depend_on_the_order_of_conversations():
    dice = random.Random(1)
    conversations = [
        each
        for condition in ("recipe", "sharded")
        for each in chats(condition, [[dice.uniform(0, 100) for _ in "abc"] for _ in range(9)])
    ]
    assert report_of(conversations) == report_of(dice.sample(conversations, len(conversations)))


def test_rescoring_counts_disagreements_each_way():
    pairs = [(100, 0), (100, 0), (0, 100), (100, 100), (33.3333, 33.333), (None, 0), (0, None)]
    report = report_of(
        [chat(score=ours, run=n, logged_score=log) for n, (ours, log) in enumerate(pairs)],
        origin="rescored",
    )
    assert dict(report.rescoring) == {"compared": 5, "higher": 2, "lower": 1}
