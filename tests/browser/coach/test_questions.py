"""The questions of the Coach dialog, and the assisted mark that their answers leave."""

from playwright.sync_api import expect

from browser.app.steps import WIN, WIN_IN_THREE, WON
from browser.coach.steps import (
    CROSSED,
    ENDING,
    ENGINE,
    LAST_WINNABLE,
    LOSING,
    MIDDLE,
    amend_reviews,
)
from scorpion import read_position, solve
from support.sites import stand_in

CAN_I = "Can I still win?"
BACK = "Go back to where I could still win"


def test_can_i_still_win_says_yes_then_no_and_marks_the_deal_for_good(pupil):
    pupil.plays(MIDDLE, *ENDING[:LOSING])
    expect(pupil.visit("Coach")).to_contain_text("looks at the hidden cards")
    assert not pupil.is_assisted()
    expect(pupil.asks(CAN_I)).to_contain_text("Yes.")
    assert pupil.is_assisted()
    pupil.close_dialog()
    pupil.makes(ENDING[LOSING])
    expect(pupil.asks(CAN_I)).to_contain_text("No.")
    pupil.close_dialog()
    pupil.menu("Restart")
    pupil.reload()
    pupil.sees(MIDDLE)
    assert pupil.is_assisted()


def test_going_back_costs_the_undos_and_one_redo_reverses_it(pupil):
    pupil.plays(MIDDLE, *ENDING).asks(BACK)
    pupil.sees(LAST_WINNABLE)
    expect(pupil.notice("Back 4 moves, to where you can still win")).to_be_visible()
    assert (pupil.moves(), pupil.is_assisted()) == (len(ENDING) + 4, True)
    expect(pupil.asks(BACK)).to_contain_text("No need.")
    pupil.close_dialog()
    pupil.press("Redo")
    pupil.sees(MIDDLE.play(*ENDING))
    expect(pupil.notice("Back 4 moves")).to_have_count(0)


def test_going_back_from_an_unsettled_position_asks_first(pupil):
    amend_reviews(pupil.page, verdicts=["winnable", "unknown", "unknown"])
    expect(pupil.plays(MIDDLE, *ENDING[:2]).asks(BACK)).to_contain_text("Could not tell.")
    assert pupil.moves() == 2
    pupil.press("Go back 2 moves")
    pupil.sees(MIDDLE)
    expect(pupil.notice("where a win is sure to be left")).to_be_visible()


def test_a_deal_that_cannot_be_won_has_no_win_to_show(pupil):
    answer = pupil.plays(CROSSED).asks("Show me the win from the start")
    expect(answer).to_contain_text("cannot be won, even from the start")


def test_a_win_plays_pauses_and_steps_and_leaves_the_game_alone(pupil):
    moves = solve(LAST_WINNABLE).moves
    pupil.page.clock.install()
    pupil.plays(MIDDLE, *ENDING[:LOSING]).asks("Show me the win from here")
    panel = pupil.panel("A win from here")
    pupil.points_at(moves[0])
    pupil.page.clock.pause_at(pupil.page.evaluate("Date.now()") / 1000 + 60)
    pupil.press("Play")
    pupil.page.clock.run_for(2500)
    panel.get_by_role("button", name="Pause").click()
    pupil.page.clock.run_for(5000)
    pupil.sees(LAST_WINNABLE.play(*moves[:3]))
    pupil.press("Next move", "Next move", "Previous move")
    pupil.sees(LAST_WINNABLE.play(*moves[:4]))
    pupil.points_at(moves[4])
    pupil.press("To the end")
    pupil.sees(WON)
    pupil.press("Close")
    pupil.sees(LAST_WINNABLE)
    assert (pupil.moves(), pupil.is_assisted()) == (LOSING, True)
    assert not pupil.stored("result")


def test_a_win_from_the_start_is_stepped_by_keys_and_spoken(pupil):
    pupil.plays(WIN_IN_THREE, WIN[0]).asks("Show me the win from the start")
    expect(pupil.panel("A win from the start").get_by_role("button", name="Play")).to_be_focused()
    pupil.sees(WIN_IN_THREE)
    pupil.page.keyboard.press("ArrowRight")
    pupil.hears("Next, move 2 of 3")
    pupil.page.keyboard.press("End")
    pupil.sees(WON)
    pupil.page.keyboard.press("Escape")
    pupil.sees(read_position(WIN_IN_THREE).play(WIN[0]))
    expect(pupil.column(1)).to_be_focused()


def test_an_unsettled_or_abandoned_answer_claims_nothing_and_marks_nothing(pupil):
    unsettled_then_silent = """() => ({ solve(position, signal) {
        if (window.asked) return new Promise(() => (window.asked = signal));
        window.asked = true;
        return { verdict: "unknown", moves: [] };
    } })"""
    stand_in(pupil.page.context, ENGINE, unsettled_then_silent)
    expect(pupil.plays(MIDDLE).asks(CAN_I)).to_contain_text("Could not tell.")
    expect(pupil.asks(CAN_I).get_by_role("progressbar")).to_be_visible()
    pupil.close_dialog()
    assert pupil.page.evaluate("asked.aborted")
    assert not pupil.is_assisted()
