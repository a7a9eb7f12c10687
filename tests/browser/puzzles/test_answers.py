"""What a puzzle says of its answer, and which answers a player's own mistake accepts."""

import json

from playwright.sync_api import expect

from browser.puzzles.steps import PUZZLES
from scorpion import deal, review, solve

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


def test_an_own_mistake_accepts_the_better_move_though_the_hidden_cards_defeat_it(new_solver):
    line = "2D-4 5D-7 7D-2 QH-1 3C-4 2H-6 2S-1 KD-5 6H-6 QS-2 AS-1 5H-6 JS-2 KC-4"
    finding = review(deal(8500), line, ["finding"]).finding
    position, move, better = finding.position, line.split()[-1], finding.better_move
    assert solve(position.play(better)).verdict == "unwinnable"
    mistake = {"version": 1, "position": str(position), "move": str(move), "at": 1}
    solver = new_solver().open("?deal=1")
    solver.store({"scorpion.mistake.00000000": json.dumps(mistake)})
    solver.themes()
    solver.theme("Your own mistakes").click()
    solver.sees(position)
    solver.keys(better)
    solver.is_told("Right")
    expect(solver.story()).to_contain_text("From what you can see")
