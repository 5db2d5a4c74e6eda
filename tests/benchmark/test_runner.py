"""Saving, resuming, estimating and capping."""

import json
import os
import signal
import subprocess
import sys
import threading
from pathlib import Path

import pytest
from filelock import FileLock

from tests.benchmark.conftest import ROW
from tests.stand_in import (
    DROP,
    PATIENCE_SECONDS,
    body,
    delta,
    error,
    eventually,
    never_ends,
    says,
    stream,
    usage,
)

WRONG = says("The answer is 13.", then=[usage(100, 1000)])
LINES = Path("out/conversations.jsonl")


@pytest.fixture(autouse=True)
def _always_wrong(stand_in):
    stand_in.will(WRONG)


def test_runs_conditions_and_models_are_added_and_nothing_is_repeated(bench, stand_in):
    bench.run("concat")
    bench.run("concat")
    assert len(stand_in.requests) == 1
    bench.run("Concat, recipe", "--runs", 2, "--model", "stand-in", "--model", "other")
    assert len(stand_in.requests) == len({each.trial for each in bench.saved}) == 8
    assert sorted(os.listdir("out"))[-4:] == [  # noqa: PTH208
        *("benchmark.json", "conversations.jsonl", "report.html", "report.json")
    ]


@pytest.mark.skipif(os.name != "posix", reason="Signals are POSIX's.")
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGKILL])
def test_an_interrupted_chat_resumes_at_the_call_that_was_under_way(bench, stand_in, stop):
    stand_in.will(WRONG, says("First."), says("Second."), never_ends())
    options = "--dataset rows.json --out out --runs 1 --concurrency 1 --conditions concat,sharded"
    with subprocess.Popen(
        [sys.executable, "-m", "recipe_engine", "bench", "run", *options.split()],
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        try:
            eventually(lambda: len(stand_in.requests) == 4)
        finally:
            process.send_signal(stop)
        assert process.wait(PATIENCE_SECONDS) == (130 if stop == signal.SIGINT else -stop)
    stand_in.will(says("Third."))
    bench("run", *options.split())
    assert len(stand_in.requests) == 5
    assert [turn.reply for turn in bench.saved[1].turns] == ["First.", "Second.", "Third."]


@pytest.mark.parametrize(("cut", "calls"), [(20, 2), (1, 1)], ids=["in a line", "at its end"])
def test_a_last_line_cut_short_loses_only_itself(bench, stand_in, cut, calls):
    bench.run("concat", "--runs", 2)
    LINES.write_bytes(LINES.read_bytes()[:-cut])
    bench.run("concat", "--runs", 3)
    assert len(stand_in.requests) == 2 + calls
    assert [json.loads(line)["run"] for line in LINES.read_text().splitlines()] == [1, 2, 3]


def test_an_error_is_played_again_from_where_it_failed(bench, stand_in):
    stand_in.will(WRONG, error(400), WRONG)
    assert "ended in an error" in bench.run("sharded", exits=1).stderr
    bench.run("sharded")
    assert (len(stand_in.requests), [each.score for each in bench.saved]) == (4, [0])


def test_an_error_that_every_call_would_get_stops_the_benchmark(bench, stand_in):
    stand_in.will(error(401))
    assert "stopped early" in bench.run("concat", "--runs", 50, exits=1).stderr
    assert len(stand_in.requests) == 1


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (["--temperature", 0], "its temperature is 1.0, not 0.0"),
        (["--simulator", "helper"], "its simulator is rules, not helper"),
        (["--max-output-tokens", 5], "its max output tokens is 1000, not 5"),
        ([], "the instruction math/kiosks has changed"),
    ],
)
def test_settings_that_conflict_with_the_folder_are_refused(bench, stand_in, change, words):
    bench.run("concat")
    before = [file.read_bytes() for file in sorted(Path("out").iterdir())]
    if not change:
        bench.rows({**ROW, "answer": "#### 43"})
    assert words in bench.run("sharded", *change, exits=1).stderr
    assert [file.read_bytes() for file in sorted(Path("out").iterdir())] == before


def test_a_folder_that_cannot_be_used_is_refused(bench, stand_in):
    bench.run("concat")
    with FileLock("out/.lock"):
        assert "Another benchmark" in bench.run("recipe", exits=1).stderr
    LINES.write_text("nonsense\n")
    assert "Line 1 of out/conversations.jsonl" in bench.run("recipe", exits=1).stderr
    Path("out/benchmark.json").write_text('{"format": 2}')
    assert "later release" in bench("report", "out", exits=1).stderr
    assert "no benchmark results" in bench("report", "elsewhere", exits=1).stderr
    assert "cannot be used" in bench.run("recipe", "--out", "rows.json", exits=1).stderr
    assert len(stand_in.requests) == 1


