"""`recipe batch` through signals, a second command, a server and a provider that fails."""

import csv
import io
import json
import re
import signal
import threading
from collections import Counter
from pathlib import Path

import pytest

from recipe_engine.batches import service
from recipe_engine.providers import client
from tests.cli.conftest import recipe as recipe
from tests.databases import sql
from tests.stand_in import DROP, delta, error, never_ends, says, stream
from tests.worker.conftest import newsroom as newsroom
from tests.worker.newsroom import PATIENCE_SECONDS, job_records, until


def table(folder, rows):
    (file := folder / "t.csv").write_text(
        "\n".join(["release", *(f"Row {n}" for n in range(rows))])
    )
    return str(file)


def calls_by_row(stand_in):
    return Counter(re.search(r"Row \d+", each.text)[0] for each in stand_in.requests)


def statuses(file):
    return [row["status"] for row in csv.DictReader(io.StringIO(file.read_text("utf-8-sig")))]


@pytest.fixture
def start(newsroom, tmp_path):
    """Starts the command on a table of that many rows, with its results in `process.out`."""

    def start(rows, at_once):
        out = tmp_path / f"out-{len(newsroom.commands)}.csv"
        options = "--concurrency", str(at_once), "-o", str(out)
        process = newsroom.start("batch", "notice", table(tmp_path, rows), *options)
        process.out = out
        return process

    return start


def test_two_commands_pay_once_and_one_goes_on_without_the_other(
    on_both_databases, start, stand_in
):
    stand_in.will(says("A ", may_end := threading.Event(), "draft."))
    commands = [start(6, 2) for _ in range(3)]
    until(lambda: stand_in.requests and sql("SELECT count(*) FROM batches") == [(3,)])
    commands[0].send_signal(signal.SIGINT)
    assert commands[0].wait(PATIENCE_SECONDS) == 130
    may_end.set()
    for each in commands[1:]:
        assert (each.wait(PATIENCE_SECONDS), statuses(each.out)) == (0, ["succeeded"] * 6)
    # Only the calls that Ctrl-C cut off are made again.
    assert len(calls_by_row(stand_in)) == 6 <= len(stand_in.requests) <= 6 + 2
    assert sql("SELECT count(*) FROM runs") == [(6,)]
    assert (job_records(on_both_databases), sql("SELECT id FROM processes")) == (0, [])


def test_ctrl_c_fails_no_row_and_the_same_command_goes_on(on_sqlite, start, stand_in):
    stand_in.will(says("First."), never_ends("Half"), says("Later."))
    command = start(3, 1)
    until(lambda: len(stand_in.requests) == 2)
    command.send_signal(signal.SIGINT)
    assert command.wait(PATIENCE_SECONDS) == 130
    assert statuses(command.out) == ["succeeded", "cancelled", "cancelled"]
    assert re.search(r"Interrupted\. batch_\w+: 1 succeeded, 2 cancelled", command.said)
    assert start(3, 1).wait(PATIENCE_SECONDS) == 0
    assert calls_by_row(stand_in) == {"Row 0": 1, "Row 1": 2, "Row 2": 1}


def test_a_killed_command_is_resumed_and_no_server_pays_for_it(
    on_sqlite, start, newsroom, stand_in
):
    stand_in.will(says("First."), never_ends("Half"), says("Later."))
    command = start(4, 1)
    until(lambda: len(stand_in.requests) == 2)
    command.crash()
    shorter = start(3, 1)
    assert (shorter.wait(PATIENCE_SECONDS), statuses(shorter.out)) == (0, ["succeeded"] * 3)
    newsroom.turn_to(newsroom.serve())
    until(lambda: job_records(on_sqlite) == 0)
    counts = newsroom.client.get("/v1/batches").json()["data"][1]["counts"]
    assert (counts["succeeded"], counts["cancelled"], counts["failed"]) == (3, 1, 0)
    assert calls_by_row(stand_in) == {"Row 0": 1, "Row 1": 2, "Row 2": 1}


def run_batch(recipe, rows, exits=0):
    return json.loads(recipe("batch", "notice", table(Path(), rows), "--json", exits=exits).stdout)


@pytest.mark.parametrize("fault", [error(503), stream(DROP)], ids=["503", "no answer"])
def test_rows_wait_out_an_outage(recipe, stand_in, fault):
    stand_in.will(stream(delta("Half a"), DROP), *[fault] * 60, says("Whole."))
    assert run_batch(recipe, 6)["counts"]["succeeded"] == 6


def test_waiting_for_a_rate_limit_uses_none_of_the_wait_for_an_outage(
    recipe, stand_in, monkeypatch
):
    monkeypatch.setattr(client, "OUTAGE_SECONDS", 1)
    busy = error(429, headers={"Retry_After": "0.4"})
    stand_in.will(busy, busy, busy, error(503), says("Whole."))
    assert run_batch(recipe, 1)["status"] == "succeeded"


def test_a_reply_that_breaks_off_is_begun_again_only_twice(recipe, stand_in):
    stand_in.will(stream(delta("Half a"), DROP))
    [row] = run_batch(recipe, 1, exits=1)["rows"]
    assert (row["error"]["code"], len(stand_in.requests)) == ("stream_interrupted", 3)


def test_the_wait_for_a_provider_that_is_gone_is_not_repeated_for_each_row(
    recipe, stand_in, monkeypatch
):
    monkeypatch.setattr(client, "FIRST_PAUSE_SECONDS", 0.01)
    monkeypatch.setattr(client, "OUTAGE_SECONDS", 1.5)
    stand_in.will(error(503))
    assert run_batch(recipe, 8, exits=1)["counts"]["failed"] == 8
    assert calls_by_row(stand_in)["Row 0"] > 3 == calls_by_row(stand_in)["Row 7"]


def test_a_long_table_is_stored_in_parts_and_like_rows_keep_their_own_runs(
    recipe, stand_in, monkeypatch
):
    monkeypatch.setattr(service, "ROWS_IN_A_TRANSACTION", 2)
    Path("t.csv").write_text("release" + "\nThe same." * 5)
    first, again = (json.loads(recipe("batch", "notice", "t.csv", "--json").stdout) for _ in "12")
    run_ids = {row["run_id"] for row in first["rows"]}
    assert len(run_ids) == len(stand_in.requests) == 5
    assert {row["run_id"] for row in again["rows"]} == run_ids
