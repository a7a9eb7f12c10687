"""The review. Its findings come from the real engine, but for those that `amend_reviews` sets."""

import re

import pytest
from playwright.sync_api import expect

from browser.app.steps import WIN, WIN_IN_THREE, WON
from browser.coach.steps import (
    CROSSED,
    DEAL,
    ENDING,
    ENGINE,
    LAST_WINNABLE,
    LOSING,
    MIDDLE,
    OPENING,
    amend_reviews,
    cause,
    finding,
    statement,
)
from scorpion import read_position, solve
from scorpion._game.cards import pretty
from support.sites import stand_in

JARGON = re.compile(r"\b(solver|search|prove[dn]|par|unwinnable|looked like)\b", re.IGNORECASE)


def review_of(scorpion, position, moves):
    """As the command line gives it."""
    [review] = scorpion("review", "--json", stdin=f"{position}\n{' '.join(moves)}").json()
    return review


def test_offline_on_a_phone_a_game_is_lost_reviewed_tried_again_and_won(offline_pupil, scorpion):
    pupil = offline_pupil("?deal=5")
    pupil.makes(*OPENING, *ENDING)
    first_offer = pupil.notice("Out of moves").locator(".button").first
    expect(first_offer).to_have_text("Where did it go wrong?")
    first_offer.click()
    expect(pupil.panel("Review")).to_contain_text("sets no record")
    assert not pupil.is_assisted()
    pupil.press("Find out")
    panel = pupil.finished_review()
    review = review_of(scorpion, DEAL, OPENING + ENDING)
    expect(panel.get_by_role("heading")).to_have_text(re.compile("(Mistake|Bad luck) on move 13"))
    sentence = review["finding"]["cause"]["sentence"]
    expect(panel.locator(".story")).to_have_text(f"You dealt the last three cards. {sentence}")
    expect(panel.locator(".button")).to_have_text(["Try again", "All moves", "Show me"])
    pupil.sees(LAST_WINNABLE.play(ENDING[LOSING]))
    expect(pupil.table.locator(".lit")).to_have_count(len(review["finding"]["cause"]["cards"]))
    assert pupil.is_assisted()

    pupil.press("Try again")
    expect(pupil.notice("This position can be won")).to_be_visible()
    assert not pupil.marked("hinted")
    pupil.makes(ENDING[LOSING])
    pupil.notice("no win after that move").get_by_role("button", name="Try again").click()
    pupil.press("Show the answer")
    expect(pupil.table).to_have_attribute("data-hint", re.compile(".+"))
    answer = pupil.table.get_attribute("data-hint")
    expect(pupil.page.locator("#toast")).to_contain_text("After it, the game can still be won.")
    pupil.makes(answer)
    expect(pupil.notice("the game can still be won")).to_be_visible()

    rest = solve(LAST_WINNABLE.play(answer)).moves
    pupil.makes(*rest)
    expect(pupil.dialog("You won")).to_contain_text("counts, but sets no record")
    assert pupil.moves() == 16 + 4 + 2 + 1 + len(rest)


def test_the_timeline_steps_by_button_key_list_and_chart(pupil):
    pupil.plays(MIDDLE, *ENDING).reviews()
    panel = pupil.steps_through()
    assert not JARGON.search(panel.text_content())
    expect(pupil.timeline()).to_have_attribute(
        "aria-valuetext", re.compile(r"move 3 of 6: Deal the stock\. This move lost the game")
    )
    pupil.press("Next move")
    pupil.sees(MIDDLE.play(*ENDING[:3]))
    expect(panel.locator(".caption small")).to_have_text("Already lost")
    expect(pupil.button("Try again from move 3")).to_be_visible()
    pupil.page.keyboard.press("Home")
    pupil.sees(MIDDLE)
    pupil.hears("move 1 of 6: 10 of hearts onto Jack of hearts. Can be won, chance ")
    panel.get_by_role("listitem").nth(4).click()
    pupil.page.keyboard.press("ArrowDown")
    pupil.sees(MIDDLE.play(*ENDING[:5]))
    pupil.page.mouse.click(*pupil.middle(panel.locator(".losing-mark")))
    pupil.sees(LAST_WINNABLE)
    pupil.page.go_back()
    expect(panel).to_have_count(0)
    pupil.press("Close")
    pupil.sees(MIDDLE.play(*ENDING))
    assert pupil.moves() == len(ENDING)


