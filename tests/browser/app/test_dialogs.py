"""Settings, Back, the first visit, the guide, and accessibility."""

import re

import pytest
from playwright.sync_api import expect

from browser.app.steps import WIN_IN_ONE, link_to
from browser.table.measuring import too_small
from scorpion import deal
from support.browsers import accessibility_violations


def test_the_game_survives_dialogs_back_a_new_rule_set_and_a_reload(visitor):
    page = visitor.page
    page.clock.install()
    visitor.open("?deal=1")
    visitor.tap("deal")
    page.clock.run_for("04:00")
    for open_dialog in (lambda: visitor.visit("How to play"), visitor.settings):
        open_dialog()
        page.go_back()
        expect(visitor.dialog()).to_have_count(0)
    visitor.choose(r"Any card \(Wasp\)", r"In three .*", "Deal only when stuck")
    visitor.reload()
    visitor.sees(deal(1).play("deal"))
    visitor.sees_clock(4)
    visitor.press("Undo")
    visitor.sees(deal(1))
    visitor.settings()
    visitor.press("Start one now")
    expect(visitor.table).to_have_attribute("data-position", re.compile("^wasp2-stuck "))


def test_back_leaves_the_page_once_no_dialog_is_open(visitor):
    visitor.leave()
    visitor.open("?deal=1")
    visitor.choose()
    visitor.choose()
    visitor.page.evaluate("history.back()")
    expect(visitor.page).to_have_url(re.compile("away$"))


def test_an_untouched_deal_gives_way_and_the_table_says_what_is_proven(visitor):
    proof = visitor.page.locator("#proof")
    visitor.open()
    visitor.choose("Hard")
    expect(proof).to_have_text("Winnable · Hard")
    visitor.reload()
    expect(proof).to_have_text("Winnable · Hard")
    visitor.choose(r"Any card \(Wasp\)", "Any shuffle")
    expect(visitor.page.locator("h1")).to_have_text("Wasp")
    expect(proof).to_have_text("May not be winnable")


def test_the_games_name_opens_its_choice_and_a_change_says_what_it_changed(visitor):
    visitor.open("?deal=1")
    visitor.tap("deal")
    visitor.press("Scorpion")
    dialog = visitor.dialog("Settings")
    dialog.get_by_role("group", name="Face-down cards").get_by_label("Scorpion II").check()
    expect(dialog.get_by_role("status")).to_have_text(
        "Three columns will start with face-down cards. Your next game is Scorpion II."
    )
    visitor.press("Start one now")
    expect(visitor.page.locator("h1")).to_have_text("Scorpion II")


def test_the_dailys_dialog_names_its_game_and_switches_it(visitor):
    visitor.open("?deal=1")
    visitor.press("Daily game")
    expect(visitor.dialog("Today").get_by_label("Game")).to_have_value("scorpion")
    visitor.dialog().get_by_label("Game").select_option("wasp")
    expect(visitor.dialog().get_by_label("Game")).to_be_focused()
    visitor.press("Play today's")
    expect(visitor.page.locator("h1")).to_have_text("Wasp")
    expect(visitor.page.locator("#subtitle")).to_contain_text("Daily")
    expect(visitor.page.locator("#proof")).to_contain_text("Winnable")


def test_look_and_feel_settings_apply_and_last(visitor):
    visitor.open("?deal=1")
    visitor.settings().get_by_label("Show the clock").uncheck()
    visitor.close_dialog()
    visitor.choose("Dark", "Reduced", "Four-colour deck", "Left-handed layout", "Selects it")
    visitor.reload()
    root = visitor.page.locator("html")
    expect(root).to_have_attribute("data-theme", "dark")
    expect(root).to_have_attribute("data-motion", "reduced")
    expect(root).to_contain_class("four-colour left-handed")
    expect(visitor.page.locator("#time")).to_be_hidden()
    visitor.page.locator("[data-card='7C']").click(position={"x": 10, "y": 8})
    visitor.sees(deal(1))


def test_the_introduction_comes_once(visitor):
    visitor.open("?deal=1")
    expect(visitor.notice("Put each suit")).to_be_visible()
    visitor.reload()
    expect(visitor.notice("Put each suit")).to_have_count(0)


def test_the_guide_is_not_part_of_the_first_load(visitor):
    loaded = []
    visitor.page.on("request", lambda request: loaded.append(request.url))
    visitor.open("?deal=1")
    assert not [url for url in loaded if "guide" in url]
    guide = visitor.visit("How to play")
    assert [url for url in loaded if "guide" in url]
    expect(
        guide.locator("figure").first.get_by_role("img", name="8 of hearts").first
    ).to_be_visible()


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_every_dialog_passes_axe_and_fits_a_small_phone(new_visitor, theme):
    visitor = new_visitor(color_scheme=theme, viewport={"width": 320, "height": 568})

    def check():
        dialog = visitor.dialog()
        dialog.evaluate("d => d.querySelectorAll('details').forEach((each) => each.open = true)")
        assert accessibility_violations(visitor.page) == []
        assert too_small(visitor) == []
        assert dialog.locator(".dialog-body").evaluate("b => b.scrollWidth <= b.clientWidth")
        visitor.close_dialog()

    visitor.open(f"?rules=scorpion2-stay&deal={10**20 - 1}")
    visitor.visit("Moves and cards")
    check()
    visitor.tap("deal")
    visitor.open(link_to(WIN_IN_ONE))
    visitor.tap("AS-1")
    expect(visitor.dialog("You won")).to_be_visible()
    check()
    visitor.settings()
    check()
    visitor.press("More")
    check()
    for entry in ["Daily game", "Coach", "Recent games", "Records", "How to play", "Keys"]:
        visitor.visit(entry)
        check()
