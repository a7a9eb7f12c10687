"""A player who consults the coach, and the games that these tests share."""

import json
import re
from random import Random

from playwright.sync_api import expect

from browser.app.steps import Visitor, link_to
from scorpion import deal
from support.fair_deals import reviewed_plain_game
from support.sites import stand_in

CARD_NAME = re.compile(r"(?:10|[2-9AJQK])[♣♦♥♠]")
ENGINE = "engine/api.js"
DEAL = deal(5)
OPENING = ["JC-5", "9H-1", "7D-3", "9D-4", "7H-1", "QD-7", "TC-5", "5H-7", "2C-1", "KS-6"]
# From the middle of the game: two sound moves, one that loses, and three more until none is left.
MIDDLE = DEAL.play(*OPENING)
ENDING = ["TH-2", "8D-4", "deal", "6C-2", "9S-3", "3H-4"]
LOSING = 2
LAST_WINNABLE = MIDDLE.play(*ENDING[:LOSING])

CROSSED = (
    "scorpion KS QS 9S 8S 7S 6S 5S 4S 3S 2S AS JC TS / KC QC 9C 8C 7C 6C 5C 4C 3C 2C AC JS TC"
    " / / / / / /"
)


def saved_game(start, moves):
    save = {"version": 1, "id": "saved", "link": link_to(start)[1:], "position": str(start)}
    save |= {"difficulty": "any", "line": " ".join(map(str, moves)), "undone": 0, "won": False}
    save |= {"moves": len(moves), "milliseconds": 9000, "savedAt": 1}
    settings = {"version": 1, "introSeen": True, "ideasSeen": True}
    return {"scorpion.game.saved": json.dumps(save), "scorpion.settings": json.dumps(settings)}


def explained_losses(rules):
    random = Random(rules)
    while True:
        (start, *_), moves, found = reviewed_plain_game(rules, random, ["finding", "choices"])
        if found.losing_move is not None and found.cause:
            yield start, moves, found


class Pupil(Visitor):
    def plays(self, position, *moves):
        self.open(link_to(position))
        if self.page.locator("[data-notice=intro]").count():
            self.press("Dismiss")
        self.makes(*moves)
        return self

    def makes(self, *moves):
        for move in moves:
            self.keys(move)

    def asks(self, question):
        """Returns the line that answers."""
        if not self.is_in_dialog("Coach"):
            self.visit("Coach")
        self.press(question)
        return self.dialog().get_by_role("status")

    def reviews(self):
        self.asks("Review this game")
        return self.finished_review()

    def finished_review(self):
        self.hears("The review is complete.")
        return self.panel("Review")

    def story(self):
        return self.page.locator(".panel .story")

    def is_told(self, title):
        expect(self.page.locator(".panel h2")).to_have_text(title)

    def comes_back_to(self, start, moves):
        """Open a game that was saved with these moves, which is far quicker than making them."""
        self.leave()
        self.store(saved_game(start, moves))
        return self.open()

    def results(self):
        return [json.loads(text) for text in self.stored("result").values()]

    def panel(self, name):
        return self.page.get_by_role("region", name=name)

    def marked(self, mark):
        """The cards that are lit or hinted."""
        cards = self.page.locator(f"[data-card].{mark}")
        return set(cards.evaluate_all("cards => cards.map((card) => card.dataset.card)"))

    def points_at(self, move):
        piece = self.stock() if move == "deal" else self.card(str(move)[:2])
        expect(piece).to_contain_class("hinted")

    def is_assisted(self):
        return "with coach" in self.page.locator("#subtitle").text_content()

    def pastes(self, text):
        dialog = self.dialog() if self.is_in_dialog() else self.visit("Enter a layout")
        dialog.get_by_label("Paste text").check()
        dialog.get_by_role("textbox", name="Layout").fill(text)
        self.press("Show the cards", "Play")


def amend_reviews(page, **fields):
    """The real engine's review with some fields replaced, for answers that are hard to provoke."""
    amended = """({ review }) => ({
        review: async (...question) => ({ ...(await review(...question)), ...FIELDS }),
    })"""
    stand_in(page.context, ENGINE, amended.replace("FIELDS", json.dumps(fields)))


def finding(kind, **fields):
    why = {"code": "finding.unsure_whether", "cards": [], "numbers": []}
    nothing = dict.fromkeys(("better_move", "winning_move", "rule", "knot", "knot_at"))
    return {"kind": kind, "why": why, "reason": [], **nothing, **fields}
