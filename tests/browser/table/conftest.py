from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from browser.player import Player, with_settings
from browser.table.samples import HEARTS
from scorpion import read_position

_STYLE = """(element, names) => {
    const style = getComputedStyle(element.firstElementChild ?? element);
    return names.map((name) => style[name]);
}"""


class TablePlayer(Player):
    """A player who knows the position, and so can check the table against the Python rules."""

    start = None

    def sees(self, *moves):
        """The table shows what these moves make of the position it opened with."""
        expect(self.table).to_have_attribute("data-position", str(self.start.play(*moves).view()))

    def touch(self, move):
        """A tap by finger. A key first makes it a new tap, even on the spot of the last."""
        self.type("Shift")
        target = self.stock() if move == "deal" else self.card(move[:2])
        self.page.touchscreen.tap(*self.middle(target))

    def type(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def resize(self, screen):
        self.page.set_viewport_size(screen)
        self.rest()

    def hint(self):
        """Ask, and return the move that is shown."""
        self.press("Hint")
        expect(self.toast()).to_be_visible()
        return self.table.get_attribute("data-hint")

    def toast(self):
        return self.page.locator("#toast")

    def marked(self, mark):
        """The cards with this mark, and the column number of each space that has it."""
        name = "(piece) => piece.dataset.card ?? piece.parentElement.dataset.column"
        return set(self.table.locator(f".{mark}").evaluate_all(f"all => all.map({name})"))

    def style(self, card, *names):
        """Computed properties of a card's face."""
        return self.card(card).evaluate(_STYLE, names)

    def box(self, card):
        self.rest()
        return self.card(card).bounding_box()

    def animations(self):
        return self.table.evaluate("table => table.getAnimations({ subtree: true }).length")

    def grab(self, card, *, by=(0, 0)):
        """Press the mouse on a card and move it."""
        x, y = self.middle(self.card(card))
        self.page.mouse.move(x, y)
        self.page.mouse.down()
        self.page.mouse.move(x + by[0], y + by[1])


@pytest.fixture
def open_table(new_context, base_url):
    """Open a position or a link, with these settings and Playwright's context options."""

    def open_game(game=HEARTS, settings=None, **options):
        state = with_settings(base_url, settings)
        context = new_context(**{"reduced_motion": "reduce", "storage_state": state} | options)
        player = TablePlayer(context.new_page())
        if game.startswith("?"):
            return player.open(game)
        player.start = read_position(game)
        return player.open("?" + urlencode({"position": game}))

    return open_game
