"""A friend to beat: the link, its line, the comparison, the playback and the reply."""

import re
from datetime import datetime

import pytest
from playwright.sync_api import expect

from browser.app.steps import SPADES, WIN, WIN_IN_THREE, deal_short_games, link_to
from scorpion import deal, read_position, solve
from support.browsers import accessibility_violations
from support.challenges import friends_link

SHORT = read_position(WIN_IN_THREE)
DEAL_1 = "rules=scorpion&deal=1"
LINE = "A friend won this in 7 moves and 4:30, with no hints."


@pytest.fixture
def new_player(new_visitor):
    """Someone whose every numbered deal is won in three moves."""

    def make(**options):
        player = new_visitor(permissions=["clipboard-read", "clipboard-write"], **options)
        deal_short_games(player.page.context)
        return player

    return make


def challenge(query=DEAL_1):
    return friends_link(query, SHORT, WIN, excess=4)


def finish(player, *moves):
    for move in moves:
        player.tap(move)
    expect(player.dialog("You won")).to_be_visible()


def sent_by(player, button):
    player.press(button)
    expect(player.dialog().get_by_role("status")).to_have_text("Copied.")
    return player.page.evaluate("navigator.clipboard.readText()").splitlines()[-1]


def compared(player, verdict):
    """The rows of the comparison, each as the player's figure and the friend's."""
    table = player.dialog().get_by_role("table", name=verdict)
    expect(table).to_be_visible()
    rows = [row.split("\t") for row in table.locator("tbody tr").all_inner_texts()]
    return {name: tuple(figures) for name, *figures in rows}


@pytest.mark.parametrize("takes_a_hint", [True, False])
def test_a_shared_result_says_whether_hints_were_used(new_player, takes_a_hint):
    player = new_player().open("?deal=1")
    if takes_a_hint:
        player.press("Hint")
        player.page.locator("[data-hint]").wait_for()
    finish(player, *WIN)
    sent_by(player, "Share")
    _, stars, result, _ = player.page.evaluate("navigator.clipboard.readText()").splitlines()
    assert result.endswith(", with hints)") == takes_a_hint
    assert stars == ("★☆☆" if takes_a_hint else "★★★")


def test_a_win_is_sent_beaten_watched_and_answered(new_player):
    anna, ben = new_player(), new_player()
    anna.open("?deal=1").tap(WIN[0])
    anna.press("Undo")
    finish(anna, *WIN)
    ben.open(sent_by(anna, "Share"))
    expect(ben.notice(re.compile(r"A friend won this in 5 moves and 0:\d\d"))).to_be_visible()
    ben.sees(SHORT)
    assert ben.moves() == 0
    assert "?" not in ben.page.url
    expect(ben.button("Compare")).to_have_count(0)

    finish(ben, *WIN)
    rows = compared(ben, "You beat your friend by 2 moves.")
    assert (rows["Score"], rows["Moves"]) == (("897", "895"), ("3", "5"))
    assert accessibility_violations(ben.page) == []
    ben.press("Watch their game", "Next move")
    ben.sees(SHORT.play(WIN[0]))
    ben.press("Close")
    expect(ben.dialog("You won")).to_be_visible()

    anna.open(sent_by(ben, "Reply")).press("Compare")
    assert compared(anna, "Your friend beat you by 2 moves.")["Moves"] == ("5", "3")
    anna.close_dialog()
    assert anna.tally() == (1, 1)


def test_a_loss_is_compared_and_answered_but_a_restart_shows_nothing(new_player):
    ben, anna = new_player(), new_player()
    ben.open(challenge())
    expect(ben.notice(LINE)).to_be_visible()
    ben.tap(WIN[0])
    ben.press("Restart")
    ben.hears("Game given up")
    expect(ben.dialog()).to_have_count(0)
    ben.tap(WIN[0])
    ben.press("New game")
    ben.dialog().wait_for()
    ben.press("New game anyway")
    assert compared(ben, "Only your friend won")["Score"] == ("Not won", "893")
    anna.open(sent_by(ben, "Reply"))
    expect(anna.notice("A friend tried this game, and did not win.")).to_be_visible()

    ben.press("Watch their game")
    expect(ben.page.get_by_role("heading", name="Your friend's game")).to_be_visible()
    expect(ben.page.locator("#subtitle")).to_contain_text(re.compile(r"Game 1\b"))
    ben.open(challenge())
    expect(ben.button("Compare")).to_be_visible()
    assert (ben.moves(), ben.tally()) == (0, (0, 2))
    finish(ben, *WIN)
    assert compared(ben, "You beat")["Help"] == ("Coach", "None")


