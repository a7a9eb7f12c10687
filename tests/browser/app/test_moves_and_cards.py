"""Listing the moves and finding a card without a keyboard."""

from playwright.sync_api import expect

from browser.app.steps import Visitor, link_to
from browser.table.samples import HEARTS, LIFT
from scorpion import read_position


def test_every_legal_move_is_listed_and_plays(visitor):
    start = read_position(HEARTS)
    visitor.open(link_to(start))
    moves = visitor.visit("Moves and cards").get_by_role("listitem").get_by_role("button")
    expect(moves).to_have_count(len(start.legal_moves()))
    visitor.press("Move the King of hearts to the space in column 6.")
    visitor.sees(start.play("KH-6"))
    visitor.hears("Moved King of hearts")


def test_a_card_is_found_only_if_it_is_face_up(visitor):
    visitor.open(link_to(LIFT))
    dialog = visitor.visit("Moves and cards")
    for card, place in [
        ("8H", "is in column 2, under 1 card"),
        ("AH", "is face down or not yet dealt"),
        ("9H", "is face down or not yet dealt"),
    ]:
        dialog.get_by_label("Card", exact=True).select_option(card)
        expect(dialog.get_by_role("status")).to_contain_text(f"{card[0]}♥ {place}")
    visitor.press("Deal.")
    visitor.sees(read_position(LIFT).play("deal"))


def test_the_list_gives_no_play_with_the_clock_stopped(visitor):
    visitor.page.clock.install()
    visitor.open("?deal=1")
    visitor.tap("7C-5")
    visitor.visit("Moves and cards")
    visitor.page.clock.run_for("04:00")
    visitor.sees_clock(4)
    visitor.close_dialog()
    visitor.press("Pause", "More")
    expect(visitor.button("Moves and cards")).to_be_disabled()


def test_the_list_closes_when_another_tab_plays_on(visitor):
    visitor.open("?deal=1")
    visitor.tap("7C-5")
    dialog = visitor.visit("Moves and cards")
    Visitor(visitor.page.context.new_page()).open("?deal=1").tap("deal")
    expect(dialog).to_have_count(0)
