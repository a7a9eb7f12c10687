"""After one visit the game needs no server, and a new release replaces the old one whole."""

import json
import re
import shutil
from importlib.resources import files

import pytest
from playwright.sync_api import expect

from scorpion import deal

STOCKED = """() => navigator.serviceWorker.controller
    && Object.keys(localStorage).filter((key) => key.startsWith("scorpion.daily.")).length === 8"""


@pytest.mark.allow_console("ERR_CONNECTION_REFUSED")
def test_after_one_visit_it_plays_with_the_server_gone(new_visitor, start_server):
    server = start_server()
    visitor = new_visitor(service_workers="allow", base_url=server.url)
    page, hosts = visitor.page, set()
    page.context.on("request", lambda request: hosts.add(request.url.split("/")[2]))
    visitor.open("?deal=1")
    visitor.tap("deal")
    page.wait_for_function(STOCKED)
    server.stop()

    visitor.open("")
    visitor.sees(deal(1).play("deal"))
    visitor.press("Hint")
    visitor.hears("simple hint")
    for _ in range(3):
        before = page.url
        visitor.press("New game")
        expect(page).not_to_have_url(before)
        visitor.sees(deal(int(page.url.split("=")[-1])))
    visitor.visit("How to play")
    visitor.close_dialog()

    page.clock.set_fixed_time(page.evaluate("Date.now() / 1000") + 6 * 24 * 3600)
    visitor.visit("Daily deal")
    visitor.press("Play today's")
    expect(page).to_have_url(re.compile("daily="))
    daily = visitor.position()
    visitor.choose("Wasp")
    visitor.press("New game")
    expect(visitor.notice("No new game was dealt")).to_contain_text("cannot be reached")
    visitor.sees(daily)
    assert hosts == {f"127.0.0.1:{server.port}"}


@pytest.mark.allow_console("ERR_CONNECTION_(REFUSED|RESET)")
def test_a_new_release_replaces_every_file_and_keeps_the_game(new_visitor, start_server, tmp_path):
    folder = shutil.copytree(files("scorpion") / "web", tmp_path / "web")
    old = start_server(page_folder=folder)
    visitor = new_visitor(service_workers="allow", base_url=old.url)
    visitor.open("?deal=1")
    visitor.tap("deal")
    visitor.page.wait_for_function(STOCKED)
    old.stop()
    keys = folder / "dialogs/keys.js"
    keys.write_text(keys.read_text("utf-8").replace('"Keys"', '"Keys, revised"'), "utf-8")
    start_server(port=old.port, page_folder=folder)

    visitor.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(visitor.notice("A new release is ready")).to_be_visible()
    expect(visitor.visit("Keys")).to_have_accessible_name("Keys")
    visitor.close_dialog()
    with visitor.page.expect_event("load"):
        visitor.press("Update")
    visitor.sees(deal(1).play("deal"))
    expect(visitor.visit("Keys")).to_have_accessible_name("Keys, revised")
    assert len(visitor.page.evaluate("caches.keys()")) == 1


def test_the_page_can_be_installed(new_visitor):
    visitor = new_visitor(service_workers="allow")
    visitor.open("?deal=1")
    devtools = visitor.page.context.new_cdp_session(visitor.page)
    manifest = devtools.send("Page.getAppManifest")
    assert manifest["errors"] == []
    for icon in json.loads(manifest["data"])["icons"]:
        assert visitor.page.request.get(icon["src"]).ok
    errors = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    # Every test profile is a private one.
    assert {error["errorId"] for error in errors} <= {"in-incognito"}
