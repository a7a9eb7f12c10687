"""One real deal, won in each way of playing."""

import re

import pytest
from playwright.sync_api import expect

from browser.table.samples import LAPTOP, LINE, SIDEWAYS, SMALL_PHONE, START, TABLET, WINNABLE

RANKS = {"T": "10", "J": "Jack", "Q": "Queen", "K": "King", "A": "Ace"}
SUITS = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}


def spoken(card):
    return f"{RANKS.get(card[0], card[0])} of {SUITS[card[1]]}"


@pytest.mark.parametrize(
    ("way", "screen"),
    [
        ("drag", LAPTOP),
        ("keys", LAPTOP),
        ("touch", SMALL_PHONE),
        ("touch", SIDEWAYS),
        ("touch", TABLET),
    ],
)
def test_a_whole_game_is_won_and_scored(open_table, way, screen):
    player = open_table(WINNABLE, viewport=screen, has_touch=way == "touch")
    position = START
    for move in LINE:
        getattr(player, way)(move)
        position = position.play(move)
        assert player.position() == str(position.view()), move
    assert position.is_won
    expect(player.page.get_by_role("dialog", name="You won")).to_be_visible()
    assert (player.score(), player.moves()) == (900 - len(LINE), len(LINE))


class Listener:
    """Has a keyboard and a screen reader: keys, roles, names and announcements, nothing else."""

    def __init__(self, page):
        self.page = page
        self.column = 1
        self.heard = []
        while not self.focus().startswith("Column 1,"):
            page.keyboard.press("Tab")

    def focus(self):
        name = "(document.activeElement.ariaActiveDescendantElement ?? {}).ariaLabel"
        return self.page.evaluate(f"document.activeElement.ariaLabel + ': ' + {name}")

    def hear(self, *keys):
        """Press keys, and return what was announced meanwhile."""
        log = self.page.get_by_role("log")
        for key in keys:
            self.page.keyboard.press(key)
        news = "log => [...log.children].filter((p) => !p.heard && (p.heard = true))"
        self.heard.append(" ".join(log.evaluate(f"{news}.map((p) => p.textContent)")))
        return self.heard[-1]

    def go_to(self, column):
        step = "ArrowRight" if column > self.column else "ArrowLeft"
        for _ in range(abs(column - self.column)):
            self.page.keyboard.press(step)
        self.column = column

    def move(self, card, to):
        """Ask where the card is, walk to it with the arrows, and carry it to its column."""
        answer = self.hear("f", card[0], card[1])
        found = re.search(
            rf"The {spoken(card)} (?:ends|is in) column (\d)(?:, under (\d+))?", answer
        )
        self.go_to(int(found[1]))
        for key in ["End", *["ArrowUp"] * int(found[2] or 0)]:
            self.page.keyboard.press(key)
        assert re.search(rf": {spoken(card)}, can go to column [\d or]*{to}", self.focus())
        assert self.hear("Enter").startswith(f"Holding {spoken(card)}")
        self.go_to(to)
        assert re.match(rf"Moved {spoken(card)}.* to column {to}\.", self.hear("Space"))


def test_a_whole_game_is_won_without_sight(open_table):
    listener = Listener(open_table(WINNABLE).page)
    first_column = [spoken(card) for card in str(START).split(" / ")[0].split()[4:]]
    assert listener.hear("Shift+Digit1").endswith(
        f"Column 1, 3 face down, 4 face up: {', '.join(first_column)}."
    )
    assert re.search(r"6 of diamonds from column \d to column 3.*; deal\.", listener.hear("m"))

    for move in LINE:
        if move == "deal":
            assert re.match(
                r"Dealt .* in column 1, .* in column 2, .* in column 3\.", listener.hear("d")
            )
        else:
            listener.move(move[:2], int(move[3]))

    story = " ".join(listener.heard)
    assert story.count("Turned over") == 12
    assert all(story.count(f"The run of {suit} leaves the table.") == 1 for suit in SUITS.values())
    expect(listener.page.get_by_role("dialog", name="You won")).to_contain_text("850")
