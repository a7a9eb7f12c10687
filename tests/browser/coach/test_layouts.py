"""Bring your own game: picking cards, pasting text, and cards that are not known."""

import pytest
from playwright.sync_api import expect

from browser.app.steps import WON
from browser.coach.steps import DEAL, SOLVE
from scorpion import deal, solve

RUN = "KS QS JS TS 9S 8S 7S 6S"
TWO_UNKNOWN = f"scorpion {RUN} / __ __ 5S / 2S / AS / / / /"
RUN_BY_NAME = [f"{rank} of spades" for rank in ("King", "Queen", "Jack", 10, 9, 8, 7, 6)]


def position_in_link(pupil):
    return pupil.page.evaluate("new URLSearchParams(location.search).get('position')")


def test_a_pasted_layout_can_be_played_and_solved(pupil):
    *columns, stock = str(DEAL).removeprefix("scorpion ").split(" / ")
    lines = [f"{number}: {column}" for number, column in enumerate(columns, 1)]
    text = "\n".join(["My game", "", *lines, f"Stock: {stock}"])
    pupil.open("?deal=1").pastes(text.replace("T", "10").replace("H", "♥").lower())
    pupil.sees(DEAL)
    assert position_in_link(pupil) == str(DEAL)
    pupil.press("Solve it")
    expect(pupil.dialog("Coach")).to_be_visible()
    pupil.press("Show me the win from here")
    pupil.panel("A win from here").get_by_role("button", name="Last position").click()
    pupil.sees(WON)


@pytest.mark.allow_console("422")
def test_wrong_text_is_named_by_line_shown_as_text_and_kept(pupil):
    text = "1: AS 2S\n2: 3S <b>4S 5S\n3: 6S"
    pupil.open("?deal=5").pastes(text)
    problem = pupil.dialog().get_by_role("alert")
    expect(problem).to_contain_text("Line 2")
    expect(problem).to_contain_text("<b>4S")
    assert problem.locator("*").count() == 0
    field = pupil.dialog().get_by_role("textbox")
    assert field.evaluate("field => field.selectionStart") == text.index("\n3:")
    pupil.close_dialog()
    pupil.sees(DEAL)
    expect(pupil.visit("Enter a layout").get_by_role("textbox")).to_have_value(text)


def test_a_layout_is_picked_corrected_and_played_with_no_server(pupil):
    dialog = pupil.open("?deal=5").visit("Enter a layout")
    pupil.page.route("**/api/layout*", lambda route: route.abort())
    dialog.get_by_label("Rule set").select_option("wasp")
    pupil.press(*RUN_BY_NAME, "2 of hearts", "Remove", "3 of hearts", "3 of hearts", "Next pile")
    pupil.press("Face down", "4 of spades", "Face down", "5 of spades", "Play")
    expect(dialog.get_by_role("alert")).to_have_text("AS is missing.")
    pupil.press("Clear", "Bring it back")
    dialog.get_by_role("radio", name="Stock: empty").check()
    pupil.press("3 of spades", "Unknown", "Unknown", "Unknown")
    expect(dialog.get_by_role("alert")).to_have_text("The stock holds only three cards.")
    pupil.press("Play")
    pupil.sees(f"wasp {RUN} / __ 5S / / / / / / __ __ __")
    assert position_in_link(pupil) == f"wasp {RUN} / _4S 5S / / / / / / _3S __ __"


def test_the_cards_can_be_picked_by_keys_and_carry_over_into_text(pupil):
    dialog = pupil.open("?deal=5").visit("Enter a layout")
    dialog.get_by_role("radio", name="Column 1: empty").focus()
    for key in ("ArrowRight", "Tab", "ArrowRight", "Enter", "ArrowDown", "Space"):
        pupil.page.keyboard.press(key)
    expect(dialog.get_by_role("radio", name="Column 2: 2 of spades, 2 of hearts")).to_be_checked()
    dialog.get_by_label("Paste text").check()
    assert "Column 2: 2S 2H\n" in dialog.get_by_role("textbox").input_value()