def test_a_deal_that_was_never_winnable_shows_its_cause(pupil, scorpion):
    panel = pupil.plays(CROSSED).reviews()
    knot = review_of(scorpion, CROSSED, [])["finding"]["cause"]
    expect(panel.get_by_role("heading")).to_have_text("There was no way to win")
    expect(panel).to_contain_text(knot["sentence"])
    assert pupil.marked("lit") == set(knot["cards"]) != set()
    expect(panel.get_by_role("button", name="Try again")).to_have_count(0)
    panel.get_by_role("button", name="New game").click()
    expect(panel).to_have_count(0)
    assert not pupil.is_assisted()


def test_show_me_plays_the_losing_line_then_shows_the_winning_move(pupil):
    face_down = str(MIDDLE.columns[0].down[0])
    why = statement("knot.lies_under", "4C", "KH")
    blocked = cause(why, cards=["KH", "4C", face_down], line=ENDING[3:5])
    amend_reviews(pupil.page, cause=blocked, finding=finding("bad_luck", winning_move="6C-2"))
    panel = pupil.plays(MIDDLE, *ENDING).reviews()
    pupil.press("Show me")
    pupil.points_at(ENDING[3])
    pupil.sees(MIDDLE.play(*ENDING[:5]))
    hidden = pretty(MIDDLE.columns[0].down[0])
    story = f"The face-down 4♣ lies under the K♥. The {hidden} is face down."
    expect(panel.locator(".story")).to_have_text(story)
    assert pupil.marked("lit") == {"KH", "4C"}
    expect(pupil.table.locator(".lit > .back")).to_have_count(1)
    pupil.press("What wins?")
    pupil.sees(LAST_WINNABLE)
    pupil.points_at("6C-2")
    pupil.press("Replay", "Close")
    pupil.page.wait_for_timeout(1500)
    pupil.sees(MIDDLE.play(*ENDING))
    assert pupil.moves() == len(ENDING)
    assert not pupil.stored("mistake")


def test_on_a_phone_show_me_goes_on_from_a_visible_cause_to_the_winning_moves(new_pupil):
    pupil = new_pupil(viewport={"width": 320, "height": 568})
    way = [str(move) for move in solve(MIDDLE).moves[:2]]
    blocked = cause(statement("wall.stays", "KH"), cards=["KH"], way=way)
    lost = {"verdicts": ["winnable", "unwinnable"], "losing_move": 0}
    amend_reviews(pupil.page, **lost, cause=blocked, finding=finding("bad_luck"))
    panel = pupil.plays(MIDDLE, "deal").reviews()
    pupil.sees(MIDDLE.play("deal"))
    expect(panel.locator(".stock-cards")).to_be_hidden()
    pupil.press("Show me")
    expect(panel.locator(".stock-cards")).to_be_in_viewport()
    expect(panel.locator(".story")).to_contain_text("This way, the ", timeout=15_000)
    pupil.sees(MIDDLE.play(*way))


def test_a_mistake_has_a_better_move_and_comes_back_as_a_puzzle(pupil):
    amend_reviews(pupil.page, finding=finding("mistake", better_move="KC-7", winning_move="6C-2"))
    panel = pupil.plays(MIDDLE, *ENDING).reviews()
    expect(panel.get_by_role("heading")).to_have_text("Mistake on move 3")
    [mistake] = pupil.stored("mistake").items()
    assert str(LAST_WINNABLE) in "".join(mistake)
    panel = pupil.steps_through()
    pupil.press("Next move", "Better move")
    pupil.sees(LAST_WINNABLE)
    pupil.points_at("KC-7")
    expect(panel).to_contain_text("it would have lost too")


def test_bad_luck_with_no_cause_invents_none(pupil):
    luck = finding("bad_luck", winning_move="6C-2")
    amend_reviews(pupil.page, cause=None, finding=luck, chances=[0, 0, 0.5, 0.5])
    panel = pupil.plays(MIDDLE, *ENDING[:3]).reviews()
    expect(panel.get_by_role("heading")).to_have_text("Bad luck on move 3")
    expect(panel).to_contain_text("Every way of playing on gets stuck")
    assert not JARGON.search(panel.text_content())
    panel = pupil.steps_through()
    expect(panel.locator(".move-list small")).to_have_text(["<1%", "50%", "Losing move"])
    expect(panel.locator(".curve")).to_have_attribute("d", re.compile(r",0 100,100H100$"))
    expect(pupil.button("Better move")).to_have_count(0)