def test_out_of_moves_offers_the_comparison(visitor):
    start = deal(5)
    line = ["deal"]
    while moves := start.play(*line).legal_moves():
        line.append(str(moves[0]))
    visitor.open(friends_link("rules=scorpion&deal=5", start, solve(start).moves))
    expect(visitor.notice("A friend won")).to_be_visible()
    for move in line:
        visitor.tap(move)
    visitor.press("Compare")
    assert compared(visitor, "Only your friend won")["Moves"][0] == str(len(line))
    visitor.close_dialog()
    expect(visitor.button("Where did it go wrong?")).to_be_visible()


def test_a_challenge_joins_a_game_under_way_and_outlasts_a_reload_and_an_export(new_player):
    phone, tablet = new_player(), new_player()
    phone.open("?deal=1").tap(WIN[0])
    phone.open(challenge() + ").")
    expect(phone.notice(LINE)).to_be_visible()
    phone.reload()
    expect(phone.notice(LINE)).to_be_visible()
    phone.sees(SHORT.play(WIN[0]))
    expect(phone.button("Compare")).to_have_count(0)
    expect(tablet.open("?deal=2").import_file(phone.export_file())).to_contain_text("1 game")
    tablet.close_dialog()
    tablet.press("Resume")
    finish(tablet, *WIN[1:])
    compared(tablet, "You beat your friend by 4 moves.")


@pytest.mark.allow_console("ERR_FAILED")
def test_a_challenge_loads_only_for_its_link_and_outlasts_a_failure_to_load(new_player):
    player, asked = new_player(), []
    player.page.on("request", lambda request: asked.append(request.url))
    player.open("?deal=1").tap(WIN[0])
    assert [url for url in asked if "challenge" in url] == []
    player.page.route("**/challenge.js", lambda route: route.abort(), times=1)
    player.open(challenge())
    expect(player.notice("could not be loaded")).to_be_visible()
    player.reload()
    expect(player.notice(LINE)).to_be_visible()


def test_a_bad_code_opens_its_deal_and_claims_nothing(new_player):
    player = new_player()
    forged = friends_link(DEAL_1, SHORT, WIN[:2])
    for link in (challenge()[:-3], forged, f"?{DEAL_1}&friend=<b>1", challenge() + "z" * 30_000):
        player.open(link).sees(SHORT)
        expect(player.notice("The link's result cannot be read")).to_be_visible()
        assert not any("A friend" in line for line in player.said())
    assert player.stored("challenge") == {}


def test_a_daily_that_comes_a_day_early_waits_for_its_date(new_player):
    player = new_player(timezone_id="America/Los_Angeles")
    player.page.clock.install(time=datetime.fromisoformat("2027-03-01T20:00:00-08:00"))
    player.open("daily/" + challenge("rules=scorpion&daily=2027-03-02"))
    expect(player.notice("Your friend's daily opens here on 2 Mar.")).to_be_visible()
    player.page.clock.fast_forward("12:00:00")
    player.open("daily/")
    expect(player.notice(LINE)).to_be_visible()


def test_a_layout_goes_with_its_names_to_a_friend_in_another_language(new_player):
    anna, ben = new_player(), new_player()
    ben.open("?deal=1").store({"scorpion.language": '"de"'})
    anna.open("fr/" + link_to(f"scorpion {SPADES} / __ 3S / AS / / / / /")).tap(WIN[0])
    anna.dialog().get_by_role("button", name=re.compile("pique")).click()
    for move in WIN[1:]:
        anna.tap(move)
    anna.dialog().get_by_role("button", name="Partager").click()
    expect(anna.dialog().get_by_role("status")).to_have_text("Copié.")
    link = anna.page.evaluate("navigator.clipboard.readText()").splitlines()[-1]
    assert re.search(r"/fr/\?rules=scorpion&layout=[01A-Za-z]+&friend=[0-9a-z]+$", link)
    ben.page.goto(link, wait_until="commit")
    expect(ben.notice("Ein Freund gewann in 3 Zügen")).to_be_visible()
    ben.sees(read_position(f"scorpion {SPADES} / _2S 3S / AS / / / / /"))
    expect(anna.open(link).button("Comparer")).to_be_visible()