def test_the_page_asks_which_card_turned_over_and_the_coach_waits_for_them_all(pupil):
    pupil.open("?deal=5").pastes(TWO_UNKNOWN.replace("__", "?"))
    pupil.sees(TWO_UNKNOWN)
    expect(pupil.visit("Coach")).to_contain_text(
        "2 face-down cards are unknown, so the coach cannot"
    )
    pupil.press("Keep playing", "Hint")
    expect(pupil.page.locator("#toast")).to_contain_text("Move the")
    expect(pupil.page.locator("#toast")).not_to_contain_text("simple hint")

    pupil.makes("5S-1")
    question = pupil.dialog("Which card turned over in column 2?")
    expect(question.locator(".candidates button")).to_have_count(2)
    pupil.press("Cancel the move")
    pupil.sees(TWO_UNKNOWN)
    assert pupil.moves() == 0

    pupil.makes("5S-1")
    question.get_by_role("button", name="4 of spades").click()
    pupil.sees(f"scorpion {RUN} 5S / __ 4S / 2S / AS / / / /")
    pupil.reload()
    with pupil.page.expect_request(SOLVE) as asked:
        pupil.asks("Show me the win from the start")
    assert "_3S+_4S+5S" in asked.value.url
    expect(pupil.panel("A win from the start")).to_be_visible()


def test_an_unknown_stock_is_named_card_by_card(pupil):
    pupil.plays(f"scorpion {RUN} 5S / AS / / / / / / __ __ __", "deal")
    for column, card in enumerate(("3 of spades", "4 of spades", "2 of spades"), 1):
        pupil.dialog(f"column {column}?").get_by_role("button", name=card).click()
    pupil.sees(f"scorpion {RUN} 5S 3S / AS 4S / 2S / / / / /")
    with pupil.page.expect_request(SOLVE) as asked:
        pupil.asks("Show me the win from the start")
    assert asked.value.url.endswith("_3S+_4S+_2S")


def test_unknown_cards_can_be_named_in_the_editor(pupil):
    pupil.plays(TWO_UNKNOWN).asks("Name the cards")
    pupil.dialog().get_by_role("radio", name="Column 2").check()
    pupil.press("Face down", "3 of spades", "4 of spades", "Play")
    expect(pupil.notice("Every card is known")).to_be_visible()
    assert position_in_link(pupil) == TWO_UNKNOWN.replace("__ __", "_3S _4S")


# Plays a win with every hidden card unknown, naming each from the real deal as it turns over.
RECOVER_THE_START = """async ([real, visible, moves]) => {
    const { Game, unnamedColumn } = await import("./game/game.js");
    const { readPosition, writePosition } = await import("./game/notation.js");
    const { play } = await import("./game/rules.js");
    const { knownStart } = await import("./coach/line.js");
    const game = new Game({ position: visible });
    let truth = readPosition(real);
    for (const move of moves) {
        const named = move === "deal" ? [...truth.stock] : [];
        truth = play(truth, move);
        for (let column; (column = unnamedColumn(play(game.position, move, named))) >= 0; ) {
            named.push(truth.columns[column].up[0]);
        }
        game.play(move, named);
    }
    return writePosition(knownStart(game));
}"""


def test_the_cards_that_were_named_give_the_real_deal_back(pupil):
    pupil.open("?deal=5")
    starts = [
        deal(number, rules) for rules in ("scorpion", "wasp2-stay") for number in range(1, 20)
    ]
    wins = [(start, moves) for start in starts if (moves := solve(start, positions=5000).moves)]
    assert len(wins) >= 10
    for start, moves in wins:
        game = [str(start), str(start.view()), [str(move) for move in moves]]
        assert pupil.page.evaluate(RECOVER_THE_START, game) == str(start)
