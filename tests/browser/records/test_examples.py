"""Ordinary play that once left the records wrong."""

import json
from datetime import UTC, datetime

from playwright.sync_api import expect

from browser.app.steps import SPADES, WIN, WIN_IN_THREE, Visitor, link_to

# The stock is still to be dealt, so no win is in sight.
UNDECIDED = f"scorpion {SPADES[:-3]} / 4S / / / / / / _AS _2S _3S"


def give_up(visitor):
    visitor.tap("3S-1")
    visitor.press("New game", "New game anyway")
    visitor.sees(WIN_IN_THREE)


def test_new_game_offers_to_finish_a_certain_win(visitor):
    visitor.open("?deal=1").tap("3S-1")
    visitor.press("New game")
    expect(visitor.dialog("Finish this game first?")).to_be_visible()
    visitor.press("Finish")
    assert "897" in visitor.win()
    assert visitor.tally() == (1, 1)


def test_the_daily_leads_back_to_the_untouched_deal(visitor):
    give_up(visitor.open("?deal=1"))
    untouched = visitor.page.locator("#subtitle").text_content()
    visitor.open("?daily=2026-02-03")
    for move in WIN:
        visitor.tap(move)
    expect(visitor.dialog("You won")).to_be_visible()
    visitor.press("Back to your other game")
    expect(visitor.page.locator("#subtitle")).to_have_text(untouched)
    assert (visitor.moves(), visitor.tally()) == (0, (1, 2))


def test_a_second_try_left_behind_never_cuts_the_streak(visitor):
    visitor.open("?deal=1").win(*WIN)
    visitor.open("?deal=2").tap("3S-1")
    visitor.press("Restart")
    visitor.tap("3S-1")
    visitor.visit("Recent games").get_by_role("button", name="Resume").click()
    assert "2 in a row" in visitor.win(*WIN[1:])
    assert "Won 3 of 3, 3 in a row" in visitor.open("?deal=3").win(*WIN)


def test_a_game_won_on_another_device_is_over_here(visitor, new_visitor):
    visitor.open("?deal=1").tap("3S-1")
    other = new_visitor().open("?deal=2")
    expect(other.import_file(visitor.export_file())).to_contain_text("1 game")
    other.open("?deal=1").win(*WIN[1:])
    expect(visitor.import_file(other.export_file())).to_contain_text("1 new result")
    visitor.close_dialog()
    expect(visitor.notice("already won")).to_be_visible()
    visitor.sees(WIN_IN_THREE)
    expect(visitor.visit("Recent games").get_by_role("button", name="Resume")).to_have_count(0)


def test_an_import_does_not_bring_back_a_withdrawn_loss(visitor):
    give_up(visitor.open("?deal=1"))
    file = visitor.export_file()
    visitor.press("Bring it back")
    expect(visitor.import_file(file)).to_contain_text("Imported 0 new results")
    assert visitor.figures()["Played"] == "0"


def test_an_import_keeps_every_open_game_and_says_which_others_made_way(visitor):
    give_up(visitor.open("?deal=1"))
    file = json.loads(visitor.export_file())
    for name, count in (("games", 50), ("results", 20)):
        copies = [{"id": f"g{n}", "link": f"deal={n + 2}"} for n in range(count)]
        file[name] = [file[name][0] | copy for copy in copies]
    expect(visitor.import_file(json.dumps(file).encode())).to_contain_text(
        "1 older game that you gave up can no longer be resumed"
    )
    dialog = visitor.open("?deal=99").visit("Recent games")
    visitor.press("Show older games")
    expect(dialog.get_by_role("button", name="Resume")).to_have_count(50)
    visitor.close_dialog()
    assert visitor.tally() == (0, 21)


def test_a_game_that_another_tab_plays_on_is_no_loss(visitor):
    visitor.open(link_to(UNDECIDED)).tap("4S-1")
    other = Visitor(visitor.page.context.new_page()).open("")
    visitor.press("New game")
    visitor.sees(WIN_IN_THREE)
    other.tap("deal")
    assert other.tally() == (0, 0)


def test_a_pause_holds_in_every_window_and_after_a_reload(visitor):
    visitor.open("?deal=1").tap("3S-1")
    other = Visitor(visitor.page.context.new_page()).open("")
    visitor.press("Pause")
    expect(other.button("Resume")).to_be_visible()
    visitor.page.reload()
    expect(visitor.button("Resume")).to_be_visible()
    other.press("Resume")
    expect(visitor.button("Resume")).to_be_hidden()


def test_a_future_daily_does_not_open(visitor):
    visitor.page.clock.set_fixed_time(datetime(2027, 3, 9, 12, tzinfo=UTC))
    visitor.open("?daily=2027-03-11")
    expect(visitor.notice("opens on 11 March 2027")).to_be_visible()
    expect(visitor.page.locator("#subtitle")).not_to_contain_text("Daily")


def test_a_wrong_date_stamps_only_what_was_played_under_it(visitor):
    visitor.page.clock.set_fixed_time(datetime(2099, 6, 15, 12, tzinfo=UTC))
    give_up(visitor.open("?deal=1"))
    visitor.page.clock.set_fixed_time(datetime(2027, 6, 15, 12, tzinfo=UTC))
    visitor.open("?deal=2").win(*WIN)
    assert visitor.records()["Current streak"] == "1"
    won = visitor.visit("Recent games").get_by_role("listitem").filter(has_text="Won")
    expect(won).to_contain_text("15 Jun 2027")
