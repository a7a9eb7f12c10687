"""Each language has its own addresses. Dutch is made here of two files, as a new one would be."""

import re

import pytest
from playwright.sync_api import expect

from scorpion import deal
from scorpion._site.folder import write_files
from scorpion._site.release import build_site
from support.languages import LANGUAGES
from support.sites import FileServer, built_with_dutch

GERMAN = LANGUAGES["de"]


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    return build_site(built=built_with_dutch(tmp_path_factory.mktemp("dutch"))).files


@pytest.fixture
def host(files, tmp_path):
    with FileServer(tmp_path) as server:
        write_files(files, server.folder)
        yield server


def speaks(visitor, language):
    expect(visitor.page.locator("html")).to_have_attribute("lang", language)
    expect(visitor.table).to_be_visible()


def choose(visitor, name):
    visitor.settings()
    with visitor.page.expect_event("load"):
        visitor.press(name)


def test_the_browser_chooses_at_the_bare_address_and_nowhere_else(new_visitor, host):
    visitor = new_visitor(base_url=host.url, locale="nl-BE").open("?rules=wasp&deal=5")
    assert visitor.page.url == host.url + "nl/"
    expect(visitor.button("Teach me")).to_be_visible()
    visitor.sees(deal(5, "wasp"))
    speaks(visitor.open("wasp/"), "en")
    visitor.page.get_by_role("contentinfo").get_by_role("link", name="Scorpion", exact=True).click()
    visitor.page.wait_for_url(host.url + "#scorpion")
    visitor.reload()
    speaks(visitor, "en")


@pytest.mark.parametrize(("locale", "other"), [("de-AT", "fr"), ("fr-CA", "es"), ("es-MX", "de")])
def test_a_regions_browser_gets_its_language_but_a_link_keeps_its_own(new_visitor, locale, other):
    visitor = new_visitor(locale=locale)
    speaks(visitor.open("?deal=5"), locale[:2])
    speaks(visitor.open(f"{other}/?deal=5"), other)


def test_a_browser_in_another_language_gets_english(new_visitor, host):
    visitor = new_visitor(base_url=host.url, locale="ja-JP")
    speaks(visitor.open(""), "en")
    speaks(visitor.open("nl/"), "nl")
    speaks(visitor.open(""), "en")


def test_the_choice_in_settings_keeps_the_game_and_outweighs_the_browser(new_visitor, host):
    visitor = new_visitor(base_url=host.url, locale="nl").open("?deal=1")
    visitor.tap("deal")
    choose(visitor, "English")
    speaks(visitor, "en")
    visitor.sees(deal(1).play("deal"))
    speaks(visitor.open("nl/daily/"), "nl")
    speaks(visitor.open(""), "en")
    visitor.open("wasp/")
    choose(visitor, "Nederlands")
    assert visitor.page.url == host.url + "nl/wasp/"
    visitor.press("More")
    visitor.dialog().wait_for()
    visitor.page.go_back()
    expect(visitor.dialog()).to_have_count(0)
    assert visitor.page.url == host.url + "nl/wasp/"
    speaks(visitor.open(""), "nl")


@pytest.mark.allow_console("ERR_(FAILED|CONNECTION_REFUSED)")
def test_only_the_chosen_language_is_loaded_and_it_works_offline(new_visitor, host):
    visitor = new_visitor(base_url=host.url, service_workers="allow")
    asked = []
    visitor.page.context.on("request", lambda request: asked.append(request.url))
    visitor.open("de/?deal=1").page.wait_for_function("() => navigator.serviceWorker.controller")
    assert set(re.findall(r"/locales/(\w+)", " ".join(asked))) == {"de"}
    assert all("/de/" in url for url in asked if url.endswith("/"))

    host.stop()
    speaks(visitor.open(""), "de")
    visitor.open("de/scorpion-2/").press(GERMAN["frame.more"])
    expect(visitor.dialog()).to_be_visible()
    visitor.visit(GERMAN["menu.guide"])
    visitor.press(GERMAN["common.close"], GERMAN["frame.more"])
    expect(visitor.dialog()).to_be_visible()
    visitor.visit(GERMAN["settings.title"])
    visitor.press("English")
    expect(visitor.notice(GERMAN["trouble.not_loaded"])).to_be_visible()
    visitor.reload()
    speaks(visitor, "de")


def test_a_language_chosen_later_works_offline_too(new_visitor, host):
    visitor = new_visitor(base_url=host.url, service_workers="allow").open("?deal=1")
    visitor.page.wait_for_function("() => navigator.serviceWorker.controller")
    choose(visitor, "Français")
    visitor.page.evaluate("""async () => {
        while (!(await caches.match("win-rate/"))) await new Promise((go) => setTimeout(go, 50));
    }""")
    host.stop()
    speaks(visitor.open("wasp/"), "fr")
    speaks(visitor.open("wasp/#en"), "en")


def test_a_chosen_language_is_remembered_exported_and_used_for_links(new_visitor):
    visitor = new_visitor().open("?rules=wasp&deal=1")
    visitor.tap("deal")
    visitor.page.get_by_role("link", name="Deutsch").click()
    speaks(visitor, "de")
    visitor.sees(deal(1, "wasp").play("deal"))
    for link in ("wasp/?rules=wasp&deal=2", "daily/", "fr/?deal=3", "#scorpion"):
        speaks(visitor.open(link), "de")
    visitor.sees(deal(3))
    file = visitor.open("wasp/#en").export_file()
    visitor.page.goto("de/rules/")
    visitor.page.get_by_role("link", name="English").click()
    expect(visitor.page.locator("html")).to_have_attribute("lang", "en")
    speaks(visitor.open("wasp/"), "en")

    other = new_visitor().open("?deal=1")
    expect(other.import_file(file)).to_contain_text("Imported")
    speaks(other.open("wasp/"), "de")


@pytest.mark.parametrize(("day", "label"), [("01", "1er mars 2026"), ("11", "11 mars 2026")])
def test_french_writes_the_first_of_a_month_its_own_way(visitor, day, label):
    visitor.open(f"fr/?daily=2026-03-{day}")
    expect(visitor.page.locator("#subtitle")).to_contain_text(label)
