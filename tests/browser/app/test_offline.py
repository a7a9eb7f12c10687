"""After one visit the game needs no server, and a new release replaces the old one whole."""

import json
import os
import shutil
from datetime import date
from pathlib import Path

import pytest
from playwright.sync_api import expect

from scorpion import deal
from scorpion._game.daily import daily
from scorpion._game.rule_sets import RULE_SETS
from scorpion._site.folder import write_files
from scorpion._site.release import BUILT, build_site

RELEASED = Path(__file__).with_name("released")
INSTALL_THE_UPDATE = """async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    await new Promise((changed) => installing.addEventListener("statechange", changed));
    return installing.state;
}"""
OFFLINE_COPY = "() => navigator.serviceWorker.controller"

IS_WAITING = "async () => (await navigator.serviceWorker.getRegistration()).waiting !== null"


def look_for_a_release(visitor):
    visitor.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


def stop_idle_workers(page):
    """Chromium may hand over only once the old worker has stopped for want of work.

    It is slow to stop one that has a debugger attached.
    """
    page.wait_for_load_state("networkidle")
    devtools = page.context.new_cdp_session(page)
    devtools.send("ServiceWorker.enable")
    devtools.send("ServiceWorker.stopAllWorkers")


def only_cache(page):
    """Waits until the caches of earlier releases are gone."""
    return page.evaluate("""async () => {
        for (let tries = 0; tries < 400; tries++) {
            const names = await caches.keys();
            if (names.length === 1) return names[0];
            await new Promise((later) => setTimeout(later, 50));
        }
        throw new Error("An earlier release is still kept.");
    }""")


@pytest.fixture
def regular(new_visitor, own_site):
    """Someone with the offline copy and a game under way."""
    visitor = new_visitor(service_workers="allow", base_url=own_site.url)
    visitor.open("?deal=1")
    visitor.tap("deal")
    visitor.page.wait_for_function(OFFLINE_COPY)
    return visitor


def test_after_one_visit_it_plays_with_the_server_gone(regular, own_site):
    own_site.stop()
    regular.open("")
    regular.sees(deal(1).play("deal"))
    regular.visit("How to play")
    regular.open("?rules=wasp2-stay&deal=99999999999999999999")
    regular.sees(deal(10**20 - 1, "wasp2-stay"))
    regular.page.goto("rules/")
    regular.page.get_by_role("link", name="Daily game").click()
    expect(regular.page.locator("#subtitle")).to_contain_text("Daily")
    regular.open("daily?deal=3").sees(deal(3))
    regular.open("index.html?rules=wasp&daily=2026-02-03")
    regular.sees(deal(daily(date(2026, 2, 3), RULE_SETS["wasp"]).number, "wasp"))


@pytest.fixture
def next_release(tmp_path):
    built = shutil.copytree(BUILT, tmp_path / "page")
    guide = built / "locales/en.pages.toml"
    guide.write_text(guide.read_text("utf-8").replace("How to play", "How to win"), "utf-8")
    return build_site(built=built).files


def test_a_new_release_replaces_every_file_and_keeps_the_game(regular, own_site, next_release):
    write_files(next_release, own_site.folder)
    look_for_a_release(regular)
    expect(regular.notice("A new version is ready")).to_be_visible()
    regular.visit("How to play")
    regular.close_dialog()
    with regular.page.expect_event("load"):
        regular.press("Update")
    regular.sees(deal(1).play("deal"))
    regular.menu("How to play")
    expect(regular.dialog("How to win")).to_be_visible()
    if regular.page.evaluate(IS_WAITING):
        stop_idle_workers(regular.page)
    only_cache(regular.page)


@pytest.mark.parametrize("late", ["wasp/index.html", "menu.js", "engine.wasm"])
def test_an_upload_that_is_half_done_is_not_taken(regular, own_site, next_release, late):
    name = next(name for name in next_release if name.endswith(late))
    write_files(next_release | {name: build_site().files["index.html"]}, own_site.folder)
    assert regular.page.evaluate(INSTALL_THE_UPDATE) == "redundant"
    regular.reload()
    regular.visit("How to play")


def test_an_ignored_update_is_taken_by_the_next_load_and_by_other_tabs(
    regular, own_site, next_release
):
    other = regular.page.context.new_page()
    other.goto("")
    other.wait_for_selector("[data-position]")
    old_script = other.locator("script[src$='main.js']").evaluate("script => script.src")
    write_files(next_release, own_site.folder)
    assert regular.page.evaluate(INSTALL_THE_UPDATE) == "installed"
    regular.reload()
    regular.sees(deal(1).play("deal"))
    expect(regular.page.locator("#about")).to_contain_text("How to win", timeout=45_000)
    stop_idle_workers(regular.page)
    expect(other.locator("#about")).to_contain_text("How to win", timeout=45_000)
    # A tab that was starting meanwhile would still get the files of its own release.
    assert other.evaluate("async (url) => (await fetch(url)).ok", old_script)


def test_a_copy_of_05e7060_updates_with_its_game_under_way(new_visitor, own_site):
    old = {"index.html": "index.html", "service-worker.js": "service-worker.js.txt"}
    write_files(
        {name: (RELEASED / file).read_bytes() for name, file in old.items()}, own_site.folder
    )
    # The server dates files by the second, and would call a new one of the same second unchanged.
    for name in old:
        os.utime(own_site.folder / name, (0, 0))
    visitor = new_visitor(service_workers="allow", base_url=own_site.url)
    page = visitor.page
    page.goto("")
    page.wait_for_function(OFFLINE_COPY)
    stored = json.loads((RELEASED / "storage.json").read_bytes())
    page.evaluate("(stored) => { Object.assign(localStorage, stored) }", stored)

    write_files(build_site().files, own_site.folder)
    assert page.evaluate(INSTALL_THE_UPDATE) == "installed"
    with page.expect_event("load"):
        page.get_by_role("button", name="Update").click()
    visitor.sees(deal(1).play("deal"))
    assert only_cache(page).endswith(build_site().release)
    own_site.stop()
    visitor.reload()
    visitor.press("Undo")
    visitor.sees(deal(1))


@pytest.mark.allow_console("404", "Manifest", "ERR_(FAILED|CONNECTION_REFUSED)")
def test_a_host_that_refuses_some_types_of_file_still_gives_offline_play(new_visitor, own_site):
    for path in [*own_site.folder.rglob("*.webmanifest"), *own_site.folder.rglob("*.woff2")]:
        path.unlink()
    visitor = new_visitor(service_workers="allow", base_url=own_site.url).open("?deal=1")
    visitor.page.wait_for_function(OFFLINE_COPY)
    own_site.stop()
    visitor.open("?deal=2").sees(deal(2))
    visitor.visit("How to play")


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
