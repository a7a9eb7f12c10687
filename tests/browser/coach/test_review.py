"""The review of a loss. Its findings are the real engine's, unless `amend_reviews` sets them."""

import re
from random import Random

import pytest
from playwright.sync_api import expect

from browser.app.steps import WIN, WIN_IN_THREE
from browser.coach.steps import (
    CARD_NAME,
    CROSSED,
    DEAL,
    ENDING,
    ENGINE,
    LAST_WINNABLE,
    LOSING,
    MIDDLE,
    OPENING,
    Pupil,
    amend_reviews,
    finding,
)
from browser.table.test_motion import hold_animations
from scorpion import deal, read_position, review, solve
from support.fair_deals import LUCKY, play_by_hints
from support.positions import random_game
from support.sites import stand_in


def test_offline_on_a_phone_a_game_is_lost_reviewed_tried_again_and_won(offline_pupil):
    pupil = offline_pupil("?deal=5")
    pupil.makes(*OPENING, *ENDING)
    assert not pupil.is_assisted()
    pupil.press("Where did it go wrong?")
    panel = pupil.finished_review()
    choices = review(DEAL, OPENING + ENDING, ["choices"]).choices
    right = sum(choice.grade != "mistake" for choice in choices)
    pupil.is_told(f"You got {right} of {len(choices)} choices right")
    expect(panel).to_contain_text("sets no record")
    assert pupil.is_assisted()

    pupil.press("See why")
    pupil.is_told(re.compile("(Mistake|Bad luck) on move 13"))
    expect(panel.locator(".button")).to_have_text(["New game", "Show me", "Try again"])
    pupil.sees(LAST_WINNABLE)
    pupil.points_at(ENDING[LOSING])

    pupil.press("Try again")
    expect(pupil.notice("can be won")).to_be_visible()
    assert not pupil.marked("hinted")
    pupil.makes(ENDING[LOSING])
    pupil.notice("after that move").get_by_role("button", name="Try again").click()
    pupil.press("Show the answer")
    expect(pupil.table).to_have_attribute("data-hint", re.compile(".+"))
    answer = pupil.table.get_attribute("data-hint")
    pupil.makes(answer)
    expect(pupil.notice("the game can still be won")).to_be_visible()

    rest = solve(LAST_WINNABLE.play(answer)).moves
    pupil.makes(*rest)
    expect(pupil.dialog("You won")).to_contain_text("counts, but sets no record")
    expect(pupil.dialog().get_by_role("img", name="1 star")).to_be_visible()
    assert pupil.moves() == 16 + 4 + 2 + 1 + len(rest)


def opens_the_losing_move(pupil, start, moves):
    found = review(start, moves, ["finding"])
    pupil.comes_back_to(start, moves).reviews()
    if pupil.button("See why").count():
        pupil.press("See why")
    pupil.sees(start.play(*moves[: found.losing_move]))
    assert len(CARD_NAME.findall(pupil.story().text_content())) <= 5
    pupil.page.clock.install()
    return found


def test_a_cause_is_given_with_its_own_position_on_show_and_stays(pupil):
    start, line = deal(7512), "6H-5 2D-4 8D-2 7H-4 JD-6 9S-6 TS-1 TD-6 9D-6 2C-2 TH-5 KH-7"
    moves = line.split()
    opens_the_losing_move(pupil, start, moves)
    pupil.press("Show me")
    for _ in range(2):
        pupil.page.clock.run_for(60_000)
        expect(pupil.story()).to_contain_text("K♥ took your last")
        pupil.sees(start.play(*moves))
    pupil.press("What wins?", "Close")
    pupil.page.clock.run_for(60_000)
    pupil.sees(start.play(*moves))


