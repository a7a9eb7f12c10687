"""Links, the address bar, and the games that are put aside."""

import re

import pytest
from playwright.sync_api import expect

from browser.app.steps import WIN, Visitor, deal_short_games, link_to
from scorpion import deal, solve
from support.browsers import READY_DEAL

HUGE = 10**20 - 1


def test_a_link_resumes_its_game_and_the_bare_address_the_last_one(visitor):
    visitor.open(f"?rules=wasp-stay&deal={HUGE}")
    visitor.tap("deal")
    visitor.open("?deal=002")
    visitor.sees(deal(2))
    visitor.open(f"?rules=wasp-stay&deal={HUGE}")
    visitor.sees(deal(HUGE, "wasp-stay").play("deal"))
    visitor.open("")
    visitor.press("Undo")
    visitor.sees(deal(HUGE, "wasp-stay"))


def new_game(visitor):
    """Returns the new deal's number."""
    label = visitor.page.locator("#subtitle")
    before = label.text_content()
    visitor.press("New game")
    expect(label).not_to_have_text(before)
    return int(re.search(r"Game (\d+)", label.text_content())[1])


def test_a_new_game_can_be_won(visitor):
    position = deal(new_game(visitor.open("")))
    visitor.sees(position)
    assert solve(position).moves


def test_new_game_passes_over_a_ready_deal_that_is_on_the_table(visitor):
    assert new_game(visitor.open(f"?deal={READY_DEAL}")) != READY_DEAL


def test_a_reload_or_a_bookmark_opens_the_game_on_the_table(visitor, base_url):
    position = deal(new_game(visitor.open("?deal=5")))
    assert visitor.page.url == base_url
    Visitor(visitor.page.context.new_page()).open(visitor.page.url).sees(position)
    Visitor(visitor.page.context.new_page()).open("?deal=5").sees(deal(5))
    visitor.reload()
    visitor.sees(position)


def test_a_bad_link_says_why_as_text_and_keeps_the_game(visitor):
    visitor.open("?deal=1")
    visitor.tap("deal")
    visitor.open(link_to("<img src=x> / / / / / / /"))
    expect(visitor.notice("That link could not be opened")).to_contain_text("“<img” is not a rule")
    visitor.sees(deal(1).play("deal"))


@pytest.mark.parametrize("slip", ["Restart", "New game"])
def test_a_game_lost_by_a_slip_can_be_brought_back(visitor, slip):
    move = str(deal(1).legal_moves()[0])
    visitor.open("?deal=1")
    visitor.tap(move)
    visitor.tap("deal")
    visitor.press("Undo", "Undo")
    visitor.menu(slip) if slip == "Restart" else visitor.press(slip)
    visitor.press("Bring it back", "Redo", "Redo")
    visitor.sees(deal(1).play(move, "deal"))
    assert visitor.moves() == 6
    assert visitor.tally() == (0, 0)


def test_the_try_before_a_restart_is_among_the_recent_games(visitor):
    visitor.open("?deal=1")
    visitor.tap("deal")
    visitor.menu("Restart")
    visitor.reload()
    visitor.sees(deal(1))
    visitor.visit("Recent games").get_by_role("button", name="Resume").click()
    visitor.sees(deal(1).play("deal"))


def test_only_a_touched_deal_is_lost_by_leaving_it(visitor):
    visitor.open("?deal=1")
    new_game(visitor)
    assert visitor.tally() == (0, 0)
    visitor.tap("deal")
    visitor.press("New game")
    expect(visitor.notice("It counts as a loss")).to_be_visible()
    assert visitor.tally() == (0, 1)


def test_a_deal_can_be_chosen_by_number(visitor):
    visitor.open("?deal=1")
    field = visitor.visit("Recent games").get_by_label("Game number")
    field.fill("12a")
    visitor.press("Play")
    expect(visitor.dialog().get_by_role("status")).to_contain_text("“12a” is not a deal number")
    field.fill("12")
    visitor.press("Play")
    visitor.sees(deal(12))


def test_a_won_deal_shows_its_win_on_reload_and_starts_afresh_from_a_link(visitor):
    deal_short_games(visitor.page.context)
    visitor.open("?deal=1")
    visitor.win(*WIN)
    visitor.reload()
    assert "897" in visitor.win()
    visitor.open("?deal=1")
    assert visitor.moves() == 0
    assert visitor.tally() == (1, 1)
