"""What a real server and a real worker write to standard error."""

import json
import os
import re
import subprocess
import sys

import httpx2
import pytest

from recipe_engine import Settings
from recipe_engine.db.database import Database
from recipe_engine.teams.keys import Keys
from tests.stand_in import PATIENCE_SECONDS, error, eventually, says

pytestmark = pytest.mark.skipif(os.name != "posix", reason="Signals and terminals are POSIX's.")

LEAKS = """
import logging, threading, warnings
from recipe_engine.common.logs import start_logging
start_logging()
secret = "MAR" + "KER"
def fail():
    try:
        int(secret)
    except ValueError as error:
        raise ExceptionGroup(secret, [KeyError(secret)]) from error
for name in ("dbos", "httpx", "pdfminer.pdfinterp", "uvicorn.access", "asyncio"):
    logging.getLogger(name).error(f"{secret} %s", secret, stack_info=True)
ours = logging.getLogger("recipe_engine.any")
ours.warning("Run %s: %s", "run_1", OSError(secret))
ours.warning("Not a number: %d", secret)
warnings.warn(secret)
thread = threading.Thread(target=fail, name=secret)
thread.start()
thread.join()
type("Doomed", (), {"__del__": lambda _: fail()})()
fail()
"""


@pytest.fixture
def start(stand_in, team, tmp_path):
    """Gives the process, the address that it tells, and the file of its standard error."""
    processes = []

    def start_process(*arguments):
        log = tmp_path / f"{arguments[0]}.log"
        with log.open("wb") as stream:
            command = [sys.executable, "-m", "recipe_engine", *arguments]
            processes.append(subprocess.Popen(command, stdout=stream, stderr=stream))
        address = eventually(lambda: re.search(r"http://[\d.:]+", log.read_text()))[0]
        return processes[-1], address, log

    yield start_process
    for process in processes:
        process.kill()
        process.wait()


def test_a_request_is_traced_into_a_worker_and_no_text_is_logged(start, stand_in, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "sk-MARKER-of-the-provider")
    monkeypatch.setenv("OPENAI_LOG", "debug")
    key = Keys(Database(Settings())).create("sport", "writer", "MARKER")
    server, address, server_log = start("serve", "--port", "0", "--no-worker")
    worker, metrics, worker_log = start("worker", "--metrics-port", "0")
    stand_in.will(says("A MARKER draft."), error(400, "It says MARKER."), says("MARKER"))
    body = {"sources": [{"name": "MARKER.txt", "text": "A MARKER source."}]}
    headers = {"Authorization": f"Bearer {key.key}"}
    options = {"trust_env": False, "timeout": PATIENCE_SECONDS}
    with httpx2.Client(base_url=address, headers=headers, **options) as client:
        runs = "/v1/recipes/plain/runs?q=MARKER"
        run = client.post(runs, json=body, headers={"X-Request-ID": "first"}).json()
        client.post(f"/v1/runs/{run['id']}/revisions", json={"note": "MARKER"})
        client.post(runs, json={"MARKER": "MARKER"})
        client.post("/v1/sources", files={"file": ("MARKER.pdf", b"%PDF-1.4 MARKER")})
        client.get("/v1/runs/MARKER")
        body |= {"background": True}
        queued = client.post(runs, json=body, headers={"X-Request-ID": "later"}).json()
    done = 'recipe_runs_ended_total{status="succeeded"} 1.0'
    eventually(lambda: done in httpx2.get(f"{metrics}/metrics", **options).text)
    for process in (server, worker):
        process.terminate()
        process.wait(PATIENCE_SECONDS)

    text = server_log.read_text() + worker_log.read_text()
    assert ("MARKER" in text, key.key in text) == (False, False)
    greetings = ("Serving on http://", "Metrics are at ", "The worker is ready.")
    lines = [json.loads(line) for line in text.splitlines() if not line.startswith(greetings)]
    ends = {each["run_id"]: each["request_id"] for each in lines if each["message"] == "run"}
    assert (len(ends), ends[run["id"]], ends[queued["id"]]) == (3, "first", "later")
    requests = [each for each in lines if each["message"] == "request"]
    assert len(requests) == 6
    names = ("request_id", "route", "status", "workspace", "key_id")
    first = ["first", "/v1/recipes/{recipe_id}/runs", 201, "sport", key.id]
    assert [requests[0][name] for name in names] == first


def test_of_libraries_and_exceptions_only_the_place_and_the_type_are_logged():
    text = subprocess.run([sys.executable, "-c", LEAKS], capture_output=True, text=True).stderr
    lines = [json.loads(line) for line in text.splitlines()]
    assert ("MARKER" in text, len(lines)) == (False, 11)
    assert lines[5]["message"] == "Run run_1: OSError"
    faults = lines[-1]["exceptions"]
    assert [each["type"] for each in faults] == ["ExceptionGroup", "KeyError", "ValueError"]
    assert faults[-1]["frames"] == ["<string>:8 in fail"]


def test_a_terminal_gets_plain_lines():
    screen, terminal = os.openpty()
    code = "from recipe_engine.common.logs import *; start_logging(); int('MARKER')"
    subprocess.run([sys.executable, "-c", code], stderr=terminal)
    words = os.read(screen, 1000).decode().split()[1:]
    os.close(screen)
    os.close(terminal)
    assert " ".join(words) == "error An exception was not caught. ValueError <string>:1 in <module>"


def test_a_log_that_no_one_reads_halts_nothing():
    code = "from recipe_engine.common.logs import *; start_logging()\n"
    code += "for _ in range(12_000): logging.warning('')\nprint('Went on.', flush=True)"
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", code], **pipes) as process:
        assert process.stdout.readline() == b"Went on.\n"
        process.kill()
