"""Each page opens on its game, and all of them share the player's games and records."""

from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from browser.app.steps import WIN, WIN_IN_THREE, deal_short_games, link_to
from scorpion import deal


def game(visitor):
    return visitor.position().split()[0]


def test_a_games_page_deals_it_and_leaves_the_bare_address_its_own_game(visitor):
    visitor.open("?deal=1").tap("deal")
    assert game(visitor.open("scorpion-2/")) == "scorpion2"
    assert game(visitor.open("wasp/")) == "wasp"
    first = visitor.position()
    visitor.press("New game")
    expect(visitor.table).not_to_have_attribute("data-position", first)
    assert game(visitor) == "wasp"
    visitor.tap("deal")
    under_way = visitor.position()
    visitor.open("").sees(deal(1).play("deal"))
    visitor.open("wasp/").sees(under_way)


def test_the_link_to_scorpion_deals_scorpion_to_a_wasp_player(visitor):
    visitor.open("?rules=wasp&deal=1").tap("deal")
    visitor.page.goto("rules/")
    visitor.page.get_by_role("link", name="Play Scorpion").first.click()
    assert game(visitor) == "scorpion"


def test_the_daily_page_opens_todays_deal_and_a_link_its_own_day(visitor):
    visitor.page.clock.set_fixed_time("2026-03-14T12:00")
    label = visitor.open("daily/").page.locator("#subtitle")
    expect(label).to_have_text("Daily, 14 Mar 2026")
    visitor.open("daily/?rules=wasp&daily=2026-01-02")
    expect(label).to_have_text("Daily, 2 Jan 2026")


def test_the_solver_page_asks_for_a_layout_and_solves_it(visitor):
    visitor.open("solver/").dialog("Enter a layout").get_by_label("Paste text").check()
    visitor.dialog().get_by_role("textbox").fill(str(deal(5)))
    visitor.press("Show the cards", "Play")
    visitor.sees(deal(5))
    expect(visitor.button("Solve it")).to_be_visible()
    visitor.reload()
    visitor.sees(deal(5))
    expect(visitor.dialog()).to_have_count(0)


def test_a_link_means_the_same_on_every_page(visitor):
    visitor.open("wasp/?deal=1").sees(deal(1))
    visitor.open("daily/?rules=wasp2-stay&deal=12").sees(deal(12, "wasp2-stay"))
    visitor.open("solver/" + link_to(WIN_IN_THREE)).sees(WIN_IN_THREE)
    expect(visitor.dialog()).to_have_count(0)
    assert game(visitor.open("scorpion-2/?rules=wasp")) == "wasp"


def test_a_win_on_one_page_is_in_the_records_of_another(visitor):
    deal_short_games(visitor.page.context)
    visitor.open("wasp/?deal=1").win(*WIN)
    assert visitor.open("daily/").tally() == (1, 1)


@pytest.mark.parametrize(
    ("query", "page"),
    [("rules=wasp2&deal=7", "wasp/"), ("rules=scorpion&daily=2026-01-02", "daily/")],
)
def test_a_copied_link_is_to_the_page_whose_preview_suits_it(new_visitor, base_url, query, page):
    visitor = new_visitor(permissions=["clipboard-read", "clipboard-write"])
    visitor.open(f"scorpion-2/?{query}").press("Copy link")
    expect(visitor.dialog().get_by_role("status")).not_to_be_empty()
    assert visitor.page.evaluate("navigator.clipboard.readText()") == f"{base_url}{page}?{query}"


def test_a_tip_leads_to_its_puzzles_from_the_rules_page_and_from_how_to_play(visitor):
    page = visitor.page
    page.goto("rules/")
    links = page.get_by_role("link", name="Practise this in puzzles")
    themes = links.evaluate_all("all => all.map((link) => link.search.split('=')[1])")
    assert set(themes) >= {each["theme"] for each in page.request.get("puzzles.json").json()}
    links.nth(themes.index("home")).click()
    expect(page.locator(".panel")).to_contain_text("Do not bury a card")
    assert not urlsplit(page.url).query

    visitor.open("?deal=1").visit("How to play").get_by_text("Strategy", exact=True).click()
    visitor.button("Practise this in puzzles").click()
    expect(page.locator(".panel")).to_contain_text("Deal now")
    assert urlsplit(page.url).query == ""
    visitor.reload()
    visitor.sees(deal(1))
