"""Taps, under both settings, and the card finder."""

from playwright.sync_api import expect

from browser.player import touch
from browser.table.samples import HEARTS, PHONE


def test_a_tap_sends_a_card_home_and_a_king_to_a_space(open_table):
    player = open_table(viewport=PHONE, has_touch=True)
    player.card("4H").tap()
    player.card("KH").tap()
    player.sees("4H-3", "KH-4")


def test_in_wasp_a_card_goes_to_a_space_only_if_its_home_is_not_free(open_table):
    player = open_table(HEARTS.replace("scorpion", "wasp"))
    player.card("TH").click()
    player.sees("TH-4")
    player.card("7H").click()
    player.sees("TH-4", "7H-2")


def test_a_card_that_cannot_move_says_why(open_table):
    player = open_table()
    player.card("6H").click()
    expect(player.toast()).to_contain_text("7♥")
    player.sees()


def test_fifteen_pixels_of_slide_are_still_a_click(open_table):
    player = open_table()
    player.grab("7H", by=(0, 15))
    player.page.mouse.up()
    player.sees("7H-2")


def test_with_animation_off_the_moved_card_is_marked(open_table):
    player = open_table()
    player.card("7H").click()
    assert player.animations() == 0
    assert player.marked("moved") == {"7H"}
    assert player.style("7H", "outlineStyle") == ["dotted"]


def test_selecting_lets_a_second_tap_choose_the_spot(open_table):
    player = open_table(settings={"tap": "select"})
    player.card("KH").click()
    expect(player.card("KH")).to_have_attribute("aria-selected", "true")
    assert player.marked("target") == {"4", "6"}
    player.column(6).click()
    player.sees("KH-6")


def test_a_selection_can_be_changed_dropped_or_refused(open_table):
    player = open_table(settings={"tap": "select"})
    for card, held in [
        ("7H", {"7H"}),
        ("KH", {"KH"}),
        ("KH", set()),
        ("7H", {"7H"}),
        ("3H", set()),
    ]:
        player.reach()
        player.card(card).click()
        assert player.marked("held") == held
    expect(player.toast()).to_have_text("The 7♥ goes only on the 8♥.")
    player.card("7H").click()
    player.card("8H").click()
    player.sees("7H-2")


def test_a_click_with_no_pointer_plays_as_screen_readers_send_it(open_table):
    player = open_table()
    player.page.get_by_role("option", name="7 of hearts").evaluate("card => card.click()")
    player.sees("7H-2")


def test_the_finder_shows_face_up_kin_on_pointing_and_on_focus(open_table):
    player = open_table()
    player.card("9H").hover()
    assert (player.marked("home"), player.marked("next-lower")) == ({"TH"}, {"8H"})
    player.column(5).focus()
    assert (player.marked("home"), player.marked("next-lower")) == ({"4H"}, set())


def test_the_finder_can_be_turned_off(open_table):
    player = open_table(settings={"finder": False})
    player.card("9H").hover()
    assert player.marked("home") == set()


def test_a_finger_resting_on_a_card_finds_its_kin(open_table):
    player = open_table(viewport=PHONE, has_touch=True)
    devtools = player.page.context.new_cdp_session(player.page)
    touch(devtools, "touchStart", player.middle(player.card("7H")))
    expect(player.table.locator(".home")).to_have_count(1)
    assert (player.marked("home"), player.marked("next-lower")) == ({"8H"}, {"6H"})
    touch(devtools, "touchEnd")
    expect(player.table.locator(".home")).to_have_count(0)
    player.sees("7H-2")


def test_no_click_follows_a_touch_to_press_a_notice_that_the_move_brought_up(open_table):
    player = open_table(viewport=PHONE, has_touch=True)
    player.page.evaluate("addEventListener('click', () => (window.clicked = true), true)")
    player.card("4H").tap()
    player.sees("4H-3")
    player.rest()
    assert player.page.evaluate("window.clicked") is None
