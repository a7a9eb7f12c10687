"""Whatever fails to arrive, the player gets a table or a message with Try again."""

import pytest
from playwright.sync_api import expect

from scorpion import deal

pytestmark = pytest.mark.allow_console("ERR_FAILED")


def test_a_script_that_fails_to_load_is_tried_again(visitor):
    visitor.page.route("**/main.js", lambda route: route.abort(), times=1)
    visitor.page.goto("?deal=1")
    expect(visitor.notice("The game has not loaded")).to_be_in_viewport()
    visitor.press("Try again")
    visitor.sees(deal(1))


def test_a_server_that_hangs_gets_a_message_which_goes_if_the_game_comes(visitor):
    held = []
    visitor.page.clock.install()
    visitor.page.route("**/main.js", lambda route: held.append(route))
    with visitor.page.expect_request("**/main.js"):
        visitor.page.goto("?deal=1", wait_until="commit")
    visitor.page.wait_for_selector("#toolbar")
    visitor.page.clock.fast_forward(8000)
    expect(visitor.button("Try again")).to_be_visible()
    held[0].continue_()
    visitor.sees(deal(1))
    expect(visitor.notice("The game has not loaded")).to_have_count(0)


@pytest.mark.parametrize(
    ("file", "hangs"),
    [("menu.js", False), ("menu.js", True), ("menu.css", False), ("en.later.js", False)],
)
def test_a_dialog_that_fails_to_load_opens_when_next_needed(visitor, file, hangs):
    visitor.page.clock.install()
    visitor.page.route(f"**/{file}", lambda route: hangs or route.abort())
    visitor.open("?deal=1").button("More").click()
    visitor.page.clock.fast_forward(10_000 * hangs)
    expect(visitor.notice("could not be loaded")).to_be_visible()
    visitor.page.unroute(f"**/{file}")
    visitor.press("More")
    expect(visitor.dialog("More")).to_be_visible()
    expect(visitor.notice("could not be loaded")).to_have_count(0)


def test_a_button_shows_that_its_screen_is_on_its_way(visitor):
    held = []
    visitor.page.route("**/menu.js", lambda route: held.append(route), times=1)
    more = visitor.open("?deal=1").page.get_by_role("button", name="More")
    with visitor.page.expect_request("**/menu.js"):
        more.click()
    expect(more).to_have_css("cursor", "progress")
    held[0].continue_()
    assert visitor.is_in_dialog("More")
    expect(more).to_have_css("cursor", "pointer")


def test_a_daily_that_fails_to_load_says_so_and_deals_another_game(visitor):
    visitor.page.route("**/dailies/*", lambda route: route.fulfill(body="<p>Not found"), times=1)
    visitor.open("?daily=2026-01-02")
    expect(visitor.notice("The daily games could not be loaded")).to_be_visible()
    visitor.press("Try again")
    expect(visitor.page.locator("#subtitle")).to_contain_text("Daily")


def test_a_script_that_a_screen_shares_with_others_is_tried_again(visitor):
    visitor.open("?deal=1")
    visitor.page.route("**/dialog-content.js", lambda route: route.abort(), times=1)
    visitor.press("More")
    expect(visitor.notice("could not be loaded")).to_be_visible()
    visitor.press("Try again")
    expect(visitor.dialog("More")).to_be_visible()


def test_a_browser_that_is_too_old_gets_a_notice_and_the_rules(new_visitor):
    visitor = new_visitor(deal_is_ready=False)
    visitor.page.add_init_script("delete Array.prototype.findLast")
    visitor.page.goto("?deal=1")
    expect(visitor.page.get_by_role("alert")).to_contain_text("This browser is too old")
    expect(visitor.page.get_by_role("heading", name="How to play")).to_be_visible()
    expect(visitor.page.locator("#game")).to_be_hidden()
    assert visitor.page.evaluate("localStorage.length") == 0
