"""In a game from real cards, a card that was named is a fact about the deal."""

import pytest
from playwright.sync_api import expect

from browser.app.steps import link_to
from scorpion import deal, solve

RUN = "KS QS JS TS 9S 8S 7S 6S"
START = f"scorpion {RUN} / __ __ __ 5S / AS / / / / /"


def after_one_move(card):
    return f"scorpion {RUN} 5S / __ __ {card} / AS / / / / /"


@pytest.fixture
def player(visitor):
    """Has made one move, and named the card under it."""
    visitor.open(link_to(START)).tap("5S-1")
    visitor.dialog("Which card turned over in column 2?").wait_for()
    visitor.press("4 of spades")
    visitor.sees(after_one_move("4S"))
    return visitor


def test_a_name_outlasts_undo_restart_and_a_reload(player):
    for way_back in ("Undo", "Restart"):
        player.press(way_back)
        player.reload()
        player.sees(START)
        player.tap("5S-1")
        player.sees(after_one_move("4S"))


def test_a_name_can_be_corrected_after_undo(player):
    player.press("Undo", "Correct it")
    player.dialog("Name the cards").wait_for()
    player.press("Column 2, card 3: 4 of spades", "2 of spades", "Done", "Redo")
    player.sees(after_one_move("2S"))


def test_a_correction_says_first_which_moves_it_takes_back(player):
    player.tap("4S-1")
    player.dialog().wait_for()
    player.press("3 of spades", "Name the cards")
    dialog = player.dialog("Name the cards")
    dialog.wait_for()
    player.press("Column 2, card 3: 4 of spades", "2 of spades")
    expect(dialog.get_by_role("alert")).to_have_text("This change takes back 1 move.")
    player.press("Done")
    player.reload()
    player.sees(after_one_move("2S"))


def test_naming_the_rest_keeps_the_moves_and_lets_the_coach_in(player):
    player.press("Coach")
    expect(player.dialog("Coach")).to_contain_text("2 face-down cards are unknown")
    player.press("Name the cards", "2 of spades", "3 of spades", "Done")
    player.sees(after_one_move("4S"))
    assert player.moves() == 1
    player.press("Coach")
    player.dialog("Coach").wait_for()
    player.press("Show me the win from the start")
    expect(player.page.get_by_role("region", name="A win from the start")).to_be_visible()


# Plays with every hidden card unknown, and names each as it turns over.
RECOVER_THE_START = """async ([real, visible, moves]) => {
    const { Game } = await import("./game/game.js");
    const { unnamedColumn } = await import("./game/names.js");
    const { readPosition, writePosition } = await import("./game/notation.js");
    const { play } = await import("./game/rules.js");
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
    const fromItsLine = new Game({ position: visible }, { steps: game.steps });
    return [game, fromItsLine].map(({ positions }) => writePosition(positions[0]));
}"""


def test_the_cards_that_were_named_give_the_real_deal_back(page):
    page.goto("blank.html")
    starts = [deal(n, rules) for rules in ("scorpion", "wasp2-stay") for n in range(1, 20)]
    wins = [(start, moves) for start in starts if (moves := solve(start, positions=5000).moves)]
    assert len(wins) >= 10
    for start, moves in wins:
        game = [str(start), str(start.view()), [str(move) for move in moves]]
        assert page.evaluate(RECOVER_THE_START, game) == [str(start)] * 2
