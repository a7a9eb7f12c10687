"""The page's files: compressed, cached until they change, and always of one release."""

import hashlib
import json
import re

import pytest

from support.servers import client_for

WORKER = 'const RELEASE = "__RELEASE__"; const FILES = { __FILES__: "" };'


@pytest.fixture
def release(start_server, tmp_path):
    """Serve a small page whose script has this text."""
    clients = []

    def start(script):
        (tmp_path / "index.html").write_text("<!doctype html>")
        (tmp_path / "main.js").write_text(script)
        (tmp_path / "service-worker.js").write_text(WORKER)
        (tmp_path / ".main.js.swp").write_text("an editor's leavings")
        clients.append(client_for(start_server(page_folder=tmp_path).url))
        return clients[-1]

    yield start
    for client in clients:
        client.close()


def stamp_of(client):
    return re.search(r'RELEASE = "(\w+)"', client.get("service-worker.js").text)[1]


def test_the_worker_lists_the_files_and_changes_with_any_of_them(release):
    old, same, new = release("old"), release("old"), release("new")
    listed = re.search(r"{.*}", old.get("service-worker.js").text)[0]
    assert json.loads(listed) == {
        name: hashlib.sha256(old.get(name).content).hexdigest()[:16]
        for name in ["index.html", "main.js"]
    }
    assert stamp_of(old) == stamp_of(same) != stamp_of(new)


def test_a_file_is_sent_again_only_when_it_has_changed(release):
    old, new = release("old"), release("new")
    first = old.get("main.js")
    assert first.headers["Cache-Control"] == "public, no-cache"
    known = {"If-None-Match": first.headers["ETag"]}
    assert old.get("main.js", headers=known).status_code == 304
    assert new.get("main.js", headers=known).text == "new"


def test_asking_for_a_release_gets_that_release_or_nothing(release):
    old, new = release("old"), release("new")
    address = f"main.js?release={stamp_of(old)}"
    assert old.get(address).text == "old"
    assert "immutable" in old.get(address).headers["Cache-Control"]
    assert new.get(address).status_code == 404
    assert new.get(address).headers["Cache-Control"] == "no-store"


@pytest.mark.parametrize("path", ["", "main.js", "api/deal?number=1", "openapi.json"])
def test_answers_are_compressed_for_those_who_ask(api, path):
    packed, plain = api.get(path), api.get(path, headers={"Accept-Encoding": "identity"})
    assert packed.headers["Content-Encoding"] == "gzip"
    assert "Content-Encoding" not in plain.headers
    assert packed.content == plain.content
    assert "Accept-Encoding" in plain.headers["Vary"]


@pytest.mark.parametrize("path", ["_rules.py", "%2e%2e/_rules.py", "game", "game/", "api/deal/"])
def test_nothing_but_the_page_is_served(api, path):
    assert api.get(path).status_code == 404


@pytest.mark.parametrize("path", ["", "docs", "api/deal", "api/deal?number=x", "missing"])
def test_every_answer_has_the_security_headers_and_no_cookie(api, path):
    headers = api.get(path).headers
    policy = headers["Content-Security-Policy"]
    assert policy.startswith("default-src 'self';")
    assert "frame-ancestors 'none'" in policy
    assert not re.search(r"unsafe|http|\*", policy)
    assert headers["X-Content-Type-Options"] == "nosniff"
    assert headers["Referrer-Policy"] == "no-referrer"
    assert "Set-Cookie" not in headers
