"""The server's copy of the site: the same files, compressed, and cached for as long as is safe."""

import re

import pytest

from scorpion._site.release import build_site

SITE = build_site()
SCRIPT = f"{SITE.release}/main.js"


def test_it_serves_the_files_of_the_static_site(api):
    for name, content in SITE.files.items():
        assert api.get(name).content == content, name
    assert api.get("?deal=5").content == SITE.files["index.html"]


def test_a_page_goes_by_the_name_of_its_folder(api):
    assert api.get("rules/").content == SITE.files["rules/index.html"]
    moved = api.get("wasp?deal=5")
    assert (moved.status_code, moved.headers["Location"]) == (307, "wasp/?deal=5")


def test_an_unknown_address_leads_a_browser_to_the_game_and_the_api_keeps_its_errors(api):
    missing = api.get("no/such/page", headers={"Accept": "text/html"})
    assert (missing.status_code, 'href="../../#scorpion"' in missing.text) == (404, True)
    assert api.get("api/none", headers={"Accept": "text/html"}).json() == api.get("none").json()


@pytest.mark.parametrize("path", ["", "service-worker.js", SCRIPT], ids=range(3))
def test_head_answers_as_get_does(api, path):
    head, get = api.head(path), api.get(path)
    del head.headers["Date"], get.headers["Date"]
    assert (head.status_code, head.headers, head.content) == (200, get.headers, b"")


def test_only_the_folder_of_the_release_is_cached_without_asking(api):
    assert "immutable" in api.get(SCRIPT).headers["Cache-Control"]
    for path in ["", "service-worker.js", "manifest.webmanifest"]:
        headers = api.get(path).headers
        assert headers["Cache-Control"] == "public, no-cache"
        assert api.get(path, headers={"If-None-Match": headers["ETag"]}).status_code == 304
    other = api.get("0123456789abcdef/main.js")
    assert (other.status_code, other.headers["Cache-Control"]) == (404, "no-store")


@pytest.mark.parametrize("path", ["", SCRIPT, "api/deal?number=1", "openapi.json"], ids=range(4))
def test_answers_are_compressed_for_those_who_ask(api, path):
    packed, plain = api.get(path), api.get(path, headers={"Accept-Encoding": "identity"})
    assert packed.headers["Content-Encoding"] == "gzip"
    assert "Content-Encoding" not in plain.headers
    assert packed.content == plain.content
    assert "Accept-Encoding" in plain.headers["Vary"]


@pytest.mark.parametrize("path", ["__init__.py", "%2e%2e/__init__.py", "game/", "api/deal/"])
def test_nothing_but_the_page_is_served(api, path):
    assert api.get(path).status_code == 404


@pytest.mark.parametrize("path", ["", "docs", "api/deal", "api/deal?number=x", "missing"])
def test_every_answer_has_the_security_headers_and_no_cookie(api, path):
    headers = api.get(path).headers
    policy = headers["Content-Security-Policy"]
    assert policy.startswith("default-src 'self';")
    assert "frame-ancestors 'none'" in policy
    assert not re.search(r"'unsafe|https?:|\*", policy)
    assert headers["X-Content-Type-Options"] == "nosniff"
    assert headers["Referrer-Policy"] == "no-referrer"
    assert "Set-Cookie" not in headers
