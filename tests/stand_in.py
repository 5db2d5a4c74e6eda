"""An OpenAI-compatible server on loopback that plays scripted answers.

It shows how the engine handles a protocol. It says nothing about any model.
"""

import email
import json
import threading
import time
from contextlib import suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

PATIENCE_SECONDS = 20
DROP = object()  # Cuts the connection in the middle of the body.
DONE = b"data: [DONE]\n\n"


def delta(content=None, finish=None, **fields):
    choice = {"index": 0, "delta": {"content": content, **fields}, "finish_reason": finish}
    return {"choices": [choice]}


def usage(prompt_tokens, completion_tokens, cached=None):
    details = None if cached is None else {"cached_tokens": cached}
    counts = {"prompt_tokens": prompt_tokens, "completion_tokens": completion_tokens}
    return {"choices": [], "usage": {**counts, "prompt_tokens_details": details}}


@dataclass
class Answer:
    """Each step is a chunk, raw bytes, DROP, or an Event to wait for."""

    steps: object
    status: int = 200
    headers: dict = field(default_factory=lambda: {"Content-Type": "text/event-stream"})


def stream(*steps):
    return Answer(steps)


def says(*pieces, finish="stop", then=()):
    steps = [delta(piece) if isinstance(piece, str) else piece for piece in pieces]
    return stream(*steps, delta(finish=finish), *then, DONE)


def body(status, content, content_type="application/json", **headers):
    data = content.encode() if isinstance(content, str) else json.dumps(content).encode()
    named = {name.replace("_", "-"): value for name, value in headers.items()}
    return Answer([data], status, {"Content-Type": content_type, **named})


def error(status, message="No.", headers=None, **fields):
    return body(status, {"error": {"message": message, **fields}}, **(headers or {}))


@dataclass
class Request:
    path: str
    headers: object
    body: dict

    @property
    def text(self):
        return "\n".join(message["content"] for message in self.body["messages"])


class StandIn:
    """The last answer is repeated. An answer may be a function of the request.

    `models` is its list of models; None answers 404.
    """

    def __init__(self):
        self.requests = []
        self.models = None
        self.pages = {}  # JSON for other GET requests, by path.
        self.client_left = threading.Event()
        self._answers = [says("A draft.")]
        self._server = _Server(("127.0.0.1", 0), _Handler)
        self._server.stand_in = self
        self.root = f"http://127.0.0.1:{self._server.server_port}"
        self.url = f"{self.root}/v1"
        threading.Thread(target=self._server.serve_forever, args=(0.005,), daemon=True).start()

    def will(self, *answers):
        self._answers = list(answers)

    def answer_to(self, request):
        answer = self._answers.pop(0) if len(self._answers) > 1 else self._answers[0]
        return answer(request) if callable(answer) else answer

    @property
    def last_prompt(self):
        return self.requests[-1].text

    def close(self):
        self._server.shutdown()
        self._server.server_close()


def keep_alive_for_ever():
    while True:
        yield b": still here\n\n"
        time.sleep(0.01)


def never_ends(*pieces):
    def steps():
        yield from map(delta, pieces)
        yield from keep_alive_for_ever()

    return Answer(steps())


def eventually(condition):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (result := condition()):
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.01)
    return result


def _content(data, headers):
    if not (kind := headers.get("Content-Type", "")).startswith("multipart/"):
        return json.loads(data)
    parts = email.message_from_bytes(f"Content-Type: {kind}\r\n\r\n".encode() + data).get_payload()
    return {
        p.get_param("name", header="Content-Disposition"): p.get_payload(decode=True) for p in parts
    }


class _Server(ThreadingHTTPServer):
    request_queue_size = 128


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self):
        with suppress(ConnectionError):
            super().handle()

    def do_GET(self):
        if page := self.server.stand_in.pages.get(self.path):
            return self._play(body(200, page))
        models = self.server.stand_in.models
        return self._play(error(404) if models is None else body(200, {"data": models}))

    def do_POST(self):
        stand_in = self.server.stand_in
        content = _content(self.rfile.read(int(self.headers["Content-Length"])), self.headers)
        stand_in.requests.append(request := Request(self.path, self.headers, content))
        try:
            self._play(stand_in.answer_to(request))
        except ConnectionError:
            stand_in.client_left.set()
            raise

    def _play(self, answer):
        self.send_response(answer.status)
        for name, value in {**answer.headers, "Transfer-Encoding": "chunked"}.items():
            self.send_header(name, value)
        self.end_headers()
        for step in answer.steps:
            if step is DROP:
                self.close_connection = True
                return
            if isinstance(step, threading.Event):
                step.wait(PATIENCE_SECONDS)
                continue
            data = step if isinstance(step, bytes) else f"data: {json.dumps(step)}\n\n".encode()
            if data:  # An empty chunk would end the body.
                self.wfile.write(b"%x\r\n%s\r\n" % (len(data), data))
        self.wfile.write(b"0\r\n\r\n")

    def log_message(self, *_):
        pass
