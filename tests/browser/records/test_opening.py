"""Which game opens, in the routines that once seemed to lose a game or changed a record."""

from datetime import UTC, datetime

from playwright.sync_api import expect

from browser.app.steps import WIN, Visitor


def set_day(visitor, day):
    visitor.page.clock.set_fixed_time(datetime(2027, 3, day, 12, tzinfo=UTC))


def shows(visitor, label, moves=0):
    expect(visitor.page.locator("#subtitle")).to_have_text(label)
    expect(visitor.page.locator("#moves")).to_have_text(str(moves))


def play_today(visitor, day):
    visitor.visit("Daily game")
    visitor.press("Play today's")
    shows(visitor, f"Daily, {day} Mar 2027")


def give_up(visitor):
    visitor.press("New game")
    visitor.dialog().wait_for()
    visitor.press("New game anyway")
    expect(visitor.notice("It counts as a loss")).to_be_visible()


def test_the_daily_players_other_game_is_always_there(visitor):
    set_day(visitor, 9)
    visitor.open("?deal=1").tap(WIN[0])
    play_today(visitor, 9)
    visitor.win(*WIN)
    shows(visitor.open(""), "Game 1", 1)
    set_day(visitor, 10)
    visitor.open("?deal=2")
    play_today(visitor, 10)
    for move in WIN:
        visitor.tap(move)
    visitor.dialog("You won").wait_for()
    visitor.press("Back to your other game")
    shows(visitor, "Game 1", 1)


def test_a_loss_outlasts_a_reload_a_pause_a_link_and_play_again(visitor):
    visitor.open("?deal=1").tap(WIN[0])
    other = Visitor(visitor.page.context.new_page()).open("")
    give_up(visitor)
    other.reload()
    expect(other.notice("It counts as a loss")).to_be_visible()
    other.press("Pause", "Resume")
    shows(other, "Game 1", 1)
    shows(visitor.open("?deal=1"), "Game 1", 1)
    visitor.press("Restart")
    visitor.tap(WIN[0])
    rows = visitor.visit("Recent games").get_by_role("listitem")
    expect(rows).to_have_count(1)
    expect(rows).to_contain_text("Given up")
    rows.get_by_role("button", name="Play again").click()
    shows(visitor, "Game 1")
    assert visitor.tally() == (0, 1)
    visitor.visit("Recent games")
    rows.filter(has_text="Given up").get_by_role("button", name="Resume").click()
    assert visitor.tally() == (0, 0)


def test_closing_settings_gives_up_no_game_that_another_tab_began(visitor):
    other = Visitor(visitor.page.context.new_page()).open("?deal=1")
    visitor.open("?deal=1").settings().get_by_label("Hard").check()
    other.tap(WIN[0])
    shows(visitor, "Game 1", 1)
    visitor.press("Done")
    assert visitor.tally() == (0, 0)
    shows(visitor, "Game 1", 1)


def test_a_game_that_is_no_longer_stored_can_be_brought_back(visitor):
    visitor.open("?deal=1").tap(WIN[0])
    give_up(visitor)
    for key in visitor.stored("game"):
        visitor.page.evaluate("key => localStorage.removeItem(key)", key)
    visitor.press("Bring it back")
    shows(visitor, "Game 1", 1)


def test_a_game_chosen_on_a_games_page_outlasts_a_reload(visitor):
    for page, choice in [("#scorpion", "Any card (Wasp)"), ("wasp/", "Kings only (Scorpion)")]:
        visitor.open(page).settings().get_by_label(choice).check()
        visitor.page.go_back()
        expect(visitor.dialog()).to_have_count(0)
        visitor.reload()
        expect(visitor.settings().get_by_label(choice)).to_be_checked()


def test_an_import_offers_its_game_under_way(visitor, new_visitor):
    visitor.open("?deal=1").tap(WIN[0])
    other = new_visitor().open("?deal=2")
    expect(other.import_file(visitor.export_file())).to_contain_text("1 game")
    other.close_dialog()
    other.notice("Scorpion · Game 1").get_by_role("button", name="Resume").click()
    shows(other, "Game 1", 1)


def test_a_daily_shared_too_early_offers_todays_of_its_game(visitor):
    set_day(visitor, 9)
    visitor.open("daily/?rules=wasp&daily=2027-03-10")
    visitor.notice("opens on 10 March").get_by_role("button", name="Play today's").click()
    shows(visitor, "Daily, 9 Mar 2027")
    expect(visitor.page.locator("h1")).to_have_text("Wasp")


def test_a_daily_dialog_left_open_overnight_deals_the_new_day(visitor):
    set_day(visitor, 9)
    visitor.open("?deal=1").visit("Daily game")
    set_day(visitor, 10)
    visitor.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(visitor.dialog().locator("[aria-current=date]")).to_have_text("10")
    visitor.press("Play today's")
    shows(visitor, "Daily, 10 Mar 2027")
