"""Choices: grading during play, the stars, the steps of a review, Why? and the warning."""

from functools import cache
from random import Random

import pytest
from playwright.sync_api import expect

from browser.app.steps import WIN, WIN_IN_THREE, link_to
from browser.coach.steps import CARD_NAME, Pupil
from browser.table.test_motion import hold_animations
from kernels.test_choices import CARRIES_THE_JACK
from scorpion import deal, hint, read_position, review, solve
from support.fair_deals import play_by_hints

_SUIT_LETTERS = str.maketrans("♣♦♥♠", "CDHS")
_STORED_TALLY = """() => Object.entries(localStorage).some(([key, text]) =>
    key.startsWith("scorpion.result.") && "choices" in JSON.parse(text))"""
_PACK_AND_READ = """async (results) => {
    const { readRow, writeRow } = await import("./storage/pack.js");
    const { readResult } = await import("./storage/results.js");
    const text = (result) => JSON.stringify(readResult(result));
    const packed = (result) => readRow(JSON.parse(JSON.stringify(writeRow(result))));
    return results.map((each) => text(packed(each)) === text(each));
}"""


@cache
def dilemma():
    """A position whose hint warns of a move, with that hint."""
    for number in range(1, 100):
        position = deal(number)
        for move in play_by_hints(position)[:15]:
            first = hint(position.view()).hints[0]
            if first.instead_of and not hint(position.play(first.instead_of.move).view()).hopeless:
                return position, first
            position = position.play(move)
    raise AssertionError("No hint warns of a move.")


@cache
def won_with_a_mistake():
    for number in range(1, 200):
        start = deal(number)
        moves = play_by_hints(start, Random(number))
        if start.play(*moves).is_won:
            choices = review(start, moves, ["choices"]).choices
            if {"best", "mistake"} <= {choice.grade for choice in choices}:
                return start, moves, choices
    raise AssertionError("No game was won after a mistake.")


def tally_after_giving_up(pupil):
    pupil.press("New game")
    pupil.page.wait_for_function(_STORED_TALLY)
    [result] = pupil.results()
    return result["right"], result["choices"], len(result["mistakes"]), result["hints"]


def test_a_win_is_graded_as_the_library_grades_it_and_reviewed_choice_by_choice(pupil):
    start, moves, choices = won_with_a_mistake()
    pupil.comes_back_to(start, moves[:-1]).makes(moves[-1])
    right = sum(choice.grade != "mistake" for choice in choices)
    tally = f"You got {right} of {len(choices)} choices right"
    expect(pupil.dialog("You won")).to_contain_text(tally)
    pupil.press("Show me")
    pupil.is_told(tally)
    expect(pupil.story()).to_contain_text("Your best find")
    best = [start.play(*moves[: each.index]).view() for each in choices if each.grade == "best"]
    assert pupil.position() in map(str, best)

    titles = {"best": "Move {} was just right", "good": "Move {} was a good move"}
    for choice in choices:
        pupil.page.keyboard.press("ArrowRight")
        pupil.is_told(titles.get(choice.grade, "Mistake on move {}").format(choice.index + 1))
        pupil.sees(start.play(*moves[: choice.index]))
        pupil.points_at(str(moves[choice.index]))
        if choice.grade == "mistake":
            break
    pupil.press("Better move")
    pupil.points_at(str(choice.better))
    assert not pupil.stored("assisted")

    # Going over a won game is practice, also after a reload.
    pupil.press("Try again")
    pupil.reload()
    pupil.makes(*solve(start.play(*moves[: choice.index])).moves)
    expect(pupil.dialog("You won")).to_contain_text("practice")
    assert len(pupil.results()) == 1


def test_an_undone_choice_counts_as_first_made_also_after_a_reload(pupil):
    position, first = dilemma()
    pupil.plays(position, first.instead_of.move).reload()
    pupil.press("Undo")
    pupil.makes(first.move)
    assert tally_after_giving_up(pupil) == (0, 1, 1, 0)


