"""What a puzzle says of its answer, and which answers a player's own mistake accepts."""

import json
from random import Random

from playwright.sync_api import expect

from browser.puzzles.steps import PUZZLES
from scorpion import deal, review, solve
from support.fair_deals import play_plainly

_WORDS = """async (puzzles) => {
    const { aboutTheTrap } = await import("./screens/puzzles/theme-words.js");
    const { readPosition } = await import("./game/notation.js");
    const { inWords } = await import("./ui/small-cards.js");
    return JSON.parse(puzzles).map((one) => inWords(aboutTheTrap(one, readPosition(one.position))));
}"""


def test_every_answer_gives_the_reason_of_its_theme(page):
    page.goto("blank.html")
    for puzzle, words in zip(PUZZLES, page.evaluate(_WORDS, json.dumps(PUZZLES)), strict=True):
        _, reason = words.split("would have lost.")
        assert reason, puzzle
        assert puzzle["theme"] != "aces" or "end in the Ace of" in reason


def mistake_whose_better_move_loses():
    for number in range(8500, 12_000):
        start = deal(number)
        moves = play_plainly(start, Random(number))
        found = review(start, moves, ["finding"])
        if better := found.finding.better_move:
            position = start.play(*moves[: found.losing_move])
            if solve(position.play(better)).verdict == "unwinnable":
                return position, moves[found.losing_move], better
    raise AssertionError("No better move loses.")


def test_an_own_mistake_accepts_the_better_move_though_the_hidden_cards_defeat_it(new_solver):
    position, move, better = mistake_whose_better_move_loses()
    mistake = {"version": 1, "position": str(position), "move": str(move), "at": 1}
    solver = new_solver().open("?deal=1")
    solver.store({"scorpion.mistake.00000000": json.dumps(mistake)})
    solver.themes()
    solver.theme("Your own mistakes").click()
    solver.sees(position)
    solver.keys(better)
    solver.is_told("Right")
    expect(solver.story()).to_contain_text("From what you can see")
