"""Damaged, full and blocked storage, and two tabs at once."""

import json

import pytest
from playwright.sync_api import expect

from browser.app.steps import WIN, WIN_IN_ONE, WIN_IN_THREE, WON, Visitor, link_to
from scorpion import deal


@pytest.mark.parametrize(
    "damage",
    [lambda text: text[:-9], lambda text: text.replace('"line":"deal"', '"line":"KH-1"')],
    ids=["cut short", "illegal move"],
)
def test_a_damaged_game_is_reported_once_and_harms_nothing_else(visitor, damage):
    visitor.open(link_to(WIN_IN_ONE))
    visitor.win("AS-1")
    visitor.choose("Four-colour deck")
    visitor.open("?deal=1")
    visitor.tap("deal")
    saves = {key: text for key, text in visitor.stored("game").items() if "deal=1" in text}
    visitor.leave()
    visitor.store({key: damage(text) for key, text in saves.items()})
    visitor.open("?deal=1")
    expect(visitor.notice("A saved game was damaged")).to_be_visible()
    visitor.sees(deal(1))
    assert visitor.tally() == (1, 1)
    expect(visitor.settings().get_by_label("Four-colour deck")).to_be_checked()
    assert list(map(json.loads, visitor.stored("damaged").values())) == [damage(*saves.values())]
    visitor.reload()
    expect(visitor.notice("damaged")).to_have_count(0)


def test_the_records_say_that_a_damaged_result_is_left_out(visitor):
    visitor.open(link_to(WIN_IN_ONE))
    visitor.win("AS-1")
    visitor.store({"scorpion.result.abc": '{"version": 1, "wo'})
    expect(visitor.visit("Records")).to_contain_text("leave out 1 result")
    assert visitor.figures()["Won"] == "1"


def test_a_game_from_a_newer_release_is_left_alone(visitor):
    newer = {"scorpion.game.new": '{"version": 2}'}
    visitor.open("?deal=1")
    visitor.store(newer | {"scorpion.settings": '{"theme": 7, "sound": true}'})
    visitor.open("?deal=2")
    expect(visitor.notice("newer version")).to_be_visible()
    assert visitor.stored("game.new") == newer
    expect(visitor.settings().get_by_label("Sounds")).to_be_checked()


def test_blocked_storage_leaves_the_game_playable(visitor):
    visitor.page.add_init_script("""Object.defineProperty(window, "localStorage", {
        get() { throw new DOMException("Denied", "SecurityError") } })""")
    visitor.open(link_to(WIN_IN_ONE))
    expect(visitor.notice("not being saved")).to_be_visible()
    visitor.win("AS-1")
    assert visitor.tally() == (1, 1)


def test_full_storage_is_reported_until_there_is_room(visitor):
    visitor.open("?deal=1").fill_storage()
    visitor.tap("deal")
    expect(visitor.notice("not being saved")).to_be_visible()
    visitor.page.evaluate("localStorage.removeItem('filler0')")
    visitor.press("Undo")
    expect(visitor.notice("not being saved")).to_have_count(0)
    visitor.reload()
    assert visitor.moves() == 2


@pytest.mark.parametrize("leave", ["close", "reload"])
def test_a_win_counts_once_when_the_page_goes_during_the_last_lift(new_context, leave):
    context = new_context()
    winner, later = Visitor(context.new_page()), Visitor(context.new_page())
    winner.open(link_to(WIN_IN_ONE))
    winner.page.keyboard.type("21")
    getattr(winner.page, leave)()
    later.open("?deal=1")
    assert later.tally() == (1, 1)


def test_wins_in_two_tabs_both_count(visitor):
    other = Visitor(visitor.page.context.new_page())
    visitor.open(link_to(WIN_IN_ONE))
    other.open(link_to(WIN_IN_THREE))
    visitor.win("AS-1")
    other.win(*WIN)
    assert visitor.tally() == other.tally() == (2, 2)


def test_one_game_in_two_tabs_stays_one_game(visitor):
    other = Visitor(visitor.page.context.new_page())
    visitor.open(link_to(WIN_IN_THREE))
    other.open(link_to(WIN_IN_THREE))
    visitor.tap("3S-1")
    other.sees(visitor.position())
    other.win("2S-1", "AS-1")
    visitor.sees(WON)
    visitor.win()
    assert visitor.tally() == (1, 1)