def test_a_far_off_cause_comes_after_the_winning_move_and_with_its_own_position(pupil):
    start, moves = deal(8740), ["5S-1", "3H-5", "TH-4"]
    found = opens_the_losing_move(pupil, start, moves)
    expect(pupil.story()).to_contain_text("to see a move that wins")
    pupil.press("Show me")
    expect(pupil.story()).to_contain_text("Move the 4♠ onto the 5♠, and you can still win")
    before = start.play(*moves[:2])
    pupil.sees(before)
    shown = pupil.page.locator("#table").get_attribute("data-hint")
    assert solve(before.play(shown)).verdict == "winnable"
    pupil.press("What fails?")
    pupil.page.clock.run_for(60_000)
    expect(pupil.story()).to_contain_text("You could not have known that")
    pupil.sees(found.finding.cause.position)


def test_the_move_of_a_step_glides_though_cards_are_lit(new_context):
    pupil = Pupil(new_context(reduced_motion="no-preference").new_page())
    pupil.comes_back_to(DEAL, OPENING + ENDING[:1]).reviews()
    release = hold_animations(pupil)
    pupil.press("Next choice")
    pupil.is_told(re.compile("[Mm]ove"))
    assert pupil.marked("lit")
    expect(pupil.page.locator(".ghost > :not(.landing)")).to_have_count(1)
    release()


@pytest.mark.parametrize("is_well_played", [True, False])
def test_only_a_loss_that_was_well_played_is_praised(pupil, is_well_played):
    start = deal(LUCKY)
    moves = play_by_hints(start) if is_well_played else random_game(start, Random(1), 60)[1]
    grades = [choice.grade for choice in review(start, moves, ["choices"]).choices]
    right = len(grades) - grades.count("mistake")
    assert (right >= 0.8 * len(grades)) == is_well_played
    pupil.comes_back_to(start, moves).reviews()
    pupil.is_told(re.compile(f"You got {right} of {len(grades)} choices? right"))
    expect(pupil.story()).to_contain_text("lost")
    assert ("You played well" in pupil.story().text_content()) == is_well_played


def test_a_deal_that_was_never_winnable_shows_its_cause(pupil):
    panel = pupil.plays(CROSSED).reviews()
    knot = review(read_position(CROSSED), [], ["finding"]).finding.cause
    pupil.is_told("There was no way to win")
    expect(panel).to_contain_text(knot.sentence)
    assert pupil.marked("lit") == set(map(str, knot.cards)) != set()
    expect(panel.locator(".button")).to_have_text(["New game"])
    panel.get_by_role("button", name="New game").click()
    expect(panel).to_have_count(0)
    assert not pupil.is_assisted()


def test_a_past_loss_is_reviewed_and_its_mistake_kept_though_tried_again_at_once(pupil):
    amend_reviews(pupil.page, finding=finding("mistake", winning_move="6C-2"))
    pupil.plays(MIDDLE, *ENDING).press("New game")
    expect(pupil.page.locator("#moves")).to_have_text("0")
    pupil.visit("Recent games").get_by_role("button", name="Review").click()
    pupil.press("See why", "Try again")
    pupil.sees(LAST_WINNABLE)
    [mistake] = pupil.stored("mistake").values()
    assert str(LAST_WINNABLE) in mistake
    assert (pupil.is_assisted(), pupil.results()) == (True, [])


def test_could_not_tell_blames_no_move(pupil):
    unsettled = {"verdicts": ["unknown"] * 2, "losing_move": None}
    amend_reviews(pupil.page, **unsettled, finding=finding("undecided"))
    panel = pupil.plays(WIN_IN_THREE, WIN[0]).reviews()
    pupil.is_told("Could not tell")
    expect(panel.locator(".button")).to_have_text(["Play on"])


def test_a_review_that_fails_marks_nothing_and_can_be_asked_again(pupil):
    fails_once = """({ review }) => ({ async review(...question) {
        if (window.failed) return review(...question);
        window.failed = true;
        throw new EngineError("It stopped.");
    } })"""
    share = "({ EngineError }) => { window.EngineError = EngineError; }"
    stand_in(pupil.page.context, "engine/connection.js", share)
    stand_in(pupil.page.context, ENGINE, fails_once)
    pupil.plays(MIDDLE, *ENDING).asks("Review this game")
    expect(pupil.story()).to_contain_text("It stopped.")
    assert not pupil.is_assisted()
    pupil.press("Ask again")
    expect(pupil.story()).to_contain_text("Move 3 lost the game.")
