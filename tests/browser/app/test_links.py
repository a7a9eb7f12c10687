"""Links, the address bar, and the games that are put aside."""

import json
import re

import pytest
from playwright.sync_api import expect

from browser.app.steps import WIN, deal_short_games, link_to
from scorpion import deal

HUGE = 10**20 - 1


def test_a_link_resumes_its_game_and_the_bare_address_the_last_one(visitor):
    visitor.open(f"?rules=wasp-stay&deal={HUGE}")
    visitor.tap("deal")
    visitor.open("?deal=002")
    assert visitor.page.url.endswith("/?rules=scorpion&deal=2")
    visitor.sees(deal(2))
    visitor.open(f"?rules=wasp-stay&deal={HUGE}")
    visitor.sees(deal(HUGE, "wasp-stay").play("deal"))
    visitor.open("")
    assert visitor.page.url.endswith(f"/?rules=wasp-stay&deal={HUGE}")
    visitor.press("Undo")
    visitor.sees(deal(HUGE, "wasp-stay"))


def test_the_address_names_each_new_game_and_it_can_be_won(visitor, api):
    visitor.open("")
    first = visitor.page.url
    visitor.press("New game")
    expect(visitor.page).not_to_have_url(first)
    for url in (first, visitor.page.url):
        position = deal(int(re.search(r"rules=scorpion&deal=(\d+)$", url)[1]))
        verdict = api.get("api/solve", params={"position": str(position)}).json()["verdict"]
        assert verdict == "winnable"
    visitor.sees(position)


def test_a_bad_link_says_why_as_text_and_keeps_the_game(visitor):
    visitor.open("?deal=1")
    visitor.tap("deal")
    visitor.open(link_to("<img src=x> / / / / / / /"))
    expect(visitor.notice("That link could not be opened")).to_contain_text("“<img” is not a rule")
    visitor.sees(deal(1).play("deal"))
    assert visitor.page.url.endswith("deal=1")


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
    visitor.press("New game")
    expect(visitor.page).not_to_have_url(re.compile("deal=1$"))
    assert visitor.tally() == (0, 0)
    visitor.tap("deal")
    visitor.press("New game")
    expect(visitor.notice("Game put aside")).to_be_visible()
    assert visitor.tally() == (0, 1)


def test_the_last_twenty_unfinished_games_are_kept(visitor):
    visitor.open("?deal=1")
    visitor.tap("deal")
    save = json.loads(*visitor.stored("game").values())
    older = {
        f"scorpion.game.g{number}": json.dumps(
            save
            | {"id": f"g{number}", "link": f"deal={number}", "position": str(deal(number))}
            | {"savedAt": number}
        )
        for number in range(2, 22)
    }
    visitor.store(older)
    visitor.open("?deal=30")
    visitor.open("?deal=31")
    assert visitor.tally() == (0, 1)
    dialog = visitor.visit("Recent games")
    expect(dialog.get_by_role("button", name="Resume")).to_have_count(20)
    expect(dialog.get_by_role("button", name="Play again")).to_have_accessible_name(
        re.compile("Deal 2$")
    )


def test_a_deal_can_be_chosen_by_number(visitor):
    visitor.open("?deal=1")
    field = visitor.visit("Recent games").get_by_label("Deal number")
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