@pytest.mark.parametrize(
    ("chances", "ticks"), [([0.1, 0.2], ["20%", "10%", "0%"]), ([0.5, 1], ["100%", "50%", "0%"])]
)
def test_the_chart_is_scaled_to_the_game(pupil, chances, ticks):
    amend_reviews(pupil.page, chances=chances)
    panel = pupil.plays(WIN_IN_THREE, WIN[0]).reviews()
    expect(panel.get_by_role("heading")).to_have_text("You can still win")
    panel = pupil.steps_through()
    expect(panel.locator(".ticks span")).to_have_text(ticks)
    expect(panel.locator(".curve")).to_have_attribute("d", "M0,50 100,0H100")


def test_could_not_tell_blames_no_move(pupil):
    unsettled = {"verdicts": ["unknown"] * 2, "losing_move": None, "par": None}
    amend_reviews(pupil.page, **unsettled, finding=finding("undecided"))
    panel = pupil.plays(WIN_IN_THREE, WIN[0]).reviews()
    expect(panel.get_by_role("heading")).to_have_text("Could not tell")
    expect(panel.locator(".button")).to_have_text(["Play on", "All moves"])
    expect(pupil.steps_through().locator(".losing-mark, .actions button, .par *")).to_have_count(0)


def test_a_win_shows_its_hardest_move(pupil):
    moves = solve(LAST_WINNABLE).moves
    pupil.plays(LAST_WINNABLE, *moves).dialog("You won").wait_for()
    pupil.press("Review")
    story = pupil.finished_review().locator(".story").text_content()
    winning, of = map(int, re.search(r"hardest move .* Only (\d+) of the (\d+)", story).groups())
    line = [LAST_WINNABLE.play(*moves[:index]) for index in range(len(moves))]
    index = [str(each.view()) for each in line].index(pupil.position())
    pupil.points_at(str(moves[index]))
    assert 0 < winning < of
    assert any(
        solve(line[index].play(m)).verdict == "unwinnable" for m in line[index].legal_moves()
    )


def test_a_win_is_set_beside_the_shortest_keeps_its_mark_and_can_be_tried_again(pupil):
    pupil.plays(WIN_IN_THREE, WIN[0]).press("Undo")
    pupil.makes(*WIN)
    pupil.dialog("You won").get_by_role("button", name="Review").click()
    panel = pupil.finished_review()
    expect(panel.get_by_role("heading")).to_have_text("Won in 5 moves")
    expect(panel.locator(".story")).to_have_text("The shortest win takes 3 moves.")
    expect(pupil.steps_through()).to_contain_text("playing this deal again sets no record")
    assert not pupil.stored("assisted")
    pupil.press("Watch it", "Last position")
    pupil.sees(WON)
    assert not pupil.is_assisted()
    pupil.press("Close", "Last position", "Try again from move 3")
    pupil.sees(read_position(WIN_IN_THREE).play(*WIN[:2]))
    assert pupil.is_assisted()
    assert pupil.tally() == (1, 1)


def test_progress_shows_and_a_review_that_fails_half_way_loses_nothing(pupil):
    stalls_once = """({ review }) => ({ async review(start, moves, options) {
        if (window.fail) return review(start, moves, options);
        await review(start, moves, { ...options, parts: ["cause"] });
        await new Promise((resolve) => (window.fail = resolve));
        throw new EngineError("It stopped.");
    } })"""
    share = "({ EngineError }) => { window.EngineError = EngineError; }"
    stand_in(pupil.page.context, "engine/connection.js", share)
    stand_in(pupil.page.context, ENGINE, stalls_once)
    pupil.plays(MIDDLE, *ENDING).asks("Review this game")
    expect(pupil.panel("Review").get_by_role("heading")).to_have_text("Lost on move 3")
    panel = pupil.steps_through()
    expect(panel.get_by_role("progressbar")).to_be_visible()
    pupil.press("First position")
    pupil.page.evaluate("fail()")
    expect(panel.get_by_role("status")).to_contain_text("It stopped.")
    pupil.press("Ask again")
    expect(panel).to_contain_text("The shortest win")
    pupil.sees(MIDDLE)
