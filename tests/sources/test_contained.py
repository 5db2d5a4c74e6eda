"""The worker that reads files: what stops it, and that the next file is read all the same."""

import os
import re
import subprocess
import sys
import time

import pytest

from recipe_engine.common.errors import RecipeEngineError
from recipe_engine.sources import contained, limits, reader_main, refusals
from tests.sources import files


def work(seconds, more=0):
    reader_main.allow(more)
    until = time.process_time() + seconds
    while time.process_time() < until:
        pass
    return "done"


def hold(size):
    held = b"x" * size
    time.sleep(60)
    return held


def talk():
    os.write(1, b"a library's remark")
    return dict(os.environ)


def refused(function, *arguments, seconds=30):
    with pytest.raises(RecipeEngineError) as caught, refusals.about("a.pdf"):
        contained.run(function, *arguments, seconds=seconds)
    assert files.read(files.pdf(files.lines("Fares rise")), "b.pdf").text == "Fares rise"
    return caught.value


def test_a_library_that_never_returns_is_stopped():
    error = refused(re.match, "(a+)+$", "a" * 60 + "b", seconds=1)
    assert error.code == "source_too_large"
    assert "seconds for reading" in error.message


def test_a_reader_that_takes_too_much_memory_is_stopped(monkeypatch):
    monkeypatch.setattr(limits, "MEMORY", limits.MEMORY._replace(most=450 * 2**20))
    error = refused(hold, 500 * 2**20)
    assert error.code == "source_too_large"
    assert "of memory" in error.message


def test_a_crash_is_a_refusal():
    assert refused(os.abort).code == "source_unreadable"


def test_a_long_file_earns_more_time():
    assert contained.run(work, 1.2, 30, seconds=1) == "done"


def test_a_worker_has_no_keys_and_may_print(monkeypatch):
    monkeypatch.setattr(contained, "_idle", [])
    monkeypatch.setenv("RECIPE_API_KEY", "sk-secret")
    monkeypatch.setenv("RECIPE_LANGUAGE", "ja")
    environment = contained.run(talk, seconds=30)
    contained._stop_idle()
    assert environment["RECIPE_LANGUAGE"] == "ja"
    assert "sk-secret" not in environment.values()


def test_a_script_with_no_main_guard_runs_once(tmp_path):
    (tmp_path / "a.pdf").write_bytes(files.pdf(files.lines("Fares rise")))
    script = "from recipe_engine import read_file\nprint('start')\nprint(read_file('a.pdf').text)"
    (tmp_path / "script.py").write_text(script)
    ended = subprocess.run(
        [sys.executable, "script.py"], cwd=tmp_path, capture_output=True, text=True, check=True
    )
    assert (ended.stdout, ended.stderr) == ("start\nFares rise\n", "")
