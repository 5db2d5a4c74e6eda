import hashlib
import io
import json
import socket
import sqlite3
import threading
import zipfile
from contextlib import closing
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from recipe_engine.benchmark import fetch as module
from recipe_engine.benchmark.fetch import INSTRUCTIONS, SPIDER, TRANSLATIONS, fetch
from recipe_engine.common.errors import RecipeEngineError


def rows(*extras):
    base = {"task": "database", "shards": []}
    return json.dumps(
        [{"task_id": str(n), **base, **each} for n, each in enumerate(extras)]
    ).encode()


def database():
    with closing(sqlite3.connect(":memory:")) as connection:
        connection.execute("CREATE TABLE boats (name)")
        return connection.serialize()


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        name = self.path.rpartition("/")[2]
        if not self.path.startswith("/moved/"):
            self.send_response(302)
            self.send_header("Location", f"/moved/{name}")
            self.end_headers()
            return
        self.server.asked.append(name)
        if name not in self.server.files:
            self.send_error(404)
            return
        body = self.server.files[name]
        self.send_response(200)
        self.send_header("Content-Length", str(len(body) + (name == self.server.cut_short)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


def download_from(url, monkeypatch):
    monkeypatch.setattr(module, "AUTHORS_URL", url)
    monkeypatch.setattr(module, "SPIDER_MIRROR_URL", url)
    monkeypatch.setenv("no_proxy", "127.0.0.1")


@pytest.fixture(autouse=True)
def mirror(monkeypatch):
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as package:
        for name in ("harbour", "unused"):
            package.writestr(f"spider_data/database/{name}/{name}.sqlite", database())
    monkeypatch.setattr(module, "SPIDER_SHA256", hashlib.sha256(archive.getvalue()).hexdigest())
    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        download_from(f"http://127.0.0.1:{server.server_port}", monkeypatch)
        server.asked, server.cut_short = [], None
        server.files = {
            INSTRUCTIONS: rows({"db_id": "harbour"}, {"db_id": "../out"}),
            TRANSLATIONS: rows({"task": "translation"}),
            SPIDER: archive.getvalue(),
        }
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


def run(folder):
    return fetch(folder, lambda *_: None)


def files_in(folder):
    return {each for each in folder.rglob("*") if each.is_file()}


def test_fetches_the_rows_and_only_the_databases_that_they_query(tmp_path, mirror):
    progress = []
    folder = tmp_path / "new" / "data"
    summary = fetch(folder, lambda *step: progress.append(step))
    names = [INSTRUCTIONS, TRANSLATIONS, "spider/harbour/harbour.sqlite"]
    assert summary.files == tuple(folder / name for name in names)
    assert files_in(tmp_path) == set(summary.files)
    assert summary.warnings == ()
    assert summary.files[0].read_bytes() == mirror.files[INSTRUCTIONS]
    for name, body in mirror.files.items():
        assert (name, len(body)) in progress


def test_a_second_fetch_asks_for_nothing(tmp_path, mirror):
    first = run(tmp_path)
    mirror.asked.clear()
    assert run(tmp_path) == first
    assert mirror.asked == []


@pytest.mark.parametrize(("index", "name"), [(1, TRANSLATIONS), (2, SPIDER)])
def test_a_damaged_file_is_fetched_again(tmp_path, mirror, index, name):
    file = run(tmp_path).files[index]
    whole = file.read_bytes()
    file.write_bytes(whole[: len(whole) // 2])
    mirror.asked.clear()
    run(tmp_path)
    assert mirror.asked == [name]
    assert file.read_bytes() == whole


@pytest.mark.parametrize(
    ("spoil", "said"),
    [
        (lambda mirror: mirror.files.clear(), "answered 404"),
        (lambda mirror: mirror.files.update({INSTRUCTIONS: b"<p>Sign in</p>"}), "sign-in page"),
        (lambda mirror: mirror.files.update({INSTRUCTIONS: b'{"error": 1}'}), "not a list of"),
        (lambda mirror: setattr(mirror, "cut_short", INSTRUCTIONS), "could not be downloaded"),
    ],
)
def test_a_failed_download_leaves_nothing(tmp_path, mirror, spoil, said):
    spoil(mirror)
    with pytest.raises(RecipeEngineError, match=said):
        run(tmp_path)
    assert list(tmp_path.iterdir()) == []


def test_an_oversized_download_is_stopped(tmp_path, mirror, monkeypatch):
    monkeypatch.setattr(module, "MOST_BYTES", 10)
    with pytest.raises(RecipeEngineError, match="far larger"):
        run(tmp_path)


@pytest.mark.parametrize(
    ("name", "body", "said"),
    [(SPIDER, b"other", "wrong checksum"), (INSTRUCTIONS, rows({"db_id": "zoo"}), "lacks zoo")],
)
def test_without_the_databases_the_rows_are_kept(tmp_path, mirror, name, body, said):
    mirror.files[name] = body
    summary = run(tmp_path)
    assert files_in(tmp_path) == {tmp_path / INSTRUCTIONS, tmp_path / TRANSLATIONS}
    assert set(summary.files) == files_in(tmp_path)
    [warning] = summary.warnings
    assert said in warning
    assert str(tmp_path / "spider") in warning


def test_no_connection_is_explained(tmp_path, monkeypatch):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        download_from(f"http://127.0.0.1:{deaf.getsockname()[1]}", monkeypatch)
        with pytest.raises(RecipeEngineError, match="Check the network") as caught:
            run(tmp_path)
    assert caught.value.code == "fetch_failed"


def test_a_file_in_place_of_the_folder_is_explained(tmp_path, mirror):
    (tmp_path / "file").touch()
    with pytest.raises(RecipeEngineError, match="Name another folder"):
        run(tmp_path / "file")
