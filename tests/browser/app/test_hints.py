"""The Hint button and the hopeless warning."""

import re
from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

from browser.app.steps import SPADES, link_to
from scorpion import deal

HINTS = re.compile("/api/hint")
BUSY = {"status": 503, "json": {"detail": "Busy."}}
ADVICE = {"hints": [{"move": "7C-5", "reason": "a good reason"}], "hopeless": False}
# The deal lays the 2♥ and the 2♠ each on the other's home.
CROSSED_BY_THE_DEAL = (
    f"scorpion {SPADES} 3S / KH QH JH TH 9H 8H 7H 6H 5H 4H 3H / / AH / / / / _2H _2S _AS"
)


def test_hints_come_in_order_from_the_visible_position_alone(visitor, api):
    visitor.open("?deal=5")
    with visitor.page.expect_request(HINTS) as request:
        visitor.press("Hint")
    query = parse_qs(urlsplit(request.value.url).query)
    assert query == {"position": [str(deal(5).view())]}
    count = len(api.get("api/hint", params=query).json()["hints"])
    visitor.hears(f"Idea 1 of {count}")
    visitor.page.keyboard.press("h")
    visitor.hears(f"Idea 2 of {count}")
    assert visitor.moves() == 0


def test_following_the_first_hint_repeats_no_position(visitor):
    visitor.open(link_to("wasp KS QS JS TS 9S 8S 7S 6S 5S 2S 4S AS 3S / / / / / / /"))
    seen = []
    while (position := visitor.position()) != "wasp / / / / / / /":
        assert position not in seen
        seen.append(position)
        with visitor.page.expect_response(HINTS) as answer:
            visitor.press("Hint")
        visitor.drag(answer.value.json()["hints"][0]["move"])


def test_with_nothing_else_to_do_the_hint_is_to_deal(visitor):
    visitor.open(link_to(f"scorpion {SPADES} / / / / / / / _3S _2S _AS"))
    visitor.press("Hint")
    visitor.hears("Deal")


def test_play_goes_on_while_waiting_and_a_late_answer_is_dropped(visitor):
    waiting = []
    visitor.page.route(HINTS, lambda route: waiting.append(route))
    visitor.open("?deal=1")
    with visitor.page.expect_request(HINTS):
        visitor.press("Hint")
    expect(visitor.button("Hint")).to_have_attribute("aria-busy", "true")
    visitor.tap("deal")
    expect(visitor.button("Hint")).to_have_attribute("aria-busy", "false")
    waiting[0].fulfill(json=ADVICE)
    fresh = {"hints": [], "hopeless": False}
    visitor.page.route(HINTS, lambda route: route.fulfill(json=fresh))
    visitor.press("Hint")
    visitor.hears("No move helps")
    expect(visitor.page.get_by_role("log")).not_to_contain_text("a good reason")


@pytest.mark.allow_console("503")
def test_a_busy_server_is_asked_again_when_it_says(visitor):
    answers = iter([BUSY | {"headers": {"Retry-After": "1"}}, {"json": ADVICE}])
    visitor.page.route(HINTS, lambda route: route.fulfill(**next(answers)))
    visitor.open("?deal=1")
    visitor.press("Hint")
    visitor.hears("a good reason")
    expect(visitor.page.locator(".notice.warning")).to_have_count(0)


@pytest.mark.allow_console("503")
def test_a_long_wait_gets_a_simple_hint_instead(visitor):
    visitor.page.route(HINTS, lambda route: route.fulfill(**BUSY, headers={"Retry-After": "60"}))
    visitor.open("?deal=1")
    visitor.press("Hint")
    visitor.hears("simple hint")


def test_a_hopeless_game_is_called_so_by_hint_and_by_the_optional_warning(visitor):
    visitor.open(link_to(CROSSED_BY_THE_DEAL))
    visitor.tap("deal")
    visitor.press("Hint")
    visitor.hears("This game is hopeless")
    expect(visitor.page.locator("#toast")).to_have_text(re.compile("^This game is hopeless"))
    warning = visitor.notice("This game is hopeless")
    expect(warning).to_have_count(0)
    visitor.choose("Warn when hopeless")
    expect(warning).to_contain_text("2♠")
    with visitor.page.expect_response(re.compile("/api/outlook")) as outlook:
        warning.get_by_role("button", name="Undo").click()
    assert outlook.value.url.endswith("__+__+__")
    expect(warning).to_have_count(0)
    visitor.tap("deal")
    expect(warning).to_be_visible()


def test_a_tap_on_the_felt_clears_a_hints_words_and_keeps_its_arrow(visitor):
    visitor.open("?deal=1")
    visitor.press("Hint")
    toast = visitor.page.locator("#toast")
    expect(toast).to_be_visible()
    visitor.table.click(position={"x": 3, "y": 300})
    expect(toast).to_be_hidden()
    expect(visitor.table.locator(".hinted").first).to_be_visible()
