"""Each screen of a review names at most five cards, and each of them can be read on the table."""

import re

import pytest
from playwright.sync_api import expect

from browser.coach.steps import CARD_NAME, explained_losses
from browser.table.samples import PHONE
from scorpion import read_position, review
from scorpion._engine import api
from scorpion._game.cards import pretty
from scorpion._game.moves import read_move
from support.positions import rows

LEAST_STRIP = 17
WINS_BY_DEALING = "Here are the cards before your move. If you deal now, you can still win."

_READABLE = """(least) => [...document.querySelectorAll("#table .piece:is(.lit, .hinted)")]
    .filter((piece) => piece.offsetHeight >= least)
    .map((piece) => piece.dataset.card ?? piece.querySelector(".piece-label")?.textContent)"""
_RIGHT_CHOICES = """async (cases) => {
    const { aboutRightChoice } = await import("./screens/coach/objection-words.js");
    const { readPosition } = await import("./game/notation.js");
    const { withCards } = await import("./ui/small-cards.js");
    return cases.map(([position, played, objection]) =>
        withCards(aboutRightChoice(readPosition(position), played, objection).text).textContent);
}"""


def check_screen(pupil):
    text = pupil.story().text_content()
    named = CARD_NAME.findall(text)
    assert named or text == WINS_BY_DEALING
    assert len(named) <= 5
    shown = pupil.page.evaluate(_READABLE, LEAST_STRIP)
    readable = {each for each in shown if each}
    readable |= set(pupil.page.locator(".panel .stock-cards:visible .chip").all_text_contents())
    readable |= {pretty(read_move(f"{each}-1").card) for each in shown if each and each.isalnum()}
    assert set(named) <= readable


def lost_games(rules):
    """A game for each of the first ways of explaining a loss that turn up."""
    losses, games = explained_losses(rules), {}
    while len(games) < 4:
        start, moves, found = next(losses)
        games.setdefault(found.finding.reason[0].code, (start, moves))
    return games.values()


@pytest.mark.parametrize("rules", ["scorpion", "wasp"])
def test_on_a_phone_the_loss_and_its_cause_name_only_cards_that_can_be_read(new_pupil, rules):
    pupil = new_pupil(viewport=PHONE)
    pupil.page.clock.install()
    for start, moves in lost_games(rules):
        found = review(start, moves, ["finding", "choices"])
        pupil.comes_back_to(start, moves).reviews()
        right = sum(choice.grade != "mistake" for choice in found.choices)
        expect(pupil.page.locator(".step-marks > [data-tone=good]")).to_have_count(right)
        if found.choices:
            pupil.press("See why")
        pupil.is_told(re.compile(f"on move {found.losing_move + 1}$"))
        check_screen(pupil)
        if found.finding.kind == "bad_luck":
            expect(pupil.page.locator(".step-marks > *")).to_have_count(0)
        pupil.press("Show me")
        pupil.page.clock.run_for(60_000)
        expect(pupil.story()).not_to_have_text("Watch what follows.")
        check_screen(pupil)
        if pupil.button("What fails?").count():
            pupil.sees(start.play(*moves[: found.losing_move]))
            pupil.press("What fails?")
            pupil.page.clock.run_for(60_000)
            expect(pupil.story()).to_contain_text("every way of playing on loses")
            check_screen(pupil)
        pupil.sees(found.finding.cause.position)
        pupil.press("Close")
        expect(pupil.page.locator(".piece-label")).to_have_count(0)


def first_loss(is_wanted):
    losses = explained_losses("scorpion")
    return next(loss for loss in losses if loss[2].choices and is_wanted(loss[2]))


def test_an_unlucky_card_that_is_still_to_be_dealt_is_shown_until_the_next_step(new_pupil):
    start, moves, found = first_loss(
        lambda it: (
            it.finding.reason[0].code.endswith("in_stock")
            and it.cause.why[0].code.endswith("stuck")
        )
    )
    [(_, (card,), (column,))] = found.finding.reason
    pupil = new_pupil(viewport=PHONE)
    pupil.comes_back_to(start, moves).reviews()
    pupil.press("See why")
    expect(pupil.story()).to_contain_text(f"dealt to column {column} was the {pretty(card)}")
    label = pupil.page.locator(".panel .stock-cards .chip")
    expect(label).to_have_text(pretty(card))
    check_screen(pupil)
    pupil.press("Previous choice")
    expect(label).to_have_count(0)


