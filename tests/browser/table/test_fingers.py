"""One tap is one move, however slow, shaky or doubled it is."""

import time

import pytest
from playwright.sync_api import expect

from browser.player import touch
from browser.table.samples import EIGHTEEN, HEARTS, PHONE, WINNABLE
from scorpion import deal


class Finger:
    """Its events carry their own times, so that a busy machine cannot stretch a double tap."""

    def __init__(self, player):
        self.devtools = player.page.context.new_cdp_session(player.page)
        self.now = time.time()

    def send(self, kind, *points):
        fingers = [{"x": x, "y": y} for x, y in points]
        event = {"type": kind, "touchPoints": fingers, "timestamp": self.now}
        self.devtools.send("Input.dispatchTouchEvent", event)

    def tap(self, point, *, after=1.0, rest=0.05, slide=(0, 0)):
        self.now += after
        self.send("touchStart", point)
        self.now += rest
        if any(slide):
            self.send("touchMove", (point[0] + slide[0], point[1] + slide[1]))
        self.send("touchEnd")


@pytest.fixture
def phone(open_table):
    def open_game(game=HEARTS, **options):
        player = open_table(game, viewport=PHONE, has_touch=True, is_mobile=True, **options)
        return player, Finger(player)

    return open_game


def test_a_repeated_tap_plays_one_card_and_a_later_one_plays_the_next(phone):
    player, finger = phone(str(deal(29)))
    box = player.box("7H")
    x, y = box["x"] + 20, box["y"] + 10
    finger.tap((x, y))
    finger.tap((x + 6, y + 5), after=0.3)
    assert player.moves() == 1
    finger.tap((x, y))
    assert player.moves() == 2

    player.press("Undo", "Undo")
    player.rest()
    player.page.mouse.dblclick(x, y)
    assert player.moves() == 5


def test_quick_taps_on_different_cards_and_on_undo_all_count(phone):
    player, finger = phone()
    four, seven = (player.middle(player.card(card)) for card in ("4H", "7H"))
    finger.tap(four)
    finger.tap(seven, after=0.08)
    player.sees("4H-3", "7H-2")
    undo = player.middle(player.button("Undo"))
    finger.tap(undo)
    finger.tap(undo, after=0.15)
    player.sees()


def test_a_double_tap_on_a_button_or_in_a_dialog_acts_once(phone):
    player, finger = phone(WINNABLE)

    def double_tap(target, appears):
        point = player.middle(target)
        finger.tap(point)
        expect(appears).to_be_visible()
        before = player.position()
        finger.tap(point, after=0.2)
        player.rest()
        expect(appears).to_be_visible()
        assert player.position() == before

    player.keys("deal")
    double_tap(player.button("New game"), player.button("Bring it back"))
    double_tap(player.button("More"), player.page.get_by_role("dialog", name="More"))
    double_tap(player.button("Settings"), player.page.get_by_role("dialog", name="Settings"))
    switch = player.page.get_by_label("Large print")
    switch.scroll_into_view_if_needed()
    double_tap(switch, player.page.locator("html.large-print"))


def test_a_double_tap_names_one_card_that_turns_over(phone):
    player, finger = phone(
        "?position=scorpion+KS+QS+JS+TS+/+9S+8S+/+7S+6S+/+5S+4S+/+/+/+/+__+__+__"
    )
    finger.tap(player.middle(player.stock()))
    point = player.middle(player.page.locator(".candidates button").first)
    finger.tap(point)
    second = player.page.get_by_role("dialog", name="column 2")
    expect(second).to_be_visible()
    finger.tap(point, after=0.2)
    player.rest()
    expect(second).to_be_visible()


def test_a_slow_press_and_a_sliding_one_are_taps(phone):
    player, finger = phone()
    for press in ({"rest": 0.65}, {"rest": 3}, {"slide": (0, 16)}, {"slide": (-16, 0)}):
        finger.tap(player.middle(player.card("7H")), **press)
        player.sees("7H-2")
        player.type("Control+z")
        player.sees()


def test_two_fingers_zoom_the_page_and_play_no_card(phone):
    player, finger = phone()
    first, second = (player.middle(player.card(card)) for card in ("7H", "KH"))
    for held in (first, (200, 500)):
        touch(finger.devtools, "touchStart", held)
        touch(finger.devtools, "touchStart", held, second)
        touch(finger.devtools, "touchEnd")
    touch(finger.devtools, "touchStart", first, second)
    for step in range(1, 8):
        touch(finger.devtools, "touchMove", first, (second[0] + 25 * step, second[1] + 25 * step))
    touch(finger.devtools, "touchEnd")
    player.page.wait_for_function("() => visualViewport.scale > 1")
    assert player.moves() == 0


def test_every_tap_gets_an_answer(phone):
    player, finger = phone()
    for target, answer in [
        (player.page.locator(".piece:has(.back)").first, "This card is face down."),
        (player.page.locator(".space").first, "This space takes only a King."),
        (player.page.locator(".foundation").first, "A finished run"),
        (player.button("Undo"), "There is nothing to undo."),
        (player.button("Deal"), "The last three cards have been dealt."),
    ]:
        box = target.bounding_box()
        finger.tap((box["x"] + box["width"] / 2, box["y"] + 4))
        expect(player.toast()).to_contain_text(answer)
        player.type("Escape")
    player.sees()


def test_a_tap_just_beside_the_only_movable_card_means_that_card(phone):
    player, finger = phone(EIGHTEEN)
    box = player.box("8H")
    for y in (box["y"] - 5, box["y"] + box["height"] + 5):
        finger.tap((box["x"] + 20, y))
        player.sees("8H-2")
        player.type("Control+z")
    finger.tap((box["x"] + 20, box["y"] - box["height"] / 2))
    expect(player.toast()).to_be_visible()
    player.sees()
