"""The editor's files, as the server gives them."""

import mimetypes
import re
from pathlib import Path

import pytest

from recipe_engine.api.routes import pages

FOLDER = Path(pages.__file__).parents[1] / "editor"
FILES = [path.relative_to(FOLDER).as_posix() for path in FOLDER.rglob("*.*")]
TYPES = {"css": "text/css", "html": "text/html", "js": "text/javascript", "svg": "image/svg+xml"}


def test_every_file_has_its_type_whatever_the_system_says(client, monkeypatch):
    mimetypes.init()
    for suffix in TYPES:
        monkeypatch.setitem(mimetypes.types_map, f".{suffix}", "text/plain")
    for name in FILES:
        served = client.get(f"/editor/{name}").headers["Content-Type"]
        assert served.partition(";")[0] == TYPES[name.rpartition(".")[2]], name


def test_the_page_has_a_strict_policy(client):
    policy = client.get("/").headers["Content-Security-Policy"]
    assert {"default-src 'none'", "require-trusted-types-for 'script'"} <= set(policy.split("; "))
    assert not re.search(r"unsafe|\*|:", policy)


def test_nothing_else_is_served(client):
    for name in ["missing.js", "lib", "", "%2e%2e/pages.py", "%00"]:
        assert client.get(f"/editor/{name}").json()["error"]["code"] == "not_found", name


@pytest.mark.parametrize(
    ("pattern", "owners"),
    [
        (r"\bfetch\(|new (EventSource|XMLHttpRequest)", ["lib/api.js"]),
        (r"localStorage", ["lib/storage.js"]),
        (r"DOMParser|innerHTML|insertAdjacentHTML", ["lib/markup.js"]),
    ],
)
def test_one_module_does_it(pattern, owners):
    assert [n for n in FILES if re.search(pattern, (FOLDER / n).read_text("utf-8"))] == owners
