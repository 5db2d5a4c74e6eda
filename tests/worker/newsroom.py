"""Real servers and workers, a provider that holds each reply halfway, and clients that follow."""

import json
import re
import subprocess
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path

import httpx2

from tests.databases import sql
from tests.stand_in import DONE, Answer, delta

# On a busy machine, processes that start together take many times as long as usual.
PATIENCE_SECONDS = 120


def until(condition):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (result := condition()):
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.1)
    return result


class Command(subprocess.Popen):
    def __init__(self, arguments, log):
        self._log = log
        with log.open("wb") as file:
            command = [sys.executable, "-m", "tests.worker.hasty", *arguments]
            super().__init__(command, cwd=Path(__file__).parents[2], stdout=file, stderr=file)

    @property
    def said(self):
        return self._log.read_text(encoding="utf-8", errors="replace")

    def says(self, pattern):
        until(lambda: self.poll() is not None or re.search(pattern, self.said))
        assert self.poll() is None, self.said
        return re.search(pattern, self.said)[0]

    def crash(self):
        self.kill()
        self.wait()


class Story:
    """One run. Each call for it gets other words, so text that mixes two calls shows."""

    def __init__(self, newsroom, name):
        self.name = name
        self.id = None
        self.calls = 0
        self.open_calls = set()
        self.may_end = threading.Event()
        self.shown = ""
        self.last_event = None
        self._newsroom = newsroom
        self._event_id = None

    def reply(self):
        self.calls = call = self.calls + 1
        self.open_calls.add(call)
        try:
            yield delta(f"Call {call} begins")
            while not self.may_end.wait(0.1):
                yield b": still here\n\n"
            yield from (delta(f" and call {call} ends."), delta(finish="stop"), DONE)
        finally:
            self.open_calls.remove(call)

    @property
    def run(self):
        return self._newsroom.client.get(f"/v1/runs/{self.id}").json()

    def is_halfway(self, call=1):
        return self.calls >= call and self.shown == f"Call {self.calls} begins"

    def follow(self):
        """As an EventSource does: after any break, it connects again with the last id."""
        while self._event_id != "end" and not self._newsroom.closed:
            if self._newsroom.server.poll() is not None:  # Its port may be another's by now.
                time.sleep(0.1)
                continue
            headers = {"Last-Event-ID": self._event_id} if self._event_id else {}
            address = f"{self._newsroom.client.base_url}/v1/runs/{self.id}/events"
            with (
                suppress(httpx2.TransportError),
                self._newsroom.followers.stream("GET", address, headers=headers) as response,
            ):
                self._read(response.iter_lines() if response.is_success else ())
            time.sleep(0.2)

    def _read(self, lines):
        fields = {}
        for line in lines:
            name, _, value = line.partition(": ")
            fields[name] = value
            if not line and "data" in fields:
                self._show(fields["event"], json.loads(fields["data"]), fields["id"])
                fields = {}

    def _show(self, kind, data, event_id):
        """Only the very first event's `output` is used, so the deltas must add up by themselves."""
        if kind == "delta":
            self.shown += data["text"]
        elif kind == "reset":
            self.shown = ""
        elif self._event_id is None:
            self.shown = data["output"]
        self._event_id = event_id
        if event_id == "end":
            self.last_event = data

    def outcome(self):
        """The status, once the store and the follower are seen to agree."""
        followed, run = until(lambda: self.last_event), self.run
        assert (followed["status"], followed["output"]) == (run["status"], run["output"])
        assert self.shown == run["output"]
        if run["status"] == "succeeded":
            assert re.fullmatch(r"Call (\d+) begins and call \1 ends\.", run["output"])
        return run["error"]["code"] if run["error"] else run["status"]


class Newsroom:
    def __init__(self, stand_in, folder):
        self.client = httpx2.Client(timeout=PATIENCE_SECONDS, trust_env=False)
        self.followers = httpx2.Client(timeout=PATIENCE_SECONDS, trust_env=False)
        self.server = None
        self.commands = []
        self.stories = {}
        self.closed = False
        self._folder = folder
        self._threads = []
        stand_in.will(self.answer)

    def answer(self, request):
        return Answer(self.stories[re.search(r"story-\d+", request.text)[0]].reply())

    def start(self, *arguments):
        self.commands.append(Command(arguments, self._folder / f"{len(self.commands)}.log"))
        return self.commands[-1]

    def serve(self, *options):
        return self.start("serve", "--port", "0", *options)

    def turn_to(self, server):
        self.client.base_url = server.says(r"http://127\.0\.0\.1:\d+(?=,)")
        self.server = server
        assert self.client.get("/healthz").is_success

    def order(self, *, background=True, followed=True):
        story = Story(self, f"story-{len(self.stories)}")
        self.stories[story.name] = story
        body = {"sources": [{"text": story.name}], "background": background, "stream": True}
        with self.client.stream("POST", "/v1/recipes/plain/runs", json=body) as response:
            assert response.status_code == 201, response.read()
            first = next(line for line in response.iter_lines() if line.startswith("data: "))
        story.id = json.loads(first.removeprefix("data: "))["id"]
        if followed:
            self._threads.append(threading.Thread(target=story.follow, daemon=True))
            self._threads[-1].start()
        return story

    def close(self):
        self.closed = True
        for command in self.commands:
            command.crash()
            print(command.args[3:], command.said, sep="\n")  # Pytest shows it after a failure.
        for thread in self._threads:
            thread.join()
        self.client.close()
        self.followers.close()


def halfway(*stories, call=1):
    until(lambda: all(story.is_halfway(call) for story in stories))


def finish(*stories):
    for story in stories:
        story.may_end.set()
    assert [story.outcome() for story in stories] == ["succeeded"] * len(stories)


def job_records(database_url):
    schema = "dbos." if database_url.startswith("postgresql") else ""
    tables = ("workflow_status", "workflow_input", "workflow_output", "operation_outputs")
    return sum(sql(f"SELECT count(*) FROM {schema}{table}")[0][0] for table in tables)