def test_a_cause_beside_a_space_says_that_it_is_no_way_out(new_pupil):
    for start, moves, found in explained_losses("scorpion"):
        after = start.play(*moves[: found.losing_move + 1])
        if (
            found.finding.kind == "mistake"
            and found.cause.kind == "buried"
            and not all(up for _, up in after.columns)
        ):
            break
    pupil = new_pupil(viewport=PHONE)
    pupil.comes_back_to(start, moves).reviews()
    pupil.press("See why", "Show me")
    expect(pupil.story()).to_contain_text("Even an empty column does not save you")


def test_each_reason_can_be_said_of_a_move_that_was_not_played(page):
    cases = []
    for text, written in rows("mistakes.tsv"):
        position, move = read_position(text), read_move(written)
        [choice] = api.review([position, position.play(move)], [move], ["choices"]).choices
        played = choice.better if choice.grade == "mistake" else move
        code, cards, numbers = choice.mistake.why
        why = {"code": code, "cards": list(map(str, cards)), "numbers": list(numbers)}
        cases.append([text, str(played), {"move": str(choice.mistake.move), "why": why}])
    page.goto("blank.html")
    for words in page.evaluate(_RIGHT_CHOICES, cases):
        assert "would have" in words
        # The move that was played takes two more names.
        assert len(CARD_NAME.findall(words)) <= 3


def test_only_a_choice_after_the_losing_move_says_that_the_game_was_lost_by_then(pupil):
    start, moves, found = first_loss(
        lambda it: it.choices[0].index < it.losing_move < it.choices[-1].index
    )
    pupil.comes_back_to(start, moves).reviews()
    pupil.press("Next choice")
    pupil.is_told(re.compile(f"ove {found.choices[0].index + 1}\\b"))
    expect(pupil.story()).not_to_contain_text("already lost")
    for _ in found.choices:
        pupil.page.keyboard.press("ArrowRight")
    pupil.is_told(re.compile(f"ove {found.choices[-1].index + 1}\\b"))
    expect(pupil.story()).to_contain_text("The game was already lost")


def test_the_king_that_took_the_space_is_not_lit_as_a_better_card(pupil):
    position = read_position(
        "scorpion _9C _4H _TH 2C JD / _9S _2S _7S QD 9H 5D KS / _AH _2D _4C 5S 3H 8C TS"
        " / _5C _4S _7D 3D TC 2H 8H 7H JS 6S KD KC 6D AC / 3S 8D 3C 9D AD 6C 5H"
        " / JH 4D 6H 7C AS 8S KH QH QC / / _QS _TD _JC"
    )
    pupil.comes_back_to(position, ["KD-7"]).reviews()
    pupil.press("See why", "Show me")
    expect(pupil.story()).to_contain_text("the K♣ only rode along")
    assert pupil.marked("better") == {"KC"}


def test_after_bad_luck_the_opening_says_which_move_the_mistake_was(pupil):
    def mistakes(found):
        return [choice.index + 1 for choice in found.choices if choice.grade == "mistake"]

    start, moves, found = first_loss(
        lambda it: it.finding.kind == "bad_luck" and len(mistakes(it)) == 1
    )
    pupil.comes_back_to(start, moves).reviews()
    expect(pupil.story()).to_contain_text(f"Move {found.losing_move + 1} lost the game, but")
    expect(pupil.story()).to_contain_text(f"Your mistake was on move {mistakes(found)[0]},")


def test_words_about_a_card_left_to_the_deal_come_with_the_table_after_the_move(pupil):
    def is_wanted(choice, found):
        is_harmless = choice.grade == "mistake" and choice.index < found.losing_move
        return is_harmless and choice.mistake.why.code == "mistake.leaves_to_deal"

    start, moves, choice = next(
        (start, moves, choice)
        for start, moves, found in explained_losses("scorpion")
        for choice in found.choices
        if is_wanted(choice, found)
    )
    pupil.comes_back_to(start, moves).reviews()
    for _ in range(len(review(start, moves[: choice.index + 1], ["choices"]).choices)):
        pupil.press("Next choice")
    pupil.is_told(f"Mistake on move {choice.index + 1}")
    [card], [column] = choice.mistake.why.cards, choice.mistake.why.numbers
    expect(pupil.story()).to_contain_text(f"left the {pretty(card)} at the end of column {column}")
    after = start.play(*moves[: choice.index + 1])
    assert after.columns[column - 1].up[-1] == card
    pupil.sees(after)
    pupil.press("Better move")
    pupil.sees(start.play(*moves[: choice.index]))
