import socket

import pytest

from recipe_engine.benchmark.tasks import sandbox
from recipe_engine.benchmark.tasks.sandbox import require_sandbox, run_python
from recipe_engine.common.errors import RecipeEngineError


@pytest.fixture
def working_sandbox():
    try:
        require_sandbox()
    except RecipeEngineError as error:
        pytest.skip(error.message)


@pytest.fixture
def empty_path(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(sandbox, "_probe", sandbox._probe.__wrapped__)
    return tmp_path


def error_of(statement):
    program = f"try:\n    {statement}\nexcept Exception as error:\n    print(type(error).__name__)"
    return run_python(program).output.strip()


@pytest.mark.usefixtures("working_sandbox")
class TestInside:
    def test_a_program_reads_its_input_and_prints(self):
        program = "import sys; print(input()[::-1]); print('noise', file=sys.stderr); exit()"
        assert run_python(program, "海と山\n") == ("山と海\n", "")

    def test_a_crash_is_the_programs_failure(self):
        assert run_python("1 / 0").failure == "ended with status 1"

    def test_the_users_files_are_out_of_reach(self, tmp_path):
        private = tmp_path / "private.txt"
        private.write_text("mine")
        assert error_of(f"open({str(private)!r})") == "FileNotFoundError"
        assert error_of(f"open({str(private)!r}, 'w')") == "FileNotFoundError"
        assert private.read_text() == "mine"

    def test_its_own_folders_are_read_only(self):
        assert error_of("open('/new', 'w')") == error_of("open('/job/new', 'w')") == "OSError"

    def test_the_environment_is_not_passed_on(self, monkeypatch):
        monkeypatch.setenv("MADE_UP_SETTING", "mine")
        assert error_of("import os; os.environ['MADE_UP_SETTING']") == "KeyError"

    def test_there_is_no_network(self):
        with socket.create_server(("127.0.0.1", 0)) as listener:
            address = listener.getsockname()
            error = error_of(f"import socket; socket.socket().connect({address!r})")
        assert error == "ConnectionRefusedError"

    def test_it_starts_no_process_or_thread(self):
        assert error_of("import os; os.fork()") == "PermissionError"
        assert error_of("import threading; threading.Thread().start()") == "RuntimeError"

    def test_memory_is_limited(self):
        assert error_of("bytes(2 * 2**30)") == "MemoryError"

    def test_output_is_limited(self):
        assert run_python("while True: print('x' * 65536)").failure == "wrote too much"

    def test_a_loop_is_stopped(self, monkeypatch):
        monkeypatch.setattr(sandbox, "CPU_SECONDS", 1)
        assert run_python("while True: pass").failure == "ran out of time"

    def test_a_sleeper_is_stopped(self, monkeypatch):
        monkeypatch.setattr(sandbox, "WALL_SECONDS", 2)
        assert run_python("import time; time.sleep(600)").failure == "ran out of time"

    def test_a_sandbox_that_stops_working_is_an_error(self, monkeypatch, tmp_path):
        monkeypatch.setattr(sandbox, "_command", lambda *_: [str(tmp_path / "gone")])
        with pytest.raises(RecipeEngineError, match="did not start"):
            run_python("print(1)")


def test_without_bubblewrap_nothing_runs_and_the_cure_is_named(empty_path):
    with pytest.raises(RecipeEngineError, match="apt install bubblewrap") as caught:
        run_python("print(1)")
    assert caught.value.code == "sandbox_unavailable"


@pytest.mark.usefixtures("working_sandbox")
def test_a_bubblewrap_that_refuses_is_quoted(empty_path):
    stand_in = empty_path / "bwrap"
    stand_in.write_text("#!/bin/sh\necho 'no namespaces for you' >&2\nexit 1\n")
    stand_in.chmod(0o755)
    with pytest.raises(RecipeEngineError, match="no namespaces for you"):
        require_sandbox()