def test_why_explains_the_tempting_move_and_a_hinted_move_is_no_choice(pupil):
    position, first = dilemma()
    pupil.plays(position).press("Hint", "Why?")
    said = first.instead_of.sentence.replace("rides", "would ride")
    said = said.replace(", so the", ", and the").replace("cannot", "could then not")
    expect(pupil.story()).to_contain_text(said)
    pupil.points_at(str(first.instead_of.move))
    pupil.press("Back to my game")
    pupil.points_at(str(first.move))
    pupil.reload()
    pupil.makes(first.move)
    assert tally_after_giving_up(pupil) == (0, 0, 0, 1)
    assert not pupil.stored("assisted")


def test_a_hint_lights_the_cards_that_it_names(pupil):
    firsts = ((deal(number), hint(deal(number).view()).hints[0]) for number in range(1, 100))
    position, first = next(each for each in firsts if CARD_NAME.search(each[1].reason))
    pupil.plays(position).press("Hint")
    pupil.points_at(str(first.move))
    named = {name.replace("10", "T") for name in CARD_NAME.findall(first.reason)}
    assert pupil.marked("lit") == {name.translate(_SUIT_LETTERS) for name in named}


def test_why_tells_harm_as_still_to_come(pupil):
    pupil.plays(read_position(CARRIES_THE_JACK)).press("Hint", "Why?")
    expect(pupil.story()).to_contain_text("Do not move the 5♣ yet. The J♣ would ride along")


def test_the_move_of_why_glides_on_when_its_panel_resizes_the_table(new_context):
    position, first = dilemma()
    phone = new_context(reduced_motion="no-preference", viewport={"width": 360, "height": 640})
    pupil = Pupil(phone.new_page()).plays(position)
    hold_animations(pupil)
    height = pupil.table.bounding_box()["height"]
    pupil.press("Hint", "Why?")
    pupil.points_at(str(first.instead_of.move))
    pupil.page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")
    assert pupil.table.bounding_box()["height"] < height
    expect(pupil.page.locator(".ghost > :not(.landing)")).to_have_count(1)


def test_a_warning_is_offered_after_losses_speaks_at_once_and_counts_as_help(pupil):
    position, first = dilemma()
    pupil.plays(position)
    for _ in range(3):
        pupil.makes(first.move)
        pupil.press("Restart")
    pupil.makes(first.move)
    pupil.press("Warn me", "Undo")
    pupil.makes(first.instead_of.move)
    pupil.is_told("That was a mistake")
    pupil.sees(position.play(first.instead_of.move))
    pupil.press("Take it back")
    pupil.sees(position)
    pupil.press("Restart")
    assert sorted(result["hints"] for result in pupil.results()) == [0, 0, 0, 1]


@pytest.mark.parametrize(
    ("presses", "stars"),
    [([], 3), (["Hint"], 1), (["Hint", "Restart"], 2), (["Coach", "Can I still win?", "Close"], 1)],
)
def test_stars_go_by_the_help_in_that_try(pupil, presses, stars):
    pupil.open(link_to(WIN_IN_THREE)).makes(WIN[0])
    for name in presses:
        pupil.press(name)
        if name == "Hint":
            pupil.page.locator("[data-hint]").wait_for()
        if name.endswith("?"):
            expect(pupil.dialog()).to_contain_text("Yes.")
    pupil.makes(*WIN["Restart" not in presses :])
    expect(pupil.dialog("You won").get_by_role("img", name=f"{stars} star")).to_be_visible()


def test_packing_a_result_loses_nothing(page):
    old = {"version": 1, "id": "a", "link": "rules=wasp&deal=1", "won": True, "assisted": False}
    old |= {"moves": 51, "milliseconds": 9000, "endedAt": 5}
    new = old | {"hints": 12, "coached": False, "undid": True, "firstTry": True, "level": "hard"}
    graded = new | {"order": 7, "choices": 11, "right": 9, "mistakes": ["chains", "riders"]}
    faultless = new | {"choices": 0, "right": 0, "mistakes": []}
    page.goto("blank.html")
    assert all(page.evaluate(_PACK_AND_READ, [old, new, graded, faultless]))
