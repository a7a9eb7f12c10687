"""Dragging, by mouse, finger and pen."""

import pytest
from playwright.sync_api import expect

from browser.player import touch
from browser.table.samples import PHONE, SIDEWAYS


def corner(box):
    return box["x"], box["y"]


def test_a_card_grabbed_by_its_corner_does_not_jump_and_lands_half_over_its_target(open_table):
    player = open_table()
    start, passenger, target = (player.box(card) for card in ("7H", "QH", "8H"))
    mouse = player.page.mouse
    mouse.move(start["x"] + 3, start["y"] + 3)
    mouse.down()
    for shift in (5, 40):
        mouse.move(start["x"] + 3 + shift, start["y"] + 3 + shift)
        assert corner(player.box("7H")) == (start["x"] + shift, start["y"] + shift)
        assert corner(player.box("QH")) == (passenger["x"] + shift, passenger["y"] + shift)
    # The pointer itself is still over the column it started in.
    mouse.move(target["x"] - target["width"] / 2 + 3, target["y"] + 30)
    mouse.up()
    player.sees("7H-2")


def test_a_king_lands_low_down_in_the_space_of_its_choice(open_table):
    player = open_table()
    space = player.column(6).bounding_box()
    player.grab("KH")
    player.page.mouse.move(space["x"] + 10, space["y"] + space["height"] - 2)
    player.page.mouse.up()
    player.sees("KH-6")


def test_legal_targets_light_up_while_a_card_is_carried(open_table):
    player = open_table()
    player.grab("KH", by=(0, 40))
    assert player.marked("target") == {"4", "6"}
    assert player.marked("aimed") == set()
    player.page.mouse.move(*player.middle(player.column(4)))
    assert player.marked("aimed") == {"4"}
    player.type("Escape")
    player.page.mouse.up()
    assert player.marked("target") == set()
    player.sees()


def test_a_refused_move_slides_back_and_says_why(open_table):
    player = open_table(reduced_motion="no-preference")
    home = player.box("7H")
    player.drag("7H-5")
    expect(player.toast()).to_have_text("The 7♥ goes only on the 8♥.")
    assert player.said()[-1] == "The 7 of hearts goes only on the 8 of hearts."
    assert player.box("7H") == home
    assert player.moves() == 0


def test_a_card_put_back_on_its_own_column_is_no_move_and_no_fault(open_table):
    player = open_table()
    home = player.box("7H")
    player.grab("7H", by=(10, 60))
    player.page.mouse.up()
    expect(player.toast()).to_be_hidden()
    assert player.box("7H") == home


@pytest.fixture
def mid_drag(open_table):
    """A phone, with a finger that carries the 7♥ and is over its target."""
    player = open_table(viewport=PHONE, has_touch=True)
    devtools = player.page.context.new_cdp_session(player.page)
    touch(devtools, "touchStart", player.middle(player.card("7H")))
    touch(devtools, "touchMove", player.middle(player.column(2)))
    expect(player.table.locator(".aimed")).to_have_count(1)
    return player, devtools


def test_a_finger_drags_and_a_second_finger_does_not_disturb_it(mid_drag):
    player, devtools = mid_drag
    touch(devtools, "touchStart", player.middle(player.column(2)), player.middle(player.card("KH")))
    touch(devtools, "touchEnd")
    player.sees("7H-2")


@pytest.mark.parametrize("mishap", ["rotation", "lost pointer", "lost window"])
def test_a_mishap_in_mid_drag_sends_the_cards_back(mid_drag, mishap):
    player, devtools = mid_drag
    if mishap == "rotation":
        player.page.set_viewport_size(SIDEWAYS)
    elif mishap == "lost window":
        player.page.evaluate("dispatchEvent(new Event('blur'))")
    else:
        touch(devtools, "touchCancel")
    expect(player.table.locator(".held")).to_have_count(0)
    if mishap != "lost pointer":
        touch(devtools, "touchEnd")
    column = player.column(1).bounding_box()
    assert {player.box(card)["x"] for card in ("7H", "4H", "QH")} == {column["x"]}
    player.sees()


def test_a_notice_in_mid_drag_does_not_end_it(mid_drag):
    player, devtools = mid_drag
    carried = player.box("7H")
    player.page.evaluate("import('./ui/messages.js').then((m) => m.notify({id: 'x', text: 'x'}))")
    assert player.box("7H") == carried
    touch(devtools, "touchEnd")
    player.sees("7H-2")


def test_a_pen_drags(open_table):
    player = open_table()
    devtools = player.page.context.new_cdp_session(player.page)
    start, end = player.middle(player.card("4H")), player.middle(player.column(3))
    for kind, (x, y) in [("mousePressed", start), ("mouseMoved", end), ("mouseReleased", end)]:
        pen = {"pointerType": "pen", "button": "left", "buttons": int(kind != "mouseReleased")}
        devtools.send("Input.dispatchMouseEvent", {"type": kind, "x": x, "y": y, **pen})
    player.sees("4H-3")