def test_the_estimate_counts_the_calls_of_chats_that_never_stop_early(bench, stand_in):
    options = ("all", "--runs", 2, "--model", "gpt-4o-mini")
    estimate = json.loads(bench.run(*options, "--dry-run", "--json").stdout)
    assert (stand_in.requests, Path("out").exists()) == ([], False)
    bench.run(*options)
    assert (estimate["conversations"], estimate["calls"]) == (14, len(stand_in.requests))
    listed = (estimate["input_tokens"] * 0.15 + estimate["output_tokens"] * 0.6) / 1e6
    assert estimate["cost_usd"] == pytest.approx(listed, rel=0.01)


def test_the_cap_on_spending_holds_under_concurrency_and_across_commands(bench, stand_in):
    # A call costs $0.000615, so eight fit.
    options = ("sharded", "--runs", 6, "--model", "gpt-4o-mini", "--concurrency", 16)
    for _ in range(2):
        assert "--max-cost" in bench.run(*options, "--max-cost", 0.005, exits=1).stderr
        assert len(stand_in.requests) == 8
    assert not any(each.error for each in bench.saved)
    bench.run(*options, "--max-cost", 1)
    assert (len(stand_in.requests), len(bench.saved)) == (18, 6)


def test_a_model_with_no_price_is_capped_by_calls(bench, stand_in):
    assert "no known price" in bench.run("sharded", "--max-cost", 1, exits=1).stderr
    bench.run("sharded", "--max-calls", 2, exits=1)
    assert len(stand_in.requests) == 2


def test_as_many_calls_as_asked_are_under_way_at_once(bench, stand_in):
    together = threading.Barrier(4, timeout=PATIENCE_SECONDS)
    stand_in.will(lambda _: [together.wait(), WRONG][1])
    bench.run("concat", "--runs", 8, "--concurrency", 4)
    assert [each.score for each in bench.saved] == [0] * 8


def test_the_starter_set_runs_and_a_task_that_cannot_is_named(bench):
    options = ("--out", "out", "--limit", 1, "--runs", 1, "--conditions", "recipe")
    assert "--judge" in bench("run", "--task", "summary", *options, exits=1).stderr
    assert "The summary task is left out" in bench("run", *options).stderr
    scored = {each.task for each in bench.saved if each.score is not None}
    assert scored >= {"math", "actions", "database", "data2text", "translation"}


@pytest.mark.parametrize(
    "arguments",
    [["--conditions", "shraded"], ["--conditions", ""], ["--task", "poems"], ["--runs", 0]],
)
def test_wrong_usage_exits_2(bench, arguments):
    assert "Invalid value" in bench("run", "--out", "out", *arguments, exits=2).stderr


@pytest.mark.parametrize(
    ("answer", "codes"),
    [
        (stream(delta("Half"), DROP), {"stream_interrupted", "provider_unreachable"}),
        (stream(delta("Half")), {"stream_interrupted"}),
        (body(200, "<html>", "text/html"), {"bad_response"}),
        (error(503), {"provider_error"}),
    ],
)
def test_a_broken_reply_is_an_error(bench, stand_in, answer, codes):
    stand_in.will(answer)
    bench.run("concat", exits=1)
    [conversation] = bench.saved
    assert (conversation.error.code in codes, conversation.score) == (True, None)


def test_a_judge_binds_the_folder_only_once_it_has_judged(bench, stand_in):
    bench.run("concat", "--judge", "misspelt")
    stand_in.will(says('{"coverage": "none", "bullet": null}'))
    options = ("run", "--task", "summary", "--limit", 1, "--conditions", "concat", "--out", "out")
    bench(*options, "--runs", 1, "--judge", "one")
    assert "its judge is one, not two" in bench(*options, "--judge", "two", exits=1).stderr


def test_a_misspelt_name_does_not_spoil_the_folder(bench, stand_in):
    stand_in.will(error(404), WRONG)
    bench.run("concat", "--simulator", "rule", "--model", "misspelt", exits=1)
    [summary] = json.loads(bench.run("concat", "--json").stdout)["summaries"]
    assert (summary["models"], summary["performance"]) == (1, 0)


def test_a_cap_on_spending_is_not_started_afresh_where_usage_is_unknown(bench, stand_in):
    stand_in.will(says("The answer is 13."))
    options = ("concat", "--runs", 9, "--model", "gpt-4o-mini", "--max-cost", 0.002)
    bench.run(*options, exits=1)
    assert "is unknown" in bench.run(*options, exits=1).stderr
    assert len(stand_in.requests) == 3
