"""Undo, the endings of a game, the clock and the pause."""

from itertools import accumulate

import pytest
from playwright.sync_api import expect

from browser.app.steps import SPADES, WIN_IN_THREE, WON, link_to
from scorpion import Position, deal, read_position


def down_to_two(suit):
    return " ".join(rank + suit for rank in "KQJT98765432")


def test_undo_and_redo_across_a_flip_the_deal_and_a_lift(visitor):
    start = read_position(
        f"scorpion {SPADES} 3S 2S / / / _KH 4H / QH JH TH 9H 8H 7H 6H 5H / 3H / / _AS _2H _AH"
    )
    line = ["4H-5", "deal", "3H-5"]
    positions = list(accumulate(line, Position.play, initial=start))
    assert positions[2].runs == positions[1].runs + 1
    visitor.open(link_to(start))
    for move in line:
        visitor.tap(move)
    for position in positions[-2::-1]:
        visitor.press("Undo")
        visitor.sees(position)
    for position in positions[1:]:
        visitor.press("Redo")
        visitor.sees(position)
    assert (visitor.moves(), visitor.score()) == (9, 791)


@pytest.mark.parametrize(
    ("piles", "move"),
    [
        (f"{down_to_two('S')} / AS / / / / / /", "AS-1"),
        (f"{' / '.join(map(down_to_two, 'SHD'))} / / / / / _AS _AH _AD", "deal"),
        (f"{down_to_two('S')} AS AH / {down_to_two('H')} / / / / / /", "AH-2"),
    ],
    ids=["build", "deal", "passenger"],
)
def test_each_way_to_finish_is_one_final_win(visitor, piles, move):
    visitor.open(link_to(f"scorpion {piles}"))
    assert "899" in visitor.win(move)
    visitor.page.keyboard.press("Control+z")
    visitor.sees(WON)
    assert visitor.tally() == (1, 1)


def test_a_face_down_king_neither_lifts_nor_shows(visitor):
    visitor.open(link_to("scorpion _KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S / AS / / / / / /"))
    visitor.tap("AS-1")
    visitor.sees("scorpion __ QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S AS / / / / / / /")
    markup = visitor.page.locator("main").inner_html()
    assert '"KS"' not in markup
    assert "King of spades" not in markup


def test_out_of_moves_offers_the_ways_on(visitor):
    start = "scorpion KS QS JS TS 9S 8S 7S 6S / 5S 4S 2S 3S AS / / / / / /"
    visitor.open(link_to(start))
    notice = visitor.notice("Out of moves")
    expect(notice).to_have_count(0)
    visitor.tap("5S-1")
    expect(notice.locator(".button")).to_have_text(["Where did it go wrong?", "Restart"])
    visitor.press("Undo")
    visitor.sees(start)
    expect(notice).to_have_count(0)
    visitor.press("Redo", "Restart")
    visitor.sees(start)
    assert visitor.moves() == 0


def test_a_second_new_game_does_not_lose_the_offer_to_bring_the_game_back(visitor):
    visitor.open("?deal=1")
    visitor.tap("deal")
    visitor.press("New game", "New game", "Bring it back")
    visitor.sees(deal(1).play("deal"))


def test_wasp_is_not_out_of_moves_when_only_a_split_helps(visitor):
    piles = "KS QS JS TS 9S 8S 7S 6S 5S 4S 2S AS 3S / / / / / / /"
    visitor.open(link_to(f"scorpion {piles}"))
    expect(visitor.notice("Out of moves")).to_be_visible()
    visitor.open(link_to(f"wasp {piles}"))
    expect(visitor.notice("Out of moves")).to_have_count(0)


def test_the_game_finishes_itself_at_the_usual_cost(visitor):
    visitor.open(link_to(WIN_IN_THREE))
    visitor.press("Finish")
    visitor.win()
    assert (visitor.moves(), visitor.score()) == (3, 897)


def test_undo_stops_the_finish(visitor):
    visitor.open(link_to(WIN_IN_THREE))
    visitor.page.evaluate("""() => {
        document.querySelector('[data-notice="finish"] .primary').click();
        document.querySelector('[data-command="undo"]').click();
    }""")
    expect(visitor.button("Finish")).to_be_visible()
    visitor.sees(WIN_IN_THREE)
    assert visitor.moves() == 2


def set_hidden(page, hidden):
    page.evaluate(
        """(value) => {
            Object.defineProperty(document, "hidden", { value, configurable: true });
            document.dispatchEvent(new Event("visibilitychange"));
        }""",
        hidden,
    )


def test_the_clock_runs_from_the_first_move_while_the_game_is_in_view(visitor):
    page = visitor.page
    page.clock.install()
    visitor.open("?deal=1")
    page.clock.run_for("01:00")
    visitor.tap("deal")
    page.clock.run_for("02:00")
    visitor.sees_clock(2)
    for stop, go_on in [
        (lambda: set_hidden(page, True), lambda: set_hidden(page, False)),
        (lambda: visitor.press("Pause"), lambda: visitor.press("Resume")),
        (visitor.settings, visitor.close_dialog),
    ]:
        stop()
        page.clock.run_for("01:00")
        go_on()
    # The device sleeps, and the page hears nothing of it.
    page.clock.fast_forward("03:00")
    page.clock.run_for("01:00")
    visitor.sees_clock(3)
    visitor.reload()
    visitor.sees_clock(3)
    visitor.menu("Restart")
    page.clock.run_for("01:00")
    visitor.sees_clock(0)


def test_no_play_happens_while_paused(visitor):
    page, asked = visitor.page, []
    page.on("request", lambda request: asked.append(request.url))
    move = str(deal(1).legal_moves()[0])
    visitor.open("?deal=1")
    visitor.tap(move)
    card = page.locator(f"[data-card='{deal(1).play(move).legal_moves()[0].card}']").bounding_box()
    visitor.press("Pause")
    page.mouse.click(card["x"] + 8, card["y"] + 8)
    for key in ["1", "2", "5", "7", "h", "d", "Control+z"]:
        page.keyboard.press(key)
    for name in ["Hint", "Deal", "Undo"]:
        visitor.button(name).click(force=True)
    visitor.press("Resume")
    visitor.sees(deal(1).play(move))
    assert visitor.moves() == 1
    assert not [url for url in asked if "api/hint" in url]
