import socket
import subprocess
import threading
from contextlib import closing
from pathlib import Path

import httpx2
import openai
import pytest

from recipe_engine import Settings
from recipe_engine.api.server import Server
from recipe_engine.db.database import Database
from recipe_engine.runs.runtime import Runtime
from recipe_engine.teams.keys import Keys
from recipe_engine.worker.worker import Worker
from tests.stand_in import PATIENCE_SECONDS, eventually, says

NODE_FOLDER = Path(__file__).parents[1] / "node"


@pytest.fixture
def start_server(stand_in, team, monkeypatch):
    """Starts a real server on loopback, and gives a client for it."""
    started = []
    monkeypatch.setenv("RECIPE_SHUTDOWN_SECONDS", "0")

    def start():
        listener = socket.create_server(("127.0.0.1", 0))
        server = Server((Runtime if started else Worker)(Settings()))  # DBOS allows one worker.
        thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
        thread.start()
        eventually(lambda: server.started)
        address = f"http://127.0.0.1:{listener.getsockname()[1]}"
        client = httpx2.Client(base_url=address, timeout=PATIENCE_SECONDS, trust_env=False)
        started.append((client, server, thread))
        return client

    yield start
    for client, server, thread in started:
        client.close()
        server.should_exit = True
        thread.join(PATIENCE_SECONDS)


@pytest.fixture
def client(start_server):
    return start_server()


@pytest.fixture
def keys():
    with closing(Database(Settings())) as database:
        yield Keys(database)


@pytest.fixture
def sign_in(keys):
    """Makes a key, and gives the headers that send it."""

    def sign_in(workspace, role="admin"):
        return {"Authorization": f"Bearer {keys.create(workspace, role, '').key}"}

    return sign_in


@pytest.fixture
def connect(start_server):
    def connect():
        http = start_server()
        return openai.OpenAI(base_url=f"{http.base_url}/v1", api_key="any", http_client=http)

    return connect


@pytest.fixture
def sdk(connect):
    return connect()


@pytest.fixture
def run_example(client, stand_in):
    stand_in.will(says("The fare is ", "£5.20."))

    def run(command, code, folder=NODE_FOLDER):
        code = code.replace("localhost:8000", f"127.0.0.1:{client.base_url.port}")
        return subprocess.run(
            command, input=code, cwd=folder, capture_output=True, encoding="utf-8", timeout=60
        )

    return run
