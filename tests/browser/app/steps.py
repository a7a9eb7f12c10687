"""A player who also uses the menus, and the small positions that these tests share."""

import json
import re
from urllib.parse import urlencode

from playwright.sync_api import expect

from browser.player import Player
from support.sites import stand_in

SPADES = "KS QS JS TS 9S 8S 7S 6S 5S 4S"
WIN_IN_ONE = f"scorpion {SPADES} 3S 2S / AS / / / / / /"
WIN_IN_THREE = f"scorpion {SPADES} / 3S / 2S / AS / / / /"
WIN = ("3S-1", "2S-1", "AS-1")
WON = "scorpion / / / / / / /"

_ALL_GRADED = """() => Object.keys(localStorage)
    .filter((key) => key.startsWith("scorpion.game."))
    .every((key) => JSON.parse(localStorage[key]).choices.every(({ grade }) => grade))"""
_FILL_STORAGE = """() => {
    for (let size = 1 << 22, count = 0; size >= 1; ) {
        try { localStorage.setItem(`filler${count++}`, "x".repeat(size)) } catch { size >>= 1 }
    }
    try { for (;;) localStorage.filler0 += "x" } catch {}
}"""


def link_to(position):
    return "?" + urlencode({"position": str(position)})


def graded_results(tallies, rule="riders", **fields):
    """Stored wins at the first try, later than any real one, from their choices and right ones."""
    results = [
        {"version": 1, "id": f"g{n}", "link": f"rules=scorpion&deal={n + 1}", "won": True}
        | {"assisted": False, "moves": 60, "milliseconds": 9000, "endedAt": 1, "order": 10**14 + n}
        | {"level": "easy", "hints": 0, "firstTry": True, "choices": choices, "right": right}
        | {"mistakes": [rule] * (choices - right), **fields}
        for n, (choices, right) in enumerate(tallies)
    ]
    return {f"scorpion.result.{each['id']}": json.dumps(each) for each in results}


class Visitor(Player):
    def dialog(self, title=None):
        return self.page.get_by_role("dialog", name=title)

    def notice(self, text):
        return self.page.locator(".notice", has_text=text)

    def settings(self):
        self.press("Settings")
        expect(self.dialog("Settings")).to_be_visible()
        return self.dialog()

    def choose(self, *labels):
        """Turn these settings on."""
        dialog = self.settings()
        for label in labels:
            dialog.get_by_label(re.compile(rf"^{label}( [A-Z][a-z].*)?$")).check()
        self.press("Done")

    def menu(self, entry):
        self.press(entry)

    def visit(self, entry):
        """Open the menu's dialog of this name."""
        self.menu(entry)
        expect(self.dialog("Today" if entry == "Daily game" else entry)).to_be_visible()
        return self.dialog()

    def close_dialog(self):
        self.press("Close")

    def figures(self):
        names, values = (self.dialog().locator(tag).all_inner_texts() for tag in ("dt", "dd"))
        return dict(zip(names, values, strict=True))

    def records(self, rules=None):
        dialog = self.visit("Records")
        if rules:
            dialog.get_by_label("Rule set").select_option(rules)
        figures = self.figures()
        self.close_dialog()
        return figures

    def tally(self):
        """Games won and games played."""
        figures = self.records()
        return int(figures["Won"]), int(figures["Played"])

    def win(self, *moves):
        """Make the last moves, and return what the win dialog says."""
        for move in moves:
            self.tap(move)
        expect(self.dialog("You won")).to_be_visible()
        text = self.dialog().inner_text()
        self.close_dialog()
        return text

    def sees(self, position):
        visible = position if isinstance(position, str) else str(position.view())
        expect(self.page.locator("[data-position]")).to_have_attribute("data-position", visible)

    def sees_clock(self, minutes):
        expect(self.page.locator("#time")).to_have_text(re.compile(rf"^{minutes}:\d\d$"))

    def hears(self, text):
        expect(self.page.get_by_role("log")).to_contain_text(text)

    def leave(self):
        """For a blank page of the same site, from which to change storage unseen."""
        blank = '<link rel="icon" href="data:,">'
        self.page.route(
            "**/away", lambda route: route.fulfill(body=blank, content_type="text/html")
        )
        self.page.goto("away")

    def reload(self):
        self.page.reload()
        self.page.wait_for_selector("[data-position]")

    def stored(self, prefix=""):
        """The player's own data: the next deal is found in the background, and is left out."""
        entries = self.page.evaluate("Object.entries(localStorage)")
        return {
            key: text
            for key, text in entries
            if re.match(rf"scorpion\.(?!next\.|fair\.){prefix}", key)
        }

    def store(self, entries):
        self.page.evaluate("entries => Object.assign(localStorage, entries)", entries)

    def wait_for_grades(self):
        """Grading goes on in the background, and rewrites the saves."""
        self.page.wait_for_function(_ALL_GRADED)

    def fill_storage(self):
        # A save shrinks when a move turns out to be no choice, which would leave room.
        self.wait_for_grades()
        self.page.evaluate(_FILL_STORAGE)

    def import_file(self, content):
        """Returns the line that tells the outcome."""
        dialog = self.dialog() if self.is_in_dialog() else self.visit("Records")
        file = {"name": "scorpion.json", "mimeType": "application/json", "buffer": content}
        dialog.locator("input[type=file]").set_input_files(file)
        return dialog.get_by_role("status")

    def export_file(self):
        self.visit("Records")
        with self.page.expect_download() as download:
            self.press("Export")
        self.close_dialog()
        return download.value.path().read_bytes()


def deal_short_games(context, position=WIN_IN_THREE):
    """Make every numbered deal and daily this layout, so that a whole game takes a moment."""
    short = f'(number, rules) => "{position}".replace("scorpion", rules)'
    stand_in(context, "game/deals.js", f"() => ({{ deal: {short} }})")
