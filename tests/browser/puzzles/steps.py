"""A player at the puzzles."""

import json

from playwright.sync_api import expect

from browser.app.steps import Visitor
from scorpion._game.notation import read_position
from support.sites import SOURCES

PUZZLES = json.loads((SOURCES / "screens/puzzles/puzzles.json").read_text("utf-8"))


def series(game, theme, level="easy"):
    return [
        puzzle
        for puzzle in PUZZLES
        if (puzzle["position"].split()[0], puzzle["theme"], puzzle["level"]) == (game, theme, level)
    ]


class Solver(Visitor):
    def themes(self):
        self.press("More", "Puzzles")
        self.dialog("Puzzles").get_by_text("Choose a theme").click()

    def theme(self, name):
        return self.dialog("Puzzles").get_by_role("button", name=name)

    def faces(self, puzzle):
        self.sees(read_position(puzzle["position"]))

    def is_told(self, title):
        expect(self.page.locator(".panel h2")).to_have_text(title)

    def story(self):
        return self.page.locator(".panel .story")

    def puzzle(self):
        """The one that is being asked."""
        self.story().wait_for()
        expect(self.button("Answer")).to_be_visible()
        shown = self.position()
        # The first column narrows the search, since reading every position takes a while.
        first = [card for card in shown.split(" /")[0].split()[1:] if card != "__"]
        near = (each for each in PUZZLES if " ".join(first) in each["position"])
        return next(p for p in near if str(read_position(p["position"]).view()) == shown)

    def solves(self):
        puzzle = self.puzzle()
        self.keys(puzzle["answers"][0])
        self.is_told("Right")
        return puzzle

    def fails(self):
        """It looks at the answer before it plays it."""
        self.story().wait_for()
        self.press("Answer")
        return self.solves()
