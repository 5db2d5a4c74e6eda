"""The editor's files, as the server gives them, and rules for its source."""

import mimetypes
import re

import pytest

from tests.editor.conftest import EDITOR

STATIC = EDITOR / "static"
TYPES = {"css": "text/css", "html": "text/html", "js": "text/javascript", "svg": "image/svg+xml"}
SOURCES = {
    path.relative_to(EDITOR).as_posix(): path.read_text("utf-8")
    for pattern in ("*.tsx", "*/*.ts", "*/*.tsx", "*/*.js")
    for path in EDITOR.glob(pattern)
    if path.parent.name not in ("build", "node_modules")
}


def test_every_file_has_its_type_whatever_the_system_says(client, monkeypatch):
    mimetypes.init()
    for suffix, kind in TYPES.items():
        monkeypatch.setitem(mimetypes.types_map, f".{suffix}", "text/plain")
        for path in STATIC.rglob(f"*.{suffix}"):
            served = client.get(f"/editor/{path.relative_to(STATIC).as_posix()}")
            assert served.headers["Content-Type"].partition(";")[0] == kind


def test_the_bundle_is_sent_only_when_it_has_changed(client):
    tag = client.get("/editor/bundle/main.js").headers["ETag"]
    for name, status in (("main.js", 304), ("main.css", 200)):
        answer = client.get(f"/editor/bundle/{name}", headers={"If-None-Match": tag})
        assert answer.status_code == status


def test_the_page_has_a_strict_policy(client):
    policy = client.get("/").headers["Content-Security-Policy"]
    assert {"default-src 'none'", "require-trusted-types-for 'script'"} <= set(policy.split("; "))
    assert not re.search(r"unsafe|\*|:", policy.replace("media-src blob:;", ""))


def test_nothing_else_is_served(client):
    for name in ["missing.js", "bundle", "", "%2e%2e/main.tsx", "lib/count.js", "%00"]:
        assert client.get(f"/editor/{name}").json()["error"]["code"] == "not_found", name


@pytest.mark.parametrize(
    ("pattern", "owners"),
    [
        (r"\bfetch\(request|new (EventSource|XMLHttpRequest)\(", ["lib/server.ts"]),
        (r"localStorage|sessionStorage|idb-keyval", ["lib/storage.ts"]),
        (r"DOMParser|InnerHTML|innerHTML =|insertAdjacentHTML", ["text/pasting.ts"]),
    ],
)
def test_one_module_does_it(pattern, owners):
    assert [name for name, code in SOURCES.items() if re.search(pattern, code)] == owners


def test_every_phrase_has_the_same_values_in_japanese_and_no_internal_name():
    pairs = re.findall(r': \[\s*"(.+?)",\s*"(.*[ぁ-ン一-鿿].*?)",?\s*\]', "".join(SOURCES.values()))
    assert len(pairs) > 400
    for english, japanese in pairs:
        assert set(re.findall(r"{\w+}", english)) == set(re.findall(r"{\w+}", japanese)), english
        assert not re.search(r"`|\w_\w|--\w|/v1", english + japanese)
