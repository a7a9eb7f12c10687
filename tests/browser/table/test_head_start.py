"""A finger's tap is answered at once and played a frame later. Nothing may be lost in between."""

import pytest
from playwright.sync_api import expect

from browser.player import Player, touch
from browser.table.samples import LIFT, PHONE

FINGER = {"viewport": PHONE, "has_touch": True}
MOVING = FINGER | {"reduced_motion": "no-preference"}

_LEFT_EDGE = "(element) => element.getBoundingClientRect().x"


def tap_without_a_frame(player, target):
    """Tap, and keep the next frame from the page until the returned function is called."""
    point = player.middle(target)
    player.page.evaluate("""() => {
        window.due = [];
        window.onFrame = requestAnimationFrame;
        window.requestAnimationFrame = (callback) => due.push(callback);
    }""")
    player.page.touchscreen.tap(*point)
    player.page.evaluate("() => { window.requestAnimationFrame = onFrame; }")
    return lambda: player.page.evaluate("due.forEach((callback) => callback())")


@pytest.mark.parametrize("options", [FINGER, MOVING])
def test_a_card_and_its_passengers_leave_before_the_table_is_redrawn(sit, options):
    player = sit(**options)
    home = player.box("8H")["x"]
    paint = tap_without_a_frame(player, player.card("7H"))
    player.table.evaluate(
        "table => table.getAnimations({ subtree: true }).forEach(a => a.finish())"
    )
    assert [player.card(card).evaluate(_LEFT_EDGE) for card in ("7H", "4H", "QH")] == [home] * 3
    player.sees()
    paint()
    player.sees("7H-2")
    assert player.box("7H")["x"] == home
    assert player.animations() == 0


def test_the_full_glide_goes_on_from_where_the_card_has_got_to(sit):
    player = sit(**MOVING)
    paint = tap_without_a_frame(player, player.card("7H"))
    began = player.card("7H").evaluate("card => card.getAnimations()[0].startTime")
    player.card("7H").evaluate("""(card) => {
        const { animate } = card;
        card.animate = (...all) => (window.glide = animate.apply(card, all));
    }""")
    paint()
    player.sees("7H-2")
    assert player.page.evaluate("glide.startTime") == pytest.approx(began, abs=0.2)


def test_the_stock_leaves_face_down(sit):
    player = sit(LIFT, **MOVING)
    stock = player.button("Stock, 3 cards")
    paint = tap_without_a_frame(player, stock)
    expect(player.card("9H")).to_have_count(0)
    assert stock.locator(".back").last.evaluate(_LEFT_EDGE) < stock.evaluate(_LEFT_EDGE)
    paint()
    player.sees("deal")


def test_a_second_tap_or_a_key_comes_after_the_first(sit):
    player = sit(**FINGER)
    king = player.middle(player.card("KH"))
    paint = tap_without_a_frame(player, player.card("4H"))
    player.page.touchscreen.tap(*king)
    paint()
    player.sees("4H-3", "KH-4")
    tap_without_a_frame(player, player.card("7H"))
    player.type("Control+z")
    player.sees("4H-3", "KH-4")
    assert player.moves() == 4


def test_a_tap_just_before_the_page_closes_is_saved(sit):
    player = sit(**FINGER)
    tap_without_a_frame(player, player.card("7H"))
    player.page.reload()
    player.sees("7H-2")


def test_a_tap_is_dropped_with_the_table_that_it_was_meant_for(sit):
    player = sit(**FINGER)
    player.keys("KH-4")
    paint = tap_without_a_frame(player, player.card("7H"))
    Player(player.page.context.new_page()).open(player.page.url).keys("4H-4")
    player.sees("KH-4", "4H-4")
    paint()
    player.rest()
    player.sees("KH-4", "4H-4")


def test_undo_and_redo_send_the_card_ahead_too(sit):
    player = sit(**FINGER)
    here, there = player.box("7H")["x"], player.box("8H")["x"]
    player.keys("7H-2")
    for name, end, moves in [("Undo", here, []), ("Redo", there, ["7H-2"])]:
        before = player.position()
        paint = tap_without_a_frame(player, player.button(name))
        assert (player.card("7H").evaluate(_LEFT_EDGE), player.position()) == (end, before)
        paint()
        player.sees(*moves)


@pytest.mark.parametrize(
    ("move", "piece"), [("AS-1", ".foundation .suit-S"), ("deal", "[data-card='9H']")]
)
def test_undo_sends_a_run_or_the_dealt_cards_ahead(sit, move, piece):
    player = sit(LIFT, **FINGER)
    player.keys(move)
    start = player.page.locator(piece).bounding_box()
    paint = tap_without_a_frame(player, player.button("Undo"))
    assert abs(player.page.locator(piece).bounding_box()["x"] - start["x"]) > 20
    player.sees(move)
    paint()
    player.sees()


def test_a_finger_undoes_and_redoes_a_lift_and_the_deal(sit):
    player = sit(LIFT, **MOVING)
    player.card("AS").tap()
    for name in ["Deal", "Undo", "Undo", "Undo"]:
        player.button(name).tap(force=True)
    player.sees()
    for name in ["Redo", "Redo", "Redo"]:
        player.button(name).tap(force=True)
    player.sees("AS-1", "deal")


@pytest.mark.parametrize("ending", ["touchCancel", "touchEnd"])
def test_a_press_that_is_no_tap_leaves_the_card_at_rest(sit, ending):
    player = sit(**MOVING)
    start, (x, y) = player.box("7H"), player.middle(player.card("7H"))
    devtools = player.page.context.new_cdp_session(player.page)
    touch(devtools, "touchStart", (x, y))
    assert player.card("7H").bounding_box() == start
    if ending == "touchEnd":
        touch(devtools, "touchMove", (x, y + 40))
    touch(devtools, ending)
    assert player.box("7H") == start
    assert player.animations() == 0
    player.sees()


def test_a_finger_picks_up_drops_and_is_refused(sit):
    player = sit(settings={"tap": "select"}, **MOVING)
    player.card("6H").tap()
    expect(player.toast()).to_contain_text("7♥")
    player.card("KH").tap()
    expect(player.card("KH")).to_have_attribute("aria-selected", "true")
    player.column(6).tap()
    player.sees("KH-6")
